import GalleyLayout
import Synchronization

/// A table as a spreadsheet saves it. It finds its separator and its header, and makes a mapping of each row.
final class CSVTable: Sendable {
  struct Rows: Sendable {
    /// A mapping for each row that is not empty. An empty cell is absent.
    var list: SpecNode
    var diagnostics: [Diagnostic]
    var ambiguousNumbers: AmbiguousNumbers
  }

  private let bytes: [UInt8]
  private let path: String
  /// The first rows, as each possible separator splits them.
  private let samples: [CSVSample]
  /// Every screen of a spec asks for the same rows.
  private let cache = Mutex<[CSVHeader: Result<Rows, any Error>]>([:])

  init(utf8 bytes: [UInt8], path: String) {
    self.bytes = bytes
    self.path = path
    var separators = Array((path.pathExtension == "tsv" ? "\t,;|" : ",;\t|").utf8)
    // Excel names the separator in a first line.
    if bytes.starts(with: "sep=".utf8), bytes.count > 4 { separators = [bytes[4]] }
    samples = separators.map { CSVSample(CSVScanner(utf8: bytes, path: path, separator: $0)) }
  }

  /// How many cells are looked at to find the header.
  var sampledCellCount: Int { samples.reduce(0) { $0 + $1.cellCount } }

  /// The rows below the header, which is recognised by the names for which `isField` is true.
  func rows(isField: (String) -> Bool) throws -> Rows {
    let candidates = samples.compactMap { $0.header(isField: isField) }
    guard let header = candidates.max(by: { $0.score < $1.score })?.header else {
      // A quote that is never closed leaves no rows either, and is the better thing to report.
      var scanner = CSVScanner(utf8: bytes, path: path, separator: samples[0].separator)
      while try scanner.nextRow() != nil {}
      throw GalleyError("the file is empty; it needs a header of field names", at: FilePosition(file: path))
    }
    return try cache.withLock { cache in
      let rows = cache[header] ?? Result { try read(below: header) }
      cache[header] = rows
      return rows
    }.get()
  }

  private func read(below header: CSVHeader) throws -> Rows {
    let problems = Problems()
    if let name = header.names.first(where: \.isTooLong) { throw GalleyError.longText(at: position(of: name)) }
    header.doubts.forEach(problems.add)
    let cells = try cells(below: header, problems)
    checkNames(of: header, over: cells, problems)
    let numbers = CSVNumbers(rows: cells, header: header)
    var ambiguous = AmbiguousNumbers(isBesideDecimalComma: numbers.hasDecimalComma)
    let rows = cells.map { row in
      var entries: [SpecNode.Entry] = []
      for (column, (name, cell)) in zip(header.names, row).enumerated() where !name.text.isEmpty && !cell.text.isEmpty {
        var value = SpecNode(numbers.content(of: cell.text, inColumn: column), at: position(of: cell))
        if cell.isTooLong { value = .longText(at: value.position) }
        if numbers.isAmbiguous(cell.text, inColumn: column) { ambiguous.positions.insert(value.position) }
        entries.append(SpecNode.Entry(key: name.text, position: position(of: name), value: value))
      }
      return SpecNode(.mapping(entries), at: position(of: row[0]))
    }
    let list = SpecNode(.list(rows), at: FilePosition(file: path))
    return Rows(list: list, diagnostics: problems.sorted, ambiguousNumbers: ambiguous)
  }

  private func cells(below header: CSVHeader, _ problems: Problems) throws -> [CSVScanner.Row] {
    var scanner = CSVScanner(utf8: bytes, path: path, separator: header.separator)
    var rows: [CSVScanner.Row] = []
    var weight = 0
    while let row = try scanner.nextRow(), !problems.isFull {
      weight += 1 + row.count
      guard weight <= SpecLimits.values else {
        throw GalleyError("the file", hasMoreThan: SpecLimits.values, "values", at: FilePosition(file: path))
      }
      guard let first = row.first, header.isData(row) else { continue }
      guard rows.count < SpecLimits.listedItems else {
        throw GalleyError("the file", hasMoreThan: SpecLimits.listedItems, "rows", at: position(of: first))
      }
      if row.count > header.names.count {
        let message = "this row has \(row.count) cells and the header \(header.names.count)"
        problems.error("\(message); put text with a separator in quotes", at: position(of: row[header.names.count]))
      }
      rows.append(row)
    }
    return rows
  }

  private func checkNames(of header: CSVHeader, over rows: [CSVScanner.Row], _ problems: Problems) {
    var seen: Set<String> = []
    for name in header.names where !name.text.isEmpty && !seen.insert(name.text.lowercased()).inserted {
      problems.error("the column \(name.text.quoted) is repeated; rename or remove one", at: position(of: name))
    }
    let unnamed = rows.lazy.flatMap { zip(header.names, $0) }.first { $0.text.isEmpty && !$1.text.isEmpty }
    guard let (_, cell) = unnamed else { return }
    let message = "this cell's column has no name in the header, so nothing shows it"
    problems.add(.warning(.unusedField, message, at: position(of: cell)))
  }

  private func position(of cell: CSVScanner.Cell) -> FilePosition {
    FilePosition(file: path, line: cell.line, column: cell.column)
  }
}
