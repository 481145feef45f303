import GalleyLayout

/// JSON text that is safe inside a `<script>` element. It is written as it is built, since a page has a great deal.
struct JSON: Sendable, ExpressibleByDictionaryLiteral, ExpressibleByArrayLiteral {
  let text: String

  static let null = JSON(text: "null")

  private init(text: String) { self.text = text }

  init(_ flag: Bool) { text = flag ? "true" : "false" }
  init(_ number: Int) { text = String(number) }
  init(_ number: Double, places: Int = 2) { text = number.isFinite ? number.text(places: places) : "0" }
  init(_ point: Point) { self = [JSON(point.x), JSON(point.y)] }
  init(_ rect: Rect) { self = [JSON(rect.x), JSON(rect.y), JSON(rect.width), JSON(rect.height)] }
  init(_ values: [JSON]) { text = "[" + values.map(\.text).joined(separator: ",") + "]" }
  init(_ members: [(String, JSON)]) { text = "{" + members.map { "\"\($0)\":\($1.text)" }.joined(separator: ",") + "}" }

  init(arrayLiteral values: JSON...) { self.init(values) }
  /// Keys are not escaped.
  init(dictionaryLiteral members: (String, JSON)...) { self.init(members) }

  /// `null` for `nil`.
  init(_ string: String?) { text = string.map { Self.quoted($0, escapesTags: true) } ?? "null" }

  /// Markup for a drawing, which is packed before it goes into the page and so may keep its tags.
  init(markup: String) { text = Self.quoted(markup, escapesTags: false) }

  private static func quoted(_ string: String, escapesTags: Bool) -> String {
    let (quote, backslash) = (UInt8(ascii: "\""), UInt8(ascii: "\\"))
    var bytes = [quote]
    bytes.reserveCapacity(string.utf8.count * 9 / 8 + 2)
    for byte in string.utf8 {
      if byte == quote || byte == backslash {
        bytes.append(backslash)
      } else if byte < 0x20 || escapesTags && byte == UInt8(ascii: "<") {
        bytes += "\\u00\(byte < 16 ? "0" : "")\(String(byte, radix: 16))".utf8
        continue
      }
      bytes.append(byte)
    }
    bytes.append(quote)
    return String(decoding: bytes, as: UTF8.self)
  }
}
