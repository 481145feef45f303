/// The sizes of a flow section's cells, which have to be known before its lines can be broken.
struct FlowCells {
  private let flow: Flow
  private let room: Size
  private let context: SolverContext
  private let itemSize: Size
  /// One box for each item, or one for all of them if they are identical.
  private var boxes: [Box] = []
  /// Whether the layout has an estimated item size, as opposed to sizes that it is told.
  private(set) var areSelfSized: Bool
  private var hasWarned = false

  var differInSize: Bool { boxes.contains { $0.size != boxes[0].size } }

  subscript(item: Int) -> Box { boxes[min(item, boxes.count - 1)] }

  init(_ flow: Flow, room: Size, context: SolverContext) throws {
    self.flow = flow
    self.room = room
    self.context = context
    areSelfSized = flow.itemSize.selfSizes
    let container = Container(Size(width: max(0, room.width), height: max(0, room.height)))
    itemSize = try context.resolve(flow.itemSize, in: container, of: "item", at: nil)
    for item in 0..<(context.hasIdenticalItems ? 1 : context.itemCount) {
      let box = try box(for: item)
      warnIfOversized(item, size: box.size)
      boxes.append(box)
    }
  }

  private mutating func box(for item: Int) throws -> Box {
    let sizing = context.sizing(of: item)
    var dimensions = flow.itemSize
    if let estimate = sizing.estimate {
      dimensions = LayoutSize(width: .estimated(estimate.width), height: .estimated(estimate.height))
      areSelfSized = true
    }
    if let width = sizing.size.width { dimensions.width = .absolute(width) }
    if let height = sizing.size.height { dimensions.height = .absolute(height) }

    var box = Box(size: (sizing.estimate ?? itemSize).replaced(by: sizing.size))
    if dimensions.selfSizes {
      box.measured = measure(item, dimensions, estimate: box.size)
      box.size = box.size.replaced(by: box.measured)
    }
    for length in [box.size.width, box.size.height] where !(0...LayoutLimits.length).contains(length) {
      throw context.failure(
        "item \(item) has a length of \(length.text()); it must be from 0 to \(LayoutLimits.length.text())")
    }
    return box
  }

  /// UIKit sets no limit to a cell's width, so a long text makes the cell wider than its line. What it does then is
  /// undefined, so the cell is asked again to keep within the line.
  private mutating func measure(_ item: Int, _ dimensions: LayoutSize, estimate: Size) -> PartialSize {
    var request = FittingRequest(id: context.cell(item), size: dimensions, frame: estimate, widthLimit: .infinity)
    let unlimited = context.measure(request)
    guard context.axis == .vertical, let width = unlimited.width, width > room.width + .tolerance else {
      return unlimited
    }
    warnIfOversized(item, size: estimate.replaced(by: unlimited), advice: "give its cell a maxWidth")
    request.widthLimit = max(0, room.width)
    return context.measure(request)
  }

  private mutating func warnIfOversized(
    _ item: Int, size: Size, advice: String = "make the item or the section's insets smaller"
  ) {
    let axis = context.axis.other
    guard !hasWarned, size[axis] > room[axis] + .tolerance else { return }
    hasWarned = true
    context.warn(
      .uikitLogs,
      "item \(item) is \(size[axis].text()) \(axis.adjective) but a line has room for \(room[axis].text()), "
        + "and UIKit logs that the result is undefined; \(advice)")
  }
}
