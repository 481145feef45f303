import GalleyLayout
import GalleyScene
import GalleyScreen

/// Turns one section into code.
struct SectionTranslator {
  private let section: LayoutSection
  private let content: SectionContent
  private let items: ItemTranslator
  /// The direction in which the layout scrolls.
  private let axis: Axis
  private let reference: InsetsReference
  private let container: Extent

  init(_ section: LayoutSection, showing content: SectionContent, in layout: LayoutDescription, items: ItemTranslator) {
    (self.section, self.content, self.items, axis) = (section, content, items, layout.scrollDirection)
    let reference = section.reference(inheriting: layout.contentInsetsReference, scrolling: axis)
    let isInherited = reference == layout.contentInsetsReference
    self.reference = isInherited ? section.contentInsetsReference : reference
    container = isInherited ? .provided : Extent(collectionViewWithin: reference, scrolling: axis)
  }

  var code: Code {
    let (value, own) = body
    let effect = section.effect.map { EffectTranslator($0, along: stackingAxis).code }
    let shared: [Code.Field] = [
      .init("contentInsetsReference", .member(reference), usual: ".automatic"),
      .init("decorationItems", .array(section.decorationItems.map(items.code)), usual: .array([])),
      .init("visibleItemsInvalidationHandler", effect ?? "nil", usual: "nil"),
    ]
    return .object("section", value, own + shared)
  }

  private var stackingAxis: Axis { section.stackingAxis(scrolling: axis) }

  /// What the cells are sized in.
  private var room: Extent { container.removing(section.contentInsets, along: [stackingAxis.other]).named("content") }

  /// What makes the section, and the properties that depend on its kind.
  private var body: (Code, [Code.Field]) {
    switch section.body {
    case .group(let group):
      let behavior = Code.Field("orthogonalScrollingBehavior", .member(section.orthogonalScrolling), usual: ".none")
      return section(of: items.code(for: group, in: room), spacing: section.interGroupSpacing, more: [behavior])
    case .masonry(let masonry): return section(of: group(for: masonry))
    case .flow(let flow):
      guard let row = selfSizingRow(for: flow) else { return section(of: group(for: flow)) }
      return section(of: items.code(for: row, in: room), spacing: flow.minimumLineSpacing)
    case .list(let list): return body(of: list)
    }
  }

  private func section(of group: Code, spacing: Double = 0, more: [Code.Field] = []) -> (Code, [Code.Field]) {
    let own: [Code.Field] = [
      ItemTranslator.field(for: section.contentInsets), .init("interGroupSpacing", .number(spacing), usual: .number(0)),
    ]
    let group = Code(.variable("sectionGroup", type: "NSCollectionLayoutGroup"), [group])
    return (.call("NSCollectionLayoutSection", .init("group", group)), own + more + boundary(section.boundaryItems))
  }

  /// A flow's header and footer span the view, and one of no length is no view.
  private func boundary(_ all: [BoundaryItem], operation: String = "=") -> [Code.Field] {
    let views = all.filter { !section.isFlow || $0.size[axis] != .absolute(0) }
    let own = section.supplementaryContentInsetsReference
    let reference: InsetsReference = section.isFlow && own == .automatic && !views.isEmpty ? .none : own
    let follows = section.supplementariesFollowContentInsets
    let extent: Extent =
      reference != .automatic
      ? Extent(collectionViewWithin: reference, scrolling: axis)
      : container.removing(section.contentInsets, along: follows ? [axis.other] : [])
    return [
      .init("boundarySupplementaryItems", items.code(for: views, in: extent), usual: .array([]), operation: operation),
      .init("supplementariesFollowContentInsets", .flag(follows), usual: "true"),
      .init("supplementaryContentInsetsReference", .member(reference), usual: ".automatic", needs: [.ios(16)]),
    ]
  }

  // MARK: Masonry and flows

  private var direction: Code.Field {
    .init("isHorizontal", .flag(axis == .horizontal), usual: "false", needs: [.horizontalFrames])
  }

