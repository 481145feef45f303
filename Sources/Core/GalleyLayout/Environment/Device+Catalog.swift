extension Device {
  /// The default device.
  public static let iPhone16: Device = phone("iPhone 16", 393, 852, top: 59, radius: 55, .island)
  /// The smallest iPhone.
  public static let iPhoneSE: Device = phone("iPhone SE", 375, 667, top: 20, radius: 0, .homeButton)
  /// The largest iPhone.
  public static let iPhone17ProMax: Device = phone("iPhone 17 Pro Max", 440, 956, top: 62, radius: 62, .island)
  /// The largest iPad.
  public static let iPadPro13: Device = pad("iPad Pro 13", 1032, 1376, radius: 30)

  /// Every device that has a name, upright.
  public static let all: [Device] = [
    iPhoneSE,
    phone("iPhone 12", 390, 844, top: 47, radius: 47.33, .notch),
    phone("iPhone 13 mini", 375, 812, top: 50, radius: 44, .notch),
    phone("iPhone 13", 390, 844, top: 47, radius: 47.33, .notch),
    phone("iPhone 14", 390, 844, top: 47, radius: 47.33, .notch),
    phone("iPhone 14 Pro", 393, 852, top: 59, radius: 55, .island),
    phone("iPhone 15", 393, 852, top: 59, radius: 55, .island),
    phone("iPhone 15 Pro", 393, 852, top: 59, radius: 55, .island),
    phone("iPhone 15 Pro Max", 430, 932, top: 59, radius: 55, .island),
    phone("iPhone 16e", 390, 844, top: 47, radius: 47.33, .notch),
    iPhone16,
    phone("iPhone 16 Plus", 430, 932, top: 59, radius: 55, .island),
    phone("iPhone 16 Pro", 402, 874, top: 62, radius: 62, .island),
    phone("iPhone 16 Pro Max", 440, 956, top: 62, radius: 62, .island),
    phone("iPhone 17", 402, 874, top: 62, radius: 62, .island),
    phone("iPhone 17 Pro", 402, 874, top: 62, radius: 62, .island),
    iPhone17ProMax,
    phone("iPhone Air", 420, 912, top: 68, radius: 62, .island),
    pad("iPad mini", 744, 1133, radius: 21.5),
    pad("iPad", 820, 1180, radius: 18),
    pad("iPad Air 11", 820, 1180, radius: 18),
    pad("iPad Air 13", 1024, 1366, radius: 18),
    pad("iPad Pro 11 2022", 834, 1194, radius: 18),
    pad("iPad Pro 11", 834, 1210, radius: 30),
    iPadPro13,
  ]

  /// Finds a device by a name such as `iphone-16`, `iPhone 16` or `ipad-pro-13-landscape-half`.
  public init?(named name: String) {
    var rest = Self.key(name)[...]
    func take(_ suffix: String) -> Bool {
      guard rest.hasSuffix(suffix) else { return false }
      rest.removeLast(suffix.count)
      return true
    }
    let split = Split.allCases.first { take($0.rawValue.lowercased()) } ?? .full
    let orientation = Orientation.allCases.first { take($0.rawValue) } ?? .portrait
    let model = Self.aliases[String(rest)] ?? String(rest)
    guard let found = Self.all.first(where: { Self.key($0.model) == model }), split == .full || found.idiom == .pad
    else { return nil }
    self = found
    self.orientation = orientation
    self.split = split
  }

  private static let aliases = [
    "iphonese3": "iphonese", "ipad10": "ipad", "ipada16": "ipad", "ipadmini6": "ipadmini", "ipadair": "ipadair11",
  ]

  private static func key(_ name: String) -> String { name.lowercased().filter { $0.isLetter || $0.isNumber } }

  private static func phone(
    _ title: String, _ width: Double, _ height: Double, top: Double, radius: Double, _ face: Face
  ) -> Device {
    let hasButton = face == .homeButton
    let safeArea = EdgeInsets(top: top, bottom: hasButton ? 0 : 34)
    return Device(width: width, height: height, scale: hasButton ? 2 : 3, safeArea: safeArea).named(title, radius, face)
  }

  private static func pad(_ title: String, _ width: Double, _ height: Double, radius: Double) -> Device {
    Device(width: width, height: height, scale: 2, safeArea: EdgeInsets(top: 24, bottom: 20)).named(title, radius, .pad)
  }

  private func named(_ title: String, _ radius: Double, _ face: Face) -> Device {
    var device = self
    device.title = title
    device.model = String(title.lowercased().map { $0 == " " ? "-" : $0 })
    device.cornerRadius = radius
    device.face = face
    device.idiom = face == .pad ? .pad : .phone
    return device
  }
}
