import GalleyLayout

/// The size of a container, as code that works it out. A length such as `100% - 32` is a sum over it.
struct Extent {
  var width, height: Code
  /// Whether it comes from a sum, and so may end between pixels.
  var isRough = false

  /// The container that a section provider is told of.
  static let provided = Extent(
    width: Code("environment.container.effectiveContentSize.width").needing(.environment).named("containerWidth"),
    height: Code("environment.container.effectiveContentSize.height").needing(.environment).named("containerHeight"))

  static let window: Extent = {
    let size = Code("(collectionView.window ?? collectionView).bounds.size").needing(.collectionView).named(
      "windowSize")
    return Extent(width: "\(size).width", height: "\(size).height")
  }()

  static let displayScale: Code = Code("traits.displayScale").needing(.traits)

  subscript(axis: Axis) -> Code {
    get { axis == .horizontal ? width : height }
    set { if axis == .horizontal { width = newValue } else { height = newValue } }
  }

  func removing(_ insets: EdgeInsets, along axes: [Axis]) -> Extent {
    var extent = self
    for axis in axes { extent[axis] = self[axis] - .number(axis == .horizontal ? insets.horizontal : insets.vertical) }
    return extent
  }

  func named(_ noun: String) -> Extent {
    Extent(width: width.named("\(noun)Width"), height: height.named("\(noun)Height"), isRough: isRough)
  }

  /// What `size` comes to in this container. Fractions read `lessGaps`, and UIKit rounds them down to a pixel.
  func resolving(_ size: LayoutSize, lessGaps: Extent? = nil) -> Extent {
    func length(_ dimension: LayoutDimension) -> Code {
      switch dimension {
      case .absolute(let points), .estimated(let points), .uniformAcrossSiblings(let points): .number(points)
      case .fractionalWidth(let share): fraction(share, of: (lessGaps ?? self).width)
      case .fractionalHeight(let share): fraction(share, of: (lessGaps ?? self).height)
      case .computed(let length): code(for: length)
      }
    }
    let hasSum = [size.width, size.height].contains { if case .computed = $0 { true } else { false } }
    return Extent(width: length(size.width), height: length(size.height), isRough: hasSum)
  }

  func code(for length: Length) -> Code {
    switch length {
    case .sum(let points, let ofWidth, let ofHeight):
      .number(ofWidth) * width + .number(ofHeight) * height + .number(points)
    case .min(let a, let b): .call("min", of: code(for: a), code(for: b))
    case .max(let a, let b): .call("max", of: code(for: a), code(for: b))
    }
  }

  private func fraction(_ share: Double, of length: Code) -> Code {
    guard share != 1 || isRough else { return length }
    return Code.call("floorToPixel", .init("", .number(share) * length), .init("scale", Self.displayScale)).needing(
      .pixelFloor)
  }
}

extension Extent {
  /// The collection view within a reference's insets, for where no section provider tells of that container.
  init(collectionViewWithin reference: InsetsReference, scrolling axis: Axis) {
    let bounds: Code = Code("collectionView.bounds").needing(.collectionView)
    let guide: Code =
      switch reference {
      case .none: bounds
      case .automatic, .safeArea: "\(bounds).inset(by: collectionView.safeAreaInsets)"
      case .layoutMargins: "\(bounds).inset(by: collectionView.layoutMargins)"
      case .readableContent: Code("collectionView.readableContentGuide.layoutFrame").needing(.collectionView)
      }
    let (across, along) = axis == .vertical ? (guide, bounds) : (bounds, guide)
    self = Extent(width: "\(across).width", height: "\(along).height").named("container")
  }
}
