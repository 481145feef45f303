import Foundation
import GalleyLayout

extension UICollectionView {
  /// Offered for a length that is asked for. No view measures exactly this, so one that hands it back cannot size itself.
  private static let openLength = CGFloat(50).nextUp
  /// How often an app's layout may change its mind about the sizes of its cells.
  private static let sizingPasses = 4

  /// What a view measures: its cell design in a `Screen`, and otherwise the data source's own view.
  func fittingSize(_ request: FittingRequest, of name: ViewName) -> PartialSize {
    if let stage { return stage.content.fittingSize(request) }
    let offered = UICollectionViewLayoutAttributes.make(for: name)
    let open = Double(Self.openLength)
    offered.frame = CGRect(Rect(x: 0, y: 0, width: request.size.width ?? open, height: request.size.height ?? open))
    guard let size = makeView(for: offered)?.preferredLayoutAttributesFitting(offered).size else {
      return PartialSize()
    }
    func measured(_ length: CGFloat, given: Double?) -> Double? {
      given == nil && length != Self.openLength ? Double(length) : nil
    }
    return PartialSize(
      width: measured(size.width, given: request.size.width), height: measured(size.height, given: request.size.height))
  }

  /// Tells an app's own layout the height that each cell wants at its width, until the layout has no more changes.
  func offerPreferredSizes() {
    let layout = collectionViewLayout
    for _ in 0..<Self.sizingPasses {
      let contexts = layout.attributes(in: wholeRect).compactMap {
        original -> UICollectionViewLayoutInvalidationContext? in
        guard let preferred = preferredAttributes(for: original),
          layout.shouldInvalidateLayout(forPreferredLayoutAttributes: preferred, withOriginalAttributes: original)
        else { return nil }
        return layout.invalidationContext(forPreferredLayoutAttributes: preferred, withOriginalAttributes: original)
      }
      guard !contexts.isEmpty else { return }
      for context in contexts { layout.invalidateLayout(with: context) }
      layout.cycle.invalidate()
      layout.prepareIfNeeded()
    }
  }

  private func preferredAttributes(for original: UICollectionViewLayoutAttributes) -> UICollectionViewLayoutAttributes?
  {
    let indexPath = original.indexPath
    guard original.representedElementCategory == .cell, contains(indexPath), Rect(original.place).isFinite else {
      return nil
    }
    let request = FittingRequest(
      id: .cell(section: indexPath.section, item: indexPath.item), size: PartialSize(width: original.size.width))
    guard let height = fittingSize(request, of: original.viewName).height, height != original.size.height else {
      return nil
    }
    let preferred = original.duplicate()
    preferred.place.size.height = height
    return preferred
  }

  /// Whether there is an item at `indexPath`.
  func contains(_ indexPath: IndexPath) -> Bool {
    (0..<(itemCounts.element(at: indexPath.section) ?? 0)).contains(indexPath.item)
  }
}
