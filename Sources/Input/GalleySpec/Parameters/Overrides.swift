import GalleyLayout

/// The values that a variant and the settings give to parameters.
struct Overrides {
  /// The chosen variant's name, as the spec spells it.
  private(set) var variant = SpecDocument.defaultVariant

  private let spec: ParsedFile
  private let problems: Problems
  private var variantValues: [SpecNode.Entry] = []
  private let settings: [(key: String, value: String)]

  init(_ spec: ParsedFile, options: SpecOptions, problems: Problems) {
    (self.spec, self.problems) = (spec, problems)
    settings = options.settings.sorted { $0.key < $1.key }
    guard let typed = options.variant else { return }
    let names = [SpecDocument.defaultVariant] + spec.variants.map(\.key)
    guard let name = Spelling.match(typed, among: names) else {
      problems.error(
        "unknown variant \(typed.quoted)\(Spelling.advice(for: typed, among: names))", at: position(of: "variants"))
      return
    }
    variant = name
    variantValues = spec.variants.first { $0.key == name }?.value.entries ?? []
  }

  /// The parameters by name: the later of two declarations, then the variant's value, then the setting.
  func applied(to declared: [SpecNode.Entry]) -> [String: SpecNode] {
    var values = Dictionary(declared.map { ($0.key, $0.value) }) { $1 }
    let names = NameIndex(values.keys)
    for entry in variantValues {
      if let name = names[entry.key] { values[name] = entry.value }
    }
    for (key, text) in settings {
      guard let name = names[key], let position = values[name]?.position else { continue }
      values[name] = value(ofSetting: text, for: name, at: position)
    }
    return values
  }

  /// Reports what any variant or setting names that is not a parameter.
  func check(against declared: [SpecNode.Entry]) {
    let names = NameIndex(declared.map(\.key))
    func advice(_ typed: String) -> String {
      let remedy = "; declare it under 'parameters' and write $\(typed.prefix(40)) where it applies"
      return declared.isEmpty || Forms.specKeys.has(typed) ? remedy : Spelling.advice(for: typed, among: names.all)
    }
    for (key, _) in settings where names[key] == nil {
      problems.error("cannot set \(key.quoted), which is not a parameter\(advice(key))", at: position(of: "parameters"))
    }
    for variant in checkedVariants() {
      for entry in variant.value.entries ?? [] where names[entry.key] == nil && !problems.isFull {
        let message = "the variant \(variant.key.quoted) sets \(entry.key.quoted), which is not a parameter"
        problems.error(message + advice(entry.key), at: entry.position)
      }
    }
  }

  private func checkedVariants() -> [SpecNode.Entry] {
    guard let node = spec.root["variants"], !node.isNull, !node.isInvalid else { return [] }
    guard let entries = node.entries else {
      problems.error(
        "'variants' takes a mapping from names to parameter values, not \(node.summary)", at: node.position)
      return []
    }
    guard entries.count <= SpecLimits.variants else {
      problems.stop(GalleyError("the spec", hasMoreThan: SpecLimits.variants, "variants", at: node.position))
      return []
    }
    var seen: [String: FilePosition] = [:]
    for entry in entries where !entry.value.isNull && !entry.value.isInvalid {
      if entry.key.folded == SpecDocument.defaultVariant {
        problems.error("'default' is the spec as written; give this variant another name", at: entry.position)
      } else if let first = seen.updateValue(entry.position, forKey: entry.key.lowercased()) {
        problems.repeated(entry, first: first)
      } else if entry.value.entries == nil {
        problems.error(
          "a variant is a mapping of parameter values, not \(entry.value.summary)", at: entry.value.position)
      }
    }
    return entries
  }

  /// A setting is YAML if it starts like a list, a mapping or quoted text. Anything else, `#ff0000` too, is one value.
  private func value(ofSetting source: String, for name: String, at position: FilePosition) -> SpecNode {
    let text = source.trimmed
    guard let first = text.first, !TreeBuilder.isNull(text) else { return SpecNode(.null, at: position) }
    guard "[{\"'".contains(first) else { return SpecNode(.scalar(text), at: position) }
    do {
      let yaml = SourceText(utf8: Array(text.utf8), path: position.file)
      return try TreeBuilder.parse(yaml, problems: problems, at: position)
    } catch {
      let cause = (error as? GalleyError)?.diagnostics.first?.message ?? "\(error)"
      problems.error("cannot set \(name.quoted) to \(text.quoted): \(cause)", at: position)
      return SpecNode(.invalid, at: position)
    }
  }

  private func position(of key: String) -> FilePosition {
    spec.root.entries?.first { $0.key.folded == key }?.position ?? spec.root.position
  }
}
