import GalleyLayout

/// The size of a container, as code that works it out. A length such as `100% - 32` is a sum over it.
struct Extent {
  var width: Code
  var height: Code

  /// The container that a section provider is told of.
  static let provided = Extent(
    width: Code("environment.container.effectiveContentSize.width").needing(.environment).named("containerWidth"),
    height: Code("environment.container.effectiveContentSize.height").needing(.environment).named("containerHeight"))

  static let window: Extent = {
    let size = Code("(collectionView.window ?? collectionView).bounds.size").needing(.collectionView)
    return Extent(width: "\(size.named("windowSize")).width", height: "\(size.named("windowSize")).height")
  }()

  static let displayScale: Code = Code("traits.displayScale").needing(.traits)

  /// A formula can name its container several times, so the code can multiply with each level of groups.
  private static let mostPieces = 50_000

  subscript(axis: Axis) -> Code {
    get { axis == .horizontal ? width : height }
    set { if axis == .horizontal { width = newValue } else { height = newValue } }
  }

  /// What `dimension` comes to in this container. UIKit rounds a fraction down to a pixel.
  func length(of dimension: Amount) -> Code {
    guard case .fraction(let axis?) = dimension.unit else { return dimension.code }
    let exact = dimension.code * self[axis]
    if exact.isOnPixel { return exact }
    return Code.call("floorToPixel", .init("", exact), .init("scale", Self.displayScale)).needing(.pixelFloor)
  }
}

extension Extent {
  /// An extent whose sides get names after `noun`, each with its own conditions inside it.
  init(_ noun: String, conditions: Conditions, side: (Axis) throws -> Code) throws {
    func named(_ axis: Axis, _ suffix: String) throws -> Code {
      let code = try conditions.branching { try side(axis) }
      guard code.size <= Self.mostPieces else { throw GalleyError("the spec's groups nest too deeply to export") }
      // Swift would take a choice between whole numbers for an `Int`.
      return code.named(noun + suffix, type: code.isOfLiterals ? "CGFloat" : nil)
    }
    self.init(width: try named(.horizontal, "Width"), height: try named(.vertical, "Height"))
  }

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
    self.init(
      width: "\(axis == .vertical ? guide : bounds).width", height: "\(axis == .vertical ? bounds : guide).height")
  }
}

extension Code {
  /// Whether a length is sure to be a whole number of pixels. A view's is, and a property's need not be.
  fileprivate var isOnPixel: Bool {
    switch form {
    case .number(let value): value == value.rounded()
    case .call("floorToPixel", _), .call("CGFloat", _): true
    case .text: !needs.isDisjoint(with: [.environment, .collectionView])
    case .choice: parts.dropFirst().allSatisfy(\.isOnPixel)
    case .constant, .sum, .product: parts.allSatisfy(\.isOnPixel)
    default: false
    }
  }

  /// Whether the values in it are all literal numbers.
  var isOfLiterals: Bool {
    switch form {
    case .number: true
    case .choice: parts.dropFirst().allSatisfy(\.isOfLiterals)
    case .sum, .product, .quotient, .call("min", _), .call("max", _): parts.allSatisfy(\.isOfLiterals)
    default: false
    }
  }
}
