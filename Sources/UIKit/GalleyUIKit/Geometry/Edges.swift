/// Edges of a rectangle.
public struct UIRectEdge: OptionSet, Hashable, Sendable {
  /// The bits of the set.
  public let rawValue: UInt

  /// Creates a set from its bits.
  public init(rawValue: UInt) { self.rawValue = rawValue }

  /// The top edge.
  public static let top: UIRectEdge = UIRectEdge(rawValue: 1)
  /// The left edge.
  public static let left: UIRectEdge = UIRectEdge(rawValue: 2)
  /// The bottom edge.
  public static let bottom: UIRectEdge = UIRectEdge(rawValue: 4)
  /// The right edge.
  public static let right: UIRectEdge = UIRectEdge(rawValue: 8)
  /// Every edge.
  public static let all: UIRectEdge = [.top, .left, .bottom, .right]
}

/// Edges of a rectangle, where leading follows the layout direction.
public struct NSDirectionalRectEdge: OptionSet, Hashable, Sendable {
  /// The bits of the set.
  public let rawValue: UInt

  /// Creates a set from its bits.
  public init(rawValue: UInt) { self.rawValue = rawValue }

  /// The top edge.
  public static let top: NSDirectionalRectEdge = NSDirectionalRectEdge(rawValue: 1)
  /// The leading edge.
  public static let leading: NSDirectionalRectEdge = NSDirectionalRectEdge(rawValue: 2)
  /// The bottom edge.
  public static let bottom: NSDirectionalRectEdge = NSDirectionalRectEdge(rawValue: 4)
  /// The trailing edge.
  public static let trailing: NSDirectionalRectEdge = NSDirectionalRectEdge(rawValue: 8)
  /// Every edge.
  public static let all: NSDirectionalRectEdge = [.top, .leading, .bottom, .trailing]
}

/// Corners of a rectangle.
public struct UIRectCorner: OptionSet, Hashable, Sendable {
  /// The bits of the set.
  public let rawValue: UInt

  /// Creates a set from its bits.
  public init(rawValue: UInt) { self.rawValue = rawValue }

  /// The top left corner.
  public static let topLeft: UIRectCorner = UIRectCorner(rawValue: 1)
  /// The top right corner.
  public static let topRight: UIRectCorner = UIRectCorner(rawValue: 2)
  /// The bottom left corner.
  public static let bottomLeft: UIRectCorner = UIRectCorner(rawValue: 4)
  /// The bottom right corner.
  public static let bottomRight: UIRectCorner = UIRectCorner(rawValue: 8)
  /// Every corner.
  public static let allCorners: UIRectCorner = [.topLeft, .topRight, .bottomLeft, .bottomRight]
}

/// Directions.
public struct UIAxis: OptionSet, Hashable, Sendable {
  /// The bits of the set.
  public let rawValue: UInt

  /// Creates a set from its bits.
  public init(rawValue: UInt) { self.rawValue = rawValue }

  /// Sideways.
  public static let horizontal: UIAxis = UIAxis(rawValue: 1)
  /// Up and down.
  public static let vertical: UIAxis = UIAxis(rawValue: 2)
  /// Both directions.
  public static let both: UIAxis = [.horizontal, .vertical]
}

/// An edge, a corner or, for `none`, the centre of a rectangle.
public enum NSRectAlignment: Int, Sendable {
  /// The places, anticlockwise from the top.
  case none, top, topLeading, leading, bottomLeading, bottom, bottomTrailing, trailing, topTrailing
}
