/// Turns filled groups into blocks: their cells' frames, with badges anchored and numbered through the section.
struct BlockBuilder {
  private let context: SolverContext
  private let axis: Axis
  private var nextItem = 0
  private var earlierBadges: [String: Int] = [:]
  private var parts: [Block.Part] = []
  private var badgeCounts: [String: Int] = [:]

  init(along axis: Axis, context: SolverContext) { (self.axis, self.context) = (axis, context) }

  /// The block for the next `count` groups, which are all `box`.
  mutating func block(for box: Box, length: Double, count: Int) throws -> Block {
    (parts, badgeCounts) = ([], [:])
    try add(box, at: .zero)
    nextItem += (count - 1) * box.itemCount
    for (kind, number) in badgeCounts { earlierBadges[kind, default: 0] += count * number }
    return Block(box, length: length, parts: parts, badgeCounts: badgeCounts, along: axis)
  }

  private mutating func add(_ box: Box, at parent: Point) throws {
    let (outer, firstItem) = (box.slotFrame.moved(by: parent), nextItem)
    let frame = outer.frame(inside: box.insets)
    if box.isCell {
      parts.append(Block.Part(frame: frame, item: nextItem, slot: box.slot, zIndex: box.zIndex))
      nextItem += 1
    }
    for child in box.filledChildren { try add(child, at: outer.origin) }
    guard let slot = box.slot else { return }
    for (index, badge) in slot.item.supplementaryItems.enumerated() {
      let number = earlierBadges[badge.kind, default: 0] + badgeCounts[badge.kind, default: 0]
      badgeCounts[badge.kind, default: 0] += 1
      // An item's badge is sized in the item, but a group's in the container that the group is sized in.
      let size = try size(
        of: badge, number: number, in: box.isCell ? frame.size : slot.container.size,
        host: box.isCell ? .item(firstItem) : .group)
      let place = badge.slot(of: size, on: frame).frame(inside: badge.size.applicable(badge.contentInsets))
      parts.append(Block.Part(frame: place, item: firstItem, slot: slot, badge: (index, number)))
    }
  }

  private func size(of badge: SupplementaryItem, number: Int, in container: Size, host: Element.Host) throws -> Size {
    let size = try context.resolve(badge.size, in: Container(container), of: badge.kind, at: badge.position)
    guard badge.size.selfSizes else { return size }
    var request = FittingRequest(
      id: ElementID(.supplementary, kind: badge.kind, section: context.section, item: number), size: badge.size,
      frame: Rect(size: size).frame(inside: badge.contentInsets).size, widthLimit: context.viewport.frame.width)
    request.host = host
    return size.replaced(by: context.measure(request))
  }
}

extension SupplementaryItem {
  /// The badge's own anchor point falls on the host's, and both anchors' offsets move it.
  fileprivate func slot(of size: Size, on host: Rect) -> Rect {
    var origin = containerAnchor.offset(for: size).moved(by: itemAnchor?.offset(for: size) ?? .zero)
    for axis in Axis.allCases {
      let point = host[axis].start + host.size[axis] * containerAnchor.place(on: axis)
      origin[axis] += point - size[axis] * (itemAnchor ?? containerAnchor).place(on: axis)
    }
    return Rect(origin: origin, size: size)
  }
}

extension LayoutAnchor {
  /// The offset in points for a badge of `size`.
  func offset(for size: Size) -> Point {
    switch offset {
    case .absolute(let point): point
    case .fractional(let point): Point(x: point.x * size.width, y: point.y * size.height)
    }
  }

  /// The anchor point as a fraction of a length. Neither edge, or both, is the centre.
  fileprivate func place(on axis: Axis) -> Double {
    let (start, end) = axis == .horizontal ? (Edge.leading, Edge.trailing) : (.top, .bottom)
    return edges.contains(start) == edges.contains(end) ? 0.5 : edges.contains(start) ? 0 : 1
  }
}
