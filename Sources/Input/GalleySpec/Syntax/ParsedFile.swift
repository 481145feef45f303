import GalleyLayout

/// A YAML, JSON or CSV file as a tree, with the problems that did not stop its parsing.
struct ParsedFile: Sendable {
  var root: SpecNode
  let diagnostics: [Diagnostic]

  /// Parses a table if `path` ends in `.csv` or `.tsv`, and otherwise YAML, of which JSON is a part.
  init(bytes: [UInt8], path: String) throws {
    guard bytes.count <= SpecLimits.fileBytes else {
      throw GalleyError("the file", hasMoreThan: SpecLimits.fileBytes, "bytes", at: FilePosition(file: path))
    }
    let text = SourceText(bytes: bytes, path: path)
    let problems = Problems()
    if let offset = text.firstLegacyByte {
      let message = "the file is not UTF-8, so it is read as Windows-1252; save it as UTF-8 if letters look wrong"
      problems.add(.warning(.textEncoding, message, at: text.position(atByte: offset)))
    }
    do {
      if ["csv", "tsv"].contains(path.pathExtension) {
        root = try CSVTable(text).tree(problems: problems)
      } else {
        text.adaptJSON()
        root = try TreeBuilder.parse(text, problems: problems)
      }
    } catch let error as GalleyError {
      throw GalleyError(problems.sorted.filter { $0.severity == .error } + error.diagnostics)
    }
    diagnostics = problems.sorted
  }
}
