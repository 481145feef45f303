import Foundation
import GalleyLayout
import GalleyRender
import GalleyScene
import GalleySupport
import GalleyTestSupport
import Testing

private let (black, white): (UInt32, UInt32) = (0xff00_0000, 0xffff_ffff)

private func grey(_ level: Double) -> UInt32 { 0xff00_0000 + 0x010101 * UInt32(level.rounded()) }

@Suite struct PaintingTests {
  @Test func aShapeCoversExactlyItsPixels() throws {
    let moved = Group(
      "Moved", transform: Transform(a: 2, d: 2, tx: 5, ty: 40), children: [box(rect(0, 0, 5, 5), .black)])
    let bitmap = try renderer.bitmap(scene(20, 60, scale: 3, [.group(moved)]))
    #expect((bitmap.width, bitmap.height) == (60, 180))
    #expect(bitmap.pixels.count { $0 == black } == 900)
    #expect([bitmap[15, 120], bitmap[44, 149], bitmap[14, 120], bitmap[15, 150]] == [black, black, white, white])
  }

  @Test func aFractionalSizeIsRoundedUpAndStaysOpaque() throws {
    let bitmap = try renderer.bitmap(scene(393, 11, []), scale: 1.5)
    #expect(bitmap == Bitmap(width: 590, height: 17, fill: white))
  }

  @Test func aRoundedClipCutsCornersAndHidesWhatIsCovered() throws {
    let all = rect(0, 0, 300, 300)
    let card = Group("Card", clip: .ellipse(all), children: [box(all, Color(0xff0000)), box(all, .black)])
    let bitmap = try renderer.bitmap(scene(300, 300, [.group(card)]))
    let ink = bitmap.pixels.reduce(0.0) { $0 + Double(255 - $1 & 255) / 255 }
    #expect(abs(ink / (.pi * 150 * 150) - 1) < 0.002)
    #expect(bitmap.pixels.allSatisfy { $0 >> 16 & 255 == $0 & 255 }, "no red shows at the soft edge")
  }

  @Test(arguments: [Color.white, nil])
  func opacityAppliesToAGroupAsOnePicture(background: Color?) throws {
    let faded = Group("Faded", opacity: 0.4, children: [box(rect(0, 0, 6, 4), .black), box(rect(3, 0, 6, 4), .black)])
    let bitmap = try renderer.bitmap(scene(10, 4, background: background, [.group(faded)]))
    let expected: [UInt32] = background == nil ? [0x6600_0000, 0x6600_0000, 0] : [grey(153), grey(153), white]
    #expect([bitmap[1, 1], bitmap[4, 1], bitmap[9, 1]] == expected)
  }

  @Test(arguments: [(0.0, 200.0), (200, 0), (120, 160), (0, 0)])
  func gradientsFollowTheirGeometry(dx: Double, dy: Double) throws {
    let stops = [Paint.Stop(0, .black), Paint.Stop(1, .white)]
    let isRadial = dx == 0 && dy == 0
    let paint: Paint =
      isRadial
      ? .radial(center: .zero, radius: 200, stops: stops) : .linear(from: .zero, to: Point(x: dx, y: dy), stops: stops)
    let bitmap = try renderer.bitmap(scene(255, 255, [.shape(Shape("Fill", .rect(rect(0, 0, 255, 255)), fill: paint))]))
    for (x, y) in [(0, 0), (254, 3), (50, 127), (50, 128), (101, 60), (254, 254)] {
      let (u, v) = (Double(x) + 0.5, Double(y) + 0.5)
      let place = isRadial ? hypot(u, v) / 200 : (u * dx + v * dy) / 40_000
      #expect(distance(bitmap[x, y], grey(255 * min(place, 1))) <= 1)
    }
  }

  @Test func aFadeToClearDoesNotPassThroughBlack() throws {
    let fade = Paint.linear(from: .zero, to: Point(x: 50, y: 0), stops: [.init(0, .white), .init(1, .clear)])
    let bitmap = try renderer.bitmap(scene(50, 1, [.shape(Shape("Fade", .rect(rect(0, 0, 50, 1)), fill: fade))]))
    #expect(bitmap.pixels.allSatisfy { distance($0, white) <= 1 })
  }

  /// A blurred edge follows the normal distribution, and the centre of a blurred disc is 1 − exp(−r² / 2σ²).
  @Test func aShadowIsAGaussianBlur() throws {
    let slab = Shadow(rect: rect(50.5, 0, 200, 300), cornerRadius: 0, color: .black, blur: 10)
    let edge = try renderer.bitmap(scene(100, 300, [.shadow(slab)]))
    for (x, coverage) in [(10, 0), (40, 0.1587), (50, 0.5), (70, 0.9772), (95, 1)] {
      #expect(distance(edge[x, 128], grey(255 * (1 - coverage))) <= 1)
    }
    let disc = Shadow(rect: rect(30.5, 30.5, 40, 40), cornerRadius: 20, color: .black, blur: 20)
    #expect(distance(try renderer.bitmap(scene(100, 100, [.shadow(disc)]))[50, 50], grey(255 * exp(-0.5))) <= 3)
  }

  /// Inter's capitals are 0.727 em high, and the baseline is 0.952 em down.
  @Test(arguments: [30.0, 300])
  func textStandsOnItsBaseline(size: Double) throws {
    let bitmap = try renderer.bitmap(scene(100, 320, [try label(block("I", size: size), x: 10, y: 5)]))
    let rows = (0..<320).filter { y in (0..<100).contains { bitmap[$0, y] & 255 < 128 } }
    let baseline = (5 + 0.95215 * size).rounded()
    #expect(rows.last == Int(baseline) - 1)
    #expect(rows.first == Int((baseline - 0.727 * size).rounded()))
  }

