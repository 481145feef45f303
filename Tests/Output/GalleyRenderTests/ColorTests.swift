import GalleyRender
import GalleyTestSupport
import Testing

private let p3Primaries = pngChunk("cHRM", bigEndianBytes(31270, 32900, 68000, 32000, 26500, 69000, 15000, 6000))
private let srgbPrimaries = pngChunk("cHRM", bigEndianBytes(31270, 32900, 64000, 33000, 30000, 60000, 15000, 6000))
private let gamma18 = pngChunk("gAMA", bigEndianBytes(55556))
private let gamma22 = pngChunk("gAMA", bigEndianBytes(45455))
private let srgb = pngChunk("sRGB", [0])

private func codePoints(_ primaries: UInt8, _ transfer: UInt8, isFullRange: Bool = true) -> [UInt8] {
  pngChunk("cICP", [primaries, transfer, 0, isFullRange ? 1 : 0])
}

private func flat(_ rgb: UInt32, _ chunks: [[UInt8]]) -> [UInt8] {
  png(Bitmap(width: 8, height: 8, fill: 0xff00_0000 | rgb).png(), with: chunks)
}

private func isColor(_ file: [UInt8], _ rgb: UInt32) throws -> Bool {
  distance(try Bitmap(picture: file)[1, 1], 0xff00_0000 | rgb) <= 1
}

/// Expected colours are worked out from the standards: to light by the stated curve, through XYZ, and by sRGB's curve.
@Suite struct ColorTests {
  @Test(
    arguments: [
      (0x804020, [gamma18], 0x92512b),
      (0xc83c28, [gamma22, p3Primaries], 0xdb250d),
      (0xc83c28, [p3Primaries], 0xd92a17),
      (0xc83c28, [codePoints(12, 13)], 0xd92a17),
      (0x808080, [codePoints(1, 8)], 0xbcbcbc),
      // (126 - 16) / 219 is 128 / 255.
      (0x10eb7e, [codePoints(1, 13, isFullRange: false)], 0x00ff80),
      // In PQ, 128 is 94.1 candelas, which is 0.463 of white.
      (0x808080, [codePoints(9, 16)], 0xb5b5b5),
    ] as [(UInt32, [[UInt8]], UInt32)])
  func aPNGsChunksDecideItsColours(stored: UInt32, chunks: [[UInt8]], shown: UInt32) throws {
    #expect(try isColor(flat(stored, chunks), shown))
  }

  @Test(arguments: [
    [gamma22], [gamma22, srgbPrimaries], [srgb], [codePoints(1, 13)], [pngChunk("gAMA", bigEndianBytes(0))],
    [pngChunk("cHRM", [UInt8](repeating: 0, count: 32))], [pngChunk("cICP", [12])],
  ])
  func chunksThatMeanSRGBOrNothingChangeNoPixel(chunks: [[UInt8]]) throws {
    #expect(try Bitmap(png: flat(0x0a3c28, chunks))[1, 1] == 0xff0a_3c28)
  }

  /// p3.png is (200, 100, 50) with Display P3 in iCCP, which is sRGB's (215, 93, 31).
  @Test func codePointsComeFirstThenTheProfileThenSRGBThenGamma() throws {
    let profiled = try fixture("p3.png")
    #expect(try isColor(png(profiled, with: [codePoints(1, 13)]), 0xc86432))
    #expect(try isColor(png(profiled, with: [codePoints(200, 13)]), 0xd75d1f), "an unknown code is passed over")
    #expect(try isColor(png(profiled, with: [srgb, gamma18, srgbPrimaries]), 0xd75d1f))
    #expect(try isColor(flat(0xc83c28, [srgb, gamma18, codePoints(12, 13)]), 0xd92a17))
    #expect(try isColor(flat(0xc83c28, [gamma18, p3Primaries, srgb]), 0xc83c28))
  }

  /// Grey 76 under a gamma of 1.8 is 0.113 of white, which is sRGB's 94.
  @Test func greysFollowTheirProfileOrTheirGamma() throws {
    #expect(try isColor(fixture("grey-profile.jpg"), 0x5e5e5e))
    #expect(try isColor(fixture("grey-profile.png"), 0x5e5e5e))
    #expect(try isColor(png(fixture("grey.png"), with: [gamma18]), 0x5e5e5e))
  }

  @Test(arguments: [OutputFormat.svg, .editableSVG])
  func aDocumentHoldsTheConvertedColourAndNoChunkThatWouldConvertItAgain(format: OutputFormat) throws {
    let folder = try TemporaryFolder()
    let path = try folder.write(flat(0x804020, [gamma18]), to: "a.png")
    let svg = try renderer.data(scene(8, 8, [image(path, frame: rect(0, 0, 8, 8))]), format: format)
    let file = try #require(embeddedFiles(in: svg).first)
    #expect(try isColor(file, 0x92512b) && !file.contains("gAMA".utf8))
  }

  @Test func xcodesKindOfPNGIsRefusedWithTheWayBack() {
    let plain = flat(0, [])
    let crushed = Array(plain[..<8] + pngChunk("CgBI", [0x50, 0, 0x20, 2]) + plain[8...])
    #expect(failure { try Bitmap(picture: crushed) }.contains("pngcrush -revert-iphone-optimizations"))
  }
}
