import GalleyLayout

/// Says how many pages a screen's page dots have, and which is the current one.
struct PageCounter {
  let solution: any LayoutSolution
  let viewport: Viewport

  /// The rest positions of a carousel, or the screenfuls of a screen whose section does not scroll by itself.
  func pages(ofSection index: Int?, at offsets: ScrollOffsets) -> Pages {
    if let index, solution.sections.indices.contains(index), let rests = solution.sections[index].carousel?.restOffsets
    {
      let offset = offsets.sections[index] ?? 0
      let nearest = rests.indices.min { abs(rests[$0] - offset) < abs(rests[$1] - offset) }
      return Pages(count: rests.count, current: nearest ?? 0)
    }
    let length = viewport.frame[solution.scrollDirection].length
    func page(_ distance: Double) -> Int { Int(min(max(distance / length, 0), 1e6).rounded()) }
    var pages = Pages(count: page(solution.scrollRange.upperBound) + 1, current: page(offsets.screen))
    pages.followsNoPages = solution.scrollDirection == .vertical
    return pages
  }
}
