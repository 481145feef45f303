import GalleyLayout

/// What a table's columns are called, and where its rows start.
struct CSVHeader: Hashable, Sendable {
  var separator: UInt8
  var names: CSVScanner.Row
  /// The first line that can hold a row.
  var firstDataLine: Int
  /// Whether the table was copied with the Markdown code fence around it.
  var isFenced: Bool
  /// What the user is told if the header is not certain.
  var doubts: [Diagnostic] = []

  /// Tables that have been joined repeat their header. In a single column, the same text may as well be a value.
  func isData(_ row: CSVScanner.Row) -> Bool {
    guard row[0].line >= firstDataLine, !(isFenced && row.isFence) else { return false }
    return names.count == 1 || !row.elementsEqual(names) { $0.text == $1.text }
  }
}

/// The first rows of a table, among which its header is looked for.
struct CSVSample: Sendable {
  /// How well a separator fits. Names of fields count for most.
  typealias Score = (fields: Int, splitRows: Int, columns: Int)

  private static let mostRows = 40

  let separator: UInt8
  private let path: String
  private var isFenced = false
  /// None of them is empty.
  private var rows: [CSVScanner.Row] = []

  init(_ scanner: CSVScanner) {
    var scanner = scanner
    separator = scanner.separator
    path = scanner.path
    while rows.count < Self.mostRows, let row = try? scanner.nextRow() {
      guard let first = row.first, first.line > 1 || !first.text.hasPrefix("sep=") else { continue }
      if row.isFence, rows.isEmpty { isFenced = true }
      if !(isFenced && row.isFence) { rows.append(row) }
    }
  }

  var cellCount: Int { rows.reduce(0) { $0 + $1.count } }

  /// The header, or `nil` if there are no rows. It is certain only if it names a field, and has nothing but titles above.
  func header(isField: (String) -> Bool) -> (header: CSVHeader, score: Score)? {
    guard !rows.isEmpty else { return nil }
    let fieldCounts = rows.map { row in row.count { !$0.text.isEmpty && isField($0.text) } }
    let widths = zip(rows, fieldCounts).map { row, fields in row.isRemark && fields == 0 ? 0 : row.filledCount }
    let index = headerIndex(widths: widths, fieldCounts: fieldCounts)
    let names = rows[index]
    var header = CSVHeader(separator: separator, names: names, firstDataLine: names[0].line + 1, isFenced: isFenced)
    if fieldCounts[index] > 0 {
      let above = (0..<index).filter { widths[$0] > 0 }
      if !areTitles(above, over: index, widths: widths) { header.doubts = [leftOut(above, over: index)] }
    } else if names.count == 1 {
      header.names[0].text = "title"
      header.firstDataLine = names[0].line
      let message = """
        \(names[0].text.quoted) is no field, so every row is read as a title, this one too; start the file with the \
        line 'title' or, if this is its header, name it in the spec: {file: …, fields: {title: \(names[0].text.quoted)}}
        """
      header.doubts = [.warning(.guess, message, at: position(ofRow: index))]
    } else {
      header.doubts = [doubtAboutUnknownNames(inRow: index)]
    }
    if fieldCounts[index] == 0, index > 0 { header.doubts.append(leftOut(Array(0..<index), over: index)) }
    let splitRows = rows[index...].count { $0.count > 1 && $0.count <= names.count }
    return (header, (fieldCounts[index], splitRows, names.count))
  }

  /// Titles, notes and names of groups of columns can stand above the header. They fill half its width or less.
  private func headerIndex(widths: [Int], fieldCounts: [Int]) -> Int {
    let widest = widths.max() ?? 0
    let firstWide = widths.firstIndex { $0 > 1 && $0 * 2 > widest }
    let top = 0...(firstWide ?? rows.count - 1)
    if let best = top.max(by: { fieldCounts[$0] < fieldCounts[$1] }), fieldCounts[best] > 0 { return best }
    let belowNotes = rows.indices.first { fieldCounts[$0] > 1 || (fieldCounts[$0] == 1 && followsEmptyRow($0)) }
    if let belowNotes { return belowNotes }
    // One wide row among narrow ones is a text with a separator in it.
    if let firstWide {
      let below = widths[(firstWide + 1)...]
      if below.count(where: { $0 > 1 }) * 2 > below.count { return firstWide }
    }
    return widths.firstIndex { $0 > 0 } ?? 0
  }

  private func followsEmptyRow(_ index: Int) -> Bool { index > 0 && rows[index][0].line > rows[index - 1].lastLine + 1 }

  /// Whether the rows above the header can be left out unmentioned: two at most, and unlike the rows of a table.
  private func areTitles(_ above: [Int], over header: Int, widths: [Int]) -> Bool {
    guard above.count <= 2 else { return false }
    let isSetApart = followsEmptyRow(header)
    if isSetApart, rows[header].count == 1, above.allSatisfy({ widths[$0] == 1 }) {
      // In one column, only its spelling tells the header `title` from a value in a list such as `Home`, `Title`.
      let isSpelledApart = rows[header].isLowercase && !above.contains { rows[$0].isLowercase }
      return above.count < 2 || isSpelledApart
    }
    let widestBelow = widths[(header + 1)...].max() ?? widths[header]
    let wideCount = above.count { widths[$0] * 2 > widths[header] || widths[$0] >= max(widestBelow, 2) }
    if isSetApart { return wideCount < 2 && above.count(where: { widths[$0] > 2 }) < 2 }
    return wideCount == 0 && above.count(where: { widths[$0] > 1 }) < 2
  }

  /// Names the lines of `above`, which is not empty.
  private func leftOut(_ above: [Int], over header: Int) -> Diagnostic {
    var subject = "this row is"
    if above.count > 1 { subject = "lines \(rows[above[0]][0].line) to \(rows[above[above.count - 1]].lastLine) are" }
    let message = """
      line \(rows[header][0].line) is taken for the header, so \(subject) left out; put the header first, or start \
      each note above it with '# '
      """
    return .warning(.guess, message, at: position(ofRow: above[0]))
  }

  /// A row with a number in it is far more likely to be data than a header.
  private func doubtAboutUnknownNames(inRow index: Int) -> Diagnostic {
    let advice = """
      start the file with a header such as 'title\(Unicode.Scalar(separator))subtitle' or, if this is one, say in the \
      spec which column feeds which field: {file: …, fields: {title: \(rows[index][0].text.quoted)}}
      """
    let hasNumber = rows[index].contains { cell in
      cell.text.contains(where: \.isNumber) && !cell.text.contains(where: \.isLetter)
    }
    guard !hasNumber else {
      return .error("this row names no field, and looks like data; \(advice)", at: position(ofRow: index))
    }
    let message = "this row is taken for the header, though it names no field; \(advice)"
    return .warning(.guess, message, at: position(ofRow: index))
  }

  private func position(ofRow index: Int) -> FilePosition { FilePosition(file: path, line: rows[index][0].line) }
}

extension CSVScanner.Row {
  fileprivate var filledCount: Int { count { !$0.text.isEmpty } }
  fileprivate var lastLine: Int { self[count - 1].line + self[count - 1].text.utf8.count { $0 == 0x0A } }
  fileprivate var isLowercase: Bool { self[0].text.first?.isLowercase == true }
  fileprivate var isFence: Bool { count == 1 && self[0].text.hasPrefix("```") }
  fileprivate var isRemark: Bool { self[0].text.hasPrefix("# ") }
}
