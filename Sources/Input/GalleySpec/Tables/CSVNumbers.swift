import Foundation
import GalleyLayout

/// The cells of a table, such as `1.200`, that are one number in some countries and another in others.
struct AmbiguousNumbers: Sendable {
  var positions: Set<FilePosition> = []
  /// Whether any cell of the table is like `0,75`.
  var isBesideDecimalComma: Bool

  /// A ratio is never in the thousands, so it is in doubt only where the table seems to write fractions another way.
  func has(_ position: FilePosition, under key: String) -> Bool {
    positions.contains(position) && (key != "ratio" || isBesideDecimalComma)
  }
}

/// Tells, from each column's own cells, whether its numbers have a decimal comma or a decimal point. One column shows
/// nothing about another, which may hold dates, versions or lists such as `1,2`, unless both are known to hold sizes.
struct CSVNumbers {
  private static let comma = UInt8(ascii: ",")
  private static let point = UInt8(ascii: ".")

  private var columnsWithDecimalComma: Set<Int> = []
  private var columnsWithDecimalPoint: Set<Int> = []

  init(rows: [CSVScanner.Row], header: CSVHeader) {
    // Spreadsheets take another separator where the comma is the decimal sign.
    let allowsComma = header.separator != Self.comma
    for row in rows {
      for (column, cell) in row.enumerated() {
        if allowsComma, Self.role(of: Self.comma, in: cell.text) == .decimal { columnsWithDecimalComma.insert(column) }
        if Self.role(of: Self.point, in: cell.text) == .decimal { columnsWithDecimalPoint.insert(column) }
      }
    }
    // A spreadsheet that writes a ratio as `0,75` writes a length of twelve hundred as `1.200`.
    let lengths = header.names.indices.filter { ["width", "height"].contains(header.names[$0].text.folded) }
    let sizes = lengths + header.names.indices.filter { header.names[$0].text.folded == "ratio" }
    if !columnsWithDecimalComma.isDisjoint(with: sizes), columnsWithDecimalPoint.isDisjoint(with: sizes) {
      columnsWithDecimalComma.formUnion(lengths)
    }
  }

  var hasDecimalComma: Bool { !columnsWithDecimalComma.isEmpty }

  /// The cell's text, with the number that it stands for where that is spelled another way.
  func content(of text: String, inColumn column: Int) -> SpecNode.Content {
    guard columnsWithDecimalComma.contains(column) else { return .scalar(text) }
    if Self.role(of: Self.comma, in: text) == .decimal {
      return .spelled(text: text, arithmetic: text.replacingOccurrences(of: ",", with: "."))
    }
    if Self.role(of: Self.point, in: text) == .decimalOrThousands, !columnsWithDecimalPoint.contains(column) {
      return .spelled(text: text, arithmetic: text.replacingOccurrences(of: ".", with: ""))
    }
    return .scalar(text)
  }

  /// Whether the cell is like `1.200`, in a column that shows neither decimal sign, or both.
  func isAmbiguous(_ text: String, inColumn column: Int) -> Bool {
    columnsWithDecimalComma.contains(column) == columnsWithDecimalPoint.contains(column)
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
