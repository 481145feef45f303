import GalleyLayout
import GalleySpec

/// Turns an item or a group into code.
struct ItemTranslator {
  private let item: Value
  private let views: ViewTranslator
  private var size: WrittenSize
  /// What its fractions are of: its container, without the gaps between it and its siblings.
  private var shared: Extent
  private var isNested = false

  init(_ item: Value, in container: Extent, views: ViewTranslator) {
    self.item = item
    self.views = views
    size = WrittenSize(in: container, of: item, usual: [.whole(.horizontal), .whole(.vertical)])
    shared = container
  }

  func code() throws -> Code {
    let code = try item.branching {
      if try item["frames"].isGiven() { return try customGroup() }
      if try item["subitems"].isGiven() { return try linearGroup() }
      guard isNested else { throw Conditions.NoLayout() }
      let value = Code.call(
        "NSCollectionLayoutItem", .init("layoutSize", try size.code(of: "item")), try badges(in: inside("item")))
      return .object("item", value, try [item.contentInsets(), edgeSpacing()])
    }
    return isNested
      ? code.chosen(as: "subitem", type: "NSCollectionLayoutItem")
      : code.chosen(as: "sectionGroup", type: "NSCollectionLayoutGroup")
  }

  /// Its size within its insets. UIKit applies none on an axis that sizes itself.
  private func inside(_ noun: String) throws -> Extent {
    try Extent(noun, conditions: item.conditions) { axis in
      let dimension = try size.along(axis)
      return try shared.length(of: dimension) - (dimension.selfSizes ? .zero : item.contentInsets(along: axis))
    }
  }

  private func badges(in container: Extent) throws -> Code.Field {
    .init("supplementaryItems", try views.badges(item["supplementaryItems"], in: container), usual: .array([]))
  }

  private func edgeSpacing() throws -> Code.Field {
    func code(_ spacing: (Edge) throws -> Code) rethrows -> Code {
      let edges: [Edge] = [.leading, .top, .trailing, .bottom]
      return .call("NSCollectionLayoutEdgeSpacing", try edges.map { .init($0.rawValue, try spacing($0)) })
    }
    let value = try code { edge in try item["edgeSpacing"].edge(edge, or: .noSpacing) { try $0.spacing() } }
    return .init("edgeSpacing", value, usual: code { _ in .noSpacing })
  }

  // MARK: Groups

  private func customGroup() throws -> Code {
    let frames: [Code] = try item["frames"].elements().map { frame in
      let numbers = try (frame.isMapping() ? frame["frame"] : frame).elements().map { try $0.points(or: 0) }
      return .call("NSCollectionLayoutGroupCustomItem", .init("frame", .rect(numbers)), try frame.zIndex(usual: 0))
    }
    let items = Code.array(frames).named("customItems")
    let value: Code = "NSCollectionLayoutGroup.custom(layoutSize: \(try size.code(of: "group"))) { _ in \(items) }"
    return .object("group", value, try [item.contentInsets(), edgeSpacing(), badges(in: size.container)])
  }

  private func linearGroup() throws -> Code {
    let axis = try item["axis"].word(.axis, or: Axis.horizontal)
    let noun = !isNested ? "group" : axis == .horizontal ? "row" : "column"
    let inner = try inside(noun)
    let equalParts = try repetitions("count")
    let count = try equalParts ?? repetitions("repeat")
    var children = try item["subitems"].elements().map { ItemTranslator($0, in: inner, views: views) }
    guard !children.isEmpty else { throw Conditions.NoLayout() }

    let gap = try item["interItemSpacing"].points(or: 0)
    var shared = inner
    if gap != .zero {
      let slots = try count?.asFloat ?? slotCount(of: children, along: axis, in: inner, gap: gap)
      shared[axis] = (inner[axis] - (slots - .number(1)) * gap).named("sharedLength", type: "CGFloat")
    }
    for index in children.indices {
      children[index].isNested = true
      children[index].shared = shared
    }
    if let equalParts {
      children[0].size = children[0].size.replacing(
        axis, with: Amount(.number(1) / equalParts.asFloat, .fraction(axis)))
    }

    let subitems = try children.map { try $0.code() }
    var arguments = [Code.Field("layoutSize", try size.code(of: noun))]
    if let count {
      let isRepeating = equalParts == nil
      arguments.append(.init(isRepeating ? "repeatingSubitem" : "subitem", subitems[0]))
      arguments.append(.init("count", count, needs: isRepeating ? [.ios(16)] : []))
    } else {
      arguments.append(.init("subitems", .array(subitems)))
    }
    let spacing = try item.branching { try item["interItemSpacing"].spacing() ?? .noSpacing }
    let properties: [Code.Field] = try [
      item.contentInsets(), edgeSpacing(), .init("interItemSpacing", spacing, usual: .noSpacing),
      badges(in: size.container),
    ]
    return .object(noun, .call("NSCollectionLayoutGroup.\(axis.rawValue)", arguments), properties)
  }

  private func repetitions(_ key: String) throws -> Code? {
    try item.conditions.settling { try item[key].integer() == nil } ? nil : item[key].integer(or: 1)
  }

  /// Among how many slots a group that fills itself shares its gaps. Before iOS 17, fractions ignore the gaps.
  private func slotCount(of children: [ItemTranslator], along axis: Axis, in inner: Extent, gap: Code) throws -> Code {
    let current = try item.branching {
      if try size.along(axis).selfSizes { return .integer(children.count) }
      // Where an item's other length reads this axis too, UIKit counts as if there were no gaps.
      let ignoresGaps = try children.contains { try $0.size.along(axis.other).unit == .fraction(axis) }
      let lengths = try children.map { try $0.slotLength(along: axis, in: inner) }
      return Code.call(
        "slotCount", .init("in", inner[axis]), .init("gap", ignoresGaps ? .zero : gap),
        .init("lengths", .array(lengths)), .init("scale", Extent.displayScale)
      ).needing(.slotCount, .pixelFloor)
    }
    return Code.choice(Trait.compare(.ios, .atLeast, 17).code, current, .number(1)).named("slots", type: "CGFloat")
  }

  /// What it takes of its group: some points, and a fraction of what the gaps leave.
  private func slotLength(along axis: Axis, in inner: Extent) throws -> Code {
    try item.branching {
      let dimension = try size.along(axis)
      let isShare = dimension.unit == .fraction(axis)
      let edges = try Edge.ends(of: axis).map { edge in try item["edgeSpacing"].edge(edge) { try $0.points() } }
      let points = edges.reduce(isShare ? .zero : inner.length(of: dimension), +)
      return .call("", .init("points", points), .init("fraction", isShare ? dimension.code : .zero))
    }
  }
}
