/// A slot for one cell or, when it has a `group`, for several. As in UIKit, a group is a kind of item.
package struct LayoutItem: Hashable, Sendable {
  package var size: LayoutSize
  package var contentInsets = EdgeInsets.zero
  package var edgeSpacing = EdgeSpacing()
  package var supplementaryItems: [SupplementaryItem] = []
  package var group: LayoutGroup?
  package var position: FilePosition?

  package init(size: LayoutSize, group: LayoutGroup? = nil) { (self.size, self.group) = (size, group) }
}

/// How a group fills itself.
package enum LayoutGroup: Hashable, Sendable {
  case linear(Axis, subitems: [LayoutItem], fill: Fill = .cycle, interItemSpacing: Spacing = .fixed(0))
  /// Frames from the group's outer origin.
  case custom([CustomFrame])

  package enum Fill: Hashable, Sendable {
    /// `subitems:`, repeated until the group is full.
    case cycle
    /// `subitem:count:`, which overwrites the item's length.
    case count(Int)
    /// `repeatingSubitem:count:`, which keeps it.
    case repeating(Int)
  }
}

package struct CustomFrame: Hashable, Sendable {
  package var frame: Rect
  package var zIndex: Int

  package init(frame: Rect, zIndex: Int = 0) { (self.frame, self.zIndex) = (frame, zIndex) }
}
