/// The boundary items around a section or the whole layout. Frames count from the start of what they surround.
struct Boundary {
  /// Where a view lies along the scrolling axis.
  enum Side {
    case start, middle, end
  }

  struct View {
    var element: Element
    var side: Side
    var pins: Bool
  }

  /// UIKit adds this to the z index of a pinned view.
  static let pinnedZIndex = 1_000_000_000

  private let axis: Axis
  private(set) var views: [View] = []
  /// The length of what is surrounded, which an item at its side can add to.
  private(set) var inner: Double
  /// The room that the items take before and after it.
  private(set) var before = 0.0
  private(set) var after = 0.0

  var length: Double { before + inner + after }
  /// How much a pinned header covers.
  var pinnedLength: Double {
    views.reduce(0) { $1.pins && $1.side == .start ? max($0, $1.element.frame.size[axis]) : $0 }
  }

  /// Lays `items` out around `length`. The views of the kinds in `lists` are a list's own.
  init(
    _ items: [BoundaryItem], around length: Double, in container: Rect, lists: [String: ListConfiguration] = [:],
    context: SolverContext
  ) throws {
    (axis, inner) = (context.axis, length)
    let sizes = try items.map { try Self.size(of: $0, in: container.size, list: lists[$0.kind], context: context) }
    for (item, size) in zip(items, sizes) where item.extendsBoundary && side(of: item) == .middle {
      inner = max(inner, size[axis])
    }
    for (item, size) in zip(items, sizes) {
      add(item, in: slot(for: item, size: size, across: container[axis.other]), context: context)
    }
  }

  /// How far pinning moves `view` when `visible` is in sight. It never leaves what it belongs to.
  func pinning(of view: View, visible: Span) -> Double {
    guard view.pins else { return 0 }
    let own = view.element.frame[axis]
    if view.side != .end, visible.start > own.start { return max(0, min(visible.start - own.start, inner - own.end)) }
    if view.side != .start, visible.end < own.end { return min(0, max(visible.end - own.end, -own.start)) }
    return 0
  }

  /// What the pinned views leave in sight of `visible`.
  func uncovered(_ visible: Span) -> Span {
    var (start, end) = (visible.start, visible.end)
    for view in views where view.pins {
      let own = view.element.frame[axis].moved(by: pinning(of: view, visible: visible))
      if view.side == .start { start = max(start, own.end) }
      if view.side == .end { end = min(end, own.start) }
    }
    return Span(from: start, to: end)
  }

  private static func size(
    of item: BoundaryItem, in container: Size, list: ListConfiguration?, context: SolverContext
  ) throws -> Size {
    let size = try context.resolve(item.size, in: Container(container), of: item.kind, at: item.position)
    guard item.size.selfSizes else { return size }
    var request = FittingRequest(
      id: ElementID(.supplementary, kind: item.kind, section: context.section, item: 0), size: item.size,
      frame: Rect(size: size).frame(inside: item.contentInsets).size, widthLimit: container.width)
    request.list = list
    return size.replaced(by: context.measure(request))
  }

  private func side(of item: BoundaryItem) -> Side {
    let place = item.alignment.unitPoint[axis]
    return place == 0 ? .start : place == 1 ? .end : .middle
  }

  private func slot(for item: BoundaryItem, size: Size, across: Span) -> Rect {
    let unit = item.alignment.unitPoint
    var along = (inner - size[axis]) * unit[axis]
    if item.extendsBoundary, side(of: item) != .middle { along = side(of: item) == .start ? -size[axis] : inner }
    let origin = Point(along: along, across: across.start + (across.length - size[axis.other]) * unit[axis.other], axis)
    return Rect(origin: origin.moved(by: item.absoluteOffset), size: size)
  }

  private mutating func add(_ item: BoundaryItem, in slot: Rect, context: SolverContext) {
    if item.extendsBoundary, side(of: item) != .middle {
      (before, after) = (max(before, -slot[axis].start), max(after, slot[axis].end - inner))
    }
    if item.alignment == .none {
      context.warn(
        .guess, "the \(item.kind) has no alignment and is centred, which is a guess; name an edge or a corner",
        at: item.position)
    }
    let insets = item.size.applicable(item.contentInsets)
    let id = ElementID(.supplementary, kind: item.kind, section: context.section, item: 0)
    var element = Element(id: id, frame: slot.frame(inside: insets), zIndex: item.zIndex, position: item.position)
    element.contentInsets = insets
    if item.pinToVisibleBounds { element.zIndex = item.zIndex.saturating(plus: Self.pinnedZIndex) }
    views.append(View(element: element, side: side(of: item), pins: item.pinToVisibleBounds))
  }
}

extension Element {
  /// An element in the content, not yet placed on a screen.
  init(id: ElementID, frame: Rect, zIndex: Int, position: FilePosition?) {
    self.init(id: id, frame: frame, placedFrame: frame)
    (self.zIndex, self.position) = (zIndex, position)
  }
}

extension Int {
  func saturating(plus other: Int) -> Int {
    let (sum, overflows) = addingReportingOverflow(other)
    return overflows ? (other > 0 ? .max : .min) : sum
  }
}
