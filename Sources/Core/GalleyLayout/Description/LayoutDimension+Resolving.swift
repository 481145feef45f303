extension LayoutDimension {
  /// Whether a measurement takes the place of this length.
  package var selfSizes: Bool {
    switch self {
    case .estimated, .uniformAcrossSiblings: true
    default: false
    }
  }

  var isUniform: Bool { if case .uniformAcrossSiblings = self { true } else { false } }

  /// The axis of the container that this is a fraction of.
  var fractionAxis: Axis? {
    switch self {
    case .fractionalWidth: .horizontal
    case .fractionalHeight: .vertical
    default: nil
    }
  }

  package static func fraction(_ share: Double, of axis: Axis) -> LayoutDimension {
    axis == .horizontal ? .fractionalWidth(share) : .fractionalHeight(share)
  }

  /// The length before rounding and measuring. An estimate of 0, which UIKit logs, counts as 1.
  func exactLength(in container: Container) -> Double {
    switch self {
    case .absolute(let points): points
    case .fractionalWidth(let share): share * container.lessGaps.width
    case .fractionalHeight(let share): share * container.lessGaps.height
    case .estimated(let points), .uniformAcrossSiblings(let points): points > 0 ? points : 1
    case .computed(let length): length.resolved(in: container.size)
    }
  }

  func length(in container: Container, on grid: PixelGrid) -> Double {
    fractionAxis == nil ? exactLength(in: container) : grid.fraction(exactLength(in: container))
  }
}

/// What a dimension is resolved against.
struct Container {
  var size: Size
  /// What fractions read: the size less the gaps between the items that share it.
  var lessGaps: Size

  init(_ size: Size) { (self.size, lessGaps) = (size, size) }

  func removing(_ gaps: Double, along axis: Axis) -> Container {
    var container = self
    container.lessGaps[axis] = max(0, size[axis] - gaps)
    return container
  }
}

extension LayoutSize {
  package subscript(axis: Axis) -> LayoutDimension {
    get { axis == .horizontal ? width : height }
    set { if axis == .horizontal { width = newValue } else { height = newValue } }
  }

  package var selfSizes: Bool { width.selfSizes || height.selfSizes }

  /// The part of `insets` that UIKit applies: none on an estimated axis.
  func applicable(_ insets: EdgeInsets) -> EdgeInsets {
    (width.selfSizes ? .zero : insets.only(.horizontal)) + (height.selfSizes ? .zero : insets.only(.vertical))
  }
}

extension Spacing {
  package var minimum: Double {
    switch self {
    case .fixed(let points), .flexible(let points): points
    }
  }

  /// How many shares of the leftover room this takes.
  var shares: Double { if case .flexible = self { 1 } else { 0 } }

  func length(share: Double) -> Double { minimum + shares * share }
}

extension EdgeSpacing {
  func start(_ axis: Axis) -> Spacing { axis == .horizontal ? leading : top }
  func end(_ axis: Axis) -> Spacing { axis == .horizontal ? trailing : bottom }
  func minimum(_ axis: Axis) -> Double { start(axis).minimum + end(axis).minimum }
  func shares(_ axis: Axis) -> Double { start(axis).shares + end(axis).shares }

  /// Where a lone item of `length` starts in `room`. A flexible edge's share is negative if the item is too large.
  func offset(of length: Double, in room: Double, along axis: Axis) -> Double {
    let shares = shares(axis)
    return start(axis).length(share: shares > 0 ? (room - length - minimum(axis)) / shares : 0)
  }

  var edges: [(edge: Edge, spacing: Spacing)] {
    [(.top, top), (.leading, leading), (.bottom, bottom), (.trailing, trailing)]
  }
}