  private func group(for masonry: Masonry) -> Code {
    let columns: Code =
      switch masonry.columns {
      case .count(let count): .call(".count", of: .integer(count))
      case .minWidth(let width): .call(".minWidth", of: .number(width))
      }
    let settings = Code.call(
      "Masonry", .init("columns", columns), .init("spacing", .number(masonry.spacing), usual: .number(0)),
      .init("isPadded", .flag(masonry.style == .padded), usual: "false"),
      .init("isRoundRobin", .flag(masonry.placement == .roundRobin), usual: "false"), direction
    ).named("masonry")
    let group: Code = "\(settings).group(for: items, width: \(room[axis.other]), scale: \(Extent.displayScale))"
    return group.needing(.masonry).named("group")
  }

  private func group(for flow: Flow) -> Code {
    let settings = Code.call(
      "Flow", .init("lineSpacing", .number(flow.minimumLineSpacing)),
      .init("interitemSpacing", .number(flow.minimumInteritemSpacing)),
      .init("alignment", .member(flow.align), usual: ".justified"), direction
    ).named("flow")
    let size = room.resolving(flow.itemSize)
    let itemSize = Code.call("CGSize", .init("width", size.width), .init("height", size.height)).named("itemSize")
    let group: Code = "\(settings).group(for: sizes(\(itemSize)), width: \(room[axis.other]))"
    return group.needing(.flow).named("group")
  }

  /// The group that wraps as `flow` does, if it is one of tags: UIKit then measures the cells itself.
  private func selfSizingRow(for flow: Flow) -> LayoutItem? {
    guard axis == .vertical, flow.align == .leading, case .estimated = flow.itemSize.width else { return nil }
    if case .listed(let items) = content.items,
      items.contains(where: { $0.size != PartialSize() || $0.fittingSize.height != nil })
    {
      return nil
    }
    switch flow.itemSize.height {
    case .absolute, .estimated:
      return LayoutItem(
        size: LayoutSize(width: .fractionalWidth(1), height: flow.itemSize.height),
        group: .linear(
          .horizontal, subitems: [LayoutItem(size: flow.itemSize)],
          interItemSpacing: .fixed(flow.minimumInteritemSpacing)))
    default: return nil
    }
  }

  // MARK: Lists

  private func body(of list: ListConfiguration) -> (Code, [Code.Field]) {
    let separatorInsets: Code = list.separatorInsets.map(ItemTranslator.code) ?? "nil"
    let configuration = Code.object(
      "configuration", .call("UICollectionLayoutListConfiguration", .init("appearance", .member(list.appearance))),
      [
        .init("headerMode", .member(list.headerMode), usual: ".none"),
        .init("footerMode", .member(list.footerMode), usual: ".none"),
        .init("headerTopPadding", list.headerTopPadding.map(Code.number) ?? "nil", usual: "nil"),
        .init("showsSeparators", .flag(list.showsSeparators), usual: "true"),
        .init("separatorConfiguration.bottomSeparatorInsets", separatorInsets, usual: "nil"),
      ], keyword: "var")
    let value = Code.call(
      "NSCollectionLayoutSection.list", .init("using", configuration), .init("layoutEnvironment", "environment"))

    // An edge that the spec leaves at 0 keeps the list's own inset.
    let insets = section.contentInsets
    var properties: [Code.Field] = zip(Edge.allCases, [insets.top, insets.leading, insets.bottom, insets.trailing]).map
    {
      .init("contentInsets.\($0.rawValue)", .number($1), usual: .number(0))
    }
    properties.append(.init("interGroupSpacing", .number(section.interGroupSpacing), usual: .number(0)))
    return (value.needing(.environment, .list), properties + boundary(of: list))
  }

  /// The section's boundary items join the list's own header and footer, or take their place.
  private func boundary(of list: ListConfiguration) -> [Code.Field] {
    let size = LayoutSize(width: .fractionalWidth(1), height: .estimated(44))
    var own: [BoundaryItem] = []
    if list.headerMode == .supplementary { own.append(BoundaryItem(kind: "header", size: size, alignment: .top)) }
    if list.footerMode == .supplementary { own.append(BoundaryItem(kind: "footer", size: size, alignment: .bottom)) }
    let kept = own.filter { item in !section.boundaryItems.contains { $0.kind == item.kind } }
    guard kept.count < own.count else { return boundary(section.boundaryItems, operation: own.isEmpty ? "=" : "+=") }
    return boundary(section.boundaryItems + kept)
  }
}
