import GalleyLayout
import GalleyScene
import GalleyScreen

/// What a section shows, which is what can differ between the sections that it is repeated into.
struct ContentDraft: Sendable {
  var id: (value: String, position: FilePosition)?
  var items: ItemSource?
  var cell: String?
  var scroll: ScrollDraft?
  var fields: [String: String] = [:]
  /// Fields that wait until the section's designs are known.
  var others: [SpecNode.Entry] = []

  /// This content with whatever `row` has in place of its own.
  func replaced(by row: ContentDraft) -> ContentDraft {
    ContentDraft(
      id: row.id, items: row.items ?? items, cell: row.cell ?? cell, scroll: row.scroll ?? scroll,
      fields: fields.merging(row.fields) { $1 }, others: others + row.others)
  }
}

/// One section of a screen.
struct Section {
  var layout: LayoutSection
  var content: SectionContent
  var scroll: ScrollRequest.Entry?
  /// Where its id is written; `nil` for one that was made up for a repeated section.
  var idPosition: FilePosition?
}

/// A section as written, which `forEach` or `groupBy` may make into several.
struct SectionDraft {
  var layout = LayoutSection(.masonry(Masonry()))
  var list: Forms.ListDraft?
  var content = ContentDraft()
  var rows: [ContentDraft]?
  var groupField: String?

  func sections(_ given: GivenKeys, _ reader: Reader) throws -> [Section] {
    let views = reader.gathered.views
    reader.gathered.views = []
    reader.gathered.groupField = nil
    reader.problems.attempt(at: given.position) { try checkBody(given) }
    _ = try given.one(of: ["forEach", "groupBy"])
    let repeated = try groupField.map { try groups(by: $0, given) } ?? rows
    let contents = repeated?.map(content.replaced) ?? [content]
    try count(contents, views: views.count, given, reader)
    if case .group(let group) = layout.body, contents.contains(where: { ($0.items?.count ?? 0) > 0 }) {
      group.reportZeroLengths(to: reader.problems)
    }
    return contents.enumerated().map { index, content in
      var section = section(content, views: views, given, reader)
      if repeated != nil, content.id == nil { section.content.id = madeUpID(for: content, number: index + 1) }
      if let id = section.content.id { reader.sectionIDs.insert(id) }
      return section
    }
  }

  private func checkBody(_ given: GivenKeys) throws {
    let bodies = ["group", "masonry", "list", "flow"]
    guard try given.one(of: bodies) == nil, !bodies.contains(where: given.hasUnknownKey) else { return }
    throw GalleyError("a section needs one of 'group', 'masonry', 'list' or 'flow'")
  }

  private func count(_ contents: [ContentDraft], views: Int, _ given: GivenKeys, _ reader: Reader) throws {
    reader.gathered.sectionCount += contents.count
    try reader.limit(reader.gathered.sectionCount, to: SpecLimits.sections, "sections", at: given.position)
    reader.gathered.itemCount += contents.reduce(0) { $0 + ($1.items?.count ?? 0) }
    try reader.limit(reader.gathered.itemCount, to: SpecLimits.items, "items", at: given["items"])
    let copies = max((rows?.count { $0.items == nil } ?? 0) - 1, 0)
    try reader.count(listedItems: copies * (content.items?.drafts.count ?? 0), at: given["items"])
    guard reader.count(values: contents.count * views, at: given.position) else { throw GalleyError.reported }
  }

  private func section(_ draft: ContentDraft, views: [ViewDraft], _ given: GivenKeys, _ reader: Reader) -> Section {
    var drafts = draft.items?.drafts ?? []
    if given.has("masonry") { drafts = drafts.map(\.inMasonry) }
    let usualDesign = draft.cell ?? BuiltInDesigns.defaultCell(inList: given.has("list"))
    refuseMiswrittenSizes(in: &drafts, sectionDesign: draft.cell, given, reader)
    var binder = FieldBinder(
      cellDesigns: Set(drafts.lazy.compactMap(\.item.cell) + [usualDesign]), views: views + listViews,
      used: groupField.map { [$0] } ?? [], reader: reader)
    if given.has("cell"), draft.cell == nil { binder.acceptAnyField() }

    let items: ItemList =
      drafts.isEmpty ? .placeholders(draft.items?.count ?? 0) : .listed(drafts.map { binder.item($0) })
    var content = SectionContent(id: draft.id?.value, items: items)
    content.cell = draft.cell
    content.fields = draft.fields.merging(binder.texts(draft.others, keys: Forms.rowKeys.keyNames)) { $1 }
    content.supplementaries = binder.views(views)
    content.position = given.position
    binder.reportMissingPaths()

    var layout = layout
    if let list { layout.body = .list(list.configuration(sectionFields: content.fields)) }
    layout.position = given.position
    ItemChecks(drafts: drafts, body: layout.body, binder: binder, problems: reader.problems).run()
    if views.isEmpty, !given.has("list"), let key = ["title", "subtitle", "footer"].first(where: given.has) {
      let message =
        "nothing shows this section's '\(key)'; add boundaryItems: [{kind: \(key == "footer" ? key : "header")}]"
      reader.problems.add(.warning(.unusedField, message, at: given[key]))
    }
    let scroll = draft.scroll.flatMap { scroll in
      reader.problems.attempt(at: scroll.position) {
        try scroll.entry(count: items.count) { drafts.isEmpty ? nil : drafts[$0].item.id }
      }
    }
    return Section(layout: layout, content: content, scroll: scroll, idPosition: draft.id?.position)
  }

