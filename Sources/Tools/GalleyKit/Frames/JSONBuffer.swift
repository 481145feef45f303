/// JSON text that grows as bytes, with no string made for each number.
struct JSONBuffer {
  /// Numbers have at most four decimals.
  private static let unit: UInt = 10_000

  private var bytes: [UInt8] = []

  /// Whether there is enough to be worth writing out.
  var isFull: Bool { bytes.count >= 1 << 16 }

  /// Returns the text so far, and forgets it.
  mutating func take() -> String {
    defer { bytes.removeAll(keepingCapacity: true) }
    return String(decoding: bytes, as: UTF8.self)
  }

  mutating func append(_ syntax: StaticString) { syntax.withUTF8Buffer { bytes.append(contentsOf: $0) } }

  mutating func append(string: String) {
    append("\"")
    for byte in string.utf8 {
      if byte < 0x20 {
        append(byte < 0x10 ? "\\u000" : "\\u00")
        bytes.append(contentsOf: String(byte, radix: 16).utf8)
      } else {
        if byte == UInt8(ascii: "\"") || byte == UInt8(ascii: "\\") { append("\\") }
        bytes.append(byte)
      }
    }
    append("\"")
  }

  mutating func append(integer: Int) {
    if integer < 0 { append("-") }
    append(digits: integer.magnitude)
  }

  /// JSON has no infinity and no NaN, so they become `null`.
  mutating func append(number: Double) {
    guard let scaled = Int(exactly: (number * Double(Self.unit)).rounded()) else {
      return bytes.append(contentsOf: (number.isFinite ? number.description : "null").utf8)
    }
    if scaled < 0 { append("-") }
    append(digits: scaled.magnitude / Self.unit)
    var (rest, place) = (scaled.magnitude % Self.unit, Self.unit / 10)
    if rest > 0 { append(".") }
    while rest > 0 {
      append(digits: rest / place)
      (rest, place) = (rest % place, place / 10)
    }
  }

  private mutating func append(digits value: UInt) {
    if value >= 10 { append(digits: value / 10) }
    bytes.append(UInt8(ascii: "0") + UInt8(value % 10))
  }
}
