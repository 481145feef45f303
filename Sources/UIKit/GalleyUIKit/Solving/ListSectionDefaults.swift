import Foundation
import GalleyLayout

/// What a list section starts with. The solver supplies these things itself, so it is told only what the app changed.
struct ListSectionDefaults {
  let configuration: UICollectionLayoutListConfiguration
  let insets: NSDirectionalEdgeInsets
  private(set) var boundaryItems: [NSCollectionLayoutBoundarySupplementaryItem] = []

  private var list: ListConfiguration
  /// `boundaryItems`, before the app could change them.
  private var systemItems: [BoundaryItem] = []

  init(_ configuration: UICollectionLayoutListConfiguration) {
    self.configuration = configuration
    list = ListConfiguration(appearance: ListConfiguration.Appearance.allCases[configuration.appearance.rawValue])
    list.headerMode = ListConfiguration.HeaderMode.allCases[configuration.headerMode.rawValue]
    list.footerMode = ListConfiguration.FooterMode.allCases[configuration.footerMode.rawValue]
    list.headerTopPadding = configuration.headerTopPadding.map { Double($0) }

    let metrics = ListMetrics(list.appearance, in: Simulation.current.environment)
    // An inset that is 0, or that depends on the section's place, reads as next to 0, so that assigning 0 is a change.
    let unset = CGFloat.leastNormalMagnitude
    let side = max(unset, metrics.sideMargin)
    insets = NSDirectionalEdgeInsets(top: unset, leading: side, bottom: unset, trailing: side)
    if list.headerMode == .supplementary {
      add(
        UICollectionView.elementKindSectionHeader, height: metrics.headerHeight, at: .top, pins: metrics.hasPlainHeaders
      )
    }
    if list.footerMode == .supplementary {
      add(
        UICollectionView.elementKindSectionFooter, height: metrics.footerHeight, at: .bottom,
        pins: metrics.hasPlainHeaders)
    }
  }

  private mutating func add(_ kind: String, height: Double, at alignment: NSRectAlignment, pins: Bool) {
    let size = NSCollectionLayoutSize(widthDimension: .fractionalWidth(1), heightDimension: .estimated(height))
    let item = NSCollectionLayoutBoundarySupplementaryItem(layoutSize: size, elementKind: kind, alignment: alignment)
    (item.pinToVisibleBounds, item.zIndex) = (pins, 200)
    boundaryItems.append(item)
    systemItems.append(item.boundary(in: .zero))
  }

  /// Makes `section` a list, with the insets and boundary items in which it differs from the system's.
  func apply(to section: inout LayoutSection, index: Int, itemCount: Int) {
    var list = list
    let edges: [(Edge, WritableKeyPath<EdgeInsets, Double>)] = [
      (.top, \.top), (.leading, \.leading), (.bottom, \.bottom), (.trailing, \.trailing),
    ]
    for (edge, inset) in edges {
      if section.contentInsets[keyPath: inset] == EdgeInsets(insets)[keyPath: inset] {
        section.contentInsets[keyPath: inset] = 0
      } else {
        list.replacedInsets.insert(edge)
      }
    }

    let kinds = section.boundaryItems.map(\.kind)
    if list.headerMode == .supplementary, !kinds.contains(UICollectionView.elementKindSectionHeader) {
      list.headerMode = .none
    }
    if !kinds.contains(UICollectionView.elementKindSectionFooter) { list.footerMode = .none }
    section.boundaryItems.removeAll(where: systemItems.contains)

    let common = separator(below: configuration.separatorConfiguration, above: configuration.separatorConfiguration)
    (list.showsSeparators, list.separatorInsets) = (common.isShown, common.insets)
    list.rowSeparators = rowSeparators(inSection: index, count: itemCount).filter { $0.value != common }
    section.body = .list(list)
  }

  private func rowSeparators(inSection section: Int, count: Int) -> [Int: ListConfiguration.Separator] {
    guard let handler = configuration.itemSeparatorHandler else { return [:] }
    let rows = (0..<count).map { handler(IndexPath(item: $0, section: section), configuration.separatorConfiguration) }
    return Dictionary(
      uniqueKeysWithValues: rows.indices.map { ($0, separator(below: rows[$0], above: rows.element(at: $0 + 1))) })
  }

  /// The line between two rows, which the upper one draws.
  private func separator(below upper: UIListSeparatorConfiguration, above lower: UIListSeparatorConfiguration?)
    -> ListConfiguration.Separator
  {
    let isShown = upper.bottomSeparatorVisibility != .hidden || lower?.topSeparatorVisibility == .visible
    let (given, automatic) = (upper.bottomSeparatorInsets, UIListSeparatorConfiguration.automaticInsets)
    let margin = ListMetrics(list.appearance, in: Simulation.current.environment).contentMargin
    let insets = EdgeInsets(
      leading: given.leading == automatic.leading ? margin : given.leading,
      trailing: given.trailing == automatic.trailing ? 0 : given.trailing)
    return ListConfiguration.Separator(
      isShown: configuration.showsSeparators && isShown, insets: given == automatic ? nil : insets)
  }
}
