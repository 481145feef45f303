import GalleyUIKit

/// Paging banners, a grid of categories and two shelves, chosen by section index.
enum StorefrontLayout {
  static func make() -> UICollectionViewCompositionalLayout {
    UICollectionViewCompositionalLayout { index, _ in
      switch index {
      case 0: banners(width: 0.9, height: 0.5, scrolling: .groupPaging)
      case 1: categories()
      default: banners(width: 0.8, height: 0.35, scrolling: .continuous)
      }
    }
  }

  private static func banners(
    width: CGFloat, height: CGFloat, scrolling: UICollectionLayoutSectionOrthogonalScrollingBehavior
  ) -> NSCollectionLayoutSection {
    let item = NSCollectionLayoutItem(
      layoutSize: .init(widthDimension: .fractionalWidth(1), heightDimension: .fractionalHeight(1)))
    item.contentInsets.bottom = 15
    let group = NSCollectionLayoutGroup.horizontal(
      layoutSize: .init(widthDimension: .fractionalWidth(width), heightDimension: .fractionalWidth(height)),
      subitems: [item])
    group.contentInsets = .init(top: 0, leading: 15, bottom: 0, trailing: 2)
    let section = NSCollectionLayoutSection(group: group)
    section.orthogonalScrollingBehavior = scrolling
    return section
  }

  private static func categories() -> NSCollectionLayoutSection {
    let item = NSCollectionLayoutItem(
      layoutSize: .init(widthDimension: .fractionalWidth(0.33), heightDimension: .absolute(100)))
    item.contentInsets = .init(top: 0, leading: 0, bottom: 15, trailing: 15)
    let group = NSCollectionLayoutGroup.horizontal(
      layoutSize: .init(widthDimension: .fractionalWidth(1), heightDimension: .estimated(500)), subitems: [item])
    let section = NSCollectionLayoutSection(group: group)
    section.contentInsets.leading = 15
    section.boundarySupplementaryItems = [
      .init(
        layoutSize: .init(widthDimension: .fractionalWidth(1), heightDimension: .estimated(44)),
        elementKind: UICollectionView.elementKindSectionHeader, alignment: .topLeading)
    ]
    return section
  }
}
