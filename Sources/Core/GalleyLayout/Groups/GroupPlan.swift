/// A group and all that is in it, resolved once for a section.
struct GroupPlan {
  let slot: Slot
  /// The plans of the subitems that take turns in it.
  let cycle: [GroupPlan]
  /// The box when every slot is filled and nothing is measured.
  let full: Box
  /// How far the cells of `full` reach from its outer corner.
  let reach: Size
  /// Whether anything in it is measured, so that two groups can differ.
  let measures: Bool
  /// Whether it, or any item or group in it, has an estimated length.
  let hasEstimates: Bool

  init(_ item: LayoutItem, in container: Container, widthLimit: Double, context: SolverContext) throws {
    let size = try context.resolve(item.size, in: container, of: item.noun, at: item.position)
    let inner = Rect(size: size).inset(by: item.size.applicable(item.contentInsets)).size
    try Self.checkRoom(in: item, size: size, inner: inner, context: context)
    let fitting = RowFitting(item, inner: inner, context: context)
    let row = try fitting?.row()
    slot = Slot(
      item, container: container, size: size, row: row, widthLimit: widthLimit - item.edgeSpacing.minimum(.horizontal))

    if let fitting, let row {
      let used = fitting.cycle.prefix(row.wraps ? .max : row.count)
      let limit = slot.hugs(.horizontal) ? slot.widthLimit : inner.width
      cycle = try used.map { try GroupPlan($0, in: row.container, widthLimit: limit, context: context) }
      full = try Box(slot, cycle: cycle, context: context, take: { $0.full }, putBack: { _ in })
    } else {
      cycle = []
      full = Box(bare: slot)
    }
    reach = Self.reach(of: full, cycle: cycle)
    hasEstimates = item.size.selfSizes || cycle.contains { $0.hasEstimates }
    measures =
      item.group == nil && item.size.selfSizes || item.supplementaryItems.contains { $0.size.selfSizes }
      || cycle.contains { $0.measures }
    warnOfSurprises(in: context)
  }

  /// How far the cells of a group would reach if its vacant slots were filled too.
  func fullReach(of box: Box) -> Size { Self.reach(of: box, cycle: cycle) }

  private static func reach(of box: Box, cycle: [GroupPlan]) -> Size {
    guard !cycle.isEmpty else { return box.cellReach }
    var reach = Size(width: -.infinity, height: -.infinity)
    for (index, child) in box.children.enumerated() {
      let plan = cycle[index % cycle.count]
      let own =
        child.isCell ? child.cellReach : child.isVacant || !plan.measures ? plan.reach : plan.fullReach(of: child)
      reach = reach.covering(own, at: child.origin)
    }
    return reach
  }

  private static func checkRoom(in item: LayoutItem, size: Size, inner: Size, context: SolverContext) throws {
    guard case .linear = item.group else { return }
    for axis in Axis.allCases where inner[axis] <= 0 && inner[axis] < size[axis] {
      throw context.failure(
        "the group's insets leave its items no room, on which UIKit raises: its \(axis.lengthName) is "
          + "\(Sum(size[axis]).minus(item.contentInsets, along: axis)); make its contentInsets smaller",
        at: item.position)
    }
  }
}

extension Box {
  /// A cell's slot, or a custom group with all of its frames.
  fileprivate init(bare slot: Slot) {
    self.init(size: slot.size, slot: slot)
    guard case .custom(let frames) = slot.item.group else { return }
    children = frames.map { Box(origin: $0.frame.origin, size: $0.frame.size, zIndex: $0.zIndex) }
    itemCount = frames.count
  }

  /// How far the cells that are filled, and their edge spacing, reach from the outer corner.
  var cellReach: Size {
    guard isCell else {
      let nothing = Size(width: -.infinity, height: -.infinity)
      return filledChildren.reduce(nothing) { $0.covering($1.cellReach, at: $1.origin) }
    }
    let frame = Rect(size: size).frame(inside: insets)
    return Size(width: frame.maxX + edges.trailing.minimum, height: frame.maxY + edges.bottom.minimum)
  }
}

extension Size {
  fileprivate func covering(_ other: Size, at origin: Point) -> Size {
    Size(width: max(width, origin.x + other.width), height: max(height, origin.y + other.height))
  }
}
