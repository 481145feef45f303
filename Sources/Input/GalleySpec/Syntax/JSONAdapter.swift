/// Makes JSON fit for libyaml, which refuses surrogate pairs (`"\ud83d\ude00"`) and `//` comments. Everything outside
/// strings keeps its line and column.
enum JSONAdapter {
  private static let (quote, backslash, slash, space): (UInt8, UInt8, UInt8, UInt8) = (0x22, 0x5C, 0x2F, 0x20)

  static func adapt(_ input: [UInt8], removingComments: Bool) -> [UInt8] {
    var bytes = input
    var index = 0
    while index < bytes.count {
      if bytes[index] == quote {
        index = adaptString(in: &bytes, from: index + 1)
      } else if removingComments, bytes[index] == slash, index + 1 < bytes.count, bytes[index + 1] == slash {
        while index < bytes.count, bytes[index] != 0x0A, bytes[index] != 0x0D {
          bytes[index] = space
          index += 1
        }
      } else {
        index += 1
      }
    }
    return bytes
  }

  /// Joins the pairs of one string, pads it to its old length after its closing quote, and returns where it ends.
  private static func adaptString(in bytes: inout [UInt8], from start: Int) -> Int {
    var (read, written) = (start, start)
    var isEscaped = false
    while read < bytes.count {
      let byte = bytes[read]
      if byte == backslash, !isEscaped, let escape = joinedPair(in: bytes, at: read) {
        bytes.replaceSubrange(written..<written + escape.count, with: escape)
        (read, written) = (read + 12, written + escape.count)
        continue
      }
      bytes[written] = byte
      (read, written) = (read + 1, written + 1)
      if byte == quote, !isEscaped { break }
      isEscaped = byte == backslash && !isEscaped
    }
    for index in written..<read { bytes[index] = space }
    return read
  }

  /// YAML's `\U0001f600` for the surrogate pair at `index`, if there is one.
  private static func joinedPair(in bytes: [UInt8], at index: Int) -> [UInt8]? {
    func unit(_ start: Int) -> UInt32? {
      guard start + 6 <= bytes.count, bytes[start] == backslash, bytes[start + 1] == UInt8(ascii: "u") else {
        return nil
      }
      return UInt32(String(decoding: bytes[start + 2..<start + 6], as: UTF8.self), radix: 16)
    }
    guard let high = unit(index), (0xD800..<0xDC00).contains(high),
      let low = unit(index + 6), (0xDC00..<0xE000).contains(low)
    else { return nil }
    let digits = String(0x10000 + (high - 0xD800) << 10 + (low - 0xDC00), radix: 16)
    return Array(("\\U" + String(repeating: "0", count: 8 - digits.count) + digits).utf8)
  }
}
