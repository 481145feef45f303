import GalleyLayout
import GalleyScene

/// One picture on a sheet, with the words above and below it.
struct SheetPanel {
  var scene: Scene
  /// The screen's edge; `nil` when the scene draws its own.
  var cornerRadius: Double?
  var title: String
  /// Lines under the title.
  var notes: [String] = []
  /// Whether the notes give the values that the other panels differ from.
  var isReference = false
  var figures: [Figure] = []
  /// How far a film has scrolled, from 0 to 1.
  var progress: Double?

  /// The least room that a caption gets.
  private static let minimumWidth = 300.0
  /// Wider than this, a figure's label and value would be too far apart to read as a pair.
  private static let maximumTableWidth = 460.0

  var width: Double { max(scene.size.width, Self.minimumWidth).rounded(.up) }

  func caption(_ style: SheetStyle) -> Block {
    var block = Block()
    block.add(style.text(title, .title, width: width, lines: 2))
    for (index, note) in notes.enumerated() {
      block.add(style.text(note, isReference ? .reference : .note, width: width, lines: 2), gap: index == 0 ? 4 : 2)
    }
    if let progress {
      let track = Rect(x: 0, y: 0, width: scene.size.width, height: 4)
      let thumb = Rect(x: track.width * 0.84 * progress, y: 0, width: track.width * 0.16, height: 4)
      let shapes: [Node] = [
        .shape(Shape("Track", Outline(track, cornerRadius: 2), fill: .color(style.rule))),
        .shape(Shape("Position", Outline(thumb, cornerRadius: 2), fill: .color(style.accent))),
      ]
      block.add(Block(nodes: shapes, height: 4), gap: 8)
    }
    return block
  }

  func picture(_ style: SheetStyle) -> Block {
    guard let cornerRadius else { return Block(nodes: scene.nodes, height: scene.size.height) }
    let frame = Rect(size: scene.size)
    let edge = Outline(frame, cornerRadius: cornerRadius)
    let nodes: [Node] = [
      .group(Group("Screen", clip: edge, children: scene.nodes)),
      .shape(Shape("Edge", edge, stroke: Stroke(style.edge, width: 1))),
    ]
    return Block(nodes: nodes, height: frame.height)
  }

  /// The figures, with those that differ from `reference` picked out.
  func table(_ style: SheetStyle, reference: [Figure]) -> Block {
    let width = min(width, Self.maximumTableWidth)
    var block = Block()
    for (index, figure) in figures.enumerated() {
      if index > 0 {
        let rule = Shape("Rule", .rect(Rect(x: 0, y: 0, width: width, height: 1)), fill: .color(style.rule))
        block.add(Block(nodes: [.shape(rule)], height: 1), gap: 7)
      }
      let differs = reference.contains { $0.label == figure.label && $0.value != figure.value }
      let value = style.text(figure.value, differs ? .changedValue : .value, width: width * 0.6, lines: 1)
      let label = style.text(figure.label, .label, width: width - value.width - 12, lines: 2)
      let row = label.nodes + [value.group("Value", at: Point(x: width - value.width, y: 0))]
      block.add(Block(nodes: row, height: label.height), gap: 7)
    }
    return block
  }
}

/// Nodes that are stacked from the top down.
struct Block {
  var nodes: [Node] = []
  var width = 0.0
  var height = 0.0

  /// Puts `block` below what is there, `gap` away from it.
  mutating func add(_ block: Block, gap: Double = 0) {
    let top = nodes.isEmpty ? 0 : height + gap
    nodes.append(block.group("Line", at: Point(x: 0, y: top)))
    (width, height) = (max(width, block.width), top + block.height)
  }

  func group(_ name: String, at origin: Point) -> Node {
    .group(Group(name, transform: .translation(origin.x, origin.y), children: nodes))
  }
}
