import Foundation
import GalleyLayout

/// The slot of one cell.
public class NSCollectionLayoutItem: NSObject, NSCopying {
  /// The size of the slot.
  public internal(set) var layoutSize: NSCollectionLayoutSize
  /// Shrinks the frame inside the slot.
  public var contentInsets: NSDirectionalEdgeInsets = .zero
  /// Room outside the slot.
  public var edgeSpacing: NSCollectionLayoutEdgeSpacing? = NSCollectionLayoutEdgeSpacing(
    leading: .fixed(0), top: .fixed(0), trailing: .fixed(0), bottom: .fixed(0))
  /// The badges anchored to it.
  public var supplementaryItems: [NSCollectionLayoutSupplementaryItem] = []

  required init(size: NSCollectionLayoutSize) { layoutSize = size }

  /// Creates an item.
  public convenience init(layoutSize: NSCollectionLayoutSize) { self.init(size: layoutSize) }

  /// Creates an item with badges.
  public convenience init(layoutSize: NSCollectionLayoutSize, supplementaryItems: [NSCollectionLayoutSupplementaryItem])
  {
    self.init(size: layoutSize)
    self.supplementaryItems = supplementaryItems
  }

  /// A copy, which shares the badges.
  public func copy(with zone: NSZone? = nil) -> Any { duplicate() }

  func duplicate() -> Self {
    let copy = Self(size: layoutSize)
    (copy.contentInsets, copy.edgeSpacing, copy.supplementaryItems) = (contentInsets, edgeSpacing, supplementaryItems)
    return copy
  }

  /// The solver's item. Custom groups ask their providers, in a container resolved against `container`.
  func value(in container: CGSize, traits: UITraitCollection) -> LayoutItem {
    var item = LayoutItem(size: layoutSize.value)
    item.contentInsets = EdgeInsets(contentInsets)
    item.edgeSpacing = edgeSpacing?.value ?? EdgeSpacing()
    item.supplementaryItems = supplementaryItems.map(\.badge)
    return item
  }
}

/// A section's background.
public final class NSCollectionLayoutDecorationItem: NSCollectionLayoutItem {
  /// The kind that its view is registered under.
  public private(set) var elementKind: String = ""
  /// Views with a higher value are drawn later.
  public var zIndex: Int = 0

  /// A background that covers its section, less `contentInsets`.
  public static func background(elementKind: String) -> Self {
    let item = Self(size: .whole)
    item.elementKind = elementKind
    return item
  }

  override func duplicate() -> Self {
    let copy = super.duplicate()
    (copy.elementKind, copy.zIndex) = (elementKind, zIndex)
    return copy
  }

  var decoration: DecorationItem {
    var item = DecorationItem(kind: elementKind)
    (item.contentInsets, item.zIndex) = (EdgeInsets(contentInsets), zIndex)
    return item
  }
}
