/// A position in points, with y growing downwards.
public struct Point: Hashable, Codable, Sendable {
  /// The coordinates.
  public var x, y: Double

  /// Creates a point.
  public init(x: Double, y: Double) { (self.x, self.y) = (x, y) }

  /// The origin.
  public static let zero: Point = Point(x: 0, y: 0)
}

/// A width and a height in points.
public struct Size: Hashable, Codable, Sendable {
  /// The lengths.
  public var width, height: Double

  /// Creates a size.
  public init(width: Double, height: Double) { (self.width, self.height) = (width, height) }

  /// No size at all.
  public static let zero: Size = Size(width: 0, height: 0)
}

/// A rectangle in points.
public struct Rect: Hashable, Codable, Sendable {
  /// The top left corner and the lengths.
  public var x, y, width, height: Double

  /// Creates a rectangle from its top left corner and its lengths.
  public init(x: Double, y: Double, width: Double, height: Double) {
    (self.x, self.y, self.width, self.height) = (x, y, width, height)
  }

  package init(origin: Point = .zero, size: Size) {
    self.init(x: origin.x, y: origin.y, width: size.width, height: size.height)
  }

  package init(center: Point, size: Size) {
    self.init(origin: Point(x: center.x - size.width / 2, y: center.y - size.height / 2), size: size)
  }

  /// The empty rectangle at the origin.
  public static let zero: Rect = Rect(x: 0, y: 0, width: 0, height: 0)

  /// The right edge.
  public var maxX: Double { x + width }
  /// The bottom edge.
  public var maxY: Double { y + height }
  /// The horizontal centre.
  public var midX: Double { x + width / 2 }
  /// The vertical centre.
  public var midY: Double { y + height / 2 }

  package var origin: Point { Point(x: x, y: y) }
  package var size: Size { Size(width: width, height: height) }
  package var center: Point { Point(x: midX, y: midY) }
  package var isEmpty: Bool { width <= 0 || height <= 0 }

  package func offsetBy(dx: Double, dy: Double) -> Rect { Rect(x: x + dx, y: y + dy, width: width, height: height) }

  package func insetBy(dx: Double, dy: Double) -> Rect {
    Rect(x: x + dx, y: y + dy, width: width - 2 * dx, height: height - 2 * dy)
  }

  /// The rectangle inside `insets`, with leading on the left.
  package func inset(by insets: EdgeInsets) -> Rect {
    Rect(x: x + insets.leading, y: y + insets.top, width: width - insets.horizontal, height: height - insets.vertical)
  }

  /// The mirror image within a container `containerWidth` wide.
  package func mirrored(in containerWidth: Double) -> Rect {
    Rect(x: containerWidth - maxX, y: y, width: width, height: height)
  }

  /// Whether the two share some area; a shared edge is not enough.
  package func intersects(_ other: Rect) -> Bool {
    x < other.maxX && other.x < maxX && y < other.maxY && other.y < maxY
  }

  package func intersection(_ other: Rect) -> Rect? {
    guard intersects(other) else { return nil }
    let (left, top) = (max(x, other.x), max(y, other.y))
    return Rect(x: left, y: top, width: min(maxX, other.maxX) - left, height: min(maxY, other.maxY) - top)
  }

  package func union(_ other: Rect) -> Rect {
    let (left, top) = (min(x, other.x), min(y, other.y))
    return Rect(x: left, y: top, width: max(maxX, other.maxX) - left, height: max(maxY, other.maxY) - top)
  }
}
