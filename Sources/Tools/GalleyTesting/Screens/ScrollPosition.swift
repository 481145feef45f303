import GalleyKit

/// Where a screen or a carousel is scrolled to. A number is a distance from rest, in points.
public struct ScrollPosition: ExpressibleByIntegerLiteral, ExpressibleByFloatLiteral, Hashable, Sendable {
  let target: ScrollTarget
  /// Whether a distance goes through the layout's `targetContentOffset`.
  let settles: Bool

  private init(_ target: ScrollTarget, settles: Bool = false) { (self.target, self.settles) = (target, settles) }

  /// Creates a distance from rest.
  public init(integerLiteral points: Int) { self = .points(Double(points)) }

  /// Creates a distance from rest.
  public init(floatLiteral points: Double) { self = .points(points) }

  /// A distance from rest, used as given.
  public static func points(_ points: Double) -> ScrollPosition { ScrollPosition(.distance(points)) }

  /// Where the layout's `targetContentOffset` takes a screen that is let go at this distance.
  public static func released(at points: Double) -> ScrollPosition { ScrollPosition(.distance(points), settles: true) }

  /// A resting place of a carousel, or a screenful of the screen, counted from 0.
  public static func page(_ page: Int) -> ScrollPosition { ScrollPosition(.page(page)) }

  /// The resting place that shows an item. The screen counts items through all of its sections.
  public static func item(_ item: Int) -> ScrollPosition { ScrollPosition(.item(item)) }

  /// The start of the section with this index.
  public static func section(_ index: Int) -> ScrollPosition { ScrollPosition(.section(index)) }

  /// As far as it goes.
  public static let end: ScrollPosition = ScrollPosition(.end)
}
