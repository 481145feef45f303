import GalleyLayout
import GalleyRender
import GalleyScene
import GalleyTestSupport
import Testing

/// make-fonts.sh says what the glyphs of paints.ttf look like.
@Suite struct ColorFontTests {
  /// One em of the font, whose text is green.
  private func glyph(_ text: String) throws -> Scene {
    var block = block(text, size: 100, family: "Paints")
    block.runs[0].color = Color(0x00ff00)
    let layout = try layout(block, fonts: [FontFile(path: fixturePath("paints.ttf"))])
    return scene(100, 100, [.text(TextNode("", layout: layout, origin: .zero))])
  }

  /// The larger scale is past the size that is cached.
  @Test(arguments: [1, 3])
  func aPaintGraphHasItsColoursGradientsAndTransforms(scale: Int) throws {
    let drawn = try renderer.bitmap(glyph("😀"), scale: Double(scale))
    let expected: [(x: Int, y: Int, color: UInt32)] = [
      (25, 75, 0xffff_0000), (25, 25, 0xff00_ff00), (60, 75, 0xffcc_0033), (90, 75, 0xff33_00cc),
      (85, 25, 0xff80_0080), (98, 2, 0xff00_00ff),
    ]
    for (x, y, color) in expected { #expect(distance(drawn[x * scale, y * scale], color) <= 8, "\(x), \(y)") }
    let faded = try renderer.bitmap(glyph("😁"), scale: Double(scale))
    #expect(distance(faded[25 * scale, 75 * scale], 0xffff_8080) <= 1)
  }

  @Test func documentsHoldItsGradients() throws {
    let drawn = try glyph("😀")
    var writer = SpriteWriter(parts: SpriteParts(renderer: renderer), scale: 2)
    _ = try writer.sprite(drawn.nodes, size: drawn.size)
    for markup in [writer.definitions, String(decoding: try renderer.data(drawn, format: .svg), as: UTF8.self)] {
      #expect(markup.contains("<linearGradient") && markup.contains("<radialGradient"))
    }
  }

  @Test func aGraphThatLoopsEnds() throws {
    #expect(try Set(renderer.bitmap(glyph("😂")).pixels) == [.max])
  }

  @Test func homebrewsNameForTheEmojiFontIsFoundBeforeApples() throws {
    let folder = try TemporaryFolder()
    let noto = try folder.write(fixture("paints.ttf"), to: "NotoColorEmoji-Regular.ttf")
    try folder.write(fixture("paints.ttf"), to: "Apple Color Emoji.ttc")
    let inter = FontFile(path: try #require(renderer.systemFonts.interFiles.first))
    let typesetter = try Renderer(systemFonts: SystemFonts(folders: [folder.root])).typesetter(fonts: [inter])
    #expect(typesetter.layout(block("😀"), maxWidth: .infinity).spans.map(\.face.path) == [noto])
  }

  @Test func aGlyphThatIsOnlyInSVGComesFromTheNextFont() throws {
    let text = try layout(block("😀", family: "Paints"), fonts: [FontFile(path: fixturePath("only-svg.ttf"))])
    #expect(text.spans.map(\.face.family) == ["Noto Color Emoji"])
  }
}
