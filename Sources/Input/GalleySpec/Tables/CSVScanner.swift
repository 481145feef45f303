import GalleyLayout
import GalleyScreen

/// Splits delimited text into rows of cells, with the quoting of RFC 4180.
struct CSVScanner {
  typealias Row = [Cell]

  struct Cell: Hashable, Sendable {
    /// Without the spaces around it.
    var text: String
    var line, column: Int
    /// Whether it is past the limit, so that `text` only stands for it.
    var isTooLong = false
  }

  private static let (quote, space): (UInt8, UInt8) = (0x22, 0x20)

  let separator: UInt8
  let path: String
  private let bytes: [UInt8]
  private var index = 0
  private var line = 1
  private var column = 1

  init(utf8 bytes: [UInt8], path: String, separator: UInt8) {
    self.bytes = bytes
    self.path = path
    self.separator = separator
  }

  /// The next row's cells up to the last that has text, or `nil` at the end of the file.
  mutating func nextRow() throws -> Row? {
    guard index < bytes.count else { return nil }
    var cells = [try nextCell()]
    while current == separator {
      guard cells.count < SpecLimits.columns else {
        throw GalleyError("this row", hasMoreThan: SpecLimits.columns, "columns", at: position(of: cells[0]))
      }
      advance()
      cells.append(try nextCell())
    }
    advance()
    while cells.last?.text.isEmpty == true { cells.removeLast() }
    return cells
  }

  private func position(of cell: Cell) -> FilePosition {
    FilePosition(file: path, line: cell.line, column: cell.column)
  }

  private var current: UInt8? { index < bytes.count ? bytes[index] : nil }

  /// Steps over one byte, or one line end of any kind.
  private mutating func advance() {
    guard let byte = current else { return }
    index += 1
    if byte == 0x0D, current == 0x0A { index += 1 }
    if byte == 0x0A || byte == 0x0D {
      (line, column) = (line + 1, 1)
    } else if byte & 0xC0 != 0x80 {
      column += 1
    }
  }

  private mutating func nextCell() throws -> Cell {
    while current == Self.space { advance() }
    var cell = Cell(text: "", line: line, column: column)
    let start = index
    let quoted = current == Self.quote ? try quotedPart(of: cell) : nil
    let afterQuotes = index
    while let byte = current, byte != separator, byte != 0x0A, byte != 0x0D { advance() }
    var content = bytes[start..<index]
    if let quoted, bytes[afterQuotes..<index].allSatisfy({ $0 <= Self.space }) {
      content = quoted[...]
    } else if line > cell.line {
      // A stray quote has run on to the next one, over the rows between them.
      let message = "this quote is not closed until the middle of a cell on line \(line)"
      throw GalleyError("\(message); write a quote within a cell twice", at: position(of: cell))
    }
    guard content.count <= SpecLimits.textBytes else {
      return Cell(text: "…", line: cell.line, column: cell.column, isTooLong: true)
    }
    cell.text = String(decoding: content, as: UTF8.self).trimmed
    return cell
  }

  private mutating func quotedPart(of cell: Cell) throws -> [UInt8] {
    var content: [UInt8] = []
    advance()
    while let byte = current {
      advance()
      if byte == Self.quote {
        guard current == Self.quote else { return content }
        advance()
      }
      content.append(byte == 0x0D ? 0x0A : byte)
    }
    throw GalleyError("this quote is never closed; write a quote within a cell twice", at: position(of: cell))
  }
}
