import GalleyLayout
import GalleyScene

/// Warns of what a section's listed items say in vain, once for each cause.
struct ItemChecks {
  let drafts: [ItemDraft]
  let body: LayoutSection.Body
  let binder: FieldBinder
  let problems: Problems

  func run() {
    guard problems.takesWarnings else { return }
    checkSizes()
    checkIDs()
    for key in ["title", "subtitle"] {
      guard let field = binder.misspelling(of: key), first(field) == nil,
        let item = drafts.first(where: { $0.item.fields[key] != nil })?.item
      else { continue }
      let message = "no design of this section shows the '\(key)', but one names \(field.quoted), which no item has"
      problems.add(.warning(.unusedField, message, at: item.position))
    }
  }

  private func first(_ key: String) -> SpecNode? { drafts.lazy.compactMap { $0.node?[key] }.first { !$0.isNull } }

  /// Such a value has had its warning.
  private func isPassedOver(_ value: SpecNode) -> Bool {
    drafts.contains { draft in draft.unusable.contains { $0.value.position == value.position } }
  }

  private func checkSizes() {
    let keys: [String] =
      switch body {
      case .group, .list: ["width", "height", "span"]
      case .flow: ["span"]
      case .masonry: []
      }
    for key in keys where !binder.shows(key) {
      guard let value = first(key), !isPassedOver(value) else { continue }
      let advice = key == "span" ? "only masonry has columns" : "a cell that sizes itself takes fittingSize"
      problems.add(
        .warning(
          .ignoredSetting, "an item's \(key) does nothing in a \(body.name) section; \(advice)", at: value.position))
    }
  }

  private func checkIDs() {
    var seen: Set<String> = []
    guard let item = drafts.first(where: { $0.item.id.map { !seen.insert($0).inserted } ?? false })?.item else {
      return
    }
    let message =
      "two items of this section have the id \((item.id ?? "").quoted), on which a diffable data source raises"
    problems.add(.warning(.uikitLogs, message, at: item.position))
  }
}
