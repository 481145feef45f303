import Foundation
import GalleyLayout

/// A file's text as UTF-8, however it was saved.
final class SourceText {
  let path: String
  private(set) var bytes: [UInt8]
  /// The first byte that was not UTF-8, in a file that has been read as Windows-1252 instead.
  private(set) var firstLegacyByte: Int?
  private lazy var lineStarts: [Int] = findLineStarts()

  /// Decodes UTF-8, UTF-16 or UTF-32, with or without a byte order mark, or else Windows-1252.
  init(bytes raw: [UInt8], path: String) {
    self.path = path
    bytes = Self.transcodingWide(raw) ?? raw
    if bytes.starts(with: [0xEF, 0xBB, 0xBF]) { bytes.removeFirst(3) }
    guard String(validating: bytes, as: UTF8.self) == nil else { return }
    firstLegacyByte = zip(bytes, String(decoding: bytes, as: UTF8.self).utf8).prefix { $0 == $1 }.count
    bytes = Array(String(String.UnicodeScalarView(bytes.lazy.map(Self.windows1252))).utf8)
  }

  var isJSON: Bool { path.pathExtension == "json" }

  /// Rewrites what JSON allows, or its editors do, and libyaml does not.
  func adaptJSON() {
    let first = bytes.first { $0 > UInt8(ascii: " ") }
    guard isJSON || first == UInt8(ascii: "{") else { return }
    bytes = JSONAdapter.adapt(bytes, removingComments: isJSON)
  }

  /// The start of the line with this number, from a column on; empty if there is no such line.
  func line(_ number: Int, from column: Int = 1) -> String {
    guard number >= 1, number <= lineStarts.count else { return "" }
    let line = bytes[lineStarts[number - 1]...].prefix(1000).prefix { $0 != 0x0A && $0 != 0x0D }
    return String(String(decoding: line, as: UTF8.self).unicodeScalars.dropFirst(max(column - 1, 0)))
  }

  func position(atByte offset: Int) -> FilePosition {
    let line = lineStarts.lastIndex { $0 <= offset } ?? 0
    let before = bytes[lineStarts[line]..<min(max(offset, lineStarts[line]), bytes.count)]
    return FilePosition(file: path, line: line + 1, column: before.count { $0 & 0xC0 != 0x80 } + 1)
  }

  private func findLineStarts() -> [Int] {
    var starts = [0]
    for (index, byte) in bytes.enumerated() where byte == 0x0A || byte == 0x0D {
      if byte == 0x0A, index > 0, bytes[index - 1] == 0x0D { starts.removeLast() }
      starts.append(index + 1)
    }
    return starts
  }

  /// UTF-16 and UTF-32 show by their byte order mark, or by the zeros around a first character that is ASCII.
  private static func transcodingWide(_ raw: [UInt8]) -> [UInt8]? {
    guard raw.count >= 4 else { return nil }
    let encoding: String.Encoding
    switch (raw[0], raw[1], raw[2], raw[3]) {
    case (0xFF, 0xFE, 0, 0), (1..., 0, 0, 0): encoding = .utf32LittleEndian
    case (0, 0, 0xFE, 0xFF), (0, 0, 0, 1...): encoding = .utf32BigEndian
    case (0xFF, 0xFE, _, _), (1..., 0, _, _): encoding = .utf16LittleEndian
    case (0xFE, 0xFF, _, _), (0, 1..., _, _): encoding = .utf16BigEndian
    default: return nil
    }
    return String(data: Data(raw), encoding: encoding).map { Array($0.utf8) }
  }

  private static let windowsPunctuation = Array(
    "€\u{FFFD}‚ƒ„…†‡ˆ‰Š‹Œ\u{FFFD}Ž\u{FFFD}\u{FFFD}‘’“”•–—˜™š›œ\u{FFFD}žŸ".unicodeScalars)

  private static func windows1252(_ byte: UInt8) -> Unicode.Scalar {
    (0x80..<0xA0).contains(byte) ? windowsPunctuation[Int(byte) - 0x80] : Unicode.Scalar(byte)
  }
}
