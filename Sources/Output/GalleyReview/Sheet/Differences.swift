import GalleyLayout

extension SheetEntry {
  /// A parameter whose value is longer than this is only said to have changed.
  private static let valueLimit = 28

  /// How this screen differs from `first`, a phrase for each thing: `columns 2 → 3`.
  func differences(from first: SheetEntry) -> [String] {
    let isSameSpec = !labelled.spec.isEmpty && labelled.spec == first.labelled.spec
    let parameters: [Change] = isSameSpec ? parameterChanges(from: first) : []
    let brief = parameters.filter { max($0.old.count, $0.new.count) <= Self.valueLimit }
    var phrases = brief.map(\.phrase)
    phrases += parameters.filter { !brief.contains($0) }.map { "\($0.name) changed" }
    if !isSameSpec, sectionNames == first.sectionNames, environment == first.environment {
      phrases += Change.between(first.values, values).map(\.phrase)
    }
    for setting in Setting.allCases where !brief.contains(where: { $0.name == setting.rawValue }) {
      let (old, new) = (setting.title(in: first.environment), setting.title(in: environment))
      if old != new { phrases.append("\(old) → \(new)") }
    }
    return phrases
  }

  /// The parameters that some of `others` have another value for: `columns 2`.
  func parameters(differingFrom others: [SheetEntry]) -> [String] {
    let changes = others.filter { $0.labelled.spec == labelled.spec }.flatMap { $0.parameterChanges(from: self) }
    return Set(changes.filter { $0.old.count <= Self.valueLimit }.map { "\($0.name) \($0.old)" }).sorted()
  }

  private func parameterChanges(from first: SheetEntry) -> [Change] {
    func values(_ entry: SheetEntry) -> [NamedValue] {
      entry.labelled.parameters.sorted { $0.key < $1.key }.map { NamedValue($0.key, $0.value) }
    }
    return Change.between(values(first), values(self))
  }
}

/// A parameter or one of a layout's values, as a caption names it.
struct NamedValue: Sendable {
  var name: String
  var value: String

  init(_ name: String, _ value: String) {
    self.name = name
    self.value = value
  }

  init(_ value: LayoutValue) { self.init(value.key.wording, value.value) }
}

private struct Change: Equatable {
  var name, old, new: String

  var phrase: String { "\(name) \(old) → \(new)" }

  static func between(_ old: [NamedValue], _ new: [NamedValue]) -> [Change] {
    func table(_ values: [NamedValue]) -> [String: String] {
      Dictionary(values.map { ($0.name, $0.value == "null" ? "none" : $0.value) }) { first, _ in first }
    }
    let (before, after) = (table(old), table(new))
    let names = new.map(\.name) + old.map(\.name).filter { after[$0] == nil }
    return names.map { Change(name: $0, old: before[$0] ?? "none", new: after[$0] ?? "none") }
      .filter { $0.old != $0.new }
  }
}
