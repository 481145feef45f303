import GalleyLayout
import GalleyScene

/// Places the labels of guides so that none covers another. A label that finds no room is left out.
struct GuideLabels {
  private let context: DrawingContext
  private let area: Rect
  private(set) var nodes: [Node] = []
  /// The frames in use, by the band of the picture that they start in.
  private var taken: [Int: [Rect]] = [:]

  private static let height = 14.0

  /// Creates an empty set of labels, all of which will lie within `area`.
  init(context: DrawingContext, area: Rect) { (self.context, self.area) = (context, area) }

  /// Puts `text` on the first of `centers` that is free, and says whether one was.
  mutating func add(_ text: String, color: Color, at centers: [Point]) -> Bool {
    let layout = context.line(text, font: Font(size: 9.5, weight: 600), color: .white)
    let size = Size(width: max(Self.height, layout.size.width.rounded(.up) + 7), height: Self.height)
    guard size.width <= area.width, size.height <= area.height else { return false }
    for center in centers {
      var frame = Rect(center: center, size: size)
      frame.x = min(max(frame.x, area.x), area.maxX - size.width)
      frame.y = min(max(frame.y, area.y), area.maxY - size.height)
      frame = context.snapped(frame)
      let band = Int(frame.y / (2 * Self.height))
      let clearance = frame.insetBy(dx: -1, dy: -1)
      guard !(band - 1...band + 1).contains(where: { taken[$0]?.contains(where: clearance.intersects) == true }) else {
        continue
      }
      taken[band, default: []].append(frame)
      let parts = [
        Node.fill("Tag", Outline(frame, cornerRadius: 3.5), color), .text(context.text("Value", layout, in: frame)),
      ]
      nodes.append(.group(Group("Label", children: parts)))
      return true
    }
    return false
  }
}
