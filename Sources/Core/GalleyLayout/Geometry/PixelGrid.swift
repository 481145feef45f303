/// How a system brings frames onto whole pixels.
struct PixelGrid {
  let scale: Double
  /// Current systems round fractions down at every level. iOS 13 and 14 round only the finished frames.
  let floorsFractions: Bool

  init(_ environment: Environment) { (scale, floorsFractions) = (environment.scale, environment.ios > 14) }

  /// The length that a fraction of a container comes to.
  func fraction(_ exact: Double) -> Double { floorsFractions ? exact.flooredToPixel(scale) : exact }

  /// A finished frame of a compositional layout. Its origin and its size are rounded separately, and only here: what
  /// follows it is placed by the unrounded lengths.
  func snapped(_ frame: Rect) -> Rect {
    var frame = snappingOrigin(frame)
    frame.width = wholePixels(frame.width)
    frame.height = wholePixels(frame.height)
    return frame
  }

  /// The nearest whole number of pixels, but at least one, so that a thin rule does not vanish.
  private func wholePixels(_ length: Double) -> Double {
    length > .tolerance ? max(length.roundedToPixel(scale), 1 / scale) : 0
  }

  func snappingOrigin(_ frame: Rect) -> Rect {
    Rect(x: frame.x.roundedToPixel(scale), y: frame.y.roundedToPixel(scale), width: frame.width, height: frame.height)
  }

  /// Both ends on their nearest pixels, so that neighbours which touch neither part nor overlap.
  func snappingEnds(_ span: Span) -> Span {
    let (start, end) = (span.start.roundedToPixel(scale), span.end.roundedToPixel(scale))
    return Span(start: start, length: (end - start).roundedToPixel(scale))
  }
}
