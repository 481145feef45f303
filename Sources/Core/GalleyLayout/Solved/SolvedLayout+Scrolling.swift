extension SolvedLayout {
  func offsets(for request: ScrollRequest) throws -> ScrollOffsets {
    var offsets = ScrollOffsets()
    var problems: [Diagnostic] = []
    func resolve(_ entry: ScrollRequest.Entry, by distance: (ScrollTarget) throws -> Double) -> Double {
      do {
        return try distance(entry.target)
      } catch {
        problems.append(.error("\(error)", at: entry.position))
        return 0
      }
    }
    if let entry = request.screen { offsets.screen = resolve(entry, by: distance(to:)) }
    for (index, entry) in request.sections.sorted(by: { $0.key < $1.key }) {
      offsets.sections[index] = resolve(entry) {
        try distance(to: $0, in: placed[existing(index, "section", of: placed.count)])
      }
    }
    guard problems.isEmpty else { throw GalleyError(problems) }
    return offsets
  }

  private func distance(to target: ScrollTarget) throws -> Double {
    switch target {
    case .distance(let points): return try checked(points)
    case .end: return scrollRange.upperBound
    case .page(let page):
      let length = max(visibleLength, 1)
      let last = (scrollRange.upperBound / length - .tolerance).rounded(.up).limited(to: 0...1e15)
      return try (Double(existing(page, "page", of: Int(last) + 1)) * length).limited(to: scrollRange)
    case .section(let index): return try distance(toShow: placed[existing(index, "section", of: placed.count)].start)
    case .item(let item):
      // The screen's items are counted through all of its sections.
      var rest = try existing(item, "item", of: placed.reduce(0) { $0 + $1.itemCount })
      for section in placed {
        if rest < section.itemCount, let cell = section.cells?.frame(ofItem: rest, from: section.cellOrigin) {
          return distance(toShow: cell[scrollDirection].start - section.boundary.pinnedLength)
        }
        rest -= section.itemCount
      }
      return 0
    }
  }

  /// The distance that brings `position` as near the top as it can come, clear of the layout's pinned header.
  private func distance(toShow position: Double) -> Double {
    let distance = position - boundary.pinnedLength
    return (distance > 0 ? distance + collapsibleLength : 0).limited(to: scrollRange)
  }

  /// How far the navigation bar's edge follows the content.
  var collapsibleLength: Double { scrollDirection == .vertical ? viewport.collapsibleHeight : 0 }

  private func distance(to target: ScrollTarget, in section: PlacedSection) throws -> Double {
    guard let track = section.track else {
      if target == .distance(0) { return 0 }
      throw ScrollProblem(
        "\(section.name) does not scroll on its own; give it a group and orthogonalScrolling, or scroll the screen")
    }
    switch target {
    case .distance(let points): return try checked(points)
    case .end: return track.range.upperBound
    case .page(let page): return try track.pages[existing(page, "page", of: track.pages.count, in: section.name)]
    case .item(let item):
      return try track.stop(showing: existing(item, "item", of: section.itemCount, in: section.name))
    case .section:
      throw ScrollProblem("only the screen can scroll to a section; give \(section.name) a page or an item")
    }
  }

  private func checked(_ distance: Double) throws -> Double {
    guard abs(distance) <= 1e15 else { throw ScrollProblem("a scroll of \(distance.text()) is beyond any content") }
    return distance
  }

  private func existing(_ index: Int, _ noun: String, of count: Int, in owner: String = "the screen") throws -> Int {
    guard (0..<count).contains(index) else {
      throw ScrollProblem("cannot scroll to \(noun) \(index): \(owner) has \(count.numbering(noun))")
    }
    return index
  }
}

private struct ScrollProblem: Error, CustomStringConvertible {
  let description: String

  init(_ description: String) { self.description = description }
}
