import GalleyLayout

/// Turns items, groups and supplementary items into code.
struct ItemTranslator {
  let kinds: ElementKinds

  /// `lessGaps` is the container without the gaps between the item and its siblings.
  func code(for item: LayoutItem, in container: Extent, lessGaps: Extent? = nil, depth: Int = 0) -> Code {
    let noun = Self.noun(for: item, depth: depth)
    let size = code(for: item.size, of: noun, in: container)
    let insetAxes = Axis.allCases.filter { !item.size[$0].selfSizes }
    let inner = container.resolving(item.size, lessGaps: lessGaps).removing(item.contentInsets, along: insetAxes)
      .named(noun)
    let badges = Code.array(item.supplementaryItems.map { code(for: $0, in: item.group == nil ? inner : container) })
    var properties = [Self.field(for: item.contentInsets), Self.field(for: item.edgeSpacing)]
    let value: Code
    switch item.group {
    case nil:
      value = .call(
        "NSCollectionLayoutItem", .init("layoutSize", size), .init("supplementaryItems", badges, usual: .array([])))
    case .linear(let axis, let subitems, let fill, let gap):
      var shared = inner
      shared[axis] = inner[axis] - .number(Double(Self.count(of: subitems, fill, along: axis) - 1) * gap.minimum)
      let children: [Code] = subitems.map { subitem in
        var subitem = subitem
        if case .count(let count) = fill { subitem.size[axis] = .fraction(1 / Double(count), of: axis) }
        return code(for: subitem, in: inner, lessGaps: shared, depth: depth + 1)
      }
      value = Self.group(axis, size: size, subitems: children, fill: fill)
      properties.append(.init("interItemSpacing", Self.code(for: gap), usual: Self.code(for: .fixed(0))))
    case .custom(let frames):
      let items = Code.array(frames.map(Self.code)).named("customItems")
      value = "NSCollectionLayoutGroup.custom(layoutSize: \(size)) { _ in \(items) }"
    }
    if item.group != nil { properties.append(.init("supplementaryItems", badges, usual: .array([]))) }
    return .object(noun, value, properties)
  }

  func code(for items: [BoundaryItem], in container: Extent) -> Code {
    .array(
      items.map { item in
        let noun = Names.identifier(item.kind, fallback: "boundary")
        let value = Code.call(
          "NSCollectionLayoutBoundarySupplementaryItem",
          .init("layoutSize", code(for: item.size, of: noun, in: container)),
          .init("elementKind", kinds.code(for: item.kind)), .init("alignment", .member(item.alignment)),
          .init("absoluteOffset", Self.code(for: item.absoluteOffset), usual: Self.code(for: Point.zero)))
        return .object(
          noun, value,
          [
            Self.field(for: item.contentInsets), .init("extendsBoundary", .flag(item.extendsBoundary), usual: "true"),
            .init("pinToVisibleBounds", .flag(item.pinToVisibleBounds), usual: "false"),
            .init("zIndex", .integer(item.zIndex), usual: .integer(1)),
          ])
      })
  }

  func code(for item: DecorationItem) -> Code {
    let value = Code.call(
      "NSCollectionLayoutDecorationItem.background", .init("elementKind", kinds.code(for: item.kind)))
    return .object(
      Names.identifier(item.kind, fallback: "decoration"), value.needing(.decoration(item.kind)),
      [Self.field(for: item.contentInsets), .init("zIndex", .integer(item.zIndex), usual: .integer(0))])
  }

  private func code(for item: SupplementaryItem, in container: Extent) -> Code {
    let noun = Names.identifier(item.kind, fallback: "badge")
    let value = Code.call(
      "NSCollectionLayoutSupplementaryItem", .init("layoutSize", code(for: item.size, of: noun, in: container)),
      .init("elementKind", kinds.code(for: item.kind)),
      .init("containerAnchor", Self.code(for: item.containerAnchor).named("\(noun)Anchor")),
      .init("itemAnchor", item.itemAnchor.map { Self.code(for: $0).named("\(noun)ItemAnchor") } ?? "nil", usual: "nil"))
    return .object(
      noun, value, [Self.field(for: item.contentInsets), .init("zIndex", .integer(item.zIndex), usual: .integer(1))])
  }

