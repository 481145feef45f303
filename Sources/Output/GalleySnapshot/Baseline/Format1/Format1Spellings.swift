import GalleyLayout
import GalleyScene

/// The English that format 1 has for keys. Files in users' repositories depend on it, so it must never change.
enum Format1Spellings {
  private static let screenSettings: [String: ValueKey.Setting] = [
    "device": .device, "ios": .ios, "appearance": .appearance, "direction": .direction, "text size": .textSize,
    "font family": .fontFamily, "tint colour": .tint, "background colour": .background, "scroll": .scroll,
    "safe area": .safeArea, "content inset": .contentInset, "margins": .margins, "large title": .largeTitle,
    "selected tab": .selectedTab, "full length": .fullLength, "scroll direction": .scrollDirection,
    "section spacing": .sectionSpacing, "insets reference": .insetsReference,
  ]

  private static let sectionSettings: [String: ValueKey.Setting] = [
    "layout": .layout, "top inset": .topInset, "leading inset": .leadingInset, "bottom inset": .bottomInset,
    "trailing inset": .trailingInset, "insets reference": .insetsReference, "group spacing": .groupSpacing,
    "orthogonal scrolling": .orthogonalScrolling, "supplementaries follow insets": .supplementariesFollowInsets,
    "supplementary insets reference": .supplementaryInsetsReference, "scroll": .scroll, "cell design": .cellDesign,
    "cell padding": .cellPadding, "cell spacing": .cellSpacing, "columns": .columns, "spacing": .spacing,
    "placement": .placement, "style": .style, "appearance": .listAppearance, "header mode": .headerMode,
    "footer mode": .footerMode, "separators": .separators, "separator insets": .separatorInsets,
    "header top padding": .headerTopPadding, "line spacing": .lineSpacing, "item spacing": .itemSpacing,
    "alignment": .alignment, "minimum scale": .minimumScale, "maximum scale": .maximumScale,
    "scale slope": .scaleSlope, "minimum alpha": .minimumAlpha, "maximum alpha": .maximumAlpha,
    "alpha slope": .alphaSlope, "shift": .shift, "z index follows scale": .zIndexFollowsScale,
  ]

  /// They follow the name of a piece. `item anchor` must be tried before `anchor`.
  private static let measures: [(ending: String, measure: ValueKey.Measure)] = [
    (" width", .width), (" height", .height), (" insets", .insets), (" edge spacing", .edgeSpacing), (" axis", .axis),
    (" fill", .fill), (" item spacing", .itemSpacing), (" item anchor", .itemAnchor), (" anchor", .anchor),
    (" z index", .zIndex), (" alignment", .alignment), (" offset", .offset), (" extends boundary", .extendsBoundary),
    (" pinned", .pinned),
  ]

  private static let itemSettings: [String: ItemKey.Setting] = [
    "colour": .color, "design": .design, "selected": .selected, "ratio": .ratio, "width": .width, "height": .height,
    "span": .span, "fitting size": .fittingSize,
  ]

  static let bars: [String: NodeRole.Bar] = [
    "Navigation bar": .navigationBar, "Tab bar": .tabBar, "Status bar": .statusBar, "Home indicator": .homeIndicator,
  ]

  static func valueKey(_ name: String, isOfSection: Bool) -> ValueKey {
    if let setting = (isOfSection ? sectionSettings : screenSettings)[name] { return .setting(setting) }
    if let (ending, measure) = measures.first(where: { name.hasSuffix($0.ending) }) {
      return .piece(piece(String(name.dropLast(ending.count))), measure)
    }
    let words = name.split(separator: " ")
    if words.dropLast().last == "frame", let index = words.last.flatMap({ Int($0) }),
      case .group(let path) = piece(words.dropLast(2).joined(separator: " "))
    {
      return .customFrame(path: path, index: index)
    }
    return isOfSection ? .unknown(name) : .property(name)
  }

  /// What `key` is read back as. Format 1 cannot tell a badge of the kind `item` from an item, for one.
  static func readBack(_ key: ValueKey, isOfSection: Bool) -> ValueKey {
    switch key {
    case .property(let name): return valueKey(name, isOfSection: isOfSection)
    case .piece(.view(let kind), let measure):
      return measures.first { $0.measure == measure }.map { valueKey(kind + $0.ending, isOfSection: isOfSection) }
        ?? key
    default: return key
    }
  }

  private static func piece(_ name: String) -> ValueKey.Piece {
    let words = name.split(separator: " ", maxSplits: 1)
    let steps = words.dropFirst().flatMap { $0.split(separator: ".") }
    let path = steps.compactMap { Int($0) }
    guard path.count == steps.count else { return .view(kind: name) }
    switch words.first {
    case "group": return .group(path: path)
    case "item": return .item(path: path)
    default: return .view(kind: name)
    }
  }

  static func itemKey(_ name: String) -> ItemKey {
    if let setting = itemSettings[name] { return .setting(setting) }
    if name == "picture" { return .picture(field: "image") }
    if name.hasSuffix(" picture") { return .picture(field: String(name.dropLast(" picture".count))) }
    guard let ending = [" text", " field"].first(where: name.hasSuffix) else { return .unknown(name) }
    return .field(String(name.dropLast(ending.count)))
  }

  static func spelling(of key: ItemKey) -> String {
    switch key {
    case .setting(let setting): itemSettings.first { $0.value == setting }?.key ?? setting.rawValue
    case .field(let name): name + (name.hasSuffix("title") ? " text" : " field")
    case .picture(let field): field == "image" ? "picture" : "\(field) picture"
    case .unknown(let name): name
    }
  }
}
