import GalleyLayout
import GalleyScene

/// A running digest of values, the same on every machine. Baselines store it, so its arithmetic must not change.
struct Fingerprint {
  private var state: UInt64 = 0x9e37_79b9_7f4a_7c15

  /// Sixteen hexadecimal digits.
  var text: String {
    let digits = String(state, radix: 16)
    return String(repeating: "0", count: 16 - digits.count) + digits
  }

  mutating func add(_ word: Int) {
    state = (state ^ UInt64(truncatingIfNeeded: word)) &* 0xbf58_476d_1ce4_e5b9
    state = (state ^ state >> 29) &* 0x94d0_49bb_1331_11eb
    state ^= state >> 32
  }

  /// Adds a number in steps of 1/1024. No round number lies near the edge of a step, so the last bit of a sum or a sine
  /// does not matter.
  mutating func add(_ number: Double) {
    add(number.isNaN ? 0 : Int((min(max(number, -1e15), 1e15) * 1024 + 0.381966).rounded(.down)))
  }

  mutating func add(_ text: String) {
    add(text.utf8.count)
    for byte in text.utf8 { add(Int(byte)) }
  }

  mutating func add(_ point: Point) {
    add(point.x)
    add(point.y)
  }

  mutating func add(_ rect: Rect) {
    add(rect.origin)
    add(Point(x: rect.width, y: rect.height))
  }

  mutating func add(_ transform: Transform) {
    // A factor multiplies lengths of a thousand points, so it is taken that much more finely.
    for factor in [transform.a, transform.b, transform.c, transform.d] { add(factor * 64) }
    add(Point(x: transform.tx, y: transform.ty))
  }
}

// What a scene draws. Layers' names and the positions of glyphs are left out: the first draw nothing, and the second
// follow from the text, its box and its font, which a description states in full.
extension Fingerprint {
  /// `picture` gives the digest of a picture's file.
  mutating func add(_ nodes: [Node], picture: (PictureFile) throws -> String) rethrows {
    add(nodes.count)
    for node in nodes {
      switch node {
      case .group(let group):
        add(settingsOf: group)
        try add(group.children, picture: picture)
      case .shape(let shape): add(shape)
      case .shadow(let shadow): add(shadow)
      case .image(let image):
        add(try picture(image.picture))
        add(image.frame)
        add(image.crop)
      case .text(let text): add(text.layout)
      }
    }
  }

  /// All of a group but its children.
  mutating func add(settingsOf group: Group) {
    add(group.transform)
    add(group.opacity)
    add(group.clip ?? .path([]))
  }

  private mutating func add(_ shape: Shape) {
    add(shape.outline)
    switch shape.fill {
    case nil: add(0)
    case .color(let color): add([Paint.Stop(0, color)])
    case .linear(let start, let end, let stops):
      add(stops)
      add(start)
      add(end)
    case .radial(let center, let radius, let stops):
      add(stops)
      add(center)
      add(radius)
    }
    guard let stroke = shape.stroke else { return add(0) }
    add(stroke.isRound ? 2 : 1)
    add(stroke.color)
    for length in [stroke.width] + stroke.dash { add(length) }
  }

  private mutating func add(_ shadow: Shadow) {
    add(shadow.rect)
    add(shadow.cornerRadius)
    add(shadow.color)
    add(shadow.blur)
  }

  private mutating func add(_ layout: TextLayout) {
    for run in layout.block.runs {
      add(run.text)
      add(run.font.described)
      add(run.color)
      add((run.isUnderlined ? 1 : 0) + (run.isStruckThrough ? 2 : 0))
    }
    add(layout.block.direction.rawValue)
    add(layout.lines.count > 1 ? layout.block.alignment.rawValue : "")
    // Which characters each line shows, however the text libraries cut it into spans.
    for line in layout.lines {
      add(line.spans.reduce(0) { sum, span in span.run.text.unicodeScalars.reduce(sum) { $0 &+ Int($1.value) } })
    }
  }

  private mutating func add(_ outline: Outline) {
    for segment in outline.segments {
      switch segment {
      case .move(let point):
        add(1)
        add(point)
      case .line(let point): add(point)
      case .curve(let first, let second, let end):
        add(3)
        add(first)
        add(second)
        add(end)
      case .close: add(4)
      }
    }
  }

  private mutating func add(_ stops: [Paint.Stop]) {
    add(stops.count)
    for stop in stops {
      add(stop.offset)
      add(stop.color)
    }
  }

  private mutating func add(_ color: Color) {
    add(Point(x: color.red, y: color.green))
    add(Point(x: color.blue, y: color.alpha))
  }
}
