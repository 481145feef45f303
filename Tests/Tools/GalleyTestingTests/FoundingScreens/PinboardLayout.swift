import GalleyUIKit

protocol PinboardLayoutDelegate: AnyObject {
  func collectionView(_ collectionView: UICollectionView, heightForPinAt indexPath: IndexPath) -> CGFloat
}

/// Two columns, as a layout subclass that asks a delegate for heights and caches its attributes.
final class PinboardLayout: UICollectionViewLayout {
  weak var delegate: (any PinboardLayoutDelegate)?
  var fillsShortestColumn = false

  private let columns = 2
  private let padding: CGFloat = 6
  private var cache: [UICollectionViewLayoutAttributes] = []
  private var bottoms: [CGFloat] = []

  private var contentWidth: CGFloat {
    collectionView.map { $0.bounds.inset(by: $0.adjustedContentInset).width } ?? 0
  }

  override var collectionViewContentSize: CGSize { CGSize(width: contentWidth, height: bottoms.max() ?? 0) }

  override func prepare() {
    guard cache.isEmpty, let collectionView else { return }
    let columnWidth = contentWidth / CGFloat(columns)
    bottoms = Array(repeating: 0, count: columns)
    for item in 0..<collectionView.numberOfItems(inSection: 0) {
      let indexPath = IndexPath(item: item, section: 0)
      let column = fillsShortestColumn ? bottoms.indices.min { bottoms[$0] < bottoms[$1] } ?? 0 : item % columns
      let height = (delegate?.collectionView(collectionView, heightForPinAt: indexPath) ?? 180) + 2 * padding
      let slot = CGRect(x: CGFloat(column) * columnWidth, y: bottoms[column], width: columnWidth, height: height)
      let attributes = UICollectionViewLayoutAttributes(forCellWith: indexPath)
      attributes.frame = slot.insetBy(dx: padding, dy: padding)
      cache.append(attributes)
      bottoms[column] = slot.maxY
    }
  }

  override func layoutAttributesForElements(in rect: CGRect) -> [UICollectionViewLayoutAttributes]? {
    cache.filter { $0.frame.intersects(rect) }
  }

  override func layoutAttributesForItem(at indexPath: IndexPath) -> UICollectionViewLayoutAttributes? {
    cache[indexPath.item]
  }
}
