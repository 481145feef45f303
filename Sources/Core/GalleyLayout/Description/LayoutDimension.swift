/// One length of an item or a group, as `NSCollectionLayoutDimension` gives it.
package enum LayoutDimension: Hashable, Sendable {
  case absolute(Double)
  case fractionalWidth(Double)
  case fractionalHeight(Double)
  case estimated(Double)
  case uniformAcrossSiblings(Double)
  /// A length such as `100% - 32`, which an app would work out from its container and pass as absolute.
  case computed(Length)
}

/// Points plus fractions of a container, kept within limits: `100% - 32`, `min(50%, 320)`.
package indirect enum Length: Hashable, Sendable {
  case sum(points: Double, ofWidth: Double = 0, ofHeight: Double = 0)
  case min(Length, Length)
  case max(Length, Length)

  package static func points(_ points: Double) -> Length { .sum(points: points) }

  package func resolved(in container: Size) -> Double {
    switch self {
    case .sum(let points, let ofWidth, let ofHeight): points + ofWidth * container.width + ofHeight * container.height
    case .min(let a, let b): Swift.min(a.resolved(in: container), b.resolved(in: container))
    case .max(let a, let b): Swift.max(a.resolved(in: container), b.resolved(in: container))
    }
  }
}

package struct LayoutSize: Hashable, Sendable {
  package var width, height: LayoutDimension

  package init(width: LayoutDimension, height: LayoutDimension) { (self.width, self.height) = (width, height) }
}

/// A gap that is exact, or a minimum that takes a share of the room left over.
package enum Spacing: Hashable, Sendable {
  case fixed(Double)
  case flexible(Double)
}

package struct EdgeSpacing: Hashable, Sendable {
  package var top = Spacing.fixed(0)
  package var leading = Spacing.fixed(0)
  package var bottom = Spacing.fixed(0)
  package var trailing = Spacing.fixed(0)

  package init() {}
}
