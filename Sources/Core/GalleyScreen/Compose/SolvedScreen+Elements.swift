import GalleyLayout
import GalleyScene

extension SolvedScreen {
  /// One element's drawing, on screen or off: its children are in its own coordinates, and its transform puts them on
  /// the screen. Page dots show `offsets`, or the screen's own scroll position.
  package func group(for element: Element, at offsets: ScrollOffsets? = nil) throws -> Group {
    group(for: element, children: try nodes(for: element, at: offsets ?? self.offsets))
  }

  func group(for element: Element, children: [Node]) -> Group {
    let frame = element.placedFrame
    // An untransformed view lands on whole pixels, as a scroll view's offset does.
    let origin = element.transform == .identity ? context.snapped(frame).origin : frame.origin
    let transform = Transform.translation(origin.x, origin.y).then(element.transform.about(frame.center))
    var group = Group(layerName(of: element.id), transform: transform, opacity: element.alpha, children: children)
    (group.element, group.sectionName) = (element.id, element.id.section.map(sectionName))
    group.position = content.item(for: element.id, host: element.host).position ?? element.position
    return group
  }

  private func layerName(of id: ElementID) -> String {
    let section = id.section.map(sectionName) ?? "layout"
    if let kind = id.kind { return "\(section) \(kind)" + (id.item > 0 ? " \(id.item)" : "") }
    let item = content.item(for: id)
    return "\(section) \(item.id ?? item.label ?? identity(of: id))"
  }

  private func nodes(for element: Element, at offsets: ScrollOffsets) throws -> [Node] {
    let (id, size) = (element.id, element.placedFrame.size)
    guard size.width > 0, size.height > 0 else { return [] }
    let list = id.section.flatMap { solution.sections.indices.contains($0) ? solution.sections[$0].list : nil }
    var item = content.item(for: id, host: element.host)
    let name = content.designName(for: id, item: item, isBadge: element.host != nil, list: list)
    let artwork = { [content, item] (field: String) in content.artwork(for: id, item: item, field: field) }
    if element.isPinned { item.fields[BuiltInDesigns.pinnedBackground] = background.hex }
    if name == "badge", item.fields["badge"] == nil, !hasBadgeTexts(id.section) { item.fields["badge"] = "1" }

    var builder = ViewBuilder(context: context, item: item, pages: { self.pages(of: $0, from: id, at: offsets) })
    var painter = CellPainter(context: context, item: item, size: size, on: background, artwork: artwork)
    let nodes =
      try builder.view(for: content.design(named: name, at: item.position)).map { painter.nodes(for: $0) } ?? []

    let firstRow = list?.headerMode == .firstItemInSection ? 1 : 0
    guard let list, id.category == .cell, id.item >= firstRow else { return nodes }
    let row = ListRowBackground(
      list: list.forRow(id.item), context: context, size: size, isFirst: id.item == firstRow,
      isLast: id.item + 1 == content.section(id.section)?.items.count, isSelected: item.isSelected)
    return row.fill + nodes + row.separators(textInset: painter.textInset)
  }

  /// Whether some item of a section says what its badge shows. If none does, every badge gets a stand-in.
  private func hasBadgeTexts(_ section: Int?) -> Bool {
    guard case .listed(let items) = content.section(section)?.items else { return false }
    return items.contains { $0.fields["badge"] != nil }
  }

  /// The rest positions of a carousel, or the screenfuls of a screen whose section does not scroll by itself.
  private func pages(of sectionID: String?, from id: ElementID, at offsets: ScrollOffsets) -> Pages {
    let index = sectionID.map { name in screen.sections.firstIndex { $0.id == name } } ?? id.section
    if let index, solution.sections.indices.contains(index), let rests = solution.sections[index].carousel?.restOffsets
    {
      let offset = offsets.sections[index] ?? 0
      return Pages(
        count: rests.count, current: rests.indices.min { abs(rests[$0] - offset) < abs(rests[$1] - offset) } ?? 0)
    }
    let length = solution.scrollDirection == .vertical ? viewport.frame.height : viewport.frame.width
    func page(_ distance: Double) -> Int { Int(min(max(distance / length, 0), 1e6).rounded()) }
    return Pages(count: page(solution.scrollRange.upperBound) + 1, current: page(offsets.screen))
  }
}
