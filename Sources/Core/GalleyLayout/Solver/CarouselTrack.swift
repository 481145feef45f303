/// Where an orthogonal section can scroll to. Distances count from its resting position.
struct CarouselTrack {
  let behavior: OrthogonalScrolling
  /// The row's own offset at rest, which is negative when its first group is centred.
  private(set) var restingOffset = 0.0
  private(set) var range: ClosedRange<Double> = 0...0
  /// One stop for each group, or for each screenful under `paging`. The last few can be the same.
  private(set) var pages: [Double] = [0]

  private let strip: Strip?
  /// The length of the row that shows between the section's insets.
  private let window: Double

  init?(_ section: LayoutSection, cells: (any Arrangement)?, container: Rect, context: SolverContext) throws {
    guard section.isCarousel else { return nil }
    let axis = context.axis.other
    (behavior, strip) = (section.orthogonalScrolling, cells as? Strip)
    window = container.size[axis] - section.contentInsets.total(axis)
    guard let strip, !strip.runs.isEmpty else { return }

    var end = strip.size[axis] - window
    switch behavior {
    case .groupPagingCentered:
      pages = strip.blockPositions { [window] in $0.box.slotFrame[axis].middle - window / 2 }
      restingOffset = pages[0]
      end = pages[pages.count - 1] - restingOffset
    case .paging:
      let count = (max(0, end) / window - .tolerance).rounded(.up)
      guard count < 1e9, context.ledger.take(slots: max(0, Int(count) - 4 * context.itemCount)) else {
        throw context.failure("the row is \(count.text()) pages of \(window.text()) long; use smaller or fewer groups")
      }
      pages = (0...Int(count)).map { [window] in Double($0) * window }
    default:
      // A group comes to rest without the edge spacing before it, which shows only at the start of the row.
      pages = strip.blockPositions { $0.box.slotFrame[axis].start }
      pages[0] = 0
    }
    range = 0...max(0, end)
    for index in pages.indices { pages[index] = (pages[index] - restingOffset).limited(to: range) }
  }

  var carousel: Carousel {
    var stops: [Double] = []
    for stop in pages + [range.upperBound] where stop > (stops.last ?? -1) + .tolerance { stops.append(stop) }
    return Carousel(behavior: behavior, scrollRange: range, restOffsets: stops)
  }

  /// The rest position that shows `item`.
  func stop(showing item: Int) -> Double {
    guard let strip else { return 0 }
    let cell = strip.frame(ofItem: item, from: .zero)[strip.axis]
    if behavior == .paging {
      return pages[Int((cell.middle / window).limited(to: 0...Double(pages.count - 1)))]
    }
    let stop = pages[strip.place(ofItem: item).ordinal]
    let isHidden = behavior == .continuous && cell.middle > stop + window
    return isHidden ? cell.start.limited(to: range) : stop
  }
}
