import Foundation
import GalleyLayout
import GalleyScene

/// Turns a glyph of a COLR table of version 1 into nodes, in the font's units. Homebrew's Noto Color Emoji has only
/// such glyphs, and HarfBuzz paints them only from version 7 on.
///
/// A paint is known by its offset in the table. Those of odd formats can vary, and are read at their defaults.
struct PaintGraph {
  private let table: [UInt8]
  private let typeface: Typeface
  private let textColor: Color
  /// The paints that may still be visited, which ends a graph that loops or doubles at every level.
  private var visitsLeft = 10_000

  private static let depthLimit = 32

  /// `nil` if the table has no such glyph.
  static func nodes(of glyph: UInt32, in table: [UInt8], typeface: Typeface, textColor: Color) -> [Node]? {
    var graph = PaintGraph(table: table, typeface: typeface, textColor: textColor)
    guard let root = graph.root(of: Int(glyph)) else { return nil }
    return graph.nodes(at: root, filling: Rect.zero.outset(by: 2 / typeface.unit), depth: 0)
  }

  private init(table: [UInt8], typeface: Typeface, textColor: Color) {
    self.table = table
    self.typeface = typeface
    self.textColor = textColor
  }

  private func root(of glyph: Int) -> Int? {
    let list = unsigned(at: 14, size: 4)
    guard list > 0 else { return nil }
    var records = 0..<unsigned(at: list, size: 4)
    while !records.isEmpty {
      let middle = (records.lowerBound + records.upperBound) / 2
      let found = unsigned(at: list + 4 + 6 * middle)
      if found == glyph { return list + unsigned(at: list + 6 + 6 * middle, size: 4) }
      records = found < glyph ? middle + 1..<records.upperBound : records.lowerBound..<middle
    }
    return nil
  }

  /// `area` holds all that the outlines around the paint let through.
  private mutating func nodes(at paint: Int, filling area: Rect, depth: Int) -> [Node] {
    visitsLeft -= 1
    guard visitsLeft > 0, depth < Self.depthLimit else { return [] }
    let child = paint + unsigned(at: paint + 1, size: 3)
    switch unsigned(at: paint, size: 1) {
    case 1:
      let list = unsigned(at: 18, size: 4)
      let first = unsigned(at: paint + 2, size: 4)
      return (first..<first + unsigned(at: paint + 1, size: 1)).flatMap {
        nodes(at: list + unsigned(at: list + 4 + 4 * $0, size: 4), filling: area, depth: depth + 1)
      }
    case 2...9: return [.shape(Shape("", .rect(area), fill: fill(at: paint)))]
    case 10:
      let outline = Outline.path(typeface.outlineInUnits(of: UInt32(unsigned(at: paint + 4))))
      let inside = nodes(at: child, filling: outline.bounds, depth: depth + 1)
      if inside.count == 1, case .shape(let shape) = inside[0], case .rect = shape.outline {
        return [.shape(Shape("", outline, fill: shape.fill))]
      }
      return [.group(Group("", clip: outline, children: inside))]
    case 11: return root(of: unsigned(at: paint + 1)).map { nodes(at: $0, filling: area, depth: depth + 1) } ?? []
    case 12...31:
      let transform = transform(at: paint)
      guard let inner = transform.undoing?.apply(to: area) else { return [] }
      return [.group(Group("", transform: transform, children: nodes(at: child, filling: inner, depth: depth + 1)))]
    case 32:
      let backdrop = nodes(at: paint + unsigned(at: paint + 5, size: 3), filling: area, depth: depth + 1)
      let source = nodes(at: child, filling: area, depth: depth + 1)
      return Self.composite(source, on: backdrop, mode: unsigned(at: paint + 4, size: 1))
    default: return []
    }
  }

  /// A scene has no blend modes. Emoji use them for the sheen on a flag, which is left out.
  private static func composite(_ source: [Node], on backdrop: [Node], mode: Int) -> [Node] {
    switch mode {
    case 0: return []
    case 1: return source
    case 3: return backdrop + source
    case 4: return source + backdrop
    case 5:
      // The source inside a plain colour is how a font fades a group.
      guard case .shape(let shape) = backdrop.first, case .color(let color) = shape.fill else { return source }
      return [.group(Group("", opacity: color.alpha, children: source))]
    default: return backdrop
    }
  }

