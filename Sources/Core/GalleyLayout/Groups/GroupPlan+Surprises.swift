// What UIKit does without a word, though it is seldom what was meant.

extension GroupPlan {
  func warnOfSurprises(in context: SolverContext) {
    let item = slot.item
    context.warnOfIgnoredInsets(item.contentInsets, size: item.size, of: item.noun, at: item.position)
    switch item.group {
    case nil: break
    case .custom: warnOfCustomEstimates(in: context)
    case .linear(_, let subitems, _, _):
      guard let row = slot.row else { return }
      if let unused = subitems.dropFirst(cycle.count).first { warn(ofUnused: unused, in: row, context: context) }
      for axis in Axis.allCases { warnOfFixedEstimates(on: axis, subitems: subitems, row: row, context: context) }
    }
  }

  private func warn(ofUnused subitem: LayoutItem, in row: Slot.Row, context: SolverContext) {
    let axis = row.axis
    var cause = "a group with count or repeat has one subitem; remove the others, or the count"
    if row.fill == .cycle {
      let room = row.container.size[axis]
      let taken = full.children.reduce(0) { $0 + $1.outerLength(axis) + row.gap.minimum }
      let needed = subitem.size[axis].length(in: row.container, on: context.grid) + subitem.edgeSpacing.minimum(axis)
      cause =
        "it needs \(needed.text()) where \(max(0, room - taken).text()) of the group's \(room.text()) is left, and "
        + "every group starts again with subitem 0; make the subitems' \(axis.lengthName)s add up to the group's"
    }
    context.warn(
      .unusedSubitem, "subitem \(cycle.count) is never used: \(cause)", at: subitem.position ?? slot.item.position)
  }

  private func warnOfFixedEstimates(on axis: Axis, subitems: [LayoutItem], row: Slot.Row, context: SolverContext) {
    let length = axis.lengthName
    if case .count(let count) = row.fill, axis == row.axis {
      guard slot.hugs(axis) || subitems[0].size[axis].selfSizes else { return }
      return context.warn(
        .neverSelfSizes,
        "count: \(count) makes each item's \(length) \(cycle[0].slot.size[axis].text()), a share of the group's, so "
          + "nothing is measured; use repeat: \(count) with an estimated \(length) on the item", at: slot.item.position)
    }
    guard slot.hugs(axis), let fixed = cycle.first(where: { $0.slot.item.size[axis].fractionAxis == axis })?.slot else {
      return
    }
    context.warn(
      .neverSelfSizes,
      "the \(fixed.item.noun)'s \(length) is \(fixed.item.size[axis].spelling(on: axis)) of a group that is "
        + "\(slot.item.size[axis].spelling(on: axis)), so it is always \(fixed.size[axis].text()) and never "
        + "self-sizes; make the \(fixed.item.noun)'s \(length) estimated too, or the group's absolute",
      at: fixed.item.position ?? slot.item.position)
  }

  private func warnOfCustomEstimates(in context: SolverContext) {
    for axis in Axis.allCases where slot.item.size[axis].selfSizes && abs(reach[axis] - slot.size[axis]) > 0.5 {
      context.warn(
        .guess,
        "the custom group keeps its estimated \(axis.lengthName) of \(slot.size[axis].text()) though its frames reach "
          + "\(reach[axis].text()), which is a guess; give it an absolute \(axis.lengthName)", at: slot.item.position)
    }
  }
}
