import Foundation
import GalleyLayout
import GalleyScreen

/// A table as a spreadsheet saves it: finds its separator and its header, and makes a mapping of each row.
struct CSVTable {
  private typealias Row = [CSVScanner.Cell]

  private static let separators = Array(",;\t|".utf8)
  /// How many rows may come before the header.
  private static let sampleSize = 20

  private let text: SourceText

  init(_ text: SourceText) { self.text = text }

  /// A list with a mapping for each row that is not empty. An empty cell is absent.
  func tree(problems: Problems) throws -> SpecNode {
    let start = FilePosition(file: text.path)
    guard !text.bytes.starts(with: "PK\u{3}\u{4}".utf8) else {
      throw GalleyError("this is a workbook, not text; export it as CSV", at: start)
    }
    let separator = findSeparator()
    var scanner = CSVScanner(text, separator: separator)
    let headerIndex = Self.headerIndex(in: sample(separator))
    for _ in 0..<headerIndex { _ = try scanner.nextRow() }
    let header = try scanner.nextRow() ?? []
    guard !header.isEmpty else { throw GalleyError("the file is empty; it needs a header of field names", at: start) }
    checkNames(header, scanner, problems)

    let groupsByPoints = separator == UInt8(ascii: ";") && hasDecimalComma(scanner)
    var rows: [SpecNode] = []
    var weight = 0
    while let row = try scanner.nextRow(), !problems.isFull {
      weight += 1 + row.count
      guard weight <= SpecLimits.values else {
        throw GalleyError("the file", hasMoreThan: SpecLimits.values, "values", at: start)
      }
      guard let first = row.first, !Self.isFence(row), !row.elementsEqual(header, by: { $0.text == $1.text }) else {
        continue
      }
      guard rows.count < SpecLimits.listedItems else {
        throw GalleyError("the file", hasMoreThan: SpecLimits.listedItems, "rows", at: scanner.position(of: first))
      }
      let entries = entries(row, header, scanner, groupsByPoints: groupsByPoints, problems)
      rows.append(SpecNode(.mapping(entries), at: scanner.position(of: first)))
    }
    return SpecNode(.list(rows), at: start)
  }

  private func entries(_ row: Row, _ header: Row, _ scanner: CSVScanner, groupsByPoints: Bool, _ problems: Problems)
    -> [SpecNode.Entry]
  {
    if row.count > header.count {
      let message =
        "this row has \(row.count) cells and the header \(header.count); put text with a separator in quotes"
      problems.error(message, at: scanner.position(of: row[header.count]))
    }
    return zip(header, row).compactMap { name, cell in
      guard !name.text.isEmpty, !cell.text.isEmpty else { return nil }
      let content =
        (groupsByPoints ? Self.grouped(cell.text) : nil) ?? Self.content(cell.text, separator: scanner.separator)
      let value = SpecNode(content, at: scanner.position(of: cell))
      return SpecNode.Entry(key: name.text, position: scanner.position(of: name), value: value)
    }
  }

  /// Spreadsheets separate with semicolons where the comma is the decimal sign. Only `1,234` stays in doubt.
  private static func content(_ text: String, separator: UInt8) -> SpecNode.Content {
    guard separator == UInt8(ascii: ";") else { return .scalar(text) }
    let parts = text.utf8.split(separator: UInt8(ascii: ","), omittingEmptySubsequences: false)
    guard parts.count == 2, parts[1].count != 3 || text.hasPrefix("0,"), parts[1].allSatisfy(\.isDigit) else {
      return .scalar(text)
    }
    return .spelled(text: text, arithmetic: text.replacingOccurrences(of: ",", with: "."))
  }

  /// Whether one of the rows that `scanner` has left holds a number such as `0,75`.
  private func hasDecimalComma(_ scanner: CSVScanner) -> Bool {
    var scanner = scanner
    func isDecimal(_ cell: CSVScanner.Cell) -> Bool {
      guard case .spelled(_, let number) = Self.content(cell.text, separator: scanner.separator) else { return false }
      return Double(number) != nil
    }
    while let row = try? scanner.nextRow() {
      if row.contains(where: isDecimal) { return true }
    }
    return false
  }

  /// Where the comma is the decimal sign, `1.200` is twelve hundred.
  private static func grouped(_ text: String) -> SpecNode.Content? {
    let parts = text.utf8.split(separator: UInt8(ascii: "."), omittingEmptySubsequences: false)
    guard parts.count == 2, (1...3).contains(parts[0].count), parts[1].count == 3, !text.hasPrefix("0"),
      parts.joined().allSatisfy(\.isDigit)
    else { return nil }
    return .spelled(text: text, arithmetic: text.replacingOccurrences(of: ".", with: ""))
  }

  private func checkNames(_ header: Row, _ scanner: CSVScanner, _ problems: Problems) {
    var seen: Set<String> = []
    for name in header where !name.text.isEmpty && !seen.insert(name.text.folded).inserted {
      problems.error("the column \(name.text.quoted) is repeated; rename or remove one", at: scanner.position(of: name))
    }
  }

  private func sample(_ separator: UInt8) -> [Row] {
    var scanner = CSVScanner(text, separator: separator)
    var rows: [Row] = []
    while rows.count < Self.sampleSize, let row = try? scanner.nextRow() { rows.append(row) }
    return rows
  }

  /// The separator that Excel's `sep=` line names, else the one that splits the header best.
  private func findSeparator() -> UInt8 {
    if text.bytes.starts(with: "sep=".utf8), text.bytes.count > 4 { return text.bytes[4] }
    let scores = Self.separators.map { separator -> (known: Int, columns: Int) in
      let rows = sample(separator)
      let header = rows.dropFirst(Self.headerIndex(in: rows)).first ?? []
      return (header.count(where: Self.isKnownColumn), header.count)
    }
    let best = scores.indices.max { scores[$0] < scores[$1] } ?? 0
    return scores[best].columns > 1 || text.path.pathExtension != "tsv" ? Self.separators[best] : UInt8(ascii: "\t")
  }

  /// Titles, notes and names of groups of columns can stand above the header. They fill half its width or less.
  private static func headerIndex(in rows: [Row]) -> Int {
    let widths = rows.map { row in isRemark(row) ? 0 : row.count { !$0.text.isEmpty } }
    let widest = widths.max() ?? 0
    return rows.indices.first { widths[$0] * 2 > widest || rows[$0].contains(where: isKnownColumn) } ?? 0
  }

  private static func isKnownColumn(_ cell: CSVScanner.Cell) -> Bool { Forms.itemKeys.has(cell.text) }

  private static func isRemark(_ row: Row) -> Bool {
    isFence(row) || row.first.map { $0.text.hasPrefix("# ") || $0.text.hasPrefix("sep=") } == true
  }

  private static func isFence(_ row: Row) -> Bool { row.count == 1 && row[0].text.hasPrefix("```") }
}
