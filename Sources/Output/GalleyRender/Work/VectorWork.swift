import GalleyLayout
import GalleyScene

/// What writing a vector document costs. That follows the number of things in it, and the pixels of its pictures.
struct VectorWork: WorkModel {
  private let scale: Double
  /// Whether a shadow is a stack of shapes, as Cairo needs, rather than one blurred shape.
  private let stacksShadows: Bool
  private var pictures: PictureWork

  private static let elementSteps = 5000.0
  private static let segmentSteps = 1500.0

  init(scale: Double, stacksShadows: Bool, store: PictureStore) {
    self.scale = scale
    self.stacksShadows = stacksShadows
    pictures = PictureWork(store: store)
  }

  mutating func steps(for layer: Layer) throws -> Double {
    switch layer.node {
    case .group(let group):
      let clip = group.clip.map(Self.steps) ?? 0
      return clip + (group.opacity < 1 ? 10 : 0.2) * Self.elementSteps
    case .shape(let shape): return Self.steps(for: shape.outline) + (shape.hasGradient ? 4 * Self.elementSteps : 0)
    case .shadow(let shadow):
      return Self.steps(for: .ellipse(shadow.rect)) * (stacksShadows ? RasterWork.contourCount : 2)
    case .text(let text):
      let glyphs = text.layout.lines.reduce(0) { $1.spans.reduce($0 + 1) { $0 + $1.glyphs.count } }
      return Self.elementSteps + Self.segmentSteps * Double(glyphs)
    case .image(let image):
      let shown = layer.transform.then(.scale(scale)).sides(of: image.frame.size)
      let request = try pictures.store.requestToEmbed(image.picture, shown: shown)
      // Each use marks what it shows of the picture, or holds a copy of it.
      let marking = 3 * Double(request.width * request.height)
      return try 4 * Self.elementSteps + marking + pictures.steps(for: request, inBatch: 0)
    }
  }

  private static func steps(for outline: Outline) -> Double { elementSteps + segmentSteps * outline.segmentCount }
}
