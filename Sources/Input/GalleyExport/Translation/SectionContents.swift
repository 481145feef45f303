import GalleyLayout
import GalleyScreen
import GalleySpec

/// What the layout of a section needs to know of its contents, which can come from data files.
struct SectionContents: Hashable {
  /// Which of `title` and `footer` it has.
  let fields: Set<String>
  /// Whether any item has a size of its own.
  let hasSizedItems: Bool

  /// Reading a section is about as much work as translating this many values.
  private static let work = 50

  /// The contents of each section that a written one is repeated into.
  static func of(_ section: Value) throws -> [SectionContents] {
    guard case .mapping(let mapping) = try section.expanded() else { return [] }
    let conditions = section.conditions
    let variants = section.parameters.variants
    return try conditions.settling {
      let spec = variants[try conditions.variant { variants[$0].spelling(of: mapping) }]
      try conditions.count(work: work)
      let asked = spec.contents(ofSection: mapping, assuming: [:])
      let answers = try Dictionary(uniqueKeysWithValues: asked.traits.map { ($0, try conditions.holds($0)) })
      let read = answers.isEmpty ? asked : spec.contents(ofSection: mapping, assuming: answers)
      return read.sections.map(SectionContents.init)
    }
  }

  private init(_ content: SectionContent) {
    fields = Set(["title", "footer"].filter { content.fields[$0] != nil })
    if case .listed(let items) = content.items {
      hasSizedItems = items.contains { $0.size != PartialSize() || $0.fittingSize.height != nil }
    } else {
      hasSizedItems = false
    }
  }
}
