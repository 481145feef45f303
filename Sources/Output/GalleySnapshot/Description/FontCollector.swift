import GalleyRender
import GalleyScene

/// Gathers the faces that texts are set in.
struct FontCollector {
  /// The fonts that were asked for, with the faces that answered. There are few, so a search is quicker than a set.
  private var faces: [(font: Font, face: FontFace)] = []

  mutating func add(_ layout: TextLayout) {
    for line in layout.lines {
      for span in line.spans where !faces.contains(where: { $0.font == span.run.font && $0.face == span.face }) {
        faces.append((span.run.font, span.face))
      }
    }
  }

  func uses(renderer: Renderer) throws -> [FontUse] {
    let uses = try faces.map {
      FontUse(request: $0.font.request, family: $0.face.family, digest: try renderer.digest(of: $0.face))
    }
    return Set(uses).sorted { ($0.request, $0.family, $0.digest) < ($1.request, $1.family, $1.digest) }
  }
}
