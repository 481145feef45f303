import GalleyLayout

/// One key of a mapping: its name, what it takes, what it means and where its value goes.
struct Key<Draft>: Sendable {
  private(set) var syntax: Syntax.Key
  /// Reads a node into the draft, and says whether there was a value, good or bad.
  private(set) var apply: @Sendable (inout Draft, SpecNode, Reader) -> Bool

  init<Value>(
    _ name: String, _ form: Form<Value>, _ summary: String,
    set: @escaping @Sendable (inout Draft, Value) throws -> Void
  ) {
    syntax = Syntax.Key(name: name, syntax: form.syntax, summary: summary)
    apply = { draft, node, reader in
      guard let chosen = reader.choose(form, node) else { return false }
      if let value = reader.decode(form, chosen) {
        reader.problems.attempt(at: chosen.position) { try set(&draft, value) }
      }
      return true
    }
  }

  init(_ syntax: Syntax.Key, apply: @escaping @Sendable (inout Draft, SpecNode, Reader) -> Bool) {
    (self.syntax, self.apply) = (syntax, apply)
  }

  var name: String { syntax.name }

  var required: Key {
    var key = self
    key.syntax.isRequired = true
    return key
  }

  /// The same key for a larger draft that has this one at `path`.
  func within<Outer>(_ path: any WritableKeyPath<Outer, Draft> & Sendable) -> Key<Outer> {
    Key<Outer>(syntax) { [apply] in apply(&$0[keyPath: path], $1, $2) }
  }

  /// The same key for a larger draft that may have this one at `path`. Where it has not, the value is not read.
  func within<Outer>(optional path: any WritableKeyPath<Outer, Draft?> & Sendable) -> Key<Outer> {
    Key<Outer>(syntax) { [apply] outer, node, reader in
      guard var draft = outer[keyPath: path] else { return true }
      defer { outer[keyPath: path] = draft }
      return apply(&draft, node, reader)
    }
  }
}

/// The keys that a mapping was found to have.
struct GivenKeys {
  /// The mapping itself.
  var node: SpecNode
  /// In the order of the record's table.
  var keys: [(name: String, position: FilePosition)] = []
  /// The entries that are none of the record's keys.
  var others: [SpecNode.Entry] = []

  var position: FilePosition { node.position }

  func has(_ name: String) -> Bool { keys.contains { $0.name == name } }

  /// Where a key is written, or else the mapping.
  subscript(name: String) -> FilePosition { keys.first { $0.name == name }?.position ?? position }

  /// Whether a key that is missing seems to be there, mistyped. That has been reported, and one message is enough.
  func hasUnknownKey(like name: String) -> Bool {
    others.contains { Spelling.nearest(to: $0.key, among: [name]) != nil }
  }

  /// Which of `names` is given. Throws if several are.
  func one(of names: [String]) throws -> String? {
    let given = names.filter(has)
    guard given.count > 1 else { return given.first }
    throw GalleyError("'\(given[0])' and '\(given[1])' cannot be used together; keep one", at: self[given[1]])
  }
}

/// A mapping with known keys. They are read in the table's order, so a key can rely on those above it.
struct Record<Draft>: Sendable {
  /// What a message calls the mapping: "a section".
  let noun: String
  let keys: [Key<Draft>]
  /// Whether other keys are kept, as the fields of a cell design, rather than refused.
  let isOpen: Bool
  let keyNames: [String]
  private let indices: [String: Int]

  init(_ noun: String, isOpen: Bool = false, _ keys: [Key<Draft>]) {
    (self.noun, self.isOpen, self.keys) = (noun, isOpen, keys)
    keyNames = keys.map(\.name)
    indices = Dictionary(keys.enumerated().flatMap { [($1.name, $0), ($1.name.folded, $0)] }) { first, _ in first }
  }

  var syntax: Syntax { .record(keys.map(\.syntax), isOpen: isOpen) }

  func has(_ name: String) -> Bool { index(of: name) != nil }

  func key(named name: String) -> Key<Draft>? { index(of: name).map { keys[$0] } }

  private func index(of name: String) -> Int? { indices[name] ?? indices[name.folded] }

  /// A form whose value is the draft.
  func form(from start: @escaping @autoclosure @Sendable () -> Draft) -> Form<Draft> {
    form(from: start()) { draft, _, _ in draft }
  }

  /// A form that fills a draft, and then checks it as a whole and makes its value.
  func form<Value>(
    from start: @escaping @autoclosure @Sendable () -> Draft,
    finish: @escaping @Sendable (Draft, GivenKeys, Reader) throws -> Value
  ) -> Form<Value> {
    Form(syntax: syntax) { node, reader in
      var draft = start()
      let given = fill(&draft, from: [node], reader)
      checkRequiredKeys(given, reader)
      return try finish(draft, given, reader)
    }
  }

  /// Reads mappings into a draft. Where several have one key, it is read from each in turn.
  func fill(_ draft: inout Draft, from layers: [SpecNode], _ reader: Reader) -> GivenKeys {
    var given = GivenKeys(node: layers[layers.count - 1])
    var matches: [(index: Int, entry: SpecNode.Entry)] = []
    for layer in layers {
      let start = matches.count
      for entry in layer.entries ?? [] where !entry.value.isNull && !reader.problems.isFull {
        guard let index = index(of: entry.key) else {
          given.others.append(entry)
          if !isOpen { reportUnknown(entry, reader) }
          continue
        }
        if let first = matches[start...].first(where: { $0.index == index }) {
          reader.problems.repeated(entry, first: first.entry.position)
        } else {
          matches.append((index, entry))
        }
      }
    }
    let outerKey = reader.key
    for (index, entry) in matches.sorted(by: { $0.index < $1.index }) {
      reader.key = keys[index].name
      if keys[index].apply(&draft, entry.value, reader) { given.keys.append((keys[index].name, entry.position)) }
    }
    reader.key = outerKey
    return given
  }

  func checkRequiredKeys(_ given: GivenKeys, _ reader: Reader) {
    for key in keys where key.syntax.isRequired && !given.has(key.name) && !given.hasUnknownKey(like: key.name) {
      reader.problems.error("\(noun) needs '\(key.name)'", at: given.position)
    }
  }

  private func reportUnknown(_ entry: SpecNode.Entry, _ reader: Reader) {
    let advice = Spelling.advice(for: entry.key, among: keyNames)
    reader.problems.error("unknown key \(entry.key.quoted) in \(noun)\(advice)", at: entry.position)
  }
}
