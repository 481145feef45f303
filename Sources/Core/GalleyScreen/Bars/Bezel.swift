import GalleyLayout
import GalleyScene

/// Draws a device's outline around its screen.
struct Bezel {
  let context: DrawingContext

  static let notchWidth = 162.0

  /// The Dynamic Island of an upright device.
  static func island(of device: Device) -> Rect {
    Rect(x: (device.portraitSize.width - 125) / 2, y: device.portraitSafeArea.top - 48, width: 125, height: 37)
  }

  private var device: Device { context.environment.device }
  private var isUpright: Bool { device.orientation == .portrait }
  /// The room around the body, for its buttons.
  private static let margin = 4.0

  /// `scene` on the device's screen. In Split View the other app is a blank.
  func framing(_ scene: Scene) -> Scene {
    let other = device.screenSize.width - device.windowSize.width
    let screen = Size(width: scene.size.width + other, height: scene.size.height)
    let side: Double = device.face == .pad ? 40 : device.face == .homeButton ? 26 : 16
    let end = device.face == .homeButton ? 108 : side
    let origin = Point(x: (isUpright ? side : end) + Self.margin, y: (isUpright ? end : side) + Self.margin)
    let size = Size(width: screen.width + 2 * origin.x, height: screen.height + 2 * origin.y)

    var content = scene.nodes
    if other > 0 {
      let (window, blank) = (
        Rect(size: scene.size), Rect(x: scene.size.width + 10, y: 0, width: other - 10, height: screen.height)
      )
      let shift = Transform.translation(context.directed(window, in: screen.width).x, 0)
      content = [
        .group(Group("App", transform: shift, clip: Outline(window, cornerRadius: 10), children: content)),
        .fill(
          "Other app", Outline(context.directed(blank, in: screen.width), cornerRadius: 10), context.color(.systemGray5)
        ),
      ]
    }
    let clip = Outline(Rect(size: screen), cornerRadius: device.cornerRadius)
    // The body is drawn upright, and turned with the device so that its top is on the left.
    let turn = isUpright ? Transform.identity : Transform(a: 0, b: -1, c: 1, d: 0, ty: size.height)
    let body = Rect(size: isUpright ? size : Size(width: size.height, height: size.width))
      .insetBy(dx: Self.margin, dy: Self.margin)
    let nodes: [Node] = [
      .group(
        Group(
          "Bezel", transform: turn,
          children: shell(body, radius: device.face == .homeButton ? 62 : device.cornerRadius + side))),
      .group(Group("Screen", transform: .translation(origin.x, origin.y), clip: clip, children: content)),
      .group(Group("Sensors", transform: turn, children: sensors(body, screenTop: body.y + end))),
    ]
    return Scene(title: scene.title, size: size, scale: scene.scale, nodes: nodes)
  }

  private func shell(_ body: Rect, radius: Double) -> [Node] {
    let keys: [(x: Double, y: Double, length: Double)] = [
      (body.x, 130, 32), (body.x, 192, 62), (body.x, 272, 62), (body.maxX, 222, 100),
    ]
    let buttons = (device.idiom == .phone && device.face != .bare ? keys : []).map {
      Node.fill(
        "Button", Outline(Rect(x: $0.x - 3, y: body.y + $0.y, width: 6, height: $0.length), cornerRadius: 2),
        Color(0x55555b))
    }
    let rings: [(inset: Double, color: UInt32)] = [(0, 0x46464b), (1, 0x85858c), (2.5, 0x2b2b2f), (5, 0x050506)]
    return buttons
      + rings.map {
        .fill(
          "Body", Outline(body.insetBy(dx: $0.inset, dy: $0.inset), cornerRadius: radius - $0.inset), Color($0.color))
      }
  }

  private func sensors(_ body: Rect, screenTop: Double) -> [Node] {
    let metal = Color(0x2b2b2f)
    switch device.face {
    case .bare: return []
    case .pad: return [.fill("Camera", .circle(Point(x: body.midX, y: body.y + 22), radius: 3.5), metal)]
    case .island:
      let island = Self.island(of: device)
      return [
        .fill(
          "Island", .capsule(Rect(center: Point(x: body.midX, y: screenTop + island.midY), size: island.size)), .black)
      ]
    case .notch:
      let notch = Rect(x: body.midX - Self.notchWidth / 2, y: screenTop - 10, width: Self.notchWidth, height: 43)
      return [.fill("Notch", .rounded(notch, CornerRadii(top: 0, bottom: 21)), Color(0x050506))]
    case .homeButton:
      return [
        .fill("Speaker", .capsule(Rect(x: body.midX - 36, y: body.y + 54, width: 72, height: 6)), metal),
        .stroke("Home button", .circle(Point(x: body.midX, y: body.maxY - 56), radius: 33), Stroke(metal, width: 3)),
      ]
    }
  }
}
