/// Maps left-to-right content to the screen at one scroll position.
struct Projection {
  private let view: Rect
  private let isMirrored: Bool
  private let contentWidth: Double
  /// The point of the content that lies at the view's top leading corner.
  private(set) var corner: Point

  init(viewport: Viewport, axis: Axis, contentWidth: Double, distance: Double) {
    (view, isMirrored, self.contentWidth) = (viewport.frame, viewport.environment.direction == .rtl, contentWidth)
    let insets = viewport.adjustedContentInset(scrolling: axis)
    corner = Point(x: -insets.leading, y: -insets.top).moved(by: distance, along: axis)
  }

  /// The projection of the cells of `section`, which a carousel scrolls further.
  func following(_ section: PlacedSection, at offsets: ScrollOffsets) -> Projection {
    guard let track = section.track else { return self }
    var projection = self
    projection.corner[section.axis.other] += track.restingOffset + (offsets.sections[section.index] ?? 0)
    return projection
  }

  /// The rectangle from the view's top leading corner.
  func viewRect(of rect: Rect) -> Rect { rect.offsetBy(dx: -corner.x, dy: -corner.y) }

  func screenRect(of rect: Rect) -> Rect { mirrored(viewRect(of: rect)).moved(by: view.origin) }

  func contentRect(of screenRect: Rect) -> Rect {
    mirrored(screenRect.offsetBy(dx: -view.x, dy: -view.y)).moved(by: corner)
  }

  /// Finishes an element whose `placedFrame` is still in the content.
  func projected(_ element: Element) -> Element {
    var element = element
    element.placedFrame = screenRect(of: element.placedFrame)
    guard isMirrored else { return element }
    element.frame = element.frame.mirrored(in: contentWidth)
    element.transform.tx = 0 - element.transform.tx
    return element
  }

  private func mirrored(_ rect: Rect) -> Rect { isMirrored ? rect.mirrored(in: view.width) : rect }
}
