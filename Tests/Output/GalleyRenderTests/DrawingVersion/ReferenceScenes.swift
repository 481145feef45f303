import GalleyLayout
import GalleyRender
import GalleyScene
import GalleySupport

/// Scenes that between them go through every painter. Changing one changes its pixels, so add a new one instead.
enum ReferenceScenes {
  private static let blue = Color(0x3478f6)
  private static let orange = Color(0xff9500, alpha: 0.7)
  private static let turn = Transform(a: 0.866, b: 0.5, c: -0.5, d: 0.866, tx: 40, ty: -10)
  private static let card = rect(10.3, 12.6, 90, 70)

  private static let pictureNames =
    [
      "rgb.png", "paletted.png", "deep.png", "interlaced.png", "keyed.png", "translucent.png", "filters.png",
      "grey.png", "grey-profile.png", "p3.png", "gamma.png", "code-points.png", "progressive.jpg", "cmyk.jpg",
      "grey.jpg", "grey-profile.jpg", "p3.jpg", "subsampled.jpg", "lossy.webp", "translucent.webp", "p3.webp",
    ] + (1...8).map { "exif-\($0).jpg" }

  /// By name. At three pixels to a point each is three bands high.
  static func all() throws -> [String: Scene] {
    var nodes = [
      "shapes": shapes, "strokes": strokes, "gradients": gradients, "clips": clips, "opacity": opacity,
      "shadows": shadows, "text": try text(), "scripts": try scripts(), "large-text": try largeText(),
      "emoji": try emoji(), "paint-graphs": try paintGraphs(),
    ]
    nodes["transforms"] = transformed(shapes + strokes + shadows + gradients.suffix(1) + (try text() + emoji()))
    for name in pictureNames { nodes[name] = sizes(of: name) }
    var scenes = nodes.mapValues { scene(120, 100, scale: 3, $0) }
    scenes["transparent"] = scene(120, 100, scale: 3, background: nil, shadows + opacity + (try text()))
    scenes["odd-scale"] = scene(120.4, 100, scale: 1.7, clips + strokes + (try text()))
    // More than one wave of bands.
    scenes["long"] = scene(
      40, 1500, scale: 3, [.group(Group("", transform: .translation(0, 1320), children: clips + shadows))])
    return scenes
  }

  private static var outlines: [Outline] {
    [
      .rect(rect(4.2, 4.7, 30, 30)), .rounded(rect(42, 4, 30, 44), CornerRadii(top: 12, bottom: 3)),
      .continuous(rect(78, 6, 36, 40), CornerRadii(10)), .ellipse(rect(6, 52, 40, 30)),
      .path([
        .move(Point(x: 55, y: 90)), .line(Point(x: 70, y: 40)),
        .curve(Point(x: 130, y: 60), Point(x: 40, y: 70), Point(x: 112, y: 94)), .close,
      ]),
    ]
  }

  private static var shapes: [Node] { outlines.map { .fill("", $0, blue) } + [box(card, orange)] }

  private static var strokes: [Node] {
    let kinds = [
      Stroke(blue, width: 4), Stroke(orange, width: 2.5, isRound: true, dash: [5, 4]), Stroke(.black, width: 1 / 3),
    ]
    return kinds.flatMap { kind in outlines.map { .stroke("", $0, kind) } }
  }

  private static var gradients: [Node] {
    let stops: [Paint.Stop] = [.init(0, blue), .init(0.4, orange), .init(1, .clear)]
    let paints: [Paint] = [
      .linear(from: .zero, to: Point(x: 40, y: 0), stops: stops),
      .gradient([blue, .black], from: .zero, to: Point(x: 0, y: 50)),
      .linear(from: Point(x: 80, y: 5), to: Point(x: 110, y: 45), stops: stops),
      .linear(from: .zero, to: .zero, stops: stops.reversed()),
      .radial(center: Point(x: 80, y: 70), radius: 30, stops: stops),
    ]
    return zip(outlines, paints).map { .shape(Shape("", $0, fill: $1)) }
  }

  private static var clips: [Node] {
    let inner = Group("", clip: .ellipse(card), children: [box(rect(0, 0, 120, 100), .black)])
    return outlines.map { .group(Group("", clip: $0, children: [box(rect(0, 0, 120, 100), orange), .group(inner)])) }
  }

  private static var opacity: [Node] {
    let inner = Group("", clip: Outline(card, cornerRadius: 14), opacity: 0.3, children: strokes)
    return [.group(Group("", opacity: 0.6, children: shapes + [.group(inner)]))]
  }

  private static var shadows: [Node] {
    [
      Shadow(rect: card, cornerRadius: 16, color: Color.black.opacity(0.3), blur: 6),
      Shadow(rect: rect(20, 20, 30, 30), cornerRadius: 15, color: blue, blur: 0.4),
      Shadow(rect: rect(70, 20, 30, 20), cornerRadius: 0, color: orange, blur: 25),
      Shadow(rect: rect(70, 70, 20, 20), cornerRadius: 4, color: orange, blur: 0),
      Shadow(rect: rect(20, 70, 3, 3), cornerRadius: 0, color: .black, blur: 20),
    ].map(Node.shadow)
  }

  private static func transformed(_ nodes: [Node]) -> [Node] {
    let transforms = [turn, Transform(a: -0.5, d: 0.3, tx: 120), Transform(a: 0.37, d: 0.37, tx: 1.1, ty: 60.2)]
    return transforms.map { .group(Group("", transform: $0, clip: Outline(card, cornerRadius: 9), children: nodes)) }
  }

  private static func text() throws -> [Node] {
    var styled = block("Sale 1,250", size: 13, weight: 700)
    styled.runs[0].font.isItalic = true
    styled.runs[0].color = orange
    styled.runs[0].isUnderlined = true
    styled.runs[0].isStruckThrough = true
    return [
      try label(block("Wavy fjords, déjà vu and more", lines: 2), x: 3.1, y: 2.2, width: 110),
      try label(styled, x: 5, y: 60),
    ]
  }

  private static func scripts() throws -> [Node] { [try label(block("مرحبا שלום\nनमस्ते สวัสดี\n日本語 \u{10fffd}"))] }

  /// Too large to be cached.
  private static func largeText() throws -> [Node] { [try label(block("g&", size: 90), y: -10)] }

  private static func emoji() throws -> [Node] {
    [try label(block("😀", size: 90), x: 20), try label(block("👍🏽🇯🇵❤️"), x: 0.4, y: 70)]
  }

  private static func paintGraphs() throws -> [Node] {
    try [(20.0, 0.0), (90, 10)].map { size, top in
      let text = try layout(block("😀😁", size: size), fonts: [FontFile(path: fixturePath("paints.ttf"))])
      return .text(TextNode("", layout: text, origin: Point(x: 0.4, y: top)))
    }
  }

  /// The picture at its own size, enlarged, cropped, turned, and reduced by each of the ways that a JPEG can be.
  private static func sizes(of name: String) -> [Node] {
    let frames = [
      rect(0, 0, 16, 32.0 / 3), rect(20, 0, 11, 7), rect(35, 0, 7, 5), rect(45, 0, 3.7, 2.4), rect(55, 0, 2, 4.0 / 3),
      rect(2.1, 20.2, 70, 50),
    ]
    let path = fixturePath(name)
    return frames.map { image(path, frame: $0) } + [
      image(path, frame: rect(80, 2, 13, 9), crop: rect(83, 3, 6.5, 6)),
      .group(Group("", transform: turn, children: [image(path, frame: rect(60, 30, 30, 20))])),
    ]
  }
}
