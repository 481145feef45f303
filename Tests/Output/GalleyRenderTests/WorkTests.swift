import GalleyLayout
import GalleyRender
import GalleyScene
import GalleyTestSupport
import Testing

private let screen = rect(0, 0, 400, 850)

/// A phone's screen on which line 3 of a spec draws `node` many times over.
private func heap(of node: Node, count: Int) -> Scene {
  var group = Group("Cell", children: Array(repeating: node, count: count))
  group.position = FilePosition(file: "a.yaml", line: 3, column: 1)
  return scene(screen.width, screen.height, scale: 3, [.group(group)])
}

@Suite struct WorkTests {
  private let wideShadow = Node.shadow(Shadow(rect: rect(0, 0, 200, 200), cornerRadius: 0, color: .black, blur: 500))

  @Test func tooMuchPaintIsRefusedWithItsLineAndItsCause() throws {
    let fade = Paint.gradient([.black, .clear], from: .zero, to: Point(x: 400, y: 850))
    let heaps: [(cause: String, line: Int, node: Node)] = [
      ("shadows", 3, wideShadow),
      ("shapes", 3, box(screen, Color.black.opacity(0.1))),
      ("gradients", 3, .shape(Shape("", .rect(screen), fill: fade))),
      ("views that are clipped or see-through", 3, .group(Group("", opacity: 0.5, children: [box(screen, .black)]))),
      ("text", 3, try label(block("WWWW", size: 900))),
      ("pictures", 7, image(fixturePath("rgb.png"), frame: screen)),
    ]
    for (cause, line, node) in heaps {
      let message = failure { try renderer.data(heap(of: node, count: 10_000), format: .png) }
      #expect(message.hasPrefix("a.yaml:\(line):") && message.contains("most of them for \(cause)"), "\(message)")
    }
  }

  @Test(arguments: [OutputFormat.svg, .pdf])
  func aVectorFormatCountsTheShapesOfItsShadows(format: OutputFormat) {
    #expect(failure { try renderer.data(heap(of: wideShadow, count: 20_000), format: format) }.contains("for shadows"))
  }

  /// The middle of a square of 2 under a blur of 500 has 4 / (2π × 500²) of the colour: 0.0006 of a level.
  @Test func aShadowTooFaintToSeeCostsNothing() throws {
    let faint = Node.shadow(Shadow(rect: rect(9, 9, 2, 2), cornerRadius: 0, color: .black, blur: 500))
    #expect(
      try renderer.bitmap(heap(of: faint, count: 10_000), scale: 1) == Bitmap(width: 400, height: 850, fill: .max))
  }

  /// Under a blur of 20 it has 0.41 of a level, and a square of 3 has 0.91.
  @Test func aShadowThatReachesOneLevelIsDrawn() throws {
    let shadow = Node.shadow(Shadow(rect: rect(9, 9, 3, 3), cornerRadius: 0, color: .black, blur: 20))
    #expect(try renderer.bitmap(scene(21, 21, [shadow]))[10, 10] == 0xfffe_fefe)
  }

  @Test func manySizesOfALargePictureAreRefusedBeforeOneIsDecoded() throws {
    let folder = try TemporaryFolder()
    // Only the header is true, so decoding would give another error.
    let file = try fixture("rgb.png")
    let header = pngChunk("IHDR", bigEndianBytes(15_000, 15_000) + [8, 2, 0, 0, 0])
    let path = try folder.write(Array(file[..<8] + header + file[33...]), to: "large.png")
    let nodes = (1...50).map { image(path, frame: rect(0, 0, Double($0), 10)) }
    for format in OutputFormat.allCases {
      #expect(failure { try renderer.data(scene(50, 10, nodes), format: format) }.contains("for pictures"))
    }
  }

  @Test func theFramesOfAnAnimationShareOneLimit() throws {
    let busy = heap(of: wideShadow, count: 100)
    try renderer.checkLimits(of: busy)
    #expect(failure { try renderer.frame(busy, of: 200, scale: 2) }.contains("for shadows"))
    #expect(failure { try renderer.frame(scene(2000, 2000, []), of: 200, scale: 2) }.contains("200 frames of 4000"))
  }

  @Test func endlessHiddenTextIsRefusedBeforeItIsPlaced() throws {
    let tall = try label(block(String(repeating: "a\n", count: 1000)))
    #expect(failure { try renderer.checkLimits(of: heap(of: tall, count: 6000)) }.contains("lines of text"))
  }

  /// 990 megapixels, next to the most that a PNG can have.
  @Test func theLongestFeedOfCardsIsWithinTheLimit() throws {
    let frame = rect(16, 0, 368, 260)
    let art = Shape("", .rect(frame), fill: .gradient([.black, .white], from: .zero, to: Point(x: 9, y: 260)))
    let words = try label(block(String(repeating: "Some words of a post. ", count: 6)), x: 20, width: 360)
    let card: [Node] = [
      .shadow(Shadow(rect: frame, cornerRadius: 16, color: Color.black.opacity(0.2), blur: 16)),
      .group(
        Group(
          "", clip: Outline(frame, cornerRadius: 16),
          children: [box(frame, .white), image(fixturePath("rgb.png"), frame: frame), .shape(art), .shape(art), words])),
    ]
    let cards = (0..<1000).map { Node.group(Group("", transform: .translation(0, 275 * Double($0)), children: card)) }
    #expect(throws: Never.self) { try renderer.checkLimits(of: scene(400, 275_000, scale: 3, cards)) }
  }
}
