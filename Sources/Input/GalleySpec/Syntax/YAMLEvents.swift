import CYaml
import GalleySupport

/// libyaml's parser, as a stream of plain values.
struct YAMLEvents {
  typealias Mark = ParserEvent.Mark

  /// Text that is not YAML.
  struct Failure: Error {
    var problem: String
    var mark: Mark
    /// What was being read, such as "while parsing a flow mapping", and where it began.
    var context: (text: String, mark: Mark)?
    /// Set, in place of the mark, for a character that YAML forbids.
    var byteOffset: Int?
  }

  private let parser: UnsafeMutablePointer<yaml_parser_t>

  /// Calls `body` with the events of UTF-8 text. They must not outlive the call.
  static func reading<Result>(_ bytes: [UInt8], _ body: (YAMLEvents) throws -> Result) rethrows -> Result {
    let parser = UnsafeMutablePointer<yaml_parser_t>.allocate(capacity: 1)
    yaml_parser_initialize(parser)
    defer {
      yaml_parser_delete(parser)
      parser.deallocate()
    }
    // libyaml wants an address even for no text.
    return try (bytes.isEmpty ? [UInt8(ascii: "\n")] : bytes).withUnsafeBufferPointer { input in
      yaml_parser_set_encoding(parser, YAML_UTF8_ENCODING)
      yaml_parser_set_input_string(parser, input.baseAddress, input.count)
      return try body(YAMLEvents(parser: parser))
    }
  }

  func next() throws -> ParserEvent {
    var raw = yaml_event_t()
    guard yaml_parser_parse(parser, &raw) != 0 else { throw failure }
    defer { yaml_event_delete(&raw) }
    var event = ParserEvent(kind: .other, start: Mark(raw.start_mark), end: Mark(raw.end_mark))
    switch raw.type {
    case YAML_SCALAR_EVENT:
      let scalar = raw.data.scalar
      let text = String(decoding: UnsafeBufferPointer(start: scalar.value, count: scalar.length), as: UTF8.self)
      event.kind = .scalar(text, isPlain: scalar.style == YAML_PLAIN_SCALAR_STYLE)
      (event.anchor, event.tag) = (string(scalar.anchor), string(scalar.tag))
    case YAML_SEQUENCE_START_EVENT:
      event.kind = .listStart
      (event.anchor, event.tag) = (string(raw.data.sequence_start.anchor), string(raw.data.sequence_start.tag))
    case YAML_MAPPING_START_EVENT:
      event.kind = .mappingStart(isFlow: raw.data.mapping_start.style == YAML_FLOW_MAPPING_STYLE)
      (event.anchor, event.tag) = (string(raw.data.mapping_start.anchor), string(raw.data.mapping_start.tag))
    case YAML_ALIAS_EVENT: event.kind = .alias(string(raw.data.alias.anchor) ?? "")
    case YAML_SEQUENCE_END_EVENT, YAML_MAPPING_END_EVENT: event.kind = .collectionEnd
    case YAML_STREAM_END_EVENT, YAML_NO_EVENT: event.kind = .streamEnd
    default: break
    }
    return event
  }

  private func string(_ pointer: UnsafeMutablePointer<yaml_char_t>?) -> String? { pointer.map { String(cString: $0) } }

  private var failure: Failure {
    let state = parser.pointee
    return Failure(
      problem: state.problem.map { String(cString: $0) } ?? "out of memory", mark: Mark(state.problem_mark),
      context: state.context.map { (String(cString: $0), Mark(state.context_mark)) },
      byteOffset: state.error == YAML_READER_ERROR ? state.problem_offset : nil)
  }
}

extension ParserEvent.Mark {
  fileprivate init(_ mark: yaml_mark_t) { self.init(line: mark.line + 1, column: mark.column + 1) }
}
