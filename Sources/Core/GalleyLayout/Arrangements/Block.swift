/// One top-level group, line or row, ready to be repeated along a strip.
struct Block {
  /// A cell or a badge, with the numbers that it has the first time the block is used.
  struct Part {
    var frame: Rect
    /// The cell's index, or that of the first cell of a badge's host.
    var item: Int
    var slot: Slot?
    var zIndex = 0
    /// Which of the slot's supplementary items this is, and how many of its kind came before it.
    var badge: (index: Int, number: Int)?
  }

  let box: Box
  /// The room that the block takes along the strip.
  let length: Double
  let parts: [Part]
  /// How many badges of each kind it has.
  let badgeCounts: [String: Int]
  let bounds: Rect
  /// Only a block of many parts is worth searching.
  private let index: SpanIndex?

  init(_ box: Box, length: Double, parts: [Part], badgeCounts: [String: Int] = [:], along axis: Axis) {
    (self.box, self.length, self.parts, self.badgeCounts) = (box, length, parts, badgeCounts)
    bounds = parts.reduce(box.slotFrame) { $0.union($1.frame) }
    index = parts.count > 64 ? SpanIndex(parts.lazy.map { $0.frame[axis] }) : nil
  }

  /// A line of bare cells, or a lone one.
  init(_ box: Box, firstItem: Int, along axis: Axis) {
    let frames = box.isCell ? [box.slotFrame] : box.children.map { $0.slotFrame.moved(by: box.origin) }
    let parts = frames.enumerated().map { Part(frame: $0.element, item: firstItem + $0.offset) }
    self.init(box, length: box.slotFrame[axis].end, parts: parts, along: axis)
  }

  func parts(in span: Span?) -> ArraySlice<Part> { parts[index?.candidates(in: span) ?? parts.indices] }
}
