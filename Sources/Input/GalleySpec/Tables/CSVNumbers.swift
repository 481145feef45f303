import Foundation

/// Tells, from a table's own cells, whether its numbers have a decimal comma or a decimal point.
struct CSVNumbers {
  private static let comma = UInt8(ascii: ",")
  private static let point = UInt8(ascii: ".")
  private static let numberKeys: Set<String> = ["ratio", "width", "height"]

  /// Spreadsheets take another separator where the comma is the decimal sign.
  private let allowsDecimalComma: Bool
  private var hasDecimalComma = false
  /// A point shows less than a comma does, since dates and versions have one too. It speaks only for its column,
  /// unless that is known to hold numbers.
  private var columnsWithDecimalPoint: Set<Int> = []

  init(rows: [CSVScanner.Row], header: CSVHeader) {
    allowsDecimalComma = header.separator != Self.comma
    for row in rows {
      for (column, cell) in row.enumerated() {
        if allowsDecimalComma, Self.role(of: Self.comma, in: cell.text) == .decimal { hasDecimalComma = true }
        if Self.role(of: Self.point, in: cell.text) == .decimal { columnsWithDecimalPoint.insert(column) }
      }
    }
    let numberColumns = header.names.indices.filter { Self.numberKeys.contains(header.names[$0].text.folded) }
    if !columnsWithDecimalPoint.isDisjoint(with: numberColumns) { columnsWithDecimalPoint.formUnion(numberColumns) }
  }

  /// The cell's text, with the number that it stands for where that is spelled another way.
  func content(of text: String, inColumn column: Int) -> SpecNode.Content {
    guard hasDecimalComma else { return .scalar(text) }
    if Self.role(of: Self.comma, in: text) == .decimal {
      return .spelled(text: text, arithmetic: text.replacingOccurrences(of: ",", with: "."))
    }
    if Self.role(of: Self.point, in: text) == .decimalOrThousands, !columnsWithDecimalPoint.contains(column) {
      return .spelled(text: text, arithmetic: text.replacingOccurrences(of: ".", with: ""))
    }
    return .scalar(text)
  }

  /// Whether the cell is like `1.200`, in a table that shows neither decimal sign, or both.
  func isAmbiguous(_ text: String, inColumn column: Int) -> Bool {
    hasDecimalComma == columnsWithDecimalPoint.contains(column)
      && Self.role(of: Self.point, in: text) == .decimalOrThousands
  }

  private enum Role {
    case decimal, decimalOrThousands
  }

  /// What `sign` can mean in a text that is only digits with that sign among them.
  private static func role(of sign: UInt8, in text: String) -> Role? {
    let bytes = text.utf8.drop { $0 == UInt8(ascii: "-") }
    let whole = bytes.prefix(while: \.isDigit)
    let rest = bytes[whole.endIndex...]
    let fraction = rest.dropFirst()
    guard rest.first == sign, !fraction.isEmpty, fraction.allSatisfy(\.isDigit) else { return nil }
    let canBeThousands = fraction.count == 3 && (1...3).contains(whole.count) && whole.first != UInt8(ascii: "0")
    return canBeThousands ? .decimalOrThousands : .decimal
  }
}
