import GalleyLayout

/// The `width` and `height` of something in a container.
struct WrittenSize {
  let container: Extent
  let conditions: Conditions
  private let sides: (Axis) throws -> Amount

  /// `side` gives the place where a side is written, and `usual` what stands for a side that is not.
  init(in container: Extent, of owner: Value, usual: [Amount], side: ((Axis) throws -> Value)? = nil) {
    self.init(container: container, conditions: owner.conditions) { axis in
      let value = try side?(axis) ?? owner[axis == .horizontal ? "width" : "height"]
      return try value.dimension(axis, in: container) ?? usual[axis == .horizontal ? 0 : 1]
    }
  }

  init(container: Extent, conditions: Conditions, sides: @escaping (Axis) throws -> Amount) {
    self.container = container
    self.conditions = conditions
    self.sides = sides
  }

  func along(_ axis: Axis) throws -> Amount { try sides(axis) }

  func replacing(_ axis: Axis, with dimension: Amount) -> WrittenSize {
    WrittenSize(container: container, conditions: conditions) { $0 == axis ? dimension : try along($0) }
  }

  /// The `NSCollectionLayoutSize`, named after `noun`.
  func code(of noun: String) throws -> Code {
    let width = try conditions.branching { try along(.horizontal).dimension }
    let height = try conditions.branching { try along(.vertical).dimension }
    return Code.call("NSCollectionLayoutSize", .init("widthDimension", width), .init("heightDimension", height))
      .named("\(noun)Size")
  }
}

extension Amount {
  static func whole(_ axis: Axis) -> Amount { Amount(.number(1), .fraction(axis)) }
  static func estimated(_ points: Double) -> Amount { Amount(.number(points), .argument(of: "estimated")) }

  /// The `NSCollectionLayoutDimension`.
  fileprivate var dimension: Code {
    switch unit {
    case .plain: .call(".absolute", of: code)
    case .fraction(let axis): .call(axis == .vertical ? ".fractionalHeight" : ".fractionalWidth", of: code)
    case .argument(of: "estimated"): .call(".estimated", of: code)
    case .argument: Code.call(".uniformAcrossSiblings", .init("estimate", code)).needing(.ios(17))
    }
  }
}

extension Code {
  static let noSpacing = Code.call(".fixed", of: .zero)
  static let noOffset = Code.call("CGPoint", .init("x", .zero), .init("y", .zero))

  static func rect(_ numbers: [Code]) -> Code {
    .call("CGRect", zip(["x", "y", "width", "height"], numbers).map { Field($0, $1) })
  }

  /// A `UIEdgeInsets`.
  static func viewInsets(_ inset: (Edge) throws -> Code) rethrows -> Code {
    .call("UIEdgeInsets", try zip(["top", "left", "bottom", "right"], Edge.allCases).map { Field($0, try inset($1)) })
  }

  /// An `NSDirectionalEdgeInsets`.
  static func insets(_ inset: (Edge) throws -> Code) rethrows -> Code {
    .call("NSDirectionalEdgeInsets", try Edge.allCases.map { Field($0.rawValue, try inset($0)) })
  }
}

extension Value {
  /// The field for the `contentInsets` of this mapping.
  func contentInsets() throws -> Code.Field {
    .init("contentInsets", try .insets(self["contentInsets"].inset), usual: .insets { _ in .zero })
  }

  /// What the `contentInsets` of this mapping take from its length along `axis`.
  func contentInsets(along axis: Axis) throws -> Code {
    try Edge.ends(of: axis).map(self["contentInsets"].inset).reduce(.zero, +)
  }

  func zIndex(usual: Int) throws -> Code.Field {
    .init("zIndex", try self["zIndex"].integer(or: usual), usual: .integer(usual))
  }

  /// An `NSCollectionLayoutSpacing`.
  func spacing() throws -> Code? {
    try read(.number).map {
      .call($0.unit == .argument(of: "flexible") ? ".flexible" : ".fixed", of: FormulaContext.window.points($0))
    }
  }

  /// A `CGPoint`.
  func point(read: (Value) throws -> Code?) throws -> Code {
    let keys = ["x", "y"]
    let fields: [Code.Field] = try keys.indices.map { index in
      .init(keys[index], try branching { try read(component(index, of: keys)) ?? .zero })
    }
    return .call("CGPoint", fields)
  }
}

extension Edge {
  static func ends(of axis: Axis) -> [Edge] { axis == .horizontal ? [.leading, .trailing] : [.top, .bottom] }
}
