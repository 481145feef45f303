import GalleyLayout
import GalleyScene

/// Draws an element as a grey box with its number or kind, and its size.
struct Wireframe {
  let context: DrawingContext

  func nodes(for element: Element) -> [Node] {
    let (id, bounds) = (element.id, Rect(size: element.placedFrame.size))
    guard bounds.width > 1, bounds.height > 1 else { return [] }
    let fill: SystemColor = id.category == .cell ? .systemGray5 : .systemGray6
    let edge = Stroke(context.color(.systemGray2), width: 1, dash: id.category == .cell ? [] : [4, 3])
    let box = Node.shape(
      Shape("Box", .rect(bounds.insetBy(dx: 0.5, dy: 0.5)), fill: .color(context.color(fill)), stroke: edge))
    guard id.category != .decoration else { return [box] }

    let name = id.kind ?? "\(id.section ?? 0).\(id.item)"
    let title = context.line(
      name, font: Font(size: bounds.height < 24 ? 10 : 15, weight: 600), color: context.color(.label))
    let measures = "\(element.frame.width.text()) × \(element.frame.height.text())"
    let detail = context.line(measures, font: Font(size: 11), color: context.color(.secondaryLabel))
    guard title.size.width < bounds.width - 2, title.size.height < bounds.height else { return [box] }
    guard detail.size.width < bounds.width - 4, bounds.height >= 40 else {
      return [box, .text(context.text("Name", title, in: bounds))]
    }
    return [
      box, .text(context.text("Name", title, in: bounds.offsetBy(dx: 0, dy: -7))),
      .text(context.text("Size", detail, in: bounds.offsetBy(dx: 0, dy: 9))),
    ]
  }
}
