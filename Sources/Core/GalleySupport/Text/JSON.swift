/// A JSON value to be written. An object keeps its members in the order given.
package enum JSON: Sendable, ExpressibleByDictionaryLiteral, ExpressibleByArrayLiteral {
  case null
  case flag(Bool)
  case integer(Int)
  /// A number with at most `places` decimals. JSON has no infinity and no NaN, so they are written as `null`.
  case number(Double, places: Int)
  case string(String)
  case array([JSON])
  case members([(String, JSON)])

  package init(_ flag: Bool) { self = .flag(flag) }
  package init(_ number: Int) { self = .integer(number) }
  package init(_ number: Double, places: Int = 2) { self = .number(number, places: places) }
  package init(_ values: [JSON]) { self = .array(values) }
  package init(_ members: [(String, JSON)]) { self = .members(members) }
  /// `null` for `nil`.
  package init(_ string: String?) { self = string.map(JSON.string) ?? .null }

  package init(arrayLiteral values: JSON...) { self = .array(values) }
  package init(dictionaryLiteral members: (String, JSON)...) { self = .members(members) }

  /// An object with its keys sorted, since a dictionary has no order of its own.
  package static func object(_ members: [String: JSON]) -> JSON { .members(members.sorted { $0.key < $1.key }) }

  /// The value as text.
  package func text(_ style: JSONWriter.Style) -> String {
    var writer = JSONWriter(style)
    writer.write(self)
    return writer.take()
  }
}
