import GalleyKit

/// What an option or an operand accepts.
enum ValueKind: Sendable {
  case text
  /// A file or a folder.
  case path
  case folder
  /// One of these names, in any letter case.
  case choice([String])
  /// Any text; a shell offers these.
  case suggested([String])
  case integer(ClosedRange<Int>)
  case number(ClosedRange<Double>)

  /// The raw values of an enumeration.
  static func cases<Value: CaseIterable & RawRepresentable<String>>(of type: Value.Type) -> ValueKind {
    .choice(type.allCases.map(\.rawValue))
  }

  /// The value in its usual spelling. `subject` names it in the error.
  func validated(_ value: String, for subject: String) throws(UsageError) -> String {
    switch self {
    case .text, .suggested:
      return value
    case .path, .folder:
      guard !value.isEmpty else { throw UsageError("\(subject) needs a path, not an empty word") }
      return value
    case .choice(let names):
      if let name = names.first(where: { $0.lowercased() == value.lowercased() }) { return name }
      let list = names.joined(separator: ", ")
      throw UsageError("\(subject) is one of \(list), not '\(value)'", typed: value, among: names)
    case .integer(let range):
      if let number = Int(value), range.contains(number) { return value }
      throw UsageError("\(subject) is a whole number from \(range.lowerBound) to \(range.upperBound), not '\(value)'")
    case .number(let range):
      if let number = Double(value), range.contains(number) { return value }
      let limits = "\(range.lowerBound.text(places: 4)) to \(range.upperBound.text(places: 4))"
      throw UsageError("\(subject) is a number from \(limits), not '\(value)'")
    }
  }
}

/// One `--option` of a command. Options are told apart by name.
struct Option: Sendable {
  /// How often an option may be given.
  enum Repetition: Sendable {
    case once
    /// Several times.
    case repeated
    /// Several times, and with several values between commas.
    case list
  }

  /// The long name, without its dashes.
  let name: String
  let short: Character?
  /// What help calls the value; `nil` for a flag.
  let placeholder: String?
  let kind: ValueKind
  /// One sentence.
  private(set) var help: String
  private(set) var repetition = Repetition.once
  private(set) var isRequired = false

  /// An option that takes a value, or a flag when there is no `placeholder`.
  init(_ name: String, short: Character? = nil, value placeholder: String? = nil, kind: ValueKind = .text, help: String)
  {
    (self.name, self.short, self.placeholder, self.kind, self.help) = (name, short, placeholder, kind, help)
  }

  /// The same option, which must be given.
  var required: Option { with { $0.isRequired = true } }
  /// The same option, which may be given several times.
  var repeated: Option { with { $0.repetition = .repeated } }
  /// The same option, which takes several values, between commas or by being given again.
  var list: Option { with { $0.repetition = .list } }

  /// The same option with another sentence of help.
  func described(_ help: String) -> Option { with { $0.help = help } }

  /// `--output`.
  var long: String { "--\(name)" }
  /// `-o` and `--output`.
  var spellings: [String] { (short.map { ["-\($0)"] } ?? []) + [long] }

  private func with(_ change: (inout Option) -> Void) -> Option {
    var copy = self
    change(&copy)
    return copy
  }

  static let help = Option("help", short: "h", help: "Show this help.")
  static let version = Option("version", help: "Show Galley's version.")
}
