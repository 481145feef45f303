/// A cell's slot, or a group or line with the boxes in it.
struct Box {
  /// From the outer corner of the box that holds this one.
  var origin = Point.zero
  var size: Size
  /// What it was made from; `nil` in a list, a flow or a custom group.
  var slot: Slot?
  var children: [Box] = []
  /// The axis along which the children follow one another, if they do.
  var axis: Axis?
  /// The cells in it. A vacant box has none, and only keeps the others where they would be in a full group.
  var itemCount = 1
  var zIndex = 0
  /// What the cell answered when it was measured.
  var measured = PartialSize()

  var isCell: Bool { children.isEmpty }
  var isVacant: Bool { itemCount == 0 }
  var insets: EdgeInsets { slot?.insets ?? .zero }
  var edges: EdgeSpacing { slot?.item.edgeSpacing ?? EdgeSpacing() }
  var slotFrame: Rect { Rect(origin: origin, size: size) }
  var filledChildren: ArraySlice<Box> { children.prefix { !$0.isVacant } }

  /// The length with the least edge spacing around it.
  func outerLength(_ axis: Axis) -> Double { size[axis] + edges.minimum(axis) }

  /// The boxes from this one down to the cell that is `item`th in it.
  func path(toItem item: Int) -> [Box] {
    var rest = item
    for child in children {
      if rest < child.itemCount { return [self] + child.path(toItem: rest) }
      rest -= child.itemCount
    }
    return [self]
  }

  func sketch(from parent: Point, into sketch: inout GuideSketch) {
    let rect = slotFrame.moved(by: parent)
    if isCell || slot != nil { sketch.outline(isCell ? .item : .group, rect, insets: insets) }
    let filled = filledChildren
    for child in filled { child.sketch(from: rect.origin, into: &sketch) }
    guard let axis else { return }
    for (child, next) in zip(filled, filled.dropFirst()) {
      let (first, second) = (child.slotFrame.moved(by: rect.origin), next.slotFrame.moved(by: rect.origin))
      let across = first.size[axis.other] < second.size[axis.other] ? first[axis.other] : second[axis.other]
      sketch.gap(.item, Span(from: first[axis].end, to: second[axis].start), across: across, axis)
    }
  }
}
