import GalleyLayout
import GalleyScreen

/// Finds the list of rows in a data file. It takes one that the spec does not name only if nothing else could be meant.
struct ListFinder {
  private struct Place {
    var keys: [String]
    var node: SpecNode

    var path: String { keys.joined(separator: ".") }
    var name: String { keys.last?.folded ?? "" }
    var description: String { "\(path.quoted) (line \(node.position.line))" }
  }

  /// What services call the answer itself, what has gone wrong, and what they tell about the answer.
  private static let answerNames: Set<String> = [
    "data", "items", "results", "result", "records", "rows", "list", "entries", "hits", "response", "payload",
  ]
  private static let failureNames: Set<String> = ["error", "errors", "warnings"]
  private static let envelopeNames: Set<String> = failureNames.union([
    "meta", "metadata", "info", "pageinfo", "paging", "pagination", "links", "status", "extensions",
  ])

  let root: SpecNode
  let fileName: String
  let reader: Reader

  func list(at path: DataFile.Located?) throws -> SpecNode {
    if let named = path.map({ root.value(at: $0.value) }) ?? root {
      if let flaw = named.flaw { throw flaw.error }
      if named.elements != nil { return named }
    }
    let lists = places { $0.elements != nil || $0.flaw?.hidesList == true }
    if let flaw = lists.compactMap(\.node.flaw).first { throw flaw.error }
    if let path {
      var advice = Spelling.advice(for: path.value, among: lists.map(\.path))
      if root.elements != nil { advice = "; the whole file is a list, so remove 'list'" }
      throw GalleyError("\(fileName.quoted) has no list at \(path.value.quoted)\(advice)", at: path.position)
    }
    guard let first = lists.first else {
      throw GalleyError("the data file \(fileName.quoted) must be a list, or a mapping with a list in it")
    }
    let example = lists.first { $0.node.elements?.first?.entries != nil } ?? first
    let naming = "as in {file: \(fileName.quoted), list: \(example.path.quoted)}"
    guard lists.count == 1 else {
      let choices = lists.map(\.description).alternatives
      throw GalleyError(
        "the data file \(fileName.quoted) has several lists; say whether \(choices) is meant, \(naming)")
    }
    guard let doubt = doubt(about: first) else { return first.node }
    throw GalleyError(
      """
      the only list in the data file \(fileName.quoted) is \(first.description), \(doubt); if that list is meant, say \
      so, \(naming)
      """)
  }

  /// The first few values outside lists that pass `test`.
  private func places(where test: (SpecNode) -> Bool) -> [Place] {
    var found: [Place] = []
    func collect(_ node: SpecNode, keys: [String]) {
      guard found.count <= 10, reader.count(values: 1, at: node.position) else { return }
      if test(node) { found.append(Place(keys: keys, node: node)) }
      for entry in node.entries ?? [] { collect(entry.value, keys: keys + [entry.key]) }
    }
    collect(root, keys: [])
    return found
  }

  /// Why the file's only list may not hold its rows.
  private func doubt(about list: Place) -> String? {
    if list.keys.contains(where: { Self.failureNames.contains($0.folded) }), let null = places(where: \.isNull).first {
      return "but \(null.description) is null"
    }
    var parent = Place(keys: [], node: root)
    for key in list.keys {
      let members = (parent.node.entries ?? []).map { Place(keys: parent.keys + [$0.key], node: $0.value) }
      guard let step = members.first(where: { $0.keys.last == key }) else { break }
      let isAnswer = Self.answerNames.contains(step.name)
      for other in members where other.keys.last != key && !Self.envelopeNames.contains(other.name) {
        // A null such as `next` or `description` says nothing of the list.
        if other.node.isNull, Self.answerNames.contains(other.name) || (!isAnswer && Self.isPlural(other.name)) {
          return "but \(other.description) is null"
        }
        if !isAnswer, step.node.entries != nil, other.node.entries != nil {
          return "inside one of several records, such as \(step.path.quoted) and \(other.path.quoted)"
        }
      }
      parent = step
    }
    return nil
  }

  private static func isPlural(_ name: String) -> Bool {
    name.hasSuffix("s") && !["ss", "us", "is"].contains(where: name.hasSuffix)
  }
}
