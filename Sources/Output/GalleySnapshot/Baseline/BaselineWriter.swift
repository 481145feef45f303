import GalleyLayout
import GalleyRender
import GalleySupport

extension Baseline {
  /// The text file, in the current version.
  package var text: String {
    var writer = BaselineWriter()
    writer.write(self)
    return writer.text
  }
}

extension ScreenDescription {
  /// Differs whenever the description does.
  package var digest: Digest { Digest(Baseline(screen: self, libraries: []).text) }
}

private struct BaselineWriter {
  private(set) var text = "\(Baseline.signature) \(Baseline.version)\n"

  mutating func write(_ baseline: Baseline) {
    write(baseline.screen)
    start(Line.Entry(keyword: "recording"))
    for font in baseline.screen.fonts {
      let attributes = [Property("family", font.family), Property("digest", font.digest)]
      write(Line.Entry(keyword: "font", name: font.request, attributes: attributes), depth: 1)
    }
    write(Line.Entry(keyword: "libraries", attributes: baseline.libraries), depth: 1)
    if let picture = baseline.picture {
      var entry = Line.Entry(keyword: "png")
      if let scale = picture.scale { entry.set("scale", scale, places: 4) }
      entry.attributes += [Property("digest", picture.digest), Property("renderer", picture.renderer)]
      write(entry, depth: 1)
    }
    start(Line.Entry(keyword: "end"))
  }

  private mutating func write(_ screen: ScreenDescription) {
    var entry = Line.Entry(keyword: "screen")
    entry.set("size", screen.size.width, screen.size.height, separator: "x")
    entry.set("scale", screen.scale, places: 4)
    entry.set("origin", screen.origin.x, screen.origin.y)
    entry.set("content", screen.contentSize.width, screen.contentSize.height, separator: "x")
    entry.attributes.append(Property("drawing", screen.drawing))
    start(entry)
    write(screen.values, depth: 1)
    write(screen.layers + screen.views)
    for section in screen.sections { write(section) }
  }

  private mutating func write(_ section: SectionDescription) {
    var entry = Line.Entry(keyword: "section", name: section.id)
    entry.set(frame: section.frame)
    start(entry)
    write(section.values, depth: 1)
    write(section.views)
    for views in section.unlisted {
      var entry = Line.Entry(keyword: "unlisted", name: views.family.name)
      entry.attributes = [
        Property("of", views.family.keyword), Property("from", String(views.indices.lowerBound)),
        Property("count", String(views.indices.count)), Property("digest", views.digest),
      ]
      write(entry, depth: 1)
    }
  }

  private mutating func write(_ views: [ViewDescription]) {
    var next: [ViewFamily: Int] = [:]
    for view in views {
      write(entry(for: view, statingIndex: view.index != next[view.family, default: 0]), depth: 1)
      next[view.family] = view.index + 1
      write(view.content, depth: 2)
      for part in view.parts {
        var entry = Line.Entry(keyword: part.kind.rawValue, name: part.name.isEmpty ? nil : part.name)
        entry.set(frame: part.frame)
        entry.attributes += part.attributes
        write(entry, depth: 2)
      }
    }
  }

  private func entry(for view: ViewDescription, statingIndex: Bool) -> Line.Entry {
    var entry = Line.Entry(keyword: view.family.keyword, name: view.family.name ?? view.id)
    if statingIndex { entry.set("index", Double(view.index)) }
    entry.set(frame: view.frame)
    if view.shift != .zero { entry.set("shift", view.shift.x, view.shift.y) }
    if let scale = view.transform.uniformScale {
      if scale != 1 { entry.set("scale", scale, places: 4) }
    } else {
      let t = view.transform
      entry.set("transform", t.a, t.b, t.c, t.d, t.tx, t.ty, places: 4)
    }
    if view.alpha != 1 { entry.set("alpha", view.alpha, places: 4) }
    if view.zIndex != 0 { entry.set("z", Double(view.zIndex)) }
    if let drawing = view.drawing { entry.attributes.append(Property("drawing", drawing)) }
    return entry
  }

  /// Starts a block, after an empty line.
  private mutating func start(_ entry: Line.Entry) {
    text += "\n"
    write(entry, depth: 0)
  }

  private mutating func write(_ properties: [Property], depth: Int) {
    for property in properties { write(.property(property), depth: depth) }
  }

  private mutating func write(_ entry: Line.Entry, depth: Int) { write(.entry(entry), depth: depth) }

  private mutating func write(_ line: Line, depth: Int) {
    text += String(repeating: "  ", count: depth) + line.text + "\n"
  }
}

extension ViewFamily {
  var keyword: String {
    switch self {
    case .cell: "cell"
    case .supplementary: "supplementary"
    case .decoration: "decoration"
    case .layer: "layer"
    }
  }

  var name: String? {
    switch self {
    case .cell: nil
    case .supplementary(let name), .decoration(let name), .layer(let name): name
    }
  }

  init?(keyword: String, name: String?) {
    switch keyword {
    case "cell": self = .cell
    case "supplementary": self = .supplementary(name ?? "")
    case "decoration": self = .decoration(name ?? "")
    case "layer": self = .layer(name ?? "")
    default: return nil
    }
  }
}
