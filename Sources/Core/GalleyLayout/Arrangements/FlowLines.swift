/// Breaks a section's items into lines as `UICollectionViewFlowLayout` does.
struct FlowLines {
  /// The flow with the spacings that apply.
  private var flow: Flow
  private let room: Size
  private let context: SolverContext
  /// The axis along which a line runs, across the scrolling direction.
  private let axis: Axis
  private let cells: FlowCells
  /// In a layout that scrolls sideways, UIKit takes each spacing for the other once a section's sizes differ.
  private let exchangesSpacings: Bool

  init(_ flow: Flow, room: Size, context: SolverContext) throws {
    self.flow = flow
    self.room = room
    self.context = context
    axis = context.axis.other
    cells = try FlowCells(flow, room: room, context: context)
    exchangesSpacings =
      context.axis == .horizontal && flow.minimumLineSpacing != flow.minimumInteritemSpacing && cells.differInSize
    if exchangesSpacings {
      self.flow.minimumLineSpacing = flow.minimumInteritemSpacing
      self.flow.minimumInteritemSpacing = flow.minimumLineSpacing
    }
  }

  func strip() -> Strip {
    let lines = context.deal(boxesRepeat: context.hasIdenticalItems, box: line)
    var blocks: [(block: Block, count: Int)] = []
    var next = 0
    for (line, count) in lines {
      blocks.append((Block(line, firstItem: next, along: context.axis), count))
      next += count * line.itemCount
    }
    if exchangesSpacings, lines.contains(where: { $0.box.itemCount > 1 }) {
      context.warn(
        .guess,
        "the items differ in size, so minimumInteritemSpacing separates the columns and minimumLineSpacing the items "
          + "in each, which is a guess: the only report of several rows is from iOS 12; make the two spacings equal")
    }
    return Strip(
      .lines(flow, room: room, exchangesSpacings: exchangesSpacings), blocks: blocks, along: context.axis,
      spacing: flow.minimumLineSpacing, breadth: room[axis], context: context)
  }

  private func line(from first: Int) -> Box {
    var members = [cells[first]]
    var used = cells[first].size[axis]
    for item in first + 1..<context.itemCount {
      used += flow.minimumInteritemSpacing + cells[item].size[axis]
      guard used <= room[axis] + .tolerance else { break }
      members.append(cells[item])
    }
    return spread(members, isLast: first + members.count == context.itemCount)
  }

  /// Sets the cells along their line, and centres each across it.
  private func spread(_ cells: [Box], isLast: Bool) -> Box {
    let thickness = cells.reduce(0) { max($0, $1.size[axis.other]) }
    var line = Box(size: Size(along: room[axis], across: thickness, axis), children: cells, axis: axis)
    line.itemCount = cells.count
    let (start, gap) = spacing(of: cells, isLast: isLast)
    var position = start
    for index in cells.indices {
      let size = cells[index].size
      line.children[index].origin = Point(along: position, across: (thickness - size[axis.other]) / 2, axis)
      position += size[axis] + gap
    }
    return line
  }

  private func spacing(of cells: [Box], isLast: Bool) -> (start: Double, gap: Double) {
    let least = flow.minimumInteritemSpacing
    var (count, total) = (Double(cells.count), cells.reduce(0) { $0 + $1.size[axis] })
    let leftover = room[axis] - total - (count - 1) * least
    switch flow.align {
    case .leading: return (0, least)
    case .center: return (leftover / 2, least)
    case .trailing: return (leftover, least)
    case .justified: break
    }
    // A section's only item is centred if it sizes itself, however many more would fit beside it.
    let isLoneAndSelfSized = context.itemCount == 1 && self.cells.areSelfSized
    if isLast, !isLoneAndSelfSized {
      // A last line of equal cells is spaced as if more of them filled it; any other keeps the least gap.
      let size = cells[0].size
      guard size[axis] + least > .tolerance, cells.allSatisfy({ $0.size == size }) else { return (0, least) }
      count = max(count, ((room[axis] + least + .tolerance) / (size[axis] + least)).rounded(.down))
      total = count * size[axis]
    }
    return count > 1 ? (0, (room[axis] - total) / (count - 1)) : ((room[axis] - total) / 2, 0)
  }
}
