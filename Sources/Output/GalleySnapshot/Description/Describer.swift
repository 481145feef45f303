import GalleyLayout
import GalleyRender
import GalleyScene
import GalleyScreen

extension ScreenDescription {
  /// Describes `solved` at its own scroll position. `scene` is its plain scene, if that has been composed already,
  /// which with `isFull` shows its whole length.
  package init(_ solved: any SolvedScreen, scene: Scene? = nil, isFull: Bool = false, renderer: Renderer) throws {
    var describer = Describer(solved: solved, renderer: renderer)
    self = try describer.describe(scene ?? solved.scene(SceneOptions(full: isFull)))
    values.append(Property(ScreenValue.fullLength, isFull ? "yes" : "no"))
  }
}

/// Reads a description off a solved screen. Its cost follows what is seen: a view off the screen is known by its frame
/// and its item, and is drawn only if it is the first in its section to show those parts of its design.
private struct Describer {
  /// How many views of one family a section lists one by one, and how many each digest after them covers.
  static let listLimit = 1000

  let solved: any SolvedScreen
  let renderer: Renderer

  /// The digest and parts of each element that the scene shows.
  private var shown: [ElementID: (drawing: String, parts: [PartDescription])] = [:]
  private var faces: Set<FaceUse> = []

  private struct FaceUse: Hashable {
    var request: String
    var face: FontFace
  }

  init(solved: any SolvedScreen, renderer: Renderer) { (self.solved, self.renderer) = (solved, renderer) }

  mutating func describe(_ scene: Scene) throws -> ScreenDescription {
    var screen = ScreenDescription(size: scene.size.described, scale: scene.scale.rounded(places: 4))
    (screen.layers, screen.drawing) = try read(scene)
    let elements = solved.elements()
    let origin = contentOrigin(elements)
    (screen.origin, screen.contentSize) = (origin.described, solved.solution.contentSize.described)
    screen.values = solved.values.map { Property($0.name, $0.value) }

    let bySection = Dictionary(grouping: elements, by: \.id.section)
    screen.views = try section(of: bySection[nil] ?? [], corner: .zero, origin: origin, limit: .max).views
    for (index, solvedSection) in solved.solution.sections.enumerated() {
      let frame = solvedSection.frame.snapped(scale: scene.scale)
      var section = try section(of: bySection[index] ?? [], corner: frame.origin, origin: origin, limit: Self.listLimit)
      (section.id, section.frame, section.values) = (
        solved.section(index)?.id, frame.described, solved.values(ofSection: index).map { Property($0.name, $0.value) }
      )
      screen.sections.append(section)
    }
    let fonts = try faces.map {
      FontUse(request: $0.request, family: $0.face.family, digest: try renderer.digest(of: $0.face))
    }
    screen.fonts = Set(fonts).sorted { ($0.request, $0.family, $0.digest) < ($1.request, $1.family, $1.digest) }
    return screen
  }

  // MARK: The scene

  /// Notes how each element is drawn, and returns the other layers with a digest of everything.
  private mutating func read(_ scene: Scene) throws -> (layers: [ViewDescription], drawing: String) {
    var whole = Fingerprint()
    var layers: [ViewDescription] = []
    for node in scene.nodes {
      guard case .group(let group) = node else {
        try whole.add([node], picture: renderer.pictures.digest)
        continue
      }
      whole.add(settingsOf: group)
      var rest: [Node] = []
      for child in group.children {
        guard case .group(let view) = child, let id = view.element else {
          rest.append(child)
          continue
        }
        let drawn = try draw(view.children)
        shown[id] = drawn
        whole.add(settingsOf: view)
        whole.add(drawn.drawing)
      }
      guard !rest.isEmpty else { continue }
      let (drawing, parts) = try draw(rest)
      whole.add(drawing)
      let frame = parts.map(\.frame).filter { !$0.isEmpty }.reduce(nil) { $0?.union($1) ?? $1 } ?? Rect.zero
      let index = layers.count { $0.family == .layer(group.name) }
      layers.append(
        ViewDescription(
          family: .layer(group.name), index: index, frame: frame.described, drawing: drawing, parts: parts))
    }
    return (layers, whole.text)
  }

