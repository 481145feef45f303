/// How a baseline's text spells names and values, so that any text survives on one line.
enum Token {
  /// `text` as one word: bare if that is safe, and otherwise quoted.
  static func word(_ text: String) -> String {
    !text.isEmpty && text.utf8.allSatisfy(isBare) ? text : quoted(text)
  }

  /// `text` as either half of a `name: value` line: as it is, spaces included, if that is safe, and otherwise quoted.
  static func phrase(_ text: String, isName: Bool) -> String {
    let isPlain = text.unicodeScalars.allSatisfy { !needsEscape($0) && !(isName && $0 == ":") }
    let isTrimmed = text.unicodeScalars.first.map(isSpace) == false && text.unicodeScalars.last.map(isSpace) == false
    return isPlain && isTrimmed ? text : quoted(text)
  }

  /// `text` between double quotes, with `\"`, `\\`, `\n` and `\u{…}` for what cannot stand there.
  static func quoted(_ text: String) -> String {
    guard text.unicodeScalars.contains(where: needsEscape) else { return "\"\(text)\"" }
    var result = "\""
    for scalar in text.unicodeScalars {
      switch scalar {
      case "\"", "\\": result += "\\\(scalar)"
      case "\n": result += "\\n"
      case _ where needsEscape(scalar): result += "\\u{\(String(scalar.value, radix: 16))}"
      default: result.unicodeScalars.append(scalar)
      }
    }
    return result + "\""
  }

  /// The text that starts at an opening quote, which is consumed with it. `nil` if it is malformed.
  static func unquote(_ rest: inout ArraySlice<UInt8>) -> String? {
    guard rest.popFirst() == UInt8(ascii: "\"") else { return nil }
    var bytes: [UInt8] = []
    while let byte = rest.popFirst() {
      if byte == UInt8(ascii: "\"") { return String(decoding: bytes, as: UTF8.self) }
      guard byte == UInt8(ascii: "\\") else {
        bytes.append(byte)
        continue
      }
      guard let escaped = unescape(&rest) else { return nil }
      bytes += String(escaped).utf8
    }
    return nil
  }

  private static func unescape(_ rest: inout ArraySlice<UInt8>) -> Unicode.Scalar? {
    switch rest.popFirst().map(Unicode.Scalar.init) {
    case "n": return "\n"
    case "\"": return "\""
    case "\\": return "\\"
    case "u":
      guard rest.popFirst() == UInt8(ascii: "{"), let end = rest.firstIndex(of: UInt8(ascii: "}")) else { return nil }
      defer { rest = rest[(end + 1)...] }
      return UInt32(String(decoding: rest[..<end], as: UTF8.self), radix: 16).flatMap(Unicode.Scalar.init)
    default: return nil
    }
  }

  private static func isBare(_ byte: UInt8) -> Bool {
    switch Unicode.Scalar(byte) {
    case "a"..."z", "A"..."Z", "0"..."9", "#", "%", "+", ",", "-", ".", "/", "_": true
    default: false
    }
  }

  private static func isSpace(_ scalar: Unicode.Scalar) -> Bool { scalar == " " }

  /// Quotes, backslashes, control characters, line separators and the marks that reorder a line.
  private static func needsEscape(_ scalar: Unicode.Scalar) -> Bool {
    switch scalar.value {
    case 0..<0x20, 0x22, 0x5c, 0x7f...0x9f, 0x2028...0x202e, 0x2066...0x2069, 0xfeff: true
    default: false
    }
  }
}
