/// One step of a YAML or JSON parser through a text.
struct ParserEvent {
  enum Kind {
    /// A plain scalar is one that has no quotes.
    case scalar(String, isPlain: Bool)
    case alias(String)
    case listStart
    case mappingStart(isFlow: Bool)
    case collectionEnd
    case streamEnd
    case other
  }

  /// A place in the text, counted from 1.
  struct Mark {
    var line, column: Int
  }

  var kind: Kind
  var anchor, tag: String?
  var start, end: Mark
}
