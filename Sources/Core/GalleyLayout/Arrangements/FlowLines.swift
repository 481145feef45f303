/// Breaks a section's items into lines as `UICollectionViewFlowLayout` does.
struct FlowLines {
  private let flow: Flow
  private let room: Size
  private let context: SolverContext
  /// The axis along which a line runs, across the scrolling direction.
  private let axis: Axis
  private let itemSize: Size

  init(_ flow: Flow, room: Size, context: SolverContext) throws {
    (self.flow, self.room, self.context, axis) = (flow, room, context, context.axis.other)
    let container = Container(Size(width: max(0, room.width), height: max(0, room.height)))
    itemSize = try context.resolve(flow.itemSize, in: container, of: "item", at: nil)
  }

  func strip() throws -> Strip {
    var carried: Box?
    let lines = try context.deal(boxesRepeat: context.hasIdenticalItems) { try line(from: $0, carried: &carried) }
    var blocks: [(block: Block, count: Int)] = []
    var (next, hasWarned) = (0, false)
    for (line, count) in lines {
      if !hasWarned { hasWarned = warnOfOversize(line.children[0], item: next) }
      blocks.append((Block(line, firstItem: next, along: context.axis), count))
      next += count * line.itemCount
    }
    return Strip(
      .lines(flow, room: room), blocks: blocks, along: context.axis, spacing: flow.minimumLineSpacing,
      breadth: room[axis], context: context)
  }

  /// `carried` is the cell that did not fit the line before, and need not be measured again.
  private func line(from first: Int, carried: inout Box?) throws -> Box {
    var cells = [try carried ?? cell(first)]
    var used = cells[0].size[axis]
    carried = nil
    for item in first + 1..<context.itemCount {
      let next = try cell(item)
      used += flow.minimumInteritemSpacing + next.size[axis]
      guard used <= room[axis] + .tolerance else {
        carried = next
        break
      }
      cells.append(next)
    }
    return spread(cells, isLast: carried == nil)
  }

  private func cell(_ item: Int) throws -> Box {
    let own = context.sizing(of: item).size
    for case let length? in [own.width, own.height] where !(0...LayoutLimits.length).contains(length) {
      throw context.failure(
        "item \(item) has a length of \(length.text()); it must be from 0 to \(LayoutLimits.length.text())")
    }
    var size = flow.itemSize
    if let width = own.width { size.width = .absolute(width) }
    if let height = own.height { size.height = .absolute(height) }
    var box = Box(size: itemSize.replaced(by: own))
    guard size.selfSizes else { return box }
    box.measured = context.measure(
      FittingRequest(id: context.cell(item), size: size, frame: box.size, widthLimit: room.width))
    box.size = box.size.replaced(by: box.measured)
    return box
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
    if isLast {
      // A last line of equal cells is spaced as if more of them filled it; any other keeps the least gap.
      let size = cells[0].size
      guard size[axis] + least > .tolerance, cells.allSatisfy({ $0.size == size }) else { return (0, least) }
      count = max(count, ((room[axis] + least + .tolerance) / (size[axis] + least)).rounded(.down))
      total = count * size[axis]
    }
    return count > 1 ? (0, (room[axis] - total) / (count - 1)) : ((room[axis] - total) / 2, 0)
  }

  private func warnOfOversize(_ cell: Box, item: Int) -> Bool {
    guard cell.size[axis] > room[axis] + .tolerance else { return false }
    context.warn(
      .uikitLogs,
      "item \(item) is \(cell.size[axis].text()) \(axis.adjective) but a line has room for \(room[axis].text()), "
        + "and UIKit logs that the result is undefined; make the item or the section's insets smaller")
    return true
  }
}