  private mutating func draw(_ nodes: [Node]) throws -> (drawing: String, parts: [PartDescription]) {
    var fingerprint = Fingerprint()
    try fingerprint.add(nodes, picture: renderer.pictures.digest)
    var lister = PartLister(digest: renderer.pictures.digest)
    try lister.add(nodes)
    faces.formUnion(lister.faces.map { FaceUse(request: $0.font.request, face: $0.face) })
    return (String(fingerprint.text.prefix(8)), lister.parts)
  }

  // MARK: Elements

  /// Where the content's corner lies on the screen, as told by a view that neither pinning nor a carousel has moved.
  private func contentOrigin(_ elements: [Element]) -> Point {
    let sections = solved.solution.sections
    func isInCarousel(_ element: Element) -> Bool {
      element.id.section.map { sections.indices.contains($0) && sections[$0].carousel != nil } ?? false
    }
    if let still = elements.first(where: { !$0.isPinned && !isInCarousel($0) }) { return still.travel }
    let corner = solved.viewport.frame.origin
    guard let travel = elements.first(where: { !$0.isPinned })?.travel else { return corner }
    return solved.solution.scrollDirection == .vertical
      ? Point(x: corner.x, y: travel.y) : Point(x: travel.x, y: corner.y)
  }

  private mutating func section(of elements: [Element], corner: Point, origin: Point, limit: Int) throws
    -> SectionDescription
  {
    var section = SectionDescription(frame: .zero)
    for (family, members) in elements.grouped(by: \.id.family) {
      var designs: Set<[String]> = []
      var views: [ViewDescription] = []
      var unlisted = Fingerprint()
      for (index, element) in members.enumerated() {
        let item = family == .cell ? solved.item(for: element.id) : nil
        var view = try view(element, item: item, corner: corner, origin: origin)
        view.index = index
        let drawn = shown[element.id]
        if index < limit || drawn != nil {
          (view.drawing, view.parts) = (drawn?.drawing, drawn?.parts ?? [])
          if designs.insert(solved.partsShown(by: element)).inserted, drawn == nil {
            (view.drawing, view.parts) = try draw(solved.group(for: element).children) as (String, [PartDescription])
          }
          views.append(view)
        }
        guard index >= limit else { continue }
        unlisted.add(view)
        if (index + 1) % limit == 0 || index + 1 == members.count {
          section.unlisted.append(
            UnlistedViews(family: family, indices: index - index % limit..<index + 1, digest: unlisted.text))
          unlisted = Fingerprint()
        }
      }
      // Headers read best above the cells.
      section.views.insert(
        contentsOf: views, at: section.views.firstIndex { $0.family == .cell } ?? section.views.count)
    }
    return section
  }

  private func view(_ element: Element, item: Item?, corner: Point, origin: Point) throws -> ViewDescription {
    let frame = Rect(origin: element.frame.origin, size: element.placedFrame.size).offsetBy(
      dx: -corner.x, dy: -corner.y)
    var view = ViewDescription(family: element.id.family, id: item?.id, frame: frame.described)
    view.shift = Point(x: element.travel.x - origin.x, y: element.travel.y - origin.y).described
    (view.transform, view.alpha) = (element.transform.described, element.alpha.rounded(places: 4))
    view.zIndex = Int(Double(element.zIndex).rounded(places: 0))
    view.content = try item?.described(digest: renderer.pictures.digest) ?? []
    return view
  }
}

extension Element {
  /// How far its place on the screen is from its place in the content.
  fileprivate var travel: Point { Point(x: placedFrame.x - frame.x, y: placedFrame.y - frame.y) }
}

extension ElementID {
  fileprivate var family: ViewFamily {
    switch category {
    case .cell: .cell
    case .supplementary: .supplementary(kind ?? "")
    case .decoration: .decoration(kind ?? "")
    }
  }
}

extension Fingerprint {
  /// A view's place and content.
  fileprivate mutating func add(_ view: ViewDescription) {
    add(view.frame)
    add(view.shift)
    if view.transform != .identity { add(view.transform) }
    add(view.alpha)
    add(view.zIndex)
    add(view.id ?? "")
    for property in view.content {
      add(property.name)
      add(property.value)
    }
  }
}
