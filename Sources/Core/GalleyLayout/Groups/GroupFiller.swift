/// Hands a section's items to the slots of one group, depth first, and measures those that self-size.
final class GroupFiller {
  private let context: SolverContext
  private let itemCount: Int
  private var next: Int

  init(firstItem: Int, context: SolverContext) {
    (self.context, itemCount, next) = (context, context.itemCount, firstItem)
  }

  func fill(_ plan: GroupPlan) throws -> Box {
    let left = itemCount - next
    guard left > 0 else {
      var vacant = plan.full
      vacant.itemCount = 0
      return vacant
    }
    if plan.slot.row != nil, plan.measures || left < plan.full.itemCount {
      return try Box(plan.slot, cycle: plan.cycle, context: context, take: fill, putBack: { next -= $0.itemCount })
    }
    var box = plan.full
    if box.isCell, plan.slot.item.size.selfSizes { measure(&box, in: plan.slot) }
    if left < box.itemCount {
      box.itemCount = left
      for index in left..<box.children.count { box.children[index].itemCount = 0 }
    }
    next += box.itemCount
    return box
  }

  private func measure(_ cell: inout Box, in slot: Slot) {
    let request = FittingRequest(
      id: context.cell(next), size: slot.item.size, frame: Rect(size: slot.size).frame(inside: slot.insets).size,
      widthLimit: slot.widthLimit)
    cell.measured = context.measure(request)
    cell.size = cell.size.replaced(by: cell.measured)
  }
}
