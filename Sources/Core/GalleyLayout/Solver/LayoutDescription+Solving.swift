extension LayoutDescription: LayoutProvider {
  package func solve(in viewport: Viewport, content: LayoutContent) throws -> any LayoutSolution {
    let ledger = Ledger()
    let context = SolverContext(
      viewport: viewport, content: content, axis: scrollDirection, grid: PixelGrid(viewport.environment),
      ledger: ledger, section: nil, position: position)

    validate(in: context)
    guard !ledger.hasErrors else { throw GalleyError(ledger.diagnostics) }
    var placed = sections.indices.compactMap { index in
      let context = context.entering(section: index, at: sections[index].position)
      return context.attempt { try PlacedSection(sections[index], reference: reference, in: context) }
    }
    let length = stack(&placed, ios: viewport.environment.ios)
    let container = viewport.container(for: reference, scrolling: scrollDirection)
    let boundary = context.attempt { try Boundary(boundaryItems, around: length, in: container, context: context) }
    guard let boundary, !ledger.hasErrors else { throw GalleyError(ledger.diagnostics) }

    for index in placed.indices { placed[index].start += boundary.before }
    warnOfStackedPins(over: placed, boundary: boundary, in: context)
    return SolvedLayout(self, sections: placed, boundary: boundary, context: context)
  }

  private var reference: InsetsReference { contentInsetsReference == .automatic ? .safeArea : contentInsetsReference }

  private func validate(in context: SolverContext) {
    var validator = Validator(context)
    validator.check(self)
    var elements = 0.0
    for (index, section) in sections.enumerated() {
      let context = context.entering(section: index, at: section.position)
      var validator = Validator(context)
      guard context.attempt({ try validator.check(section) }) != nil else { return }
      if context.itemCount < 0 { context.refuse("a section cannot have \(context.itemCount) items") }
      elements += Double(context.itemCount) * Double(1 + validator.badgeCount)
      guard elements <= Double(LayoutLimits.elements) else {
        return context.refuse(
          "the layout comes to \(elements.text()) cells and badges with this section, and the limit is "
            + "\(LayoutLimits.elements); use fewer items")
      }
    }
    for (index, count) in context.content.itemCounts.enumerated().dropFirst(sections.count) where count > 0 {
      context.refuse("section \(index) has \(count.counting("item")) but no layout, on which UIKit raises")
    }
  }

  /// Sets the sections one after another, and returns their length.
  private func stack(_ sections: inout [PlacedSection], ios: Int) -> Double {
    var end: Double?
    for index in sections.indices {
      // Until iOS 14 a section of no length took no spacing either.
      let isSkipped = ios <= 14 && sections[index].length == 0
      sections[index].start = end.map { $0 + (isSkipped ? 0 : interSectionSpacing) } ?? 0
      if !isSkipped { end = sections[index].start + sections[index].length }
    }
    return max(0, end ?? 0)
  }

  private func warnOfStackedPins(over sections: [PlacedSection], boundary: Boundary, in context: SolverContext) {
    for view in boundary.views where view.pins && view.side != .middle {
      let own = sections.lazy.flatMap(\.boundary.views).first { $0.pins && $0.side == view.side }
      guard let kind = own?.element.id.kind else { continue }
      context.warn(
        .guess,
        "a section's pinned \(kind) is made to stop at the layout's pinned \(view.element.id.kind ?? ""), which is a "
          + "guess: no recording shows how UIKit keeps the two apart", at: view.element.position)
    }
  }
}
