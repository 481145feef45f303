import GalleyLayout
import GalleyScene

/// Which way a gradient with evenly spaced colours runs, between two edges or corners of its shape.
struct GradientDirection {
  private static let columns = ["left", "", "right"]
  private static let rows = ["top", "", "bottom"]

  /// Each is one of the nine points of a shape, counted row by row from its top left corner.
  let start: Int
  let end: Int

  /// `nil` for any other paint.
  init?(of paint: Paint?, in bounds: Rect) {
    guard case .linear(let from, let to, let stops) = paint else { return nil }
    func place(of point: Point) -> Int? {
      (0..<9).first { place in
        let candidate = Self.point(place, in: bounds)
        return abs(candidate.x - point.x) < 0.01 && abs(candidate.y - point.y) < 0.01
      }
    }
    let isEven = stops.indices.allSatisfy { abs(stops[$0].offset * Double(stops.count - 1) - Double($0)) < 0.001 }
    guard isEven, let start = place(of: from), let end = place(of: to) else { return nil }
    self.start = start
    self.end = end
  }

  init?(described text: String) {
    let places = text.split(separator: " to ").compactMap { name in (0..<9).first { Self.name($0) == name } }
    guard places.count == 2 else { return nil }
    start = places[0]
    end = places[1]
  }

  /// `top left to bottom right`.
  var described: String { "\(Self.name(start)) to \(Self.name(end))" }

  func paint(_ colors: [Color], in bounds: Rect) -> Paint {
    .gradient(colors, from: Self.point(start, in: bounds), to: Self.point(end, in: bounds))
  }

  private static func point(_ place: Int, in bounds: Rect) -> Point {
    bounds.point(Double(place % 3) / 2, Double(place / 3) / 2)
  }

  private static func name(_ place: Int) -> String {
    let words = [rows[place / 3], columns[place % 3]].filter { !$0.isEmpty }
    return words.isEmpty ? "centre" : words.joined(separator: " ")
  }
}
