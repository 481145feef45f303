import GalleyScene
import Testing

struct InterAlternatesTests {
  private func glyphs(_ text: String, family: String? = nil) throws -> [UInt32] {
    try layout(block(text, family: family)).spans.flatMap(\.glyphs).map(\.index)
  }

  /// A letter follows each character, since a space at the end of a line is not drawn.
  private func glyphsOneByOne(_ text: String) throws -> [UInt32] { try text.flatMap { try glyphs("\($0)o").prefix(1) } }

  @Test(arguments: [
    "Jeep 4x4", "7 x 9", "1920x1080", "1.5x.5", "4x", "x4", "2x speed", "a -> b", "a<-b", "a <=> b", "a --> b",
    "a => b",
  ])
  func theSystemFontDrawsTheCharactersThatWereTyped(text: String) throws {
    #expect(try glyphs(text) == glyphsOneByOne(text))
  }

  @Test func theColonOfATimeIsStillRaised() throws {
    #expect(try glyphs("9:41") != glyphsOneByOne("9:41"))
  }

  @Test func interByNameKeepsItsAlternates() throws {
    #expect(try glyphs("->", family: "Inter").count == 1)
  }
}
