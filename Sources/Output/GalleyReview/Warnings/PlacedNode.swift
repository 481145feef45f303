import GalleyLayout
import GalleyScene

/// One shape, picture or text of an element, with all that its groups do to it.
struct PlacedNode {
  var node: Node
  /// From the node's coordinates to the element's.
  var transform = Transform.identity
  /// The box of what is left after every clip, in the element's coordinates.
  var clip: Rect?
  var opacity = 1.0
  /// Whether it stands for generated art. The art's own shapes are not listed.
  var isArtwork = false

  /// The nodes of `nodes`, back to front.
  static func all(in nodes: [Node], within outer: PlacedNode? = nil) -> [PlacedNode] {
    nodes.flatMap { node -> [PlacedNode] in
      var placed = outer ?? PlacedNode(node: node)
      placed.node = node
      guard case .group(let group) = node else { return [placed] }
      placed.transform = group.transform.then(placed.transform)
      placed.opacity *= group.opacity
      if let own = group.clip.map({ placed.transform.apply(to: $0.bounds) }) {
        placed.clip = placed.clip.map { $0.intersection(own) ?? Rect(origin: own.origin, size: .zero) } ?? own
      }
      placed.isArtwork = group.artwork != nil
      return placed.isArtwork ? [placed] : all(in: group.children, within: placed)
    }
  }

  /// The area that it fills; `nil` for text, lines and shadows.
  var area: Rect? {
    let own: Rect? =
      switch node {
      case .shape(let shape): shape.fill == nil ? nil : transform.apply(to: shape.outline.bounds)
      case .image(let image): transform.apply(to: image.crop)
      case .group: clip
      case .text, .shadow: nil
      }
    return own.flatMap { own in clip.map(own.intersection) ?? own }
  }

  /// Its colour, if it is one flat colour.
  var flatColor: Color? {
    guard case .shape(let shape) = node, case .color(let color) = shape.fill else { return nil }
    return color.opacity(opacity)
  }

  /// The node as seen from coordinates in which its element's origin lies at `origin`.
  func moved(to origin: Point) -> PlacedNode {
    var placed = self
    placed.transform = transform.then(.translation(origin.x, origin.y))
    placed.clip = clip?.offsetBy(dx: origin.x, dy: origin.y)
    return placed
  }
}

extension TextNode {
  /// About what the letters cover, which is less than their lines' boxes.
  var ink: Rect? {
    let boxes: [Rect] = layout.lines.flatMap { line in
      line.spans.map { span in
        let size = span.run.font.size
        return Rect(x: span.x, y: line.baseline - 0.72 * size, width: span.width, height: 0.9 * size)
      }
    }
    return boxes.first.map { boxes.reduce($0) { $0.union($1) }.offsetBy(dx: origin.x, dy: origin.y) }
  }

  /// The text between quotation marks, cut short.
  var quoted: String { "\"\(layout.block.text.shortened(to: 32))\"" }
}

extension [PlacedNode] {
  /// Whether they hold a page control, whose drawing follows a scroll position.
  var hasPageDots: Bool {
    contains { if case .shape(let shape) = $0.node { shape.role == .pageDot } else { false } }
  }
}
