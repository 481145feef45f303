import Foundation

/// Distances from the top, left, bottom and right edges.
public struct UIEdgeInsets: Equatable, Codable, Sendable {
  /// The distances.
  public var top, left, bottom, right: CGFloat

  /// Creates insets.
  public init(top: CGFloat, left: CGFloat, bottom: CGFloat, right: CGFloat) {
    (self.top, self.left, self.bottom, self.right) = (top, left, bottom, right)
  }

  /// Creates insets of 0.
  public init() { self.init(top: 0, left: 0, bottom: 0, right: 0) }

  /// No insets.
  public static let zero: UIEdgeInsets = UIEdgeInsets()
}

/// Distances from the four edges, where leading follows the layout direction.
public struct NSDirectionalEdgeInsets: Equatable, Codable, Sendable {
  /// The distances.
  public var top, leading, bottom, trailing: CGFloat

  /// Creates insets.
  public init(top: CGFloat, leading: CGFloat, bottom: CGFloat, trailing: CGFloat) {
    (self.top, self.leading, self.bottom, self.trailing) = (top, leading, bottom, trailing)
  }

  /// Creates insets of 0.
  public init() { self.init(top: 0, leading: 0, bottom: 0, trailing: 0) }

  /// No insets.
  public static let zero: NSDirectionalEdgeInsets = NSDirectionalEdgeInsets()
}

/// A shift in both directions.
public struct UIOffset: Equatable, Sendable {
  /// The distances.
  public var horizontal, vertical: CGFloat

  /// Creates an offset.
  public init(horizontal: CGFloat = 0, vertical: CGFloat = 0) {
    (self.horizontal, self.vertical) = (horizontal, vertical)
  }

  /// No shift.
  public static let zero: UIOffset = UIOffset()
}

extension CGRect {
  /// The rectangle inside `insets`.
  public func inset(by insets: UIEdgeInsets) -> CGRect {
    CGRect(
      x: origin.x + insets.left, y: origin.y + insets.top, width: size.width - insets.left - insets.right,
      height: size.height - insets.top - insets.bottom)
  }
}
