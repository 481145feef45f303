/// An item or a group, resolved in its container but not yet measured.
final class Slot {
  /// How a horizontal or vertical group is divided.
  struct Row {
    let axis: Axis
    let fill: LayoutGroup.Fill
    let gap: Spacing
    /// How many slots it has, going by estimates.
    let count: Int
    /// Whether measured lengths decide where it ends, as in a row of tags.
    let wraps: Bool
    /// What the subitems are resolved against.
    let container: Container
  }

  let item: LayoutItem
  let container: Container
  let size: Size
  /// The insets that apply.
  let insets: EdgeInsets
  let row: Row?
  /// How wide a measured width can grow: the room in the nearest group around it that does not hug.
  let widthLimit: Double

  init(_ item: LayoutItem, container: Container, size: Size, row: Row?, widthLimit: Double) {
    (self.item, self.container, self.size, self.row, self.widthLimit) = (item, container, size, row, widthLimit)
    insets = item.size.applicable(item.contentInsets)
  }

  /// Whether the group is as long on `axis` as what it holds.
  func hugs(_ axis: Axis) -> Bool { row != nil && item.size[axis].selfSizes }
}

extension LayoutGroup.Fill {
  var fixedCount: Int? {
    switch self {
    case .cycle: nil
    case .count(let count), .repeating(let count): count
    }
  }
}
