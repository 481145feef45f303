import GalleyKit

/// The options that commands share. One that takes several of a kind lists, say, `Option.device.list` instead.
extension Option {
  static let device = Option(
    "device", value: "NAME", kind: .suggested(Device.all.map(\.name)),
    help: "The device, in place of the spec's; 'galley devices' lists them.")
  static let variant = Option("variant", value: "NAME", help: "A variant of the spec, in place of 'default'.")
  static let set = Option("set", value: "KEY=VALUE", help: "Give a parameter a value, written in YAML.").repeated
  static let ios = Option(
    "ios", value: "VERSION", kind: .integer(Environment.supportedSystems),
    help: "The iOS whose layout rules and metrics apply.")
  static let appearance = Option(
    "appearance", value: "light|dark", kind: .cases(of: Appearance.self), help: "Light or dark mode.")
  static let direction = Option(
    "direction", value: "ltr|rtl", kind: .cases(of: LayoutDirection.self), help: "The layout direction.")
  static let textSize = Option(
    "text-size", value: "SIZE", kind: .cases(of: TextSize.self), help: "The Dynamic Type setting.")
  static let allowOutside = Option("allow-outside", help: "Let a spec read files outside its project.")
  static let jobs = Option(
    "jobs", short: "j", value: "N", kind: .integer(1...256), help: "How many threads to use; one a core otherwise.")

  /// What every command that reads a spec takes.
  static let spec: [Option] = [.device, .variant, .set, .ios, .appearance, .direction, .textSize, .allowOutside]

  /// `-o`, which each command describes in its own way.
  static func output(_ placeholder: String, help: String) -> Option {
    Option("output", short: "o", value: placeholder, kind: .path, help: help)
  }
}
