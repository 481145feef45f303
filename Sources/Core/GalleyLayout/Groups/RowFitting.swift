/// Works out how many slots a horizontal or vertical group has, and what their fractions are fractions of.
struct RowFitting {
  private let group: LayoutItem
  private let axis: Axis
  private let fill: LayoutGroup.Fill
  private let gap: Spacing
  private let inner: Container
  private let context: SolverContext
  /// The subitems that take turns, with the lengths that the group gives them.
  let cycle: [LayoutItem]

  init?(_ group: LayoutItem, inner: Size, context: SolverContext) {
    guard case .linear(let axis, let subitems, let fill, let gap) = group.group else { return nil }
    (self.group, self.axis, self.fill, self.gap) = (group, axis, fill, gap)
    (self.inner, self.context) = (Container(inner), context)
    var cycle = fill == .cycle ? subitems : Array(subitems.prefix(1))
    if case .count(let count) = fill { cycle[0].size[axis] = .fraction(1 / Double(count), of: axis) }
    self.cycle = cycle
  }

  func row() throws -> Slot.Row {
    if let count = fill.fixedCount { return try row(of: count, lessGaps: count) }
    let isCurrent = context.environment.ios >= 17
    guard !group.size[axis].selfSizes else { return try row(of: cycle.count, lessGaps: isCurrent ? cycle.count : 1) }
    try checkFirstItem()
    // Subitems that take no room would never fill the group.
    guard length(of: cycle.count, in: inner) + gap.minimum > .tolerance else {
      return try row(of: cycle.count, lessGaps: 1)
    }

    let (current, old) = (currentFit(), mostThatFit { length(of: $0, in: inner) })
    if current.count != old { warnOfDifference(current: current, old: old) }
    let wraps = cycle.contains { $0.size[axis].selfSizes }
    return try isCurrent
      ? row(of: current.count, lessGaps: current.sharers, wraps: wraps) : row(of: old, lessGaps: 1, wraps: wraps)
  }

  private var room: Double { inner.size[axis] }
  private var hasFractions: Bool { cycle.contains { $0.size[axis].fractionAxis == axis } }

  private func gaps(between count: Int) -> Double { Double(count - 1) * gap.minimum }

  private func container(sharedBy count: Int) -> Container { inner.removing(gaps(between: count), along: axis) }

  private func row(of count: Int, lessGaps sharers: Int, wraps: Bool = false) throws -> Slot.Row {
    if hasFractions, gaps(between: sharers) > 0, gaps(between: sharers) >= room, room > 0 {
      throw context.failure(
        "\((sharers - 1).counting("gap")) of \(gap.minimum.text()) take \(gaps(between: sharers).text()) of the "
          + "group's \(room.text()) and leave its items no room; use less interItemSpacing or fewer items",
        at: group.position)
    }
    return Slot.Row(
      axis: axis, fill: fill, gap: gap, count: count, wraps: wraps, container: container(sharedBy: sharers))
  }

  // MARK: Counting

  /// From iOS 17 the gaps come off the group's length before fractions are taken of it.
  private func currentFit() -> (count: Int, sharers: Int) {
    guard cycle.contains(where: { $0.size[axis.other].fractionAxis == axis }) else {
      let count = mostThatFit { count in
        hasFractions && gaps(between: count) >= room ? .infinity : length(of: count, in: container(sharedBy: count))
      }
      return (count, count)
    }
    // Where an item's other length reads this axis too, UIKit counts the gaps as if the items had none between them.
    let sharers = mostThatFit { length(of: $0, in: inner) - gaps(between: $0) }
    if gap.minimum != 0, hasFractions, cycle.contains(where: { $0.size[axis].fractionAxis != axis }) {
      context.warn(
        .guess,
        "this \(axis.lineName) mixes fixed and fractional \(axis.lengthName)s with \(axis.other.lengthName)s that are "
          + "fractions of its \(axis.lengthName), so its sizes are a guess; give the items a plain "
          + "\(axis.other.lengthName)", at: group.position)
    }
    return (mostThatFit { length(of: $0, in: container(sharedBy: sharers)) }, sharers)
  }

  /// The length of the first `count` slots with their edge spacing and gaps.
  private func length(of count: Int, in container: Container) -> Double {
    var total = gaps(between: count)
    for (index, item) in cycle.enumerated().prefix(count) {
      let turns = (count - index + cycle.count - 1) / cycle.count
      let rounded = item.size[axis].length(in: container, on: context.grid)
      let own = rounded > 0 ? rounded : item.size[axis].exactLength(in: container)
      total += Double(turns) * (own + item.edgeSpacing.minimum(axis))
    }
    return total
  }

  /// The largest count, and at least 1, whose `length` fits the group, found by doubling and then halving.
  private func mostThatFit(_ length: (Int) -> Double) -> Int {
    func fits(_ count: Int) -> Bool { count <= LayoutLimits.elements && length(count) <= room + .tolerance }
    var (count, step) = (1, 1)
    while fits(count + step) { (count, step) = (count + step, step * 2) }
    while step > 1 {
      step /= 2
      if fits(count + step) { count += step }
    }
    return count
  }

  // MARK: Reporting

  private func checkFirstItem() throws {
    let first = cycle[0]
    let own = first.size[axis].length(in: inner, on: context.grid)
    // The group's own length may have lost part of a pixel to rounding.
    let limit = room + 1 / context.grid.scale - .tolerance
    guard length(of: 1, in: inner) > limit else { return }
    let (name, place) = ("\(first.noun) is \(own.text()) \(axis.adjective)", first.position ?? group.position)
    if first.size[axis].selfSizes {
      context.warn(
        .guess,
        "by its estimate the \(name), with room for \(room.text()); it is measured and placed anyway, which is a guess: "
          + "UIKit has been seen to raise, so make the estimate smaller", at: place)
    } else if own <= limit {
      context.warn(
        .guess,
        "the \(name) and has \(first.edgeSpacing.minimum(axis).text()) of edgeSpacing, with room for \(room.text()); it "
          + "is placed and overhangs, which is a guess, so use contentInsets instead", at: place)
    } else {
      throw context.failure(
        "the first \(name), but its group has room for \(room.text()), and UIKit raises when not even one fits; "
          + "make the \(first.noun)'s \(axis.lengthName) at most \(room.text()), or the group larger", at: place)
    }
  }

  private func warnOfDifference(current: (count: Int, sharers: Int), old: Int) {
    let advice = cycle.count == 1 ? "count: \(current.count)" : "contentInsets in place of interItemSpacing"
    context.warn(
      .iosDifference,
      "this \(axis.lineName) holds \(current.count.counting("item")) from iOS 17 but \(old) on iOS 16 and earlier, "
        + "where the gaps of \(gap.minimum.text()) do not come off the \(room.text()) that fractions share; "
        + "use \(advice) to get the same on both", at: group.position)
    guard context.environment.ios == 17 else { return }
    context.warn(
      .guess, "iOS 17 is taken to fill this \(axis.lineName) as iOS 18 does, which is a guess: no recording shows it",
      at: group.position)
  }
}
