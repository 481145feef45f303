import Foundation
import GalleyLayout

extension UICollectionView {
  /// The attributes of a cell.
  public func layoutAttributesForItem(at indexPath: IndexPath) -> UICollectionViewLayoutAttributes? {
    collectionViewLayout.prepareIfNeeded()
    return collectionViewLayout.layoutAttributesForItem(at: indexPath)
  }

  /// The attributes of a header, footer or badge.
  public func layoutAttributesForSupplementaryElement(ofKind kind: String, at indexPath: IndexPath)
    -> UICollectionViewLayoutAttributes?
  {
    collectionViewLayout.prepareIfNeeded()
    return collectionViewLayout.layoutAttributesForSupplementaryView(ofKind: kind, at: indexPath)
  }

  /// The topmost item at a point of the content.
  public func indexPathForItem(at point: CGPoint) -> IndexPath? {
    let cells = attributes(in: CGRect(origin: point, size: CGSize(width: 1, height: 1)), ofKind: nil)
    return cells.filter { $0.frame.contains(point) }.max { $0.zIndex < $1.zIndex }?.indexPath
  }

  /// The items in sight.
  public var indexPathsForVisibleItems: [IndexPath] { attributes(in: bounds, ofKind: nil).map(\.indexPath) }

  /// The supplementary views of a kind that are in sight.
  public func indexPathsForVisibleSupplementaryElements(ofKind elementKind: String) -> [IndexPath] {
    attributes(in: bounds, ofKind: elementKind).map(\.indexPath)
  }

  /// New cells from the data source, for the items in sight.
  public var visibleCells: [UICollectionViewCell] {
    attributes(in: bounds, ofKind: nil).compactMap { makeView(for: $0) as? UICollectionViewCell }
  }

  /// A new cell from the data source, if the item is in sight.
  public func cellForItem(at indexPath: IndexPath) -> UICollectionViewCell? {
    attributes(in: bounds, ofKind: nil).first { $0.indexPath == indexPath }.flatMap(makeView) as? UICollectionViewCell
  }

  /// A new supplementary view from the data source, if it is in sight.
  public func supplementaryView(forElementKind elementKind: String, at indexPath: IndexPath)
    -> UICollectionReusableView?
  {
    attributes(in: bounds, ofKind: elementKind).first { $0.indexPath == indexPath }.flatMap(makeView)
  }

  /// New supplementary views from the data source, for those of a kind that are in sight.
  public func visibleSupplementaryViews(ofKind elementKind: String) -> [UICollectionReusableView] {
    attributes(in: bounds, ofKind: elementKind).compactMap(makeView)
  }

  /// Has no effect: a screen's content says what is selected.
  public func selectItem(at indexPath: IndexPath?, animated: Bool, scrollPosition: ScrollPosition) {}

  /// Has no effect.
  public func deselectItem(at indexPath: IndexPath, animated: Bool) {}

  /// The item that a cell in sight shows.
  public func indexPath(for cell: UICollectionViewCell) -> IndexPath? { indexPathForItem(at: cell.center) }

  /// Scrolls at once to an item. A carousel takes the resting place that shows it.
  public func scrollToItem(at indexPath: IndexPath, at scrollPosition: ScrollPosition, animated: Bool) {
    guard let frame = layoutAttributesForItem(at: indexPath)?.frame else { return }
    if let solution = collectionViewLayout.solved?.solution, solution.sections[indexPath.section].carousel != nil {
      var request = ScrollRequest()
      request.sections[indexPath.section] = ScrollRequest.Entry(.item(indexPath.item))
      sectionOffsets[indexPath.section] = try? solution.offsets(for: request).sections[indexPath.section]
    }
    let places: [ScrollPosition] =
      scrollAxis == .vertical ? [.top, .centeredVertically, .bottom] : [.left, .centeredHorizontally, .right]
    guard let place = places.firstIndex(where: scrollPosition.contains) else { return }
    let (clear, share) = (bounds.inset(by: adjustedContentInset), CGFloat(place) / 2)
    var offset = contentOffset
    offset[scrollAxis] += frame.origin[scrollAxis] - clear.origin[scrollAxis]
    offset[scrollAxis] += (frame.size[scrollAxis] - clear.size[scrollAxis]) * share
    let length = max(0, collectionViewLayout.collectionViewContentSize[scrollAxis] - clear.size[scrollAxis])
    contentOffset = contentOffset(at: min(max(0, distance(to: offset)), length))
  }

  /// The cells, for no kind, or the supplementary views in `rect`. There are none while the layout is working, so a
  /// layout that asks about visible cells does not end up asking itself.
  private func attributes(in rect: CGRect, ofKind kind: String?) -> [UICollectionViewLayoutAttributes] {
    guard !collectionViewLayout.cycle.isPreparing, !collectionViewLayout.cycle.isAnswering else { return [] }
    return collectionViewLayout.attributes(in: rect).filter {
      $0.representedElementKind == kind && $0.representedElementCategory != .decorationView
        && CGRectIntersectsRect($0.frame, rect)
    }
  }
}
