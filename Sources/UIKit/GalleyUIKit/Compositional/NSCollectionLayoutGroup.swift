import Foundation
import GalleyLayout

/// Gives the frames of a custom group.
public typealias NSCollectionLayoutGroupCustomItemProvider = (any NSCollectionLayoutEnvironment) ->
  [NSCollectionLayoutGroupCustomItem]

/// An item that holds items. As in UIKit it keeps copies of them, so later changes to a subitem do not reach it.
open class NSCollectionLayoutGroup: NSCollectionLayoutItem {
  private enum Arrangement {
    /// Made with an item's initializer, as apps do for a section with no items.
    case single
    case linear(Axis, LayoutGroup.Fill)
    case custom(NSCollectionLayoutGroupCustomItemProvider)
  }

  private var arrangement = Arrangement.single
  /// The items that it holds.
  public private(set) var subitems: [NSCollectionLayoutItem] = []
  /// The gap between its items.
  public var interItemSpacing: NSCollectionLayoutSpacing? = .fixed(0)

  private static func make(
    _ size: NSCollectionLayoutSize, _ arrangement: Arrangement, _ subitems: [NSCollectionLayoutItem]
  ) -> Self {
    let group = Self(layoutSize: size)
    (group.arrangement, group.subitems) = (arrangement, subitems.map { $0.duplicate() })
    return group
  }

  /// A row that repeats `subitems` until it is full.
  open class func horizontal(layoutSize: NSCollectionLayoutSize, subitems: [NSCollectionLayoutItem]) -> Self {
    make(layoutSize, .linear(.horizontal, .cycle), subitems)
  }

  /// A row of `count` equal items, whatever the subitem's own width.
  open class func horizontal(layoutSize: NSCollectionLayoutSize, subitem: NSCollectionLayoutItem, count: Int) -> Self {
    make(layoutSize, .linear(.horizontal, .count(count)), [subitem])
  }

  /// A row of `count` items that keep the subitem's own width.
  open class func horizontal(
    layoutSize: NSCollectionLayoutSize, repeatingSubitem subitem: NSCollectionLayoutItem, count: Int
  ) -> Self {
    make(layoutSize, .linear(.horizontal, .repeating(count)), [subitem])
  }

  /// The spelling of `horizontal(layoutSize:repeatingSubitem:count:)` in the first SDK that had it.
  open class func horizontalGroup(
    with layoutSize: NSCollectionLayoutSize, repeatingSubitem subitem: NSCollectionLayoutItem, count: Int
  ) -> Self {
    horizontal(layoutSize: layoutSize, repeatingSubitem: subitem, count: count)
  }

  /// A column that repeats `subitems` until it is full.
  open class func vertical(layoutSize: NSCollectionLayoutSize, subitems: [NSCollectionLayoutItem]) -> Self {
    make(layoutSize, .linear(.vertical, .cycle), subitems)
  }

  /// A column of `count` equal items, whatever the subitem's own height.
  open class func vertical(layoutSize: NSCollectionLayoutSize, subitem: NSCollectionLayoutItem, count: Int) -> Self {
    make(layoutSize, .linear(.vertical, .count(count)), [subitem])
  }

  /// A column of `count` items that keep the subitem's own height.
  open class func vertical(
    layoutSize: NSCollectionLayoutSize, repeatingSubitem subitem: NSCollectionLayoutItem, count: Int
  ) -> Self {
    make(layoutSize, .linear(.vertical, .repeating(count)), [subitem])
  }

  /// The spelling of `vertical(layoutSize:repeatingSubitem:count:)` in the first SDK that had it.
  open class func verticalGroup(
    with layoutSize: NSCollectionLayoutSize, repeatingSubitem subitem: NSCollectionLayoutItem, count: Int
  ) -> Self {
    vertical(layoutSize: layoutSize, repeatingSubitem: subitem, count: count)
  }

  /// A group whose frames `itemProvider` gives, once for each section.
  open class func custom(
    layoutSize: NSCollectionLayoutSize, itemProvider: @escaping NSCollectionLayoutGroupCustomItemProvider
  ) -> Self {
    make(layoutSize, .custom(itemProvider), [])
  }

  /// Always empty.
  public func visualDescription() -> String { "" }

  override func duplicate() -> Self {
    let copy = super.duplicate()
    (copy.arrangement, copy.subitems, copy.interItemSpacing) = (arrangement, subitems, interItemSpacing)
    return copy
  }

  override func value(in container: CGSize, traits: UITraitCollection) -> LayoutItem {
    var item = super.value(in: container, traits: traits)
    let inner = LayoutContainer(contentSize: layoutSize.resolved(in: container), contentInsets: contentInsets)
    switch arrangement {
    case .single:
      item.group = .linear(.horizontal, subitems: [LayoutItem(size: NSCollectionLayoutSize.whole.value)])
    case .linear(let axis, let fill):
      let values = subitems.map { $0.value(in: inner.effectiveContentSize, traits: traits) }
      item.group = .linear(axis, subitems: values, fill: fill, interItemSpacing: interItemSpacing?.value ?? .fixed(0))
    case .custom(let provider):
      let frames = provider(LayoutEnvironment(container: inner, traits: traits))
      item.group = .custom(frames.map { CustomFrame(frame: Rect($0.frame), zIndex: $0.zIndex) })
    }
    return item
  }
}

/// One frame of a custom group.
open class NSCollectionLayoutGroupCustomItem: NSObject, @unchecked Sendable {
  /// The frame, from the group's origin.
  public let frame: CGRect
  /// Views with a higher value are drawn later.
  public let zIndex: Int

  /// Creates a frame.
  public required init(frame: CGRect, zIndex: Int) {
    self.frame = frame
    self.zIndex = zIndex
  }

  /// Creates a frame with a `zIndex` of 0.
  public required convenience init(frame: CGRect) { self.init(frame: frame, zIndex: 0) }
}
