import GalleyUIKit

/// A carousel that scales its cards, a row of widgets, and a Pinterest-style feed in a custom group.
enum DiscoverLayout {
  enum Section: Hashable {
    case carousel, widgets, pinterest
  }

  struct Picture: Hashable {
    let name: String
    /// Width over height.
    var ratio: CGFloat = 1
  }

  typealias Snapshot = NSDiffableDataSourceSnapshot<Section, Picture>

  static func make(for snapshot: Snapshot, columns: Int = 2, spacing: CGFloat = 10) -> UICollectionViewLayout {
    UICollectionViewCompositionalLayout { index, environment in
      switch snapshot.sectionIdentifiers[index] {
      case .carousel: carousel()
      case .widgets: widgets()
      case .pinterest:
        pinterest(snapshot.itemIdentifiers(inSection: .pinterest), columns: columns, spacing: spacing, in: environment)
      }
    }
  }

  private static func carousel() -> NSCollectionLayoutSection {
    let size = NSCollectionLayoutSize(widthDimension: .fractionalWidth(1), heightDimension: .fractionalWidth(1))
    let section = NSCollectionLayoutSection(group: .horizontal(layoutSize: size, subitems: [fillingItem()]))
    section.orthogonalScrollingBehavior = .continuousGroupLeadingBoundary
    section.visibleItemsInvalidationHandler = { items, offset, environment in
      let width = environment.container.contentSize.width
      for item in items where item.representedElementCategory == .cell {
        let scale = max(0.8, 1 - abs(item.frame.midX - offset.x - width / 2) / width)
        item.transform = CGAffineTransform(scaleX: scale, y: scale)
      }
    }
    return section
  }

  private static func widgets() -> NSCollectionLayoutSection {
    let item = fillingItem()
    item.contentInsets = NSDirectionalEdgeInsets(top: 0, leading: 5, bottom: 0, trailing: 5)
    let size = NSCollectionLayoutSize(widthDimension: .fractionalWidth(0.2), heightDimension: .fractionalWidth(0.3))
    let section = NSCollectionLayoutSection(group: .horizontal(layoutSize: size, subitems: [item]))
    section.orthogonalScrollingBehavior = .continuous
    section.contentInsets = NSDirectionalEdgeInsets(top: 10, leading: 5, bottom: 10, trailing: 5)
    section.boundarySupplementaryItems = [header()]
    return section
  }

  private static func pinterest(
    _ pictures: [Picture], columns: Int, spacing: CGFloat, in environment: any NSCollectionLayoutEnvironment
  ) -> NSCollectionLayoutSection {
    let insets = NSDirectionalEdgeInsets(top: 5, leading: 5, bottom: 0, trailing: 5)
    let columnWidth =
      (environment.container.effectiveContentSize.width - insets.leading - insets.trailing) / CGFloat(columns)
    var heights = [CGFloat](repeating: 0, count: columns)
    let items = pictures.map { picture in
      let column = heights.indices.min { heights[$0] < heights[$1] } ?? 0
      let height = (columnWidth - spacing) / picture.ratio + spacing
      let slot = CGRect(x: CGFloat(column) * columnWidth, y: heights[column], width: columnWidth, height: height)
      heights[column] += height
      return NSCollectionLayoutGroupCustomItem(frame: slot.insetBy(dx: spacing / 2, dy: spacing / 2))
    }
    let size = NSCollectionLayoutSize(
      widthDimension: .fractionalWidth(1), heightDimension: .absolute(heights.max() ?? 0))
    let section = NSCollectionLayoutSection(group: .custom(layoutSize: size) { _ in items })
    section.contentInsets = insets
    section.boundarySupplementaryItems = [header()]
    return section
  }

  private static func fillingItem() -> NSCollectionLayoutItem {
    NSCollectionLayoutItem(
      layoutSize: .init(widthDimension: .fractionalWidth(1), heightDimension: .fractionalHeight(1)))
  }

  private static func header() -> NSCollectionLayoutBoundarySupplementaryItem {
    let header = NSCollectionLayoutBoundarySupplementaryItem(
      layoutSize: .init(widthDimension: .fractionalWidth(1), heightDimension: .absolute(30)),
      elementKind: UICollectionView.elementKindSectionHeader, alignment: .top)
    header.contentInsets = NSDirectionalEdgeInsets(top: 0, leading: 5, bottom: 0, trailing: 5)
    return header
  }
}
