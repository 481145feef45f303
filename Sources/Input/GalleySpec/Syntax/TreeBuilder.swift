import GalleyLayout
import GalleySupport

/// Builds a tree from a parser's events: follows aliases and merge keys, and holds the file to the limits.
struct TreeBuilder {
  private struct Key {
    /// `nil` for a key that is not text.
    var text: String?
    var position: FilePosition
    var end: ParserEvent.Mark
    var isMerge: Bool
  }

  /// A list or a mapping that has not ended yet.
  private struct Collection {
    var isMapping, isFlow: Bool
    var anchor: String?
    var position: FilePosition
    var elements: [SpecNode] = []
    var entries: [SpecNode.Entry] = []
    var merged: [SpecNode.Entry] = []
    var key: Key?
    /// The indices of entries that were written with no colon.
    var bareKeys: [Int] = []
  }

  private let text: SourceText
  private let problems: Problems
  /// The position of every node, for text that is in no file.
  private let fixedPosition: FilePosition?
  /// Most of a data file is never shown, so a long text or a repeated key in it is a problem only once it is read.
  private let isData: Bool
  private var open: [Collection] = []
  private var anchors: [String: SpecNode] = [:]
  private var weight = 0
  private var root: SpecNode?

  /// What the events so far have built.
  var tree: SpecNode { root ?? SpecNode(.null, at: fixedPosition ?? FilePosition(file: text.path)) }

  init(text: SourceText, problems: Problems, fixedPosition: FilePosition?, isData: Bool) {
    (self.text, self.problems, self.fixedPosition) = (text, problems, fixedPosition)
    self.isData = isData
  }

  /// Takes one event, and says whether more will come.
  mutating func take(_ event: ParserEvent) throws -> Bool {
    let position = fixedPosition ?? FilePosition(file: text.path, line: event.start.line, column: event.start.column)
    if let tag = event.tag, !tag.hasPrefix("tag:yaml.org,2002:") {
      problems.error(
        "YAML tags such as \(tag.quoted) are not read; put text that starts with ! in quotes", at: position)
    }
    switch event.kind {
    case .scalar(let value, let isPlain):
      let node = try scalar(value, isPlain: isPlain && event.tag?.hasSuffix(":str") != true, event, at: position)
      try count(Int(node.weight) - (isReadingKey ? 1 : 0), at: position)
      try add(node, anchor: event.anchor, end: event.end, isMerge: isPlain && value == "<<")
    case .alias(let name):
      let node = try anchored(name, at: position)
      try count(Int(node.weight), at: position)
      try add(node, anchor: nil, end: event.end)
    case .listStart: try begin(Collection(isMapping: false, isFlow: false, anchor: event.anchor, position: position))
    case .mappingStart(let isFlow):
      try begin(Collection(isMapping: true, isFlow: isFlow, anchor: event.anchor, position: position))
    case .collectionEnd:
      guard let collection = open.popLast() else { break }
      let content = collection.isMapping ? mapping(collection) : .list(collection.elements)
      try add(SpecNode(content, at: collection.position), anchor: collection.anchor, end: event.end)
    case .streamEnd: return false
    case .other: break
    }
    return true
  }

  private var isReadingKey: Bool { !open.isEmpty && open[open.count - 1].isMapping && open[open.count - 1].key == nil }

  private mutating func count(_ added: Int, at position: FilePosition) throws {
    weight += added
    guard weight > SpecLimits.values else { return }
    let subject = anchors.isEmpty ? "the file" : "with its aliases expanded, the file"
    throw GalleyError(subject, hasMoreThan: SpecLimits.values, "values", at: position)
  }

  private mutating func begin(_ collection: Collection) throws {
    try count(1, at: collection.position)
    try checkNesting(1, at: collection.position)
    open.append(collection)
  }

  private func checkNesting(_ added: Int, at position: FilePosition) throws {
    guard open.count + added > SpecLimits.nesting else { return }
    throw GalleyError("the file", hasMoreThan: SpecLimits.nesting, "levels of nesting", at: position)
  }

  private func anchored(_ name: String, at position: FilePosition) throws -> SpecNode {
    guard !open.contains(where: { $0.anchor == name }) else {
      throw GalleyError("the alias *\(name) is inside the value that it names, which makes a cycle", at: position)
    }
    guard let node = anchors[name] else {
      let advice = Spelling.advice(for: name, among: anchors.keys.sorted())
      throw GalleyError("no anchor &\(name) comes before this alias\(advice)", at: position)
    }
    try checkNesting(Int(node.depth), at: position)
    return node
  }

  private mutating func scalar(
    _ value: String, isPlain: Bool, _ event: ParserEvent, at position: FilePosition
  ) throws -> SpecNode {
    guard value.utf8.count <= SpecLimits.textBytes else {
      guard isData, !isReadingKey else { throw GalleyError.longText(at: position) }
      return .longText(at: position)
    }
    guard isPlain else { return SpecNode(.scalar(value), at: position) }
    if let mistake = TypingMistakes.inPlainText(value) {
      problems.error(mistake, at: position)
      return SpecNode(.invalid, at: position)
    }
    if value.isEmpty { return emptyValue(event.start, at: position) }
    return SpecNode(!isReadingKey && Self.isNull(value) ? .null : .scalar(value), at: position)
  }