  /// A size such as `100px` in a data file is an error only in a section that would use it.
  private func refuseMiswrittenSizes(
    in drafts: inout [ItemDraft], sectionDesign: String?, _ given: GivenKeys, _ reader: Reader
  ) {
    for index in drafts.indices where !drafts[index].unusable.isEmpty {
      let isPlainRow = given.has("list") && sectionDesign == nil && drafts[index].item.cell == nil
      func isRefused(_ value: UnusableValue) -> Bool {
        guard !value.errors.isEmpty else { return false }
        return switch value.key {
        case "ratio": !isPlainRow
        case "span": given.has("masonry")
        default: given.has("masonry") || given.has("flow")
        }
      }
      drafts[index].unusable.filter(isRefused).flatMap(\.errors).forEach(reader.problems.add)
      drafts[index].unusable.removeAll(where: isRefused)
    }
  }

  /// A list has a header and a footer that can show the section's fields, whether or not it describes them.
  private var listViews: [ViewDraft] {
    guard list != nil else { return [] }
    return [
      ViewDraft(
        kind: "", content: ItemDraft(), defaultDesigns: ViewDraft.headers + ViewDraft.footers, noun: "", keys: [])
    ]
  }

  /// A row for each value that the items have in `field`, in the order met.
  private func groups(by field: String, _ given: GivenKeys) throws -> [ContentDraft] {
    var titles: [String?] = []
    var members: [String?: [ItemDraft]] = [:]
    let drafts = content.items?.drafts ?? []
    for draft in drafts {
      let value = draft.node?.value(at: field)
      if let flaw = value?.flaw { throw flaw.error }
      let title = (draft.item.fields[field] ?? value?.text)?.trimmed
      if members[title] == nil { titles.append(title) }
      members[title, default: []].append(draft)
    }
    if case .count = content.items {
      throw GalleyError("'groupBy' needs listed items, not a count", at: given["groupBy"])
    }
    guard titles != [nil] else {
      let advice = Spelling.advice(for: field, among: drafts[0].node?.pathsOfValues ?? [])
      throw GalleyError("no item has the field \(field.quoted)\(advice)", at: given["groupBy"])
    }
    return titles.map { ContentDraft(items: .listed(members[$0] ?? []), fields: $0.map { ["title": $0] } ?? [:]) }
  }

  /// The written section's id, then the title in small letters or else the number: `shelf-new-releases`, `shelf-2`.
  private func madeUpID(for row: ContentDraft, number: Int) -> String? {
    let title = row.fields["title"] == content.fields["title"] ? nil : row.fields["title"]
    let words = (title ?? "").lowercased().split { !$0.isLetter && !$0.isNumber }.map(String.init)
    guard let stem = content.id?.value else { return words.isEmpty ? nil : words.joined(separator: "-") }
    return ([stem] + (words.isEmpty ? [String(number)] : words)).joined(separator: "-")
  }
}

extension LayoutItem {
  /// Reports the lengths that leave cells no room. `count` overwrites its subitem's length, and a custom group's
  /// frames do not depend on its size.
  fileprivate func reportZeroLengths(to problems: Problems, except overwritten: Axis? = nil) {
    if case .custom = group { return }
    let zeros: [LayoutDimension] = [.absolute(0), .fractionalWidth(0), .fractionalHeight(0)]
    for (axis, name, length) in [(Axis.horizontal, "width", size.width), (.vertical, "height", size.height)]
    where axis != overwritten && zeros.contains(length) {
      problems.error("this \(group == nil ? "item" : "group")'s \(name) is zero; make it more than 0", at: position)
    }
    guard case .linear(let axis, let subitems, let fill, _) = group else { return }
    let overwritten: Axis? = if case .count = fill { axis } else { nil }
    for subitem in subitems { subitem.reportZeroLengths(to: problems, except: overwritten) }
  }
}
