import GalleyLayout
import GalleyScene

/// Paints a landscape into a frame of any shape. It draws the same numbers from its seed whatever the shape, so the
/// picture stays the same picture.
struct Landscape {
  enum Motif: String, CaseIterable {
    case mountains, sea, hills, forest, dunes, lake
  }

  let frame: Rect
  let palette: Palette
  var seed: Seed

  /// The length that round and upright things are measured in, so that they keep their shape.
  private var unit: Double { min(frame.width, frame.height) * 0.6 + (frame.width * frame.height).squareRoot() * 0.4 }

  mutating func nodes(_ motif: Motif) -> [Node] {
    let horizon = seed.number(0.52, 0.62)
    let isLow = motif == .sea || motif == .dunes
    let sun = frame.point(seed.number(0.24, 0.76), isLow ? horizon - seed.number(0.1, 0.2) : seed.number(0.2, 0.3))
    let sky = sky(horizon: horizon, sun: sun)
    switch motif {
    case .mountains:
      return sky + layers(4, from: horizon - 0.04) { $0.peaks(at: $1, height: 0.17 - 0.09 * $2, count: 3) }
    case .hills: return sky + layers(4, from: horizon) { $0.swell(at: $1, height: 0.07 - 0.01 * $2, count: 3) }
    case .dunes: return sky + layers(4, from: horizon + 0.03) { $0.swell(at: $1, height: 0.05 + 0.04 * $2, count: 2) }
    case .forest:
      return sky
        + layers(4, from: horizon) {
          $2 == 0 ? $0.peaks(at: $1, height: 0.16, count: 2) : $0.pines(at: $1 + 0.06, depth: $2)
        }
    case .sea: return sky + [headland(at: horizon, sun: sun)] + water(below: horizon, sun: sun)
    case .lake:
      let shore = horizon + 0.08
      let far = land(peaks(at: shore - 0.13, height: 0.17, count: 3), down: shore, depth: 0)
      let near = land(swell(at: shore - 0.055, height: 0.035, count: 4), down: shore, depth: 0.45)
      let bank = land(swell(at: 0.95, height: 0.045, count: 2), down: 1, depth: 1)
      return sky + [far, near] + water(below: shore, sun: sun) + [bank]
    }
  }

  // MARK: Sky and water

  private mutating func sky(horizon: Double, sun: Point) -> [Node] {
    let wash = Paint.gradient([palette.zenith, palette.horizon], from: frame.point(0, 0), to: frame.point(0, horizon))
    var nodes = [Node.shape(Shape("Sky", .rect(band(0, min(1, horizon + 0.25))), fill: wash))]
    let radius = unit * seed.number(0.065, 0.095)
    if palette.isNight {
      let stars = (0..<14).flatMap { _ in
        Outline.circle(
          frame.point(seed.number(0.03, 0.97), seed.number(0.03, 0.38)), radius: unit * seed.number(0.002, 0.005)
        )
        .segments
      }
      nodes.append(.fill("Stars", .path(stars), palette.sun.opacity(0.8)))
    }
    nodes += [(2.1, 0.1), (1.5, 0.16), (1, 1)].map {
      .fill("Sun", .circle(sun, radius: radius * $0), palette.sun.opacity($1))
    }
    return palette.isNight ? nodes : nodes + [clouds(awayFrom: sun)]
  }

  private mutating func clouds(awayFrom sun: Point) -> Node {
    let side = sun.x > frame.midX ? 0.2 : 0.8
    let centers = [
      frame.point(side + seed.number(-0.08, 0.08), seed.number(0.13, 0.24)),
      frame.point(1 - side + seed.number(-0.1, 0.1), seed.number(0.07, 0.1)),
    ]
    let puffs = zip(centers, [1, 0.6]).flatMap { center, size in
      let (width, height) = (unit * size * seed.number(0.22, 0.3), unit * size * 0.04)
      let base = Rect(center: center, size: Size(width: width, height: height))
      let top = Rect(x: base.x + width * 0.2, y: base.y - height * 0.65, width: width * 0.48, height: height * 1.3)
      return Outline.capsule(base).segments + Outline.capsule(top).segments
    }
    return .fill("Clouds", .path(puffs), Color.white.opacity(0.4))
  }

  private mutating func water(below horizon: Double, sun: Point) -> [Node] {
    let colors = [palette.horizon.mixed(with: palette.far, 0.6), palette.zenith.mixed(with: palette.near, 0.65)]
    let wash = Paint.gradient(colors, from: frame.point(0, horizon), to: frame.point(0, 1))
    let glints = (0..<7).map { row in
      let depth = (Double(row) + 0.6) / 7
      let size = Size(
        width: unit * seed.number(0.1, 0.26) * (1.15 - 0.7 * depth), height: unit * (0.007 + 0.006 * depth))
      let y = frame.point(0, horizon + (1 - horizon) * depth * (0.35 + 0.45 * depth)).y
      let center = Point(x: sun.x + unit * seed.number(-0.03, 0.03), y: y)
      return Node.fill("Glint", .capsule(Rect(center: center, size: size)), palette.sun.opacity(0.75 - 0.55 * depth))
    }
    return [.shape(Shape("Water", .rect(band(horizon, 1)), fill: wash))] + glints
  }

  // MARK: Land

