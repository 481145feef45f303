extension Strip {
  func explanation() -> [String] {
    guard let first = runs.first?.block else { return [] }
    var steps = first.box.slot.map { sizeSteps(of: first.box, slot: $0, in: nil) } ?? []
    var sum = Sum(0)
    if runs.count > 4 {
      sum = Sum(size[axis] - Double(blockCount - 1) * spacing, "in \(blockCount.counting(noun))")
    } else {
      for (length, count) in lengthCounts {
        sum = sum.plus(Double(count) * length, "(\(count.counting(noun)) of \(length.text()))")
      }
    }
    sum = sum.plus(Double(blockCount - 1) * spacing, "(\((blockCount - 1).counting("gap")) of \(spacing.text()))")
    if case .groups = kind, let last = runs.last?.block, last.box.isPartial, last.length < first.length {
      steps.append("the last group is partly filled, and is trimmed to \(last.length.text())")
    }
    return steps + spacingSteps + ["\(axis.lengthName) of the cells: \(sum)"]
  }

  func explanation(ofItem item: Int, from origin: Point) -> [String] {
    let place = place(ofItem: item)
    let path = place.run.block.box.path(toItem: item - place.firstItem)
    let cell = path[path.count - 1]
    var steps: [String] = []
    switch kind {
    case .groups:
      for (depth, box) in path.enumerated() {
        steps +=
          box.slot.map { sizeSteps(of: box, slot: $0, in: depth > 0 ? path[depth - 1].slot : nil) }
          ?? ["custom frame: \(box.slotFrame.spelling)"]
      }
    case .rows:
      let source = cell.measured.height == nil ? "the system's for this list" : "measured"
      steps = ["row width: \(cell.size.width.text())", "row height: \(cell.size.height.text()), \(source)"]
    case .lines(let flow, let room, _):
      steps = lineSteps(path[0], cell: cell, flow: flow, room: room) + spacingSteps
    }
    let frame = frame(ofItem: item, from: origin)
    let exactSize = Rect(size: cell.size).frame(inside: cell.insets).size
    for axis in Axis.allCases where abs(frame.size[axis] - exactSize[axis]) >= 0.005 {
      steps.append("\(axis.lengthName): \(exactSize[axis].text()), to the nearest pixel \(frame.size[axis].text())")
    }
    return steps + Axis.allCases.map { positionStep($0, path: path, place: place, origin: origin, frame: frame) }
  }

  private var spacingSteps: [String] {
    guard case .lines(_, _, exchangesSpacings: true) = kind else { return [] }
    return ["the items differ in size, so minimumInteritemSpacing, \(spacing.text()), separates the columns"]
  }

  private var noun: String {
    switch kind {
    case .groups: "group"
    case .rows: "row"
    case .lines: "line"
    }
  }

  /// The blocks' lengths in order, with how many in a row have each.
  private var lengthCounts: [(length: Double, count: Int)] {
    runs.reduce(into: []) { counts, run in
      if counts.last?.length == run.block.length {
        counts[counts.count - 1].count += run.count
      } else {
        counts.append((run.block.length, run.count))
      }
    }
  }

  private func positionStep(_ direction: Axis, path: [Box], place: Place, origin: Point, frame: Rect) -> String {
    var sum = Sum(origin[direction], "start")
    if direction == axis { sum = sum.plus(place.start, "for \(place.ordinal.counting("earlier " + noun))") }
    sum = sum.plus(path[0].origin[direction], "edge spacing")
    for (parent, child) in zip(path, path.dropFirst()) {
      let inset = parent.axis == nil ? 0 : parent.insets.start(direction)
      sum = sum.plus(inset, "group inset").plus(child.origin[direction] - inset, "into the \(noun)")
    }
    sum = sum.plus(path[path.count - 1].insets.start(direction), "item inset")
    let snapped = frame[direction].start
    return "\(direction.positionName): \(sum)"
      + (abs(snapped - sum.total) < 0.01 ? "" : ", to the nearest pixel \(snapped.text())")
  }

  private func lineSteps(_ line: Box, cell: Box, flow: Flow, room: Size) -> [String] {
    let along = axis.other
    var steps = Axis.allCases.map { axis in
      let written = flow.itemSize[axis].length(in: Container(room), on: grid) == cell.size[axis]
      let source = cell.measured[axis] != nil ? "measured" : written ? "from itemSize" : "its own"
      return "item \(axis.lengthName): \(cell.size[axis].text()), \(source)"
    }
    var summary = "its line of \(room[along].text()) holds \(line.itemCount.counting("item")), \(flow.align.rawValue)"
    if line.children.count > 1 {
      let gap = line.children[1].origin[along] - line.children[0].slotFrame[along].end
      summary += ", \(gap.text()) apart (at least \(flow.minimumInteritemSpacing.text()))"
    }
    steps.append(summary)
    guard cell.size[axis] < line.size[axis] else { return steps }
    return steps + ["the line is \(line.size[axis].text()) \(axis.adjective), and the item is centred across it"]
  }

  // MARK: Groups

  private func sizeSteps(of box: Box, slot: Slot, in parent: Slot?) -> [String] {
    let noun = slot.item.group != nil && parent != nil ? "nested group" : slot.item.noun
    var steps = Axis.allCases.map { "\(noun) \($0.lengthName): \(lengthStep(of: box, slot: slot, on: $0))" }
    for axis in Axis.allCases where slot.item.contentInsets.only(axis) != .zero && (box.isCell || slot.row != nil) {
      let sum = Sum(box.size[axis]).minus(slot.insets, along: axis)
      let outcome = slot.item.size[axis].selfSizes ? "unchanged, as insets are ignored on an estimated axis" : "\(sum)"
      steps.append(
        "\(noun) \(axis.lengthName) inside its insets: \(outcome)" + (sum.total < 0 ? ", taken positive" : ""))
    }
    return steps + (slot.row.map { rowSteps($0, box: box) } ?? [])
  }

  private func lengthStep(of box: Box, slot: Slot, on axis: Axis) -> String {
    let (dimension, length) = (slot.item.size[axis], box.size[axis].text())
    let (written, exact) = (dimension.spelling(on: axis), dimension.exactLength(in: slot.container))
    if dimension.selfSizes {
      let own = box.measured[axis] ?? slot.size[axis]
      if !box.isCell {
        return "\(written), fitted to " + (dimension.isUniform ? "the largest of its kind" : "what it holds")
          + ": \(length)"
      }
      let source = box.measured[axis] == nil ? "nothing to measure, so it stays" : "measured at"
      return "\(written), \(source) \(own.text())"
        + (own == box.size[axis] ? "" : ", grown to its largest sibling's \(length)")
    }
    var step = written
    if let base = dimension.fractionAxis {
      step += " of \(slot.container.lessGaps[base].text()) = \(exact.text())"
      if abs(exact - slot.size[axis]) >= 0.005 { step += ", down to a whole pixel \(slot.size[axis].text())" }
    } else if case .computed = dimension {
      step += " in \(slot.container.size.spelling) = \(exact.text())"
    }
    return step + (box.size[axis] == slot.size[axis] ? "" : ", trimmed to \(length) as it is partly filled")
  }

  private func rowSteps(_ row: Slot.Row, box: Box) -> [String] {
    let slots = (row.wraps ? box.filledChildren.count : row.count).counting("slot")
    let reason =
      switch row.fill {
      case .count(let count): "count gives each 1/\(count) of the \(row.axis.lengthName)"
      case .repeating: "set by repeat"
      case .cycle: box.slot?.hugs(row.axis) == true ? "one for each subitem" : "as many as fit"
      }
    let (whole, rest) = (row.container.size[row.axis], row.container.lessGaps[row.axis])
    var steps = ["its \(row.axis.lineName) has \(slots): \(reason)"]
    let hasFractions = box.children.contains { child in
      Axis.allCases.contains { child.slot?.item.size[$0].fractionAxis == row.axis }
    }
    guard hasFractions, row.gap.minimum != 0, row.count > 1 else { return steps }
    let gaps = Int(((whole - rest) / row.gap.minimum).rounded().limited(to: 0...1e15))
    let sum = Sum(whole).minus(whole - rest, "(\(gaps.counting("gap")) of \(row.gap.minimum.text()))")
    steps.append(
      "\(row.axis.lengthName) that fractions share: \(sum)"
        + (whole == rest ? ", as gaps do not come off before iOS 17" : ""))
    return steps
  }
}
