import Foundation
import GalleyLayout

extension UICollectionView {
  /// How often an app's layout may change its mind about the sizes of its cells.
  private static let sizingPasses = 4

  /// What the data source's view measures. `original` is what an app's own layout has for it.
  func fittingSize(_ request: FittingRequest, of name: ViewName, original: UICollectionViewLayoutAttributes? = nil)
    -> PartialSize
  {
    if let stage { return fittingSize(request, of: name, original: original, on: stage) }
    let offered = offeredAttributes(for: request, of: name, original: original)
    guard let view = makeView(for: offered) else { return PartialSize() }
    return preferredSize(of: view, offered: offered, for: request)
  }

  /// They are of the layout's own class, to which a view may cast them.
  func offeredAttributes(for request: FittingRequest, of name: ViewName, original: UICollectionViewLayoutAttributes?)
    -> UICollectionViewLayoutAttributes
  {
    if let original { return original.duplicate() }
    let own = type(of: collectionViewLayout).layoutAttributesClass as? UICollectionViewLayoutAttributes.Type
    let offered = (own ?? UICollectionViewLayoutAttributes.self).make(for: name)
    let width = request.size.width ?? Self.openLength(request.estimate.width)
    let height = request.size.height ?? Self.openLength(request.estimate.height)
    offered.frame = CGRect(Rect(x: 0, y: 0, width: width, height: height))
    return offered
  }

  /// The open lengths of `request` that the view has an answer for.
  func preferredSize(
    of view: UICollectionReusableView, offered: UICollectionViewLayoutAttributes, for request: FittingRequest
  ) -> PartialSize {
    let size = view.preferredLayoutAttributesFitting(offered).size
    func measured(_ length: CGFloat, given: Double?, estimate: Double?) -> Double? {
      given == nil && Double(length) != Self.openLength(estimate) ? Double(length) : nil
    }
    return PartialSize(
      width: measured(size.width, given: request.size.width, estimate: request.estimate.width),
      height: measured(size.height, given: request.size.height, estimate: request.estimate.height))
  }

  /// Offered for a length that is asked for: a hair more than its estimate. No view measures exactly this, so one that
  /// hands it back cannot size itself.
  private static func openLength(_ estimate: Double?) -> Double { (estimate ?? 50).nextUp }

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
    let size = fittingSize(request, of: original.viewName, original: original)
    guard let height = size.height, height != original.size.height else { return nil }
    let preferred = original.duplicate()
    preferred.place.size.height = height
    return preferred
  }

  /// Whether there is an item at `indexPath`.
  func contains(_ indexPath: IndexPath) -> Bool {
    (0..<(itemCounts.element(at: indexPath.section) ?? 0)).contains(indexPath.item)
  }
}
