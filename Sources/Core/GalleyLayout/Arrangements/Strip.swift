/// Blocks one after another: groups, the rows of a list or the lines of a flow.
///
/// Equal blocks are stored once with a count, so a grid of any length costs what two of its groups do.
struct Strip: Arrangement {
  /// What the blocks are.
  enum Kind {
    case groups
    case rows
    /// The flow has the spacings that apply, which may be the written ones exchanged.
    case lines(Flow, room: Size, exchangesSpacings: Bool)
  }

  struct Run {
    let block: Block
    let count: Int
    let start: Double
    /// How many items and blocks come before the run.
    let firstItem, firstBlock: Int
  }

  /// One use of a block.
  struct Place {
    let run: Run
    let repetition: Int
    let start: Double

    var ordinal: Int { run.firstBlock + repetition }
    var firstItem: Int { run.firstItem + repetition * run.block.box.itemCount }
  }

  let kind: Kind
  let axis: Axis
  let spacing: Double
  let grid: PixelGrid
  private let section: Int?
  private let position: FilePosition?
  private(set) var runs: [Run] = []
  private(set) var size = Size.zero
  private(set) var bounds = Rect.zero
  private(set) var blockCount = 0
  private var index = SpanIndex([])

  /// `breadth` is the room that the strip takes across `axis`.
  init(
    _ kind: Kind, blocks: [(block: Block, count: Int)], along axis: Axis, spacing: Double, breadth: Double,
    context: SolverContext
  ) {
    (self.kind, self.axis, self.spacing) = (kind, axis, spacing)
    (grid, section, position) = (context.grid, context.section, context.position)
    var (start, items) = (0.0, 0)
    var extents: [Span] = []
    for (block, count) in blocks {
      runs.append(Run(block: block, count: count, start: start, firstItem: items, firstBlock: blockCount))
      let first = block.bounds.moved(by: start, along: axis)
      let whole = first.union(first.moved(by: Double(count - 1) * (block.length + spacing), along: axis))
      extents.append(whole[axis])
      bounds = bounds.union(whole)
      start += Double(count) * (block.length + spacing)
      items += count * block.box.itemCount
      blockCount += count
    }
    size = Size(along: runs.isEmpty ? 0 : start - spacing, across: breadth, axis)
    index = SpanIndex(extents)
  }

  func forEachElement(from origin: Point, in span: Span?, _ visit: (Element) -> Void) {
    forEachPlace(in: span?.moved(by: -origin[axis])) { place in
      let corner = origin.moved(by: place.start, along: axis)
      for part in place.run.block.parts(in: span?.moved(by: -corner[axis])) {
        visit(element(for: part, at: place, corner: corner))
      }
    }
  }

  func frame(ofItem item: Int, from origin: Point) -> Rect {
    let place = place(ofItem: item)
    let part = place.run.block.parts.first {
      $0.badge == nil && $0.item - place.run.firstItem == item - place.firstItem
    }
    return snapped((part?.frame ?? .zero).moved(by: origin.moved(by: place.start, along: axis)))
  }

  func sketch(from origin: Point, in span: Span, into sketch: inout GuideSketch) {
    let reach = Span(from: span.start - abs(spacing), to: span.end)
    forEachPlace(in: reach.moved(by: -origin[axis])) { place in
      let (block, corner) = (place.run.block, origin.moved(by: place.start, along: axis))
      block.box.sketch(from: corner, into: &sketch)
      guard place.ordinal < blockCount - 1 else { return }
      let gap = Span(start: corner[axis] + block.length, length: spacing)
      sketch.gap(.group, gap, across: block.box.slotFrame.moved(by: corner)[axis.other], axis)
    }
  }

  func place(ofItem item: Int) -> Place {
    let run = runs[runs.partitionPoint { $0.firstItem > item } - 1]
    return place(in: run, repetition: (item - run.firstItem) / run.block.box.itemCount)
  }

  /// For every block in turn, where the point that `offset` picks in it lies along the strip.
  func blockPositions(_ offset: (Block) -> Double) -> [Double] {
    var positions: [Double] = []
    positions.reserveCapacity(blockCount)
    for run in runs {
      let (first, pitch) = (run.start + offset(run.block), run.block.length + spacing)
      for repetition in 0..<run.count { positions.append(first + Double(repetition) * pitch) }
    }
    return positions
  }

  private func place(in run: Run, repetition: Int) -> Place {
    Place(run: run, repetition: repetition, start: run.start + Double(repetition) * (run.block.length + spacing))
  }

  private func forEachPlace(in span: Span?, _ visit: (Place) -> Void) {
    for run in runs[index.candidates(in: span)] {
      for repetition in repetitions(of: run, in: span) { visit(place(in: run, repetition: repetition)) }
    }
  }

  private func repetitions(of run: Run, in span: Span?) -> Range<Int> {
    let pitch = run.block.length + spacing
    guard let span, pitch > 0 else { return 0..<run.count }
    let own = run.block.bounds[axis].moved(by: run.start)
    let all = 0...Double(run.count)
    let first = Int(((span.start - own.end) / pitch).rounded(.up).limited(to: all))
    return first..<max(first, Int(((span.end - own.start) / pitch + 1).limited(to: all)))
  }

  private func snapped(_ frame: Rect) -> Rect {
    if case .lines = kind { grid.snappingOrigin(frame) } else { grid.snapped(frame) }
  }

  private func element(for part: Block.Part, at place: Place, corner: Point) -> Element {
    let frame = snapped(part.frame.moved(by: corner))
    let item = part.item + place.firstItem - place.run.firstItem
    guard let slot = part.slot, let (index, number) = part.badge else {
      let id = ElementID(.cell, section: section, item: item)
      var cell = Element(id: id, frame: frame, zIndex: part.zIndex, position: part.slot?.item.position ?? position)
      cell.contentInsets = part.slot?.insets ?? .zero
      return cell
    }
    let badge = slot.item.supplementaryItems[index]
    let earlier = place.repetition * place.run.block.badgeCounts[badge.kind, default: 0]
    let id = ElementID(.supplementary, kind: badge.kind, section: section, item: earlier + number)
    var element = Element(id: id, frame: frame, zIndex: badge.zIndex, position: badge.position)
    element.contentInsets = badge.size.applicable(badge.contentInsets)
    element.host = slot.item.group == nil ? .item(item) : .group
    return element
  }
}

extension SolverContext {
  /// Deals the section's items into boxes. `box` makes the one that starts with an item.
  ///
  /// When `boxesRepeat`, the first box stands for all but the last, which may be partly filled.
  func deal(boxesRepeat: Bool, box: (_ firstItem: Int) throws -> Box) rethrows -> [(box: Box, count: Int)] {
    var boxes: [(box: Box, count: Int)] = []
    let total = itemCount
    var next = 0
    while next < total {
      let box = try box(next)
      let count = boxesRepeat ? max(1, (total - next - 1) / box.itemCount) : 1
      boxes.append((box, count))
      ledger.earn(slots: 40 * box.itemCount)
      next += count * box.itemCount
    }
    return boxes
  }
}
