import GalleyScene

/// The measures of San Francisco, as UIKit sets it.
enum SystemFontMetrics {
  /// In ems. UIKit gives 16.187 and 4.101 at 17 points.
  static let (ascent, descent) = (0.95215, 0.24121)

  /// The size from which San Francisco has its display shapes, rather than its text shapes.
  static let displaySize = 20.0

  /// The ems to add to each of Inter's letters for text to be as wide as in San Francisco.
  static func interTracking(for font: Font) -> Double {
    interpolate([(11, 0.009), (12, 0.003), (17, -0.023), (20, -0.04), (28, -0.05), (80, -0.064)], at: font.size)
  }

  /// The ems that iOS adds to each letter of SF Pro Text or SF Pro Display, from Apple's typography tables.
  static func sanFranciscoTracking(at size: Double) -> Double {
    let text: [(Double, Double)] = [(6, 41), (8, 26), (10, 12), (12, 0), (14, -11), (16, -20), (17, -24), (19, -26)]
    let display: [(Double, Double)] = [(20, 19), (22, 16), (28, 13), (34, 11), (50, 7), (80, 0)]
    return interpolate(size < displaySize ? text : display, at: size) / 1000
  }

  /// The value at `x` of the line through `points`, which is level beyond its ends.
  private static func interpolate(_ points: [(x: Double, y: Double)], at x: Double) -> Double {
    guard let next = points.firstIndex(where: { $0.x > x }) else { return points[points.count - 1].y }
    guard next > 0 else { return points[0].y }
    let (from, to) = (points[next - 1], points[next])
    return from.y + (to.y - from.y) * (x - from.x) / (to.x - from.x)
  }
}