  private func code(for size: LayoutSize, of noun: String, in container: Extent) -> Code {
    func code(_ dimension: LayoutDimension) -> Code {
      switch dimension {
      case .absolute(let points): .call(".absolute", of: .number(points))
      case .fractionalWidth(let share): .call(".fractionalWidth", of: .number(share))
      case .fractionalHeight(let share): .call(".fractionalHeight", of: .number(share))
      case .estimated(let points): .call(".estimated", of: .number(points))
      case .uniformAcrossSiblings(let points):
        Code.call(".uniformAcrossSiblings", .init("estimate", .number(points))).needing(.ios(17))
      case .computed(let length): .call(".absolute", of: container.code(for: length))
      }
    }
    return Code.call(
      "NSCollectionLayoutSize", .init("widthDimension", code(size.width)), .init("heightDimension", code(size.height))
    ).named("\(noun)Size")
  }

  private static func noun(for item: LayoutItem, depth: Int) -> String {
    switch item.group {
    case nil: "item"
    case .linear(let axis, _, _, _) where depth > 0: axis == .horizontal ? "row" : "column"
    default: "group"
    }
  }

  private static func group(_ axis: Axis, size: Code, subitems: [Code], fill: LayoutGroup.Fill) -> Code {
    let name = "NSCollectionLayoutGroup.\(axis.rawValue)"
    let (size, first) = (Code.Field("layoutSize", size), subitems.first ?? "nil")
    switch fill {
    case .cycle: return .call(name, size, .init("subitems", .array(subitems)))
    case .count(let count): return .call(name, size, .init("subitem", first), .init("count", .integer(count)))
    case .repeating(let count):
      return Code.call(name, size, .init("repeatingSubitem", first), .init("count", .integer(count))).needing(.ios(16))
    }
  }

  /// How many slots a group has. Fractions alone fill it as often as they fit; anything else is taken to fit once.
  private static func count(of subitems: [LayoutItem], _ fill: LayoutGroup.Fill, along axis: Axis) -> Int {
    switch fill {
    case .count(let count), .repeating(let count): return count
    case .cycle: break
    }
    let shares: [Double] = subitems.compactMap { item in
      switch (item.size[axis], axis) {
      case (.fractionalWidth(let share), .horizontal), (.fractionalHeight(let share), .vertical): share
      default: nil
      }
    }
    let total = shares.reduce(0, +)
    guard shares.count == subitems.count, total > 1e-6, total <= 1 else { return subitems.count }
    return subitems.count * Int(1 / total + 1e-6)
  }
}

// MARK: Values

extension ItemTranslator {
  static func field(for insets: EdgeInsets) -> Code.Field {
    .init("contentInsets", code(for: insets), usual: code(for: EdgeInsets.zero))
  }

  static func code(for insets: EdgeInsets) -> Code {
    .call(
      "NSDirectionalEdgeInsets", .init("top", .number(insets.top)), .init("leading", .number(insets.leading)),
      .init("bottom", .number(insets.bottom)), .init("trailing", .number(insets.trailing)))
  }

  private static func field(for edges: EdgeSpacing) -> Code.Field {
    func code(_ edges: EdgeSpacing) -> Code {
      .call(
        "NSCollectionLayoutEdgeSpacing", .init("leading", self.code(for: edges.leading)),
        .init("top", self.code(for: edges.top)), .init("trailing", self.code(for: edges.trailing)),
        .init("bottom", self.code(for: edges.bottom)))
    }
    return .init("edgeSpacing", code(edges), usual: code(EdgeSpacing()))
  }

  private static func code(for spacing: Spacing) -> Code {
    switch spacing {
    case .fixed(let points): .call(".fixed", of: .number(points))
    case .flexible(let points): .call(".flexible", of: .number(points))
    }
  }

  private static func code(for point: Point) -> Code {
    .call("CGPoint", .init("x", .number(point.x)), .init("y", .number(point.y)))
  }

  private static func code(for anchor: LayoutAnchor) -> Code {
    let edges = Code.Field("edges", .array(Edge.allCases.filter(anchor.edges.contains).map(Code.member)))
    let offset: Code.Field =
      switch anchor.offset {
      case .absolute(let point): .init("absoluteOffset", code(for: point), usual: code(for: Point.zero))
      case .fractional(let point): .init("fractionalOffset", code(for: point))
      }
    return .call("NSCollectionLayoutAnchor", edges, offset)
  }

  private static func code(for custom: CustomFrame) -> Code {
    .call(
      "NSCollectionLayoutGroupCustomItem", .init("frame", code(for: custom.frame)),
      .init("zIndex", .integer(custom.zIndex), usual: .integer(0)))
  }

  static func code(for rect: Rect) -> Code {
    .call(
      "CGRect", .init("x", .number(rect.x)), .init("y", .number(rect.y)), .init("width", .number(rect.width)),
      .init("height", .number(rect.height)))
  }
}