  static func isNull(_ text: String) -> Bool { text.utf8.count <= 4 && ["~", "null", "Null", "NULL"].contains(text) }

  /// Nothing where a value could be: `null`, unless a colour has been taken for a comment.
  private mutating func emptyValue(_ mark: ParserEvent.Mark, at position: FilePosition) -> SpecNode {
    guard let last = open.indices.last else { return SpecNode(.null, at: position) }
    if open[last].isFlow {
      if let key = open[last].key, mark.line != key.end.line || mark.column <= key.end.column + 1 {
        open[last].bareKeys.append(open[last].entries.count)
      }
    } else if let mistake = TypingMistakes.colorAsComment(in: text.line(mark.line, from: mark.column)) {
      problems.error(mistake, at: position)
      return SpecNode(.invalid, at: position)
    }
    return SpecNode(.null, at: position)
  }

  private mutating func add(_ node: SpecNode, anchor: String?, end: ParserEvent.Mark, isMerge: Bool = false) throws {
    if let anchor { anchors[anchor] = node }
    guard let last = open.indices.last else { return try addDocument(node) }
    guard open[last].elements.count + open[last].entries.count < SpecLimits.listedItems else {
      let noun = open[last].isMapping ? "this mapping" : "this list"
      throw GalleyError(noun, hasMoreThan: SpecLimits.listedItems, "items", at: open[last].position)
    }
    guard open[last].isMapping else { return open[last].elements.append(node) }
    guard let key = open[last].key else {
      if node.text == nil, !node.isInvalid {
        problems.error("a key must be text, not \(node.summary)", at: node.position)
      }
      open[last].key = Key(text: node.text, position: node.position, end: end, isMerge: isMerge)
      return
    }
    open[last].key = nil
    if key.isMerge {
      open[last].merged += entries(toMerge: node)
    } else if let name = key.text {
      open[last].entries.append(SpecNode.Entry(key: name, position: key.position, value: node))
    }
  }

  private mutating func addDocument(_ node: SpecNode) throws {
    guard !node.isNull else { return }
    guard root == nil else {
      throw GalleyError("a second YAML document starts here; a file holds one, so remove the ---", at: node.position)
    }
    root = node
  }

  private func entries(toMerge node: SpecNode) -> [SpecNode.Entry] {
    (node.elements ?? [node]).flatMap { source -> [SpecNode.Entry] in
      if source.entries == nil { problems.error("<< merges mappings, not \(source.summary)", at: source.position) }
      return source.entries ?? []
    }
  }

  private func mapping(_ collection: Collection) -> SpecNode.Content {
    var entries = collection.entries
    // YAML reads a bare `{title}` as a mapping, where a field of a cell design is meant.
    if entries.count == 1, collection.bareKeys == [0], collection.merged.isEmpty, !entries[0].key.contains(":") {
      return .scalar("{\(entries[0].key)}")
    }
    for index in collection.bareKeys where entries.indices.contains(index) {
      let before = index > 0 ? collection.entries[index - 1].value.text : nil
      problems.error(TypingMistakes.bareKey(entries[index].key, after: before), at: entries[index].position)
      if before != nil, !entries[index].key.contains(":") {
        entries[index - 1].value = SpecNode(.invalid, at: entries[index - 1].value.position)
      }
    }
    return .mapping(uniting(entries, with: collection.merged))
  }

  /// The entries, less any repeated key, and then the merged ones whose keys are new.
  private func uniting(_ written: [SpecNode.Entry], with merged: [SpecNode.Entry]) -> [SpecNode.Entry] {
    // Comparing a few keys with one another is much quicker than hashing them.
    let isPlainlyUnique =
      written.count <= 12
      && !written.indices.contains { index in written[..<index].contains { $0.key == written[index].key } }
    if isPlainlyUnique, merged.isEmpty { return written }
    var entries: [SpecNode.Entry] = []
    var indices: [String: Int] = Dictionary(minimumCapacity: written.count)
    for entry in written {
      guard let index = indices[entry.key] else {
        indices[entry.key] = entries.count
        entries.append(entry)
        continue
      }
      let first = entries[index]
      if isData {
        let error = GalleyError([Diagnostic.repeated(entry, first: first.position)])
        let flaw = SpecNode.Flaw(error: error, hidesList: first.value.hasList || entry.value.hasList)
        entries[index].value = SpecNode(.unreadable(flaw), at: entry.position)
      } else {
        problems.repeated(entry, first: first.position)
      }
    }
    return entries + merged.filter { indices.updateValue(0, forKey: $0.key) == nil }
  }
}
