import GalleyLayout
import GalleyScene
import GalleyScreen

/// How much of the next card shows at the edge of a carousel at rest.
struct Peek {
  /// The first card that does not fit.
  var card: Element
  /// The points of it that show; 0 or less when it starts beyond the edge.
  var length: Double
  var fraction: Double
}

extension SolvedScreen {
  /// `nil` when every card fits.
  func peek(inCarousel section: Int) throws -> Peek? {
    let axis = carouselAxis
    let window = viewport.frame[axis]
    let isMirrored = axis == .horizontal && environment.direction == .rtl
    let offsets = ScrollOffsets(screen: try offset(ofSection: section))
    let cards = elements(ofCarousel: section, at: offsets, margin: viewport.frame[axis].length)
    let peeks: [Peek] = cards.compactMap { card in
      let (start, end) = (card.screenFrame[axis].start, card.screenFrame[axis].end)
      let shown = isMirrored ? end - window.start : window.end - start
      guard card.id.category == .cell, end > start, shown < end - start - 0.5 else { return nil }
      return Peek(card: card, length: shown, fraction: shown / (end - start))
    }
    return peeks.max { $0.length < $1.length }
  }
}
