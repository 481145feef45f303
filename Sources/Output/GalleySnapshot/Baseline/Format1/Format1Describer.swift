import GalleyLayout
import GalleyRender
import GalleyScene
import GalleyScreen

/// Describes a screen as far as a baseline of format 1 does, and with that format's digests: the frames and items of
/// all views, the drawings of some, and nothing of scrolling.
struct Format1Describer {
  private static let listLimit = 1000

  private let solved: any SolvedScreen
  private let renderer: Renderer
  private let baseline: ScreenDescription
  private let table: ElementTable
  private var shown: [ElementID: (drawing: String, parts: [PartDescription])] = [:]
  private var fonts = FontCollector()

  /// Off the screen, it draws the views that `baseline` has drawings of.
  init(_ solved: any SolvedScreen, baseline: ScreenDescription, renderer: Renderer) {
    self.solved = solved
    self.renderer = renderer
    self.baseline = baseline
    table = ElementTable(solved)
  }

  mutating func describe(_ scene: Scene, isFull: Bool) throws -> ScreenDescription {
    var screen = table.emptyScreen(of: scene, isFull: isFull)
    screen.format = 1
    screen.values = Self.readBack(screen.values, isOfSection: false)
    try read(scene, into: &screen)
    screen.views = try views(inSection: nil, limit: .max).listed
    for index in screen.sections.indices {
      let views = try views(inSection: index, limit: Self.listLimit)
      screen.sections[index].views = views.listed
      screen.sections[index].unlisted = views.unlisted
      screen.sections[index].values = Self.readBack(screen.sections[index].values, isOfSection: true)
    }
    screen.fonts = try fonts.uses(renderer: renderer)
    return screen
  }

  private static func readBack(_ values: [Property<ValueKey>], isOfSection: Bool) -> [Property<ValueKey>] {
    values.map { Property(Format1Spellings.readBack($0.key, isOfSection: isOfSection), $0.value) }
  }

  /// Notes how each element is drawn, and gives `screen` its bars and a digest of everything.
  private mutating func read(_ scene: Scene, into screen: inout ScreenDescription) throws {
    var whole = Fingerprint()
    for node in scene.nodes {
      guard case .group(let group) = node else {
        try whole.add(inFormat1: [node], picture: renderer.pictures.digest)
        continue
      }
      whole.add(settingsOf: group)
      if case .bar(let bar) = group.role {
        let drawn = try draw(group.children)
        whole.add(drawn.drawing)
        screen.bars.append(ViewDescription(bar: bar, drawing: drawn.drawing, parts: drawn.parts))
        continue
      }
      for view in group.children.groups {
        let drawn = try draw(view.children)
        if let id = view.element { shown[id] = drawn }
        whole.add(settingsOf: view)
        whole.add(drawn.drawing)
      }
    }
    screen.drawing = whole.text
  }

  private mutating func draw(_ nodes: [Node]) throws -> (drawing: String, parts: [PartDescription]) {
    var fingerprint = Fingerprint()
    try fingerprint.add(inFormat1: nodes, picture: renderer.pictures.digest)
    var lister = PartLister(digest: renderer.pictures.digest)
    lister.format = 1
    try lister.add(nodes)
    for layout in lister.texts { fonts.add(layout) }
    return (fingerprint.shortText, lister.parts)
  }

  private mutating func views(inSection section: Int?, limit: Int) throws -> (
    listed: [ViewDescription], unlisted: [UnlistedViews]
  ) {
    var listed: [ViewDescription] = []
    var unlisted: [UnlistedViews] = []
    for (family, members) in table.families(inSection: section) {
      let earlier = baseline.views(inSection: section).filter { $0.family == family && $0.drawing != nil }
      let drawnEarlier = Set(earlier.map(\.index))
      var stretch = Fingerprint()
      for (index, element) in members.enumerated() {
        let item = family == .cell ? solved.item(for: element.id) : nil
        var view = table.view(element, index: index)
        view.id = item?.id
        view.content = try item?.described(digest: renderer.pictures.digest) ?? []
        var drawn = shown[element.id]
        if drawn == nil, index < limit, drawnEarlier.contains(index) {
          drawn = try draw(solved.group(for: element).children)
        }
        view.drawing = drawn?.drawing
        view.parts = drawn?.parts ?? []
        if index < limit || drawn != nil { listed.append(view) }
        guard index >= limit else { continue }
        stretch.add(inFormat1: view)
        if (index + 1) % limit == 0 || index + 1 == members.count {
          let indices = index - index % limit..<index + 1
          unlisted.append(UnlistedViews(family: family, indices: indices, digest: stretch.text))
          stretch = Fingerprint()
        }
      }
    }
    return (listed, unlisted)
  }
}
