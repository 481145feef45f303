import GalleyLayout
import GalleyScene
import GalleyScreen

/// Finds out which scrollings each view's page dots follow. A scrolling is a carousel's index, or `nil` for the screen.
struct PageDotFollowers {
  /// A view, and its drawing while every scrolling is at its start.
  private struct Candidate {
    var element: Element
    var drawing: String
  }

  /// The views that follow each scrolling, in the order of the content.
  private(set) var views: [Int?: [Element]] = [:]
  /// The scrollings that each view follows.
  private(set) var scrollings: [ViewReference: [Int?]] = [:]

  private let solved: any SolvedScreen
  private let digester: DrawingDigester

  init(among elements: [Element], solved: any SolvedScreen, digester: DrawingDigester) throws {
    self.solved = solved
    self.digester = digester
    guard !elements.isEmpty else { return }
    let start = offsets(atEndOf: [])
    let candidates = try elements.map { Candidate(element: $0, drawing: try drawing(of: $0, at: start)) }
    let all: [Int?] = [nil] + solved.solution.sections.indices.map(Optional.some)
    try search(all.filter { range(of: $0) > 0 }[...], for: candidates)
  }

  /// Tries many scrollings at once and then halves them, so that no view is drawn once for every carousel.
  private mutating func search(_ tried: ArraySlice<Int?>, for candidates: [Candidate]) throws {
    let end = offsets(atEndOf: tried)
    let changed = try candidates.filter { try drawing(of: $0.element, at: end) != $0.drawing }
    guard let first = tried.first, !changed.isEmpty else { return }
    if tried.count > 1 {
      try search(tried.prefix(tried.count / 2), for: changed)
      try search(tried.dropFirst(tried.count / 2), for: changed)
      return
    }
    views[first] = changed.map(\.element)
    for candidate in changed { scrollings[ViewReference(candidate.element.id), default: []].append(first) }
  }

  private func range(of scrolling: Int?) -> Double {
    guard let scrolling else { return solved.solution.scrollRange.upperBound }
    return solved.solution.sections[scrolling].carousel?.scrollRange.upperBound ?? 0
  }

  /// Every other scrolling is at its start.
  private func offsets(atEndOf ended: ArraySlice<Int?>) -> ScrollOffsets {
    var offsets = solved.offsets
    offsets.screen = 0
    offsets.sections = [:]
    for scrolling in ended { offsets[section: scrolling] = range(of: scrolling) }
    return offsets
  }

  private func drawing(of element: Element, at offsets: ScrollOffsets) throws -> String {
    try digester.digest(of: solved.nodesWithoutArt(for: element, at: offsets)).text
  }
}
