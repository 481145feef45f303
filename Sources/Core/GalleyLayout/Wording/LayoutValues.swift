// The inputs of a layout in words. A value keeps its name when it is 0, so that a change reads `0 → 8`.

extension LayoutDescription {
  var values: [LayoutValue] {
    [
      LayoutValue("scroll direction", scrollDirection.rawValue), LayoutValue("section spacing", interSectionSpacing),
      LayoutValue("insets reference", contentInsetsReference.rawValue),
    ] + boundaryItems.flatMap(\.values)
  }
}

extension LayoutSection {
  var values: [LayoutValue] {
    var values = body.values + contentInsets.edges.map { LayoutValue("\($0.edge.rawValue) inset", $0.length) }
    values += [
      LayoutValue("insets reference", contentInsetsReference.rawValue), LayoutValue("group spacing", interGroupSpacing),
      LayoutValue("orthogonal scrolling", orthogonalScrolling.rawValue),
    ]
    values += (effect?.values ?? []) + boundaryItems.flatMap(\.values)
    if !boundaryItems.isEmpty {
      values.append(LayoutValue("supplementaries follow insets", String(supplementariesFollowContentInsets)))
      values.append(LayoutValue("supplementary insets reference", supplementaryContentInsetsReference.rawValue))
    }
    for item in decorationItems {
      values.append(LayoutValue("\(item.kind) insets", item.contentInsets.spelling))
      values.append(LayoutValue("\(item.kind) z index", String(item.zIndex)))
    }
    return values
  }
}

extension LayoutSection.Body {
  package var name: String {
    switch self {
    case .group: "group"
    case .masonry: "masonry"
    case .list: "list"
    case .flow: "flow"
    }
  }

  fileprivate var values: [LayoutValue] {
    let own: [LayoutValue] =
      switch self {
      case .group(let group): group.values(path: [])
      case .masonry(let masonry): masonry.values
      case .list(let list): list.values
      case .flow(let flow): flow.values
      }
    return [LayoutValue("layout", name)] + own
  }
}

extension LayoutItem {
  /// `path` numbers the subitems that lead here, wherever a group has more than one.
  fileprivate func values(path: [Int]) -> [LayoutValue] {
    let number = path.isEmpty ? "" : " " + path.map(String.init).joined(separator: ".")
    let name = noun + number
    var values = size.values(of: name)
    values.append(LayoutValue("\(name) insets", contentInsets.spelling))
    values.append(LayoutValue("\(name) edge spacing", edgeSpacing.spelling))
    values += supplementaryItems.flatMap(\.values)
    switch group {
    case nil: break
    case .custom(let frames):
      for (index, custom) in frames.enumerated() {
        let order = custom.zIndex == 0 ? "" : " at z \(custom.zIndex)"
        values.append(LayoutValue("\(name) frame \(index)", custom.frame.spelling + order))
      }
    case .linear(let axis, let subitems, let fill, let gap):
      values += [LayoutValue("\(name) axis", axis.rawValue), LayoutValue("\(name) fill", fill.spelling)]
      values.append(LayoutValue(path.isEmpty ? "item spacing" : "\(name) item spacing", gap.spelling))
      for (index, subitem) in subitems.enumerated() {
        values += subitem.values(path: subitems.count > 1 || subitem.group != nil ? path + [index] : path)
      }
    }
    return values
  }
}

extension LayoutGroup.Fill {
  fileprivate var spelling: String {
    switch self {
    case .cycle: "as many as fit"
    case .count(let count): "count \(count)"
    case .repeating(let count): "repeat \(count)"
    }
  }
}

extension LayoutSize {
  fileprivate func values(of name: String) -> [LayoutValue] {
    Axis.allCases.map { LayoutValue("\(name) \($0.lengthName)", self[$0].spelling(on: $0)) }
  }
}

extension SupplementaryItem {
  fileprivate var values: [LayoutValue] {
    size.values(of: kind) + [
      LayoutValue("\(kind) insets", contentInsets.spelling), LayoutValue("\(kind) anchor", containerAnchor.spelling),
      LayoutValue("\(kind) item anchor", itemAnchor?.spelling ?? "none"),
      LayoutValue("\(kind) z index", String(zIndex)),
    ]
  }
}

extension BoundaryItem {
  fileprivate var values: [LayoutValue] {
    size.values(of: kind) + [
      LayoutValue("\(kind) insets", contentInsets.spelling), LayoutValue("\(kind) alignment", alignment.rawValue),
      LayoutValue("\(kind) offset", absoluteOffset.spelling),
      LayoutValue("\(kind) extends boundary", String(extendsBoundary)),
      LayoutValue("\(kind) pinned", String(pinToVisibleBounds)), LayoutValue("\(kind) z index", String(zIndex)),
    ]
  }
}

extension Masonry {
  fileprivate var values: [LayoutValue] {
    let columns =
      switch columns {
      case .count(let count): String(count)
      case .minWidth(let width): "at least \(width.text(places: 3)) wide"
      }
    var values = [LayoutValue("columns", columns), LayoutValue("spacing", spacing)]
    // Stored baselines have no row spacing, and must still match a masonry that has one spacing.
    if resolvedRowSpacing != spacing { values.append(LayoutValue("row spacing", resolvedRowSpacing)) }
    return values + [LayoutValue("placement", placement.rawValue), LayoutValue("style", style.rawValue)]
  }
}

extension ListConfiguration {
  fileprivate var values: [LayoutValue] {
    [
      LayoutValue("appearance", appearance.rawValue), LayoutValue("header mode", headerMode.rawValue),
      LayoutValue("footer mode", footerMode.rawValue), LayoutValue("separators", String(showsSeparators)),
      LayoutValue("separator insets", separatorInsets?.spelling ?? "automatic"),
      LayoutValue("header top padding", headerTopPadding?.text(places: 3) ?? "automatic"),
    ]
  }
}

extension Flow {
  fileprivate var values: [LayoutValue] {
    itemSize.values(of: "item") + [
      LayoutValue("line spacing", minimumLineSpacing), LayoutValue("item spacing", minimumInteritemSpacing),
      LayoutValue("alignment", align.rawValue),
    ]
  }
}

extension ScrollEffect {
  fileprivate var values: [LayoutValue] {
    var values: [LayoutValue] = []
    for case (let name, let falloff?) in [("scale", scale), ("alpha", alpha)] {
      values += [
        LayoutValue("minimum \(name)", falloff.min), LayoutValue("maximum \(name)", falloff.max),
        LayoutValue("\(name) slope", falloff.slope),
      ]
    }
    return values + [LayoutValue("shift", shift), LayoutValue("z index follows scale", String(zIndexFollowsScale))]
  }
}

extension LayoutValue {
  fileprivate init(_ name: String, _ number: Double) { self.init(name, number.text(places: 3)) }
}
