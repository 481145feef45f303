/// Repeats a section's group until its items are placed.
struct GroupStacker {
  private let plan: GroupPlan
  private let section: LayoutSection
  private let context: SolverContext
  private let room: Size
  /// The axis along which the groups follow one another.
  private let axis: Axis

  init(_ group: LayoutItem, in section: LayoutSection, room: Size, context: SolverContext) throws {
    (self.section, self.room, self.context) = (section, room, context)
    axis = section.stackingAxis(scrolling: context.axis)
    plan = try GroupPlan(group, in: Container(room), widthLimit: room.width, context: context)
    guard section.effect != nil, plan.measures || plan.hasEstimates else { return }
    context.warn(
      .uikitLogs,
      "the effect changes cells in a section with estimated sizes, and UIKit logs that a "
        + "visibleItemsInvalidationHandler cannot; give the items and groups absolute or fractional sizes")
  }

  func strip() throws -> Strip {
    var groups = try context.deal(boxesRepeat: !plan.measures || context.hasIdenticalItems) {
      try GroupFiller(firstItem: $0, context: context).fill(plan)
    }
    for axis in Axis.allCases where plan.full.isUniform(axis) {
      let largest = groups.reduce(0) { max($0, $1.box.size[axis]) }
      for index in groups.indices { groups[index].box.stretch(axis, to: largest) }
    }
    let cross = axis.other
    let breadth = groups.lazy.map { $0.box.outerLength(cross) }.max() ?? plan.full.outerLength(cross)
    if section.isCarousel { warnOfUnevenGroups(groups.map { $0.box.size[cross] }) }

    var builder = BlockBuilder(along: axis, context: context)
    let blocks = try groups.map { group, count in
      var box = group
      let across = box.edges.offset(of: box.size[cross], in: section.isCarousel ? breadth : room[cross], along: cross)
      box.origin = Point(along: box.edges.start(axis).minimum, across: across, axis)
      let length = trim(&box) + box.edges.minimum(axis)
      return (block: try builder.block(for: box, length: length, count: count), count: count)
    }
    let widest = section.isCarousel ? breadth : breadth - plan.full.edges.minimum(cross)
    return Strip(
      .groups, blocks: blocks, along: axis, spacing: section.interGroupSpacing, breadth: widest, context: context)
  }

  /// Takes the length of its vacant slots off a partly filled group, and returns the room that it then takes.
  /// UIKit does not add the group's insets back to that room.
  private func trim(_ box: inout Box) -> Double {
    guard let row = plan.slot.row, box.isPartial, row.axis == axis || !plan.slot.hugs(axis) else {
      return box.size[axis]
    }
    // Across a row, the estimate of a slot that is never measured says nothing about the room that it would take.
    if row.axis == axis || !plan.measures {
      box.size[axis] = max(0, box.size[axis] - max(0, plan.fullReach(of: box)[axis] - box.cellReach[axis]))
    }
    return max(0, box.size[axis] - box.insets.total(axis))
  }

  private func warnOfUnevenGroups(_ lengths: [Double]) {
    guard let least = lengths.min(), let most = lengths.max(), most - least > .tolerance, plan.measures else { return }
    // A last group that is short only for want of items says nothing about measuring.
    guard lengths.dropLast().contains(where: { $0 < most - .tolerance }) || plan.full.itemCount == 1 else { return }
    let name = axis.other.lengthName
    context.warn(
      .guess,
      "the groups measure from \(least.text()) to \(most.text()) and the section takes the largest \(name), which is a "
        + "guess: UIKit measures only what has scrolled into view; "
        + "uniformAcrossSiblings on both the item and the group makes them equal",
      at: plan.slot.item.position)
  }
}
