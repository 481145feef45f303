import GalleySupport

/// The files that a spec's text names, and the text of its includes and data files.
///
/// Reading a screen finds only the files of the branches that it takes, and none if a typing mistake stops it. So this
/// parses nothing, and takes each stretch of text between punctuation for a possible name.
package struct MentionedFiles {
  private static let punctuation = Set("[]{},;|:\"'\t\r\n".utf8)
  private static let textExtensions = FileKind.specExtensions.union(["csv", "tsv"])

  package private(set) var paths: [String] = []

  /// A broken spec cannot say which folders it shows, so then the files of each folder that it names count too.
  package init(ofSpec spec: String, isBroken: Bool) {
    let gate = FileGate(folders: [spec.parentPath])
    let project = Project(specPath: spec)
    var unread = [spec]
    var seen: Set<String> = [spec.expectedRealPath]
    while let file = unread.popLast() {
      let folders = [spec.parentPath, file.parentPath].uniqued()
      let names = Self.names(in: file, gate: gate).filter { isBroken || $0.utf8.suffix(6).contains(UInt8(ascii: ".")) }
      for path in names.flatMap({ name in folders.map { $0.appendingPath(name) } }) where Files.exists(path) {
        guard let realPath = path.realPath, seen.insert(realPath).inserted else { continue }
        paths.append(path)
        guard project.contains(realPath) else { continue }
        if Self.textExtensions.contains(path.pathExtension) { unread.append(path) }
        if isBroken, path.lastPathComponent.contains(where: { $0 != "." }), Files.isFolder(path) {
          paths += ((try? gate.names(in: path)) ?? []).map(path.appendingPath)
        }
      }
    }
  }

  private static func names(in file: String, gate: FileGate) -> [String] {
    let bytes = (try? gate.read(file, upTo: SpecLimits.fileBytes)) ?? []
    // A file that is not UTF-8 still has its names in ASCII.
    let text = (try? String(fileBytes: bytes, path: file)).map { Array($0.utf8) } ?? bytes
    let isYAML = ["yaml", "yml"].contains(file.pathExtension)
    let lines = text.split(separator: UInt8(ascii: "\n")).map { isYAML ? withoutComment($0) : $0 }
    let stretches = lines.flatMap { $0.split(whereSeparator: punctuation.contains) }
    return stretches.compactMap { stretch -> String? in
      var name = stretch.drop { $0 == UInt8(ascii: " ") }
      if name.starts(with: "- ".utf8) { name = name.dropFirst(2) }
      while name.last == UInt8(ascii: " ") { name.removeLast() }
      return (1...1024).contains(name.count) && !name.contains(0) ? String(decoding: name, as: UTF8.self) : nil
    }.uniqued()
  }

  /// A comment may well name an output.
  private static func withoutComment(_ line: ArraySlice<UInt8>) -> ArraySlice<UInt8> {
    let start = line.indices.first { index in
      line[index] == UInt8(ascii: "#") && (index == line.startIndex || line[index - 1] == UInt8(ascii: " "))
    }
    return line[..<(start ?? line.endIndex)]
  }
}
