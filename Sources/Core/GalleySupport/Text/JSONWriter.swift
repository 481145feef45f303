/// Writes JSON, the same on every platform. The text grows as bytes, with no string made for each number.
package struct JSONWriter {
  /// How the text is laid out.
  package enum Style: Sendable {
    /// With no spaces.
    case compact
    /// With no spaces and no `<`, so that it is safe inside a `<script>` element.
    case script
    /// On one line, with a space after each comma and colon.
    case spaced
    /// As `spaced`, but an array or an object that is long has a line for each member.
    case wrapped
  }

  /// The longest array or object that `wrapped` keeps on one line.
  private static let lineLimit = 100

  private let style: Style
  private var bytes: [UInt8] = []

  package init(_ style: Style) { self.style = style }

  /// Whether there is enough to be worth writing out.
  package var isFull: Bool { bytes.count >= 1 << 16 }

  /// Returns the text so far, and forgets it.
  package mutating func take() -> String {
    defer { bytes.removeAll(keepingCapacity: true) }
    return String(decoding: bytes, as: UTF8.self)
  }

  /// Writes punctuation as it is, for a document that is too long to be held as one value.
  package mutating func write(syntax: StaticString) { syntax.withUTF8Buffer { bytes.append(contentsOf: $0) } }

  package mutating func write(_ value: JSON) { write(value, depth: 0) }

  private mutating func write(_ value: JSON, depth: Int) {
    switch value {
    case .null: write(syntax: "null")
    case .flag(let flag): write(syntax: flag ? "true" : "false")
    case .integer(let number):
      if number < 0 { write(syntax: "-") }
      write(digits: number.magnitude)
    case .number(let number, let places): write(number, places: places)
    case .string(let string): write(string: string)
    case .array(let values):
      enclose(values, in: ("[", "]"), depth: depth) { $0.write($1, depth: depth + 1) }
    case .members(let members):
      let colon: StaticString = isSpaced ? ": " : ":"
      enclose(members, in: ("{", "}"), depth: depth) { writer, member in
        writer.write(string: member.0)
        writer.write(syntax: colon)
        writer.write(member.1, depth: depth + 1)
      }
    }
  }

  private var isSpaced: Bool { style == .spaced || style == .wrapped }

  private mutating func enclose<Member>(
    _ members: [Member], in brackets: (open: StaticString, close: StaticString), depth: Int,
    write writeMember: (inout JSONWriter, Member) -> Void
  ) {
    let start = bytes.count
    var memberStarts: [Int] = []
    write(syntax: brackets.open)
    for index in members.indices {
      if index > 0 { write(syntax: isSpaced ? ", " : ",") }
      if style == .wrapped { memberStarts.append(bytes.count) }
      writeMember(&self, members[index])
    }
    if style == .wrapped, bytes.count + 1 - start > Self.lineLimit { breakLines(before: memberStarts, depth: depth) }
    write(syntax: brackets.close)
  }

  /// Gives a line to each member of the array or object that has just been written.
  private mutating func breakLines(before memberStarts: [Int], depth: Int) {
    func lineBreak(_ depth: Int) -> [UInt8] { Array(("\n" + String(repeating: "  ", count: depth)).utf8) }
    bytes += lineBreak(depth)
    for (index, start) in memberStarts.enumerated().reversed() {
      // The break takes the place of the space after a comma.
      let space = index == 0 ? start..<start : start - 1..<start
      bytes.replaceSubrange(space, with: lineBreak(depth + 1))
    }
  }

  private mutating func write(string: String) {
    write(syntax: "\"")
    for byte in string.utf8 {
      if byte < 0x20 || (byte == UInt8(ascii: "<") && style == .script) {
        write(syntax: byte < 0x10 ? "\\u000" : "\\u00")
        bytes.append(contentsOf: String(byte, radix: 16).utf8)
        continue
      }
      if byte == UInt8(ascii: "\"") || byte == UInt8(ascii: "\\") { write(syntax: "\\") }
      bytes.append(byte)
    }
    write(syntax: "\"")
  }

  private mutating func write(_ number: Double, places: Int) {
    var unit: UInt = 1
    for _ in 0..<places { unit *= 10 }
    guard let scaled = Int(exactly: (number * Double(unit)).rounded()) else {
      bytes.append(contentsOf: (number.isFinite ? number.description : "null").utf8)
      return
    }
    if scaled < 0 { write(syntax: "-") }
    write(digits: scaled.magnitude / unit)
    var rest = scaled.magnitude % unit
    if rest > 0 { write(syntax: ".") }
    while rest > 0 {
      unit /= 10
      write(digits: rest / unit)
      rest %= unit
    }
  }

  private mutating func write(digits value: UInt) {
    if value >= 10 { write(digits: value / 10) }
    bytes.append(UInt8(ascii: "0") + UInt8(value % 10))
  }
}
