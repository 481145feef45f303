import GalleyLayout
import GalleyScene

@testable import GalleyScreen

/// Sets every character half as wide as the font's size and every line 1.2 times as high, and breaks anywhere. So text
/// of size 20 has characters 10 wide and lines 24 high.
struct GridTypesetter: Typesetter {
  func layout(_ block: TextBlock, maxWidth: Double) -> TextLayout {
    let run = block.runs[0]
    let (advance, count) = (run.font.size / 2, block.text.count)
    let columns = max(1, Int(min(Double(count), maxWidth / advance)))
    let needed = (count + columns - 1) / columns
    let shown = block.lineLimit > 0 ? min(block.lineLimit, needed) : needed
    let height = run.font.size * 1.2
    let lines = (0..<shown).map { TextLayout.Line(baseline: run.font.size + Double($0) * height, spans: []) }
    var layout = TextLayout(
      block: block, lines: lines, size: Size(width: Double(columns) * advance, height: Double(shown) * height))
    layout.isTruncated = shown < needed
    layout.missingCharacters = block.text.filter { $0 == "\u{E000}" }.map(String.init)
    layout.missingFamilies = [run.font.family].compactMap(\.self)
    return layout
  }
}

/// Every picture is 400 by 200, except `broken.png`.
struct WidePictures: PictureCatalog {
  func pixelSize(of picture: PictureFile) throws -> Size {
    guard picture.name != "broken.png" else { throw GalleyError("broken.png cannot be read", at: picture.position) }
    return Size(width: 400, height: 200)
  }
}

extension Environment {
  /// A bare screen of 300 by 600 at one pixel a point.
  static let bare = Environment(device: Device(width: 300, height: 600, scale: 1))
}

extension Screen {
  /// One section of full-width cells, `height` high, in `design`.
  static func column(
    _ items: [Item], design: CellNode? = nil, height: LayoutDimension = .estimated(77),
    in environment: Environment = .bare
  ) -> Screen {
    let size = LayoutSize(width: .fractionalWidth(1), height: height)
    let group = LayoutItem(size: size, group: .linear(.horizontal, subitems: [LayoutItem(size: size)]))
    return section(LayoutSection(.group(group)), items: .listed(items), design: design, in: environment)
  }

  static func section(
    _ section: LayoutSection, items: ItemList, design: CellNode? = nil, in environment: Environment = .bare
  )
    -> Screen
  {
    var content = SectionContent(id: "s", items: items)
    content.cell = design.map { _ in "own" }
    var screen = Screen(
      name: "Test", environment: environment, layout: LayoutDescription(sections: [section]), sections: [content])
    screen.designs["own"] = design
    return screen
  }

  func solved() throws -> any SolvedScreen {
    try ComposedScreen(self, typesetter: GridTypesetter(), pictures: WidePictures())
  }
}

extension CellNode {
  /// Text of size 20.
  static func label(_ template: Template, lines: Int = 0) -> CellNode {
    .text(template, FontStyle(size: 20), lines: lines)
  }

  /// A black box, which shows as a shape called `Fill`.
  static let box = CellNode(.box).filled(.fixed(.black))
}

extension [Node] {
  /// Every node, groups before their children.
  var flattened: [Node] {
    flatMap { node in if case .group(let group) = node { [node] + group.children.flattened } else { [node] } }
  }
  var groups: [Group] { flattened.compactMap { if case .group(let group) = $0 { group } else { nil } } }
  var texts: [TextNode] { flattened.compactMap { if case .text(let text) = $0 { text } else { nil } } }
  var images: [ImageNode] { flattened.compactMap { if case .image(let image) = $0 { image } else { nil } } }

  func shapes(_ name: String) -> [Shape] {
    flattened.compactMap { if case .shape(let shape) = $0, shape.name == name { shape } else { nil } }
  }

  func frames(_ name: String) -> [Rect] { shapes(name).map(\.outline.bounds) }
}

extension TextNode {
  var frame: Rect { Rect(origin: origin, size: layout.size) }
}

func rect(_ x: Double, _ y: Double, _ width: Double, _ height: Double) -> Rect {
  Rect(x: x, y: y, width: width, height: height)
}

/// The height and the drawing of one cell that is 300 wide.
func cell(
  _ design: CellNode, _ item: Item = Item(), height: LayoutDimension = .estimated(77),
  in environment: Environment = .bare
) throws -> (height: Double, nodes: [Node]) {
  let solved = try Screen.column([item], design: design, height: height, in: environment).solved()
  let element = solved.elements()[0]
  return (element.frame.height, try solved.group(for: element).children)
}