  @Test(arguments: [20.0, 300])
  func emojiAreInColourAtTheTextsSize(size: Double) throws {
    let bitmap = try renderer.bitmap(scene(2 * size, 2 * size, [try label(block("🟥", size: size))]))
    let (inside, outside) = (bitmap[Int(0.6 * size), Int(0.6 * size)], bitmap[Int(1.4 * size), Int(0.6 * size)])
    #expect(inside >> 16 & 255 > 200 && inside & 255 < 100 && outside == white)
  }

  @Test func underlinesAndStrikesAreDrawn() throws {
    var text = block("\u{a0}\u{a0}\u{a0}")
    (text.runs[0].isUnderlined, text.runs[0].isStruckThrough) = (true, true)
    let bitmap = try renderer.bitmap(scene(20, 22, [try label(text)]))
    #expect((0..<22).filter { bitmap[5, $0] == black } == [11, 18])
  }

  @Test(arguments: OutputFormat.allCases)
  func whatIsOutOfSightIsNeverRead(format: OutputFormat) throws {
    let hidden = Group("Card", clip: .rect(rect(0, 0, 5, 5)), children: [image("/missing", frame: rect(6, 0, 4, 4))])
    let crowded = scene(10, 10, [.group(hidden), image("/missing", frame: rect(0, 10, 4, 4))])
    #expect(try renderer.data(crowded, format: format) == renderer.data(scene(10, 10, []), format: format))
  }

  @Test(arguments: OutputFormat.allCases)
  func degenerateNodesDrawNothing(format: OutputFormat) throws {
    let dot = [box(rect(0, 0, 5, 5), .black)]
    let nodes: [Node] = [
      .group(Group("Flat", transform: .scale(0), children: dot)), .group(Group("Gone", opacity: 0, children: dot)),
      .group(Group("Lost", transform: .translation(.nan, 0), children: dot)), box(rect(0, 0, .nan, 4), .black),
      box(rect(0, 0, 5, 5), .clear), .shadow(Shadow(rect: .zero, cornerRadius: 3, color: .black, blur: 2)),
    ]
    #expect(try renderer.data(scene(10, 10, nodes), format: format) == renderer.data(scene(10, 10, []), format: format))
  }

  @Test func aShapeLongerThanCairosCoordinatesStillShows() throws {
    let panel = Shape("Panel", Outline(rect(2, -2e7, 60, 5e7), cornerRadius: 10), fill: .color(.black))
    let bitmap = try renderer.bitmap(scene(10, 10, scale: 3, [.shape(panel)]))
    #expect([bitmap[5, 15], bitmap[6, 15]] == [white, black])
  }

  @Test(arguments: [(8.0, 40_000.0), (40_000, 8)])
  func aSceneBeyondCairosLimitIsStreamed(width: Double, height: Double) throws {
    let long = scene(
      width, height, [box(rect(width - 4, height - 4, 3, 3), .black), box(rect(0, 0, width, 1), .black)])
    let folder = try TemporaryFolder()
    try renderer.write(long, format: .png, to: folder.path("long.png"), through: FileGate())
    let bitmap = try Bitmap(png: folder.bytes("long.png"))
    let (right, bottom) = (Int(width) - 1, Int(height) - 1)
    #expect([bitmap[right - 1, bottom - 1], bitmap[right, bottom], bitmap[right, 0]] == [black, white, black])
    #expect(try bitmap == renderer.bitmap(long))
  }

  @Test(arguments: OutputFormat.allCases)
  func theBytesDependOnNeitherThreadsNorCaches(format: OutputFormat) throws {
    let picture = try sampler()
    let expected = try Renderer(threads: 1).data(picture, format: format)
    for _ in 0..<2 { #expect(try renderer.data(picture, format: format) == expected) }
  }

  @Test(arguments: [
    (1000.0, "393000 × 852000 pixels is over the limit"), (0, "at least"), (.nan, "at least"),
    (1e300, "over the limit"),
  ])
  func anImpossibleScaleIsRefusedAndWritesNothing(scale: Double, cause: String) throws {
    let folder = try TemporaryFolder()
    #expect(
      failure {
        try renderer.write(
          scene(393, 852, []), format: .png, scale: scale, to: folder.path("a.png"), through: FileGate())
      }
      .contains(cause))
    #expect(folder.files().isEmpty)
  }
}

/// One of everything that a scene can hold.
func sampler() throws -> Scene {
  let card = rect(10, 10, 100, 80)
  let sky = Paint.linear(from: .zero, to: Point(x: 0, y: 90), stops: [.init(0, Color(0x4488ff)), .init(1, .clear)])
  let content: [Node] = [
    .shape(Shape("Sky", .rect(card), fill: sky)),
    image(fixturePath("exif-1.jpg"), frame: rect(10, 10, 24, 16), crop: rect(14, 10, 16, 16)),
    try label(block("Tom & <Jerry> go far 😀"), x: 14, y: 30, width: 90),
  ]
  return scene(
    120, 160, scale: 2,
    [
      .shadow(Shadow(rect: card, cornerRadius: 12, color: Color.black.opacity(0.3), blur: 6)),
      .group(Group("Card", clip: Outline(card, cornerRadius: 12), opacity: 0.5, children: content)),
      .group(
        Group("Card", transform: Transform(a: 0.8, d: 0.8, tx: 4, ty: 100), children: [try label(block("שלום עולם!"))])),
      .shape(
        Shape(
          "Button", Outline(rect(10, 130, 60, 20), cornerRadius: 5), stroke: Stroke(.black, width: 1, dash: [2, 1]))),
    ])
}