  private mutating func fill(at paint: Int) -> Paint {
    let format = unsigned(at: paint, size: 1)
    if format <= 3 { return .color(color(at: paint + 1)) }
    let line = paint + unsigned(at: paint + 1, size: 3)
    let stopCount = min(unsigned(at: line + 1), max(visitsLeft, 0))
    visitsLeft -= stopCount
    let stops = (0..<stopCount).map { index in
      let stop = line + 3 + index * (format.isMultiple(of: 2) ? 6 : 10)
      return Paint.Stop(fraction(at: stop), color(at: stop + 2))
    }
    guard !stops.isEmpty else { return .color(.clear) }
    let start = point(at: paint + 4)
    if format <= 5 {
      // Lines of equal colour run from the start towards the third point.
      let end = point(at: paint + 8)
      let third = point(at: paint + 12)
      let across = Point(x: third.y - start.y, y: start.x - third.x)
      let share = ((end.x - start.x) * across.x + (end.y - start.y) * across.y) / (pow(across.x, 2) + pow(across.y, 2))
      guard share.isFinite, share != 0 else { return .color(.clear) }
      return .linear(from: start, to: Point(x: start.x + share * across.x, y: start.y + share * across.y), stops: stops)
    }
    let radius = Double(unsigned(at: paint + 14))
    // A scene has no sweeps either, and its circles share one centre.
    guard format <= 7, radius > 0 else { return .color(stops[stops.count / 2].color) }
    let inner = Double(unsigned(at: paint + 8)) / radius
    let spread = stops.map { Paint.Stop(inner + $0.offset * (1 - inner), $0.color) }
    return .radial(center: point(at: paint + 10), radius: radius, stops: spread)
  }

  private func transform(at paint: Int) -> Transform {
    let first = fraction(at: paint + 4)
    let second = fraction(at: paint + 6)
    let rotation = Transform(a: cos(first * .pi), b: sin(first * .pi), c: -sin(first * .pi), d: cos(first * .pi))
    let skew = Transform(b: tan(second * .pi), c: -tan(first * .pi))
    switch unsigned(at: paint, size: 1) / 2 * 2 {
    case 12:
      let matrix = paint + unsigned(at: paint + 4, size: 3)
      let parts = (0..<6).map { Double(Int32(truncatingIfNeeded: unsigned(at: matrix + 4 * $0, size: 4))) / 65536 }
      return Transform(a: parts[0], b: parts[1], c: parts[2], d: parts[3], tx: parts[4], ty: parts[5])
    case 14: return .translation(signed(at: paint + 4), signed(at: paint + 6))
    case 16: return Transform(a: first, d: second)
    case 18: return Transform(a: first, d: second).about(point(at: paint + 8))
    case 20: return .scale(first)
    case 22: return Transform.scale(first).about(point(at: paint + 6))
    case 24: return rotation
    case 26: return rotation.about(point(at: paint + 6))
    case 28: return skew
    default: return skew.about(point(at: paint + 8))
    }
  }

  private func color(at offset: Int) -> Color {
    let color = typeface.paletteColor(UInt32(unsigned(at: offset))) ?? textColor
    return color.opacity(min(max(fraction(at: offset + 2), 0), 1))
  }

  private func point(at offset: Int) -> Point { Point(x: signed(at: offset), y: signed(at: offset + 2)) }

  private func fraction(at offset: Int) -> Double { signed(at: offset) / 16384 }

  private func signed(at offset: Int) -> Double { Double(Int16(truncatingIfNeeded: unsigned(at: offset))) }

  /// Zero past the end of the table, which no paint has as its format.
  private func unsigned(at offset: Int, size: Int = 2) -> Int {
    guard offset + size <= table.count else { return 0 }
    return table[offset..<offset + size].reduce(0) { $0 << 8 | Int($1) }
  }
}
