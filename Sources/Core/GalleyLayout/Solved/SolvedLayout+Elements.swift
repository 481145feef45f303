extension SolvedLayout {
  func elements(at offsets: ScrollOffsets, in area: Rect?) -> [Element] {
    let screen = projection(at: offsets)
    var elements: [Element] = []
    if area == nil { elements.reserveCapacity(placed.reduce(0) { $0 + $1.itemCount + $1.boundary.views.count }) }
    func keep(_ element: Element) {
      if let area, element.screenFrame.isEmpty || !element.screenFrame.intersects(area) { return }
      elements.append(element)
    }

    let folded = offsets.screen.limited(to: 0...collapsibleLength)
    let visible = Span(start: offsets.screen - folded, length: visibleLength + folded)
    let uncovered = boundary.uncovered(visible.moved(by: -boundary.before)).moved(by: boundary.before)
    surround(by: boundary, from: boundary.before, visible: visible, visit: { keep(screen.projected($0)) }) {
      for section in sections(in: area, through: screen) {
        for element in decorations(of: section) { keep(screen.projected(element)) }
        surround(
          by: section.boundary, from: section.innerStart, visible: uncovered, visit: { keep(screen.projected($0)) }
        ) {
          forEachCell(of: section, through: screen.following(section, at: offsets), in: area, keep)
        }
      }
    }
    return elements
  }

  /// A cell or a badge as it is on the screen, after its section's effect.
  func finish(_ element: Element, of section: PlacedSection, through projection: Projection) -> Element {
    var element = element
    if element.id.category == .cell {
      if !section.definition.decorationItems.isEmpty { element.zIndex = element.zIndex.saturating(plus: 1) }
      if let effect = section.definition.effect {
        let distance = distanceFromCenter(of: element.frame, in: section, through: projection)
        effect.apply(to: &element, at: distance, along: section.definition.stackingAxis(scrolling: scrollDirection))
      }
    }
    return projection.projected(element)
  }

  /// How far a frame is from the middle of its section's container, as a fraction of the container's length.
  func distanceFromCenter(of frame: Rect, in section: PlacedSection, through projection: Projection) -> Double {
    let axis = section.definition.stackingAxis(scrolling: scrollDirection)
    let container = section.container[axis].moved(by: axis == scrollDirection ? 0 : viewport.contentInset.start(axis))
    return container.length > 0
      ? abs(projection.viewRect(of: frame)[axis].middle - container.middle) / container.length : 0
  }

  private func forEachCell(
    of section: PlacedSection, through projection: Projection, in area: Rect?, _ visit: (Element) -> Void
  ) {
    guard let cells = section.cells else { return }
    let margin = 1 / grid.scale + (section.definition.effect?.overreach(in: viewport.frame.size) ?? 0)
    let span = area.map { projection.contentRect(of: $0)[cells.axis].widened(by: margin) }
    cells.forEachElement(from: section.cellOrigin, in: span) { visit(finish($0, of: section, through: projection)) }
  }

  /// Visits the boundary items that come first, runs `inside`, and visits the others.
  private func surround(
    by boundary: Boundary, from start: Double, visible: Span, visit: (Element) -> Void, inside: () -> Void
  ) {
    func pinned(_ view: Boundary.View) -> Element {
      var element = view.element
      let exact = element.frame.moved(by: start, along: scrollDirection)
      let pinning = boundary.pinning(of: view, visible: visible.moved(by: -start))
      (element.frame, element.isPinned) = (grid.snapped(exact), abs(pinning) > .tolerance)
      element.placedFrame = element.frame
      guard element.isPinned else { return element }
      let distance = exact[scrollDirection].start + pinning - element.frame[scrollDirection].start
      element.placedFrame = element.frame.moved(by: distance, along: scrollDirection)
      return element
    }
    for view in boundary.views where view.side == .start { visit(pinned(view)) }
    inside()
    for view in boundary.views where view.side != .start { visit(pinned(view)) }
  }

  private func decorations(of section: PlacedSection) -> [Element] {
    guard section.length > 0 else { return [] }
    var counts: [String: Int] = [:]
    return section.definition.decorationItems.map { item in
      defer { counts[item.kind, default: 0] += 1 }
      let id = ElementID(.decoration, kind: item.kind, section: section.index, item: counts[item.kind, default: 0])
      let frame = grid.snapped(section.frame.frame(inside: item.contentInsets))
      var element = Element(id: id, frame: frame, zIndex: item.zIndex, position: item.position)
      element.contentInsets = item.contentInsets
      return element
    }
  }
}

extension ScrollEffect {
  /// How many steps of z index a scale of 1 is worth.
  private static let zIndexSteps = 1000.0

  fileprivate func apply(to cell: inout Element, at distance: Double, along axis: Axis) {
    let factor = scale?.value(at: distance) ?? 1
    let offset = Point(along: 0, across: shift * min(distance, 1), axis)
    cell.transform = Transform(a: factor, d: factor, tx: offset.x, ty: offset.y)
    cell.alpha = min(1, alpha?.value(at: distance) ?? 1)
    if zIndexFollowsScale { cell.zIndex = cell.zIndex.saturating(plus: Int((factor * Self.zIndexSteps).rounded())) }
  }

  /// How far beyond its frame a cell no larger than `view` can be drawn.
  func overreach(in view: Size) -> Double { abs(shift) + max(0, (scale?.max ?? 1) - 1) * max(view.width, view.height) }
}

extension ScrollEffect.Falloff {
  func value(at distance: Double) -> Double { (max - slope * distance).limited(to: min...max) }
}
