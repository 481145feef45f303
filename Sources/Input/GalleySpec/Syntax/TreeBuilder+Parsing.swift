import GalleyLayout

// Chooses the parser for a text.
extension TreeBuilder {
  /// Parses YAML or JSON. Throws what stops the parser, and adds to `problems` what does not.
  ///
  /// `fixedPosition` is the position of every node, for text that is in no file.
  static func parse(_ text: SourceText, problems: Problems, at fixedPosition: FilePosition? = nil, isData: Bool = false)
    throws -> SpecNode
  {
    let first = text.bytes.first { $0 > UInt8(ascii: " ") }
    guard text.isJSON || first == UInt8(ascii: "{") || first == UInt8(ascii: "[") else {
      return try parseYAML(text, problems: problems, at: fixedPosition, isData: isData)
    }
    let json = SourceText(utf8: JSONExtras.removed(from: text.bytes), path: text.path)
    do {
      return try parseJSON(json, problems: problems, at: fixedPosition, isData: isData)
    } catch let failure as JSONParser.Failure {
      guard text.isJSON else { return try parseYAML(text, problems: problems, at: fixedPosition, isData: isData) }
      // JSON that is written by hand often has bare keys or single quotes, which mean the same in YAML.
      let yamlProblems = Problems()
      if failure.isForeignToken,
        let root = try? parseYAML(json, problems: yamlProblems, at: fixedPosition, isData: isData),
        !yamlProblems.hasErrors, root.text == nil
      {
        return root
      }
      throw GalleyError([failure.diagnostic(in: text)])
    }
  }

  private static func parseJSON(_ text: SourceText, problems: Problems, at position: FilePosition?, isData: Bool) throws
    -> SpecNode
  {
    var builder = TreeBuilder(text: text, problems: problems, fixedPosition: position, isData: isData)
    if text.bytes.contains(where: { $0 > UInt8(ascii: " ") }) {
      try JSONParser.parse(text.bytes) { _ = try builder.take($0) }
    }
    return builder.tree
  }

  private static func parseYAML(_ text: SourceText, problems: Problems, at position: FilePosition?, isData: Bool) throws
    -> SpecNode
  {
    var builder = TreeBuilder(text: text, problems: problems, fixedPosition: position, isData: isData)
    do {
      try YAMLEvents.reading(text.bytes) { events in
        while try builder.take(events.next()) {}
      }
    } catch let failure as YAMLEvents.Failure {
      var diagnostic = failure.diagnostic(in: text)
      diagnostic.position = position ?? diagnostic.position
      throw GalleyError([diagnostic])
    }
    return builder.tree
  }
}
