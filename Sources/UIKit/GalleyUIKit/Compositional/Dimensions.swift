import Foundation
import GalleyLayout

/// One length of an item or a group.
public final class NSCollectionLayoutDimension: NSObject, NSCopying, Sendable {
  let value: LayoutDimension
  /// The number that the length was made from.
  public let dimension: CGFloat

  private init(_ form: (Double) -> LayoutDimension, _ dimension: CGFloat) {
    value = form(dimension)
    self.dimension = dimension
  }

  /// A fraction of the container's width.
  public static func fractionalWidth(_ fractionalWidth: CGFloat) -> Self {
    Self(LayoutDimension.fractionalWidth, fractionalWidth)
  }

  /// A fraction of the container's height.
  public static func fractionalHeight(_ fractionalHeight: CGFloat) -> Self {
    Self(LayoutDimension.fractionalHeight, fractionalHeight)
  }

  /// A length in points.
  public static func absolute(_ absoluteDimension: CGFloat) -> Self {
    Self(LayoutDimension.absolute, absoluteDimension)
  }

  /// What the view measures, or else the estimate.
  public static func estimated(_ estimatedDimension: CGFloat) -> Self {
    Self(LayoutDimension.estimated, estimatedDimension)
  }

  /// The most that any sibling measures.
  public static func uniformAcrossSiblings(estimate: CGFloat) -> Self {
    Self(LayoutDimension.uniformAcrossSiblings, estimate)
  }

  /// Whether it is a fraction of the width.
  public var isFractionalWidth: Bool { value == .fractionalWidth(dimension) }
  /// Whether it is a fraction of the height.
  public var isFractionalHeight: Bool { value == .fractionalHeight(dimension) }
  /// Whether it is in points.
  public var isAbsolute: Bool { value == .absolute(dimension) }
  /// Whether it is measured, alone or across siblings.
  public var isEstimated: Bool { value == .estimated(dimension) || isUniformAcrossSiblings }
  /// Whether it is measured across siblings.
  public var isUniformAcrossSiblings: Bool { value == .uniformAcrossSiblings(dimension) }

  /// The length itself, which never changes.
  public func copy(with zone: NSZone? = nil) -> Any { self }
  public override func isEqual(_ object: Any?) -> Bool { (object as? Self)?.value == value }
  public override var hash: Int { value.hashValue }

  func resolved(in container: CGSize) -> CGFloat {
    dimension * (isFractionalWidth ? container.width : isFractionalHeight ? container.height : 1)
  }
}

/// The width and height of an item or a group.
open class NSCollectionLayoutSize: NSObject, NSCopying, @unchecked Sendable {
  /// The lengths.
  public let widthDimension, heightDimension: NSCollectionLayoutDimension

  /// Creates a size.
  public required init(
    widthDimension width: NSCollectionLayoutDimension, heightDimension height: NSCollectionLayoutDimension
  ) {
    widthDimension = width
    heightDimension = height
  }

  static let whole = NSCollectionLayoutSize(widthDimension: .fractionalWidth(1), heightDimension: .fractionalHeight(1))

  var value: LayoutSize { LayoutSize(width: widthDimension.value, height: heightDimension.value) }

  /// The size itself, which never changes.
  public func copy(with zone: NSZone? = nil) -> Any { self }
  public override func isEqual(_ object: Any?) -> Bool { (object as? NSCollectionLayoutSize)?.value == value }
  public override var hash: Int { value.hashValue }

  func resolved(in container: CGSize) -> CGSize {
    CGSize(width: widthDimension.resolved(in: container), height: heightDimension.resolved(in: container))
  }
}

/// A gap that is exact, or a minimum that takes a share of the room left over.
public final class NSCollectionLayoutSpacing: NSObject, NSCopying, Sendable {
  /// The gap in points.
  public let spacing: CGFloat
  /// Whether the gap is a minimum.
  public let isFlexible: Bool

  private init(_ spacing: CGFloat, isFlexible: Bool) {
    self.spacing = spacing
    self.isFlexible = isFlexible
  }

  /// An exact gap.
  public static func fixed(_ fixedSpacing: CGFloat) -> Self { Self(fixedSpacing, isFlexible: false) }

  /// A gap of at least this much.
  public static func flexible(_ flexibleSpacing: CGFloat) -> Self { Self(flexibleSpacing, isFlexible: true) }

  /// Whether the gap is exact.
  public var isFixed: Bool { !isFlexible }

  var value: Spacing { isFlexible ? .flexible(spacing) : .fixed(spacing) }

  /// The spacing itself, which never changes.
  public func copy(with zone: NSZone? = nil) -> Any { self }
  public override func isEqual(_ object: Any?) -> Bool { (object as? Self)?.value == value }
  public override var hash: Int { value.hashValue }
}

/// Room outside an item's edges.
open class NSCollectionLayoutEdgeSpacing: NSObject, @unchecked Sendable {
  /// The gaps; `nil` is a fixed gap of 0.
  public let leading, top, trailing, bottom: NSCollectionLayoutSpacing?

  /// Creates edge spacing.
  public required init(
    leading: NSCollectionLayoutSpacing?, top: NSCollectionLayoutSpacing?, trailing: NSCollectionLayoutSpacing?,
    bottom: NSCollectionLayoutSpacing?
  ) {
    self.leading = leading
    self.top = top
    self.trailing = trailing
    self.bottom = bottom
  }

  var value: EdgeSpacing {
    var value = EdgeSpacing()
    (value.leading, value.trailing) = (leading?.value ?? .fixed(0), trailing?.value ?? .fixed(0))
    (value.top, value.bottom) = (top?.value ?? .fixed(0), bottom?.value ?? .fixed(0))
    return value
  }
}