  /// Ridges from the horizon to the front. `ridge` gets the painter, the ridge's level and its depth from 0 to 1.
  private mutating func layers(
    _ count: Int, from horizon: Double, ridge: (inout Landscape, Double, Double) -> [PathSegment]
  ) -> [Node] {
    (0..<count).map { index in
      let depth = Double(index) / Double(count - 1)
      let level = horizon + (0.88 - horizon) * depth
      return land(ridge(&self, level, depth), down: min(1, level + 0.36), depth: depth)
    }
  }

  /// The area below `ridge`, hazier towards its foot.
  private func land(_ ridge: [PathSegment], down bottom: Double, depth: Double) -> Node {
    let outline = Outline.path(ridge + [.line(frame.point(1, bottom)), .line(frame.point(0, bottom)), .close])
    let color = palette.land(depth)
    guard depth < 1 else { return .fill("Land", outline, color) }
    let colors = [color, color.mixed(with: palette.horizon, 0.45 * (1 - depth))]
    let top = Point(x: frame.x, y: outline.bounds.y)
    return .shape(Shape("Land", outline, fill: .gradient(colors, from: top, to: frame.point(0, bottom))))
  }

  private mutating func peaks(at level: Double, height: Double, count: Int) -> [PathSegment] {
    let rise = min(height, height * 1.3 * frame.width / frame.height)
    let phase = seed.index(below: 2)
    var corners: [Point] = []
    for step in 0...2 * count {
      let isEnd = step == 0 || step == 2 * count
      let u = (Double(step) + seed.number(-0.3, 0.3) * (isEnd ? 0 : 1)) / Double(2 * count)
      let v = level - rise * (step % 2 == phase ? seed.number(0.5, 1) : seed.number(-0.15, 0.15))
      let corner = frame.point(u, v)
      if let last = corners.last {
        // A shoulder on each slope keeps the mountains from looking like a saw.
        let (share, ledge) = (seed.number(0.3, 0.55), seed.number(0.1, 0.18))
        let (dx, dy) = (corner.x - last.x, corner.y - last.y)
        corners.append(Point(x: last.x + dx * share, y: last.y + dy * (share + 0.09)))
        corners.append(Point(x: last.x + dx * (share + ledge), y: last.y + dy * (share + 0.07)))
      }
      corners.append(corner)
    }
    return Outline.lines(corners).segments
  }

  private mutating func swell(at level: Double, height: Double, count: Int) -> [PathSegment] {
    let rise = min(height, height * 1.2 * frame.width / frame.height)
    let (phase, overhang) = (seed.index(below: 2), seed.number(0.05, 0.3))
    let crests = (0...count).map { step in
      let u = -overhang + 1.35 * Double(step) / Double(count)
      return frame.point(u, level + rise * (step % 2 == phase ? -seed.number(0.4, 1) : seed.number(0.2, 0.7)))
    }
    return [.move(crests[0])]
      + zip(crests, crests.dropFirst()).map { from, to in
        let reach = (to.x - from.x) * 0.42
        return .curve(Point(x: from.x + reach, y: from.y), Point(x: to.x - reach, y: to.y), to)
      }
  }

  /// A wooded slope. A wider frame has more trees, drawn from a branch of the seed so that the rest stays.
  private mutating func pines(at level: Double, depth: Double) -> [PathSegment] {
    var trees = seed.branch(seed.index(below: 1000))
    let tilt = seed.number(-0.07, 0.07)
    let count = Int(min(24, max(3, frame.width / (unit * (0.045 + 0.075 * depth)))))
    let width = frame.width / Double(count)
    let points = (0..<count).flatMap { index -> [Point] in
      let u = (Double(index) + 0.5) / Double(count)
      let foot = frame.point(u, level + tilt * (u - 0.5))
      let height = min(width, unit * 0.13) * trees.number(1.1, 2.1)
      let side: [(x: Double, y: Double)] = [(0.5, 0), (0.2, 0.36), (0.36, 0.33), (0.1, 0.68), (0.21, 0.65)]
      let outline = side.map { (x: -$0.x, y: $0.y) } + [(x: 0, y: 1)] + side.reversed()
      return outline.map { Point(x: foot.x + $0.x * width, y: foot.y - $0.y * height) }
    }
    return Outline.lines(points).segments
  }

  /// A cape that runs into the sea from the side that the sun is not on.
  private mutating func headland(at horizon: Double, sun: Point) -> Node {
    let (reach, rise) = (seed.number(0.36, 0.48), min(1, frame.width / frame.height) * seed.number(0.08, 0.14))
    func point(_ along: Double, _ up: Double) -> Point {
      frame.point(sun.x > frame.midX ? along * reach : 1 - along * reach, horizon - up * rise)
    }
    let outline: [PathSegment] = [
      .move(point(0, 0.8)), .curve(point(0.2, 1.2), point(0.32, 0.95), point(0.48, 0.55)),
      .curve(point(0.62, 0.25), point(0.72, 0.55), point(1, -0.05)), .line(point(0, -0.05)), .close,
    ]
    return .fill("Land", .path(outline), palette.land(0.35))
  }

  private func band(_ top: Double, _ bottom: Double) -> Rect {
    Rect(x: frame.x, y: frame.y + frame.height * top, width: frame.width, height: frame.height * (bottom - top))
  }
}
