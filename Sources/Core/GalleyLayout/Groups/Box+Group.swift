// Filling a horizontal or vertical group, and setting its boxes in their places.

extension Box {
  /// Fills the group of `slot` with the boxes that `take` makes. One that does not fit goes to `putBack`.
  init(
    _ slot: Slot, cycle: [GroupPlan], context: SolverContext, take: (GroupPlan) throws -> Box, putBack: (Box) -> Void
  ) throws {
    self.init(size: slot.size, slot: slot)
    guard let row = slot.row else { return }
    axis = row.axis
    if !row.wraps { try context.spend(slots: row.count, at: slot.item.position) }
    var used = UsedLength(row)
    while row.wraps || children.count < row.count {
      if row.wraps { try context.spend(slots: 1, at: slot.item.position) }
      let plan = cycle[children.count % cycle.count]
      let child = try take(plan)
      // A nested group that the items run out in has to fit as a full one would.
      let isShort = !child.isVacant && child.itemCount < plan.full.itemCount && plan.slot.row?.wraps == false
      let fitted = isShort ? plan.full : child
      if row.wraps, used.adding(fitted) > row.container.size[row.axis] + .tolerance, !children.isEmpty {
        putBack(child)
        break
      }
      children.append(child)
    }
    itemCount = children.reduce(0) { $0.saturating(plus: $1.itemCount) }
    matchSiblings()
    hug(row)
    placeChildren(row)
  }

  /// Whether some slot of the group has no item.
  var isPartial: Bool { children.last.map { $0.isVacant || $0.isPartial } ?? false }

  func isUniform(_ axis: Axis) -> Bool { slot?.item.size[axis].isUniform ?? false }

  /// Grows the box to `length`, and with it the uniform children that span it.
  mutating func stretch(_ axis: Axis, to length: Double) {
    guard length > size[axis] else { return }
    size[axis] = length
    guard let row = slot?.row else { return }
    let spans = axis != row.axis || (row.count == 1 && !row.wraps)
    for index in children.indices where spans && children[index].isUniform(axis) {
      children[index].stretch(axis, to: length - children[index].edges.minimum(axis))
    }
    placeChildren(row)
  }

  private mutating func matchSiblings() {
    for axis in Axis.allCases where children.contains(where: { $0.isUniform(axis) }) {
      let largest = filledChildren.reduce(0) { max($0, $1.size[axis]) }
      for index in children.indices where children[index].isUniform(axis) { children[index].stretch(axis, to: largest) }
    }
  }

  private mutating func hug(_ row: Slot.Row) {
    let (axis, cross) = (row.axis, row.axis.other)
    if slot?.hugs(axis) == true {
      children = Array(filledChildren)
      size[axis] = max(0, children.reduce(-row.gap.minimum) { $0 + $1.outerLength(axis) + row.gap.minimum })
    }
    if slot?.hugs(cross) == true { size[cross] = filledChildren.reduce(0) { max($0, $1.outerLength(cross)) } }
  }

  /// What is left of the group's length goes in equal shares to its flexible gaps and edges.
  private mutating func placeChildren(_ row: Slot.Row) {
    let (axis, cross) = (row.axis, row.axis.other)
    let inner = Rect(size: size).inset(by: insets)
    let gaps = Double(children.count - 1)
    let least = children.reduce(gaps * row.gap.minimum) { $0 + $1.outerLength(axis) }
    let shares = children.reduce(gaps * row.gap.shares) { $0 + $1.edges.shares(axis) }
    let share = shares > 0 ? (inner.size[axis] - least) / shares : 0
    var position = inner[axis].start
    for index in children.indices {
      let (edges, size) = (children[index].edges, children[index].size)
      position += edges.start(axis).length(share: share)
      let across = inner[cross].start + edges.offset(of: size[cross], in: inner.size[cross], along: cross)
      children[index].origin = Point(along: position, across: across, axis)
      position += size[axis] + edges.end(axis).length(share: share) + row.gap.length(share: share)
    }
  }
}

/// The length of a row as it fills, in which every uniform box counts as much as the largest box so far.
private struct UsedLength {
  private let row: Slot.Row
  private var settled: Double
  private var uniformCount = 0.0
  private var largest = 0.0

  init(_ row: Slot.Row) { (self.row, settled) = (row, -row.gap.minimum) }

  mutating func adding(_ box: Box) -> Double {
    settled += row.gap.minimum + box.edges.minimum(row.axis)
    if box.isUniform(row.axis) { uniformCount += 1 } else { settled += box.size[row.axis] }
    if !box.isVacant { largest = max(largest, box.size[row.axis]) }
    return settled + uniformCount * max(largest, box.size[row.axis])
  }
}
