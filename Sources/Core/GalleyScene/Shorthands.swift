import GalleyLayout

extension Node {
  /// A shape filled with one colour.
  package static func fill(_ name: String, _ outline: Outline, _ color: Color) -> Node {
    .shape(Shape(name, outline, fill: .color(color)))
  }

  /// A shape that is only its outline.
  package static func stroke(_ name: String, _ outline: Outline, _ stroke: Stroke) -> Node {
    .shape(Shape(name, outline, stroke: stroke))
  }
}

extension Outline {
  package static func capsule(_ rect: Rect) -> Outline { Outline(rect, cornerRadius: .infinity) }

  package static func circle(_ center: Point, radius: Double) -> Outline {
    .ellipse(Rect(center: center, size: Size(width: 2 * radius, height: 2 * radius)))
  }

  /// Straight lines through `points`.
  package static func lines(_ points: [Point], isClosed: Bool = false) -> Outline {
    .path(points.enumerated().map { $0 == 0 ? .move($1) : .line($1) } + (isClosed ? [.close] : []))
  }
}

extension Paint {
  /// Evenly spaced colours from one point to another.
  package static func gradient(_ colors: [Color], from start: Point, to end: Point) -> Paint {
    guard colors.count > 1 else { return .color(colors.first ?? .clear) }
    return .linear(
      from: start, to: end, stops: colors.enumerated().map { Stop(Double($0) / Double(colors.count - 1), $1) })
  }
}

extension Color {
  /// Whether white reads better on it than black does.
  package var isDark: Bool { 0.299 * red + 0.587 * green + 0.114 * blue < 0.5 }
}

extension Rect {
  /// The point at fractions of the width and the height.
  package func point(_ u: Double, _ v: Double) -> Point { Point(x: x + width * u, y: y + height * v) }
}

extension Rect {
  /// The rectangle with its edges on whole pixels.
  package func snapped(scale: Double) -> Rect {
    let (left, top) = (x.roundedToPixel(scale), y.roundedToPixel(scale))
    return Rect(x: left, y: top, width: maxX.roundedToPixel(scale) - left, height: maxY.roundedToPixel(scale) - top)
  }
}
