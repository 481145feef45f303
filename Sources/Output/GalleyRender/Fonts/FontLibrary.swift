import CHarfBuzz
import GalleyScene
import GalleySupport
import Synchronization

/// Opens font files, each once. Only files that it is asked for by name are ever opened.
final class FontLibrary: Sendable {
  let system: SystemFonts
  private let opened = Mutex<[InputFile: [Typeface]]>([:])
  private let latest = Mutex<[FontFace: Typeface]>([:])
  private let found = Cache<[String], [Typeface]>(budget: 1000)
  private let digests = Cache<InputFile, Digest>(budget: 1000)

  init(system: SystemFonts) { self.system = system }

  /// Every face of a file, a variable font's named instances included.
  func typefaces(in file: InputFile) throws -> [Typeface] {
    try opened.withLock { opened in
      if let typefaces = opened[file] { return typefaces }
      let typefaces = try Self.open(file)
      opened[file] = typefaces
      latest.withLock { for typeface in typefaces { $0[typeface.face] = typeface } }
      return typefaces
    }
  }

  /// The faces of the first of the system's font files called one of `names`; none if it cannot be read.
  func installed(_ names: [String]) -> [Typeface] {
    found.value(for: names) { system.path(ofFirst: names).flatMap { try? typefaces(in: InputFile($0)) } ?? [] }
  }

  /// The typeface that a layout was shaped with.
  func typeface(for face: FontFace) throws -> Typeface {
    if let typeface = latest.withLock({ $0[face] }) { return typeface }
    return try Failure.reported(as: "read the font \(face.family)") {
      guard let typeface = try typefaces(in: InputFile(face.path)).first(where: { $0.face.index == face.index }) else {
        throw Failure("its file has changed")
      }
      return typeface
    }
  }

  func digest(of file: InputFile) throws -> Digest { try digests.value(for: file) { try file.peek(Digest.init) } }

  private static func open(_ file: InputFile) throws -> [Typeface] {
    try file.peek(checkTables)
    let blob = hb_blob_create_from_file(file.path)
    defer { hb_blob_destroy(blob) }
    let typefaces = (0..<hb_face_count(blob)).flatMap { index -> [Typeface] in
      guard let source = hb_face_create(blob, index) else { return [] }
      defer { hb_face_destroy(source) }
      guard hb_face_get_glyph_count(source) > 0 else { return [] }
      let instances = min(Int(hb_ot_var_get_named_instance_count(source)), 1000)
      return (min(instances, 1)...instances).map { Typeface(source, path: file.path, index: Int(index), instance: $0) }
    }
    guard !typefaces.isEmpty else { throw Failure("it has no glyphs") }
    return typefaces
  }

  /// HarfBuzz takes a table that is cut short as empty, and would draw nothing without a word.
  private static func checkTables(_ bytes: UnsafeRawBufferPointer) throws {
    func number(at offset: Int, size: Int = 4) throws -> Int {
      guard offset + size <= bytes.count else { throw Failure("the file is cut short") }
      return bytes[offset..<offset + size].reduce(0) { $0 << 8 | Int($1) }
    }
    if bytes.isLFSPointer { throw Failure.lfsPointer }
    if bytes.has("wOFF") || bytes.has("wOF2") {
      throw Failure("it is a web font (WOFF), which iOS apps do not use either; use the font's .otf or .ttf file")
    }
    guard ["\0\u{1}\0\0", "OTTO", "true", "ttcf"].contains(where: { bytes.has($0) }) else {
      throw Failure("it is not an OpenType or TrueType font")
    }
    let faceCount = try bytes.has("ttcf") ? number(at: 8) : 1
    guard faceCount <= 1000 else { throw Failure("its header is damaged") }
    for face in 0..<faceCount {
      let start = try bytes.has("ttcf") ? number(at: 12 + 4 * face) : 0
      for table in try 0..<number(at: start + 4, size: 2) {
        let record = start + 12 + 16 * table
        _ = try number(at: number(at: record + 8) + number(at: record + 12), size: 0)
      }
    }
  }
}
