import Foundation
import GalleyLayout

/// The slot of one cell.
open class NSCollectionLayoutItem: NSObject, NSCopying {
  /// The size of the slot.
  public private(set) var layoutSize: NSCollectionLayoutSize = .whole
  /// Shrinks the frame inside the slot.
  public var contentInsets: NSDirectionalEdgeInsets = .zero
  /// Room outside the slot.
  public var edgeSpacing: NSCollectionLayoutEdgeSpacing? = NSCollectionLayoutEdgeSpacing(
    leading: .fixed(0), top: .fixed(0), trailing: .fixed(0), bottom: .fixed(0))
  /// The badges anchored to it.
  public var supplementaryItems: [NSCollectionLayoutSupplementaryItem] = []

  /// Creates an item that fills its container.
  public override init() {}

  /// Creates an item.
  public required convenience init(layoutSize: NSCollectionLayoutSize) {
    self.init()
    self.layoutSize = layoutSize
  }

  /// Creates an item with badges.
  public required convenience init(
    layoutSize: NSCollectionLayoutSize, supplementaryItems: [NSCollectionLayoutSupplementaryItem]
  ) {
    self.init(layoutSize: layoutSize)
    self.supplementaryItems = supplementaryItems
  }

  /// A copy, which shares the badges.
  public func copy(with zone: NSZone? = nil) -> Any { duplicate() }

  func duplicate() -> Self {
    let copy = Self(layoutSize: layoutSize)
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
open class NSCollectionLayoutDecorationItem: NSCollectionLayoutItem {
  /// The kind that its view is registered under.
  public private(set) var elementKind: String = ""
  /// Views with a higher value are drawn later.
  public var zIndex: Int = 0

  /// A background that covers its section, less `contentInsets`.
  open class func background(elementKind: String) -> Self {
    let item = Self(layoutSize: .whole)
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
