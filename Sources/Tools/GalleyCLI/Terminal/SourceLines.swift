import GalleyKit
import GalleySupport

/// The lines that diagnostics point at. It keeps only the file that it read last.
struct SourceLines {
  /// A larger file is not read again just to be quoted.
  private static let sizeLimit = 16 << 20

  private var file: String?
  private var lines: [ArraySlice<UInt8>] = []

  mutating func line(at position: FilePosition) -> String? {
    if file != position.file { (file, lines) = (position.file, Self.split(Self.read(position.file))) }
    guard position.line >= 1, position.line <= lines.count else { return nil }
    return String(decoding: lines[position.line - 1], as: UTF8.self)
  }

  /// A regular file as UTF-8 without a byte order mark; nothing for a pipe, a device, a file that is not text or a link that
  /// leads out of the project.
  private static func read(_ path: String) -> [UInt8] {
    let gate = FileGate(folders: [path.parentPath])
    guard let bytes = try? gate.read(path, upTo: sizeLimit), bytes.count < sizeLimit else { return [] }
    return Array(((try? String(fileBytes: bytes, path: path)) ?? "").utf8)
  }

  /// Lines end at LF, CRLF or CR.
  private static func split(_ bytes: [UInt8]) -> [ArraySlice<UInt8>] {
    bytes.split(separator: 0x0A, omittingEmptySubsequences: false).flatMap { line in
      (line.last == 0x0D ? line.dropLast() : line).split(separator: 0x0D, omittingEmptySubsequences: false)
    }
  }
}
