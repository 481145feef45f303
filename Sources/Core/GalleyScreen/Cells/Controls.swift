import GalleyLayout
import GalleyScene

/// The dots of a page control.
package struct Pages {
  package var count: Int
  package var current: Int
  /// Whether the dots have neither a carousel nor a sideways screen to follow.
  package var followsNoPages = false

  static let height = 20.0

  private static let mostDots = 10
  private static let diameter = 7.0
  private static let pitch = 16.0
  private var shown: Int { min(max(count, 0), Self.mostDots) }

  var width: Double { max(0, Double(shown - 1) * Self.pitch + Self.diameter) }

  /// With too many pages, a window of dots follows the current one, and a small dot marks each end that goes on.
  func nodes(in rect: Rect, color: Color, context: DrawingContext) -> [Node] {
    let first = min(max(current - shown / 2, 0), max(0, count - shown))
    return (0..<shown).map { slot in
      let page = first + slot
      let goesOn = (slot == 0 && page > 0) || (slot == shown - 1 && page < count - 1)
      let offset = (Double(slot) - Double(shown - 1) / 2) * Self.pitch * (context.isRightToLeft ? -1 : 1)
      let dot = Outline.circle(Point(x: rect.midX + offset, y: rect.midY), radius: goesOn ? 2 : Self.diameter / 2)
      guard page == current else {
        return .shape(Shape("Page", dot, role: .pageDot, fill: .color(color.opacity(0.25))))
      }
      return .shape(Shape("Current page", dot, role: .pageDot, fill: .color(color)))
    }
  }
}

enum ProgressBar {
  static let height = 4.0

  static func nodes(_ fraction: Double, in rect: Rect, color: Color, context: DrawingContext) -> [Node] {
    let width = rect.width * fraction
    let done = Rect(x: context.isRightToLeft ? rect.maxX - width : rect.x, y: rect.y, width: width, height: rect.height)
    let track = Node.fill("Track", .capsule(rect), context.color(.systemFill))
    return fraction > 0 ? [track, .fill("Bar", .capsule(context.snapped(done)), color)] : [track]
  }
}

enum Toggle {
  static func size(in environment: Environment) -> Size {
    environment.ios >= 26 ? Size(width: 63, height: 28) : Size(width: 51, height: 31)
  }

  static func nodes(isOn: Bool, in rect: Rect, color: Color, context: DrawingContext) -> [Node] {
    let isWide = context.environment.ios >= 26
    let track = context.snapped(Rect(center: rect.center, size: size(in: context.environment)))
    let width = isWide ? 37 : track.height - 4
    let x = isOn != context.isRightToLeft ? track.maxX - 2 - width : track.x + 2
    let knob = Rect(x: x, y: track.y + 2, width: width, height: track.height - 4)
    let shadow = Shadow(
      rect: knob.offsetBy(dx: 0, dy: 2), cornerRadius: knob.height / 2, color: Color.black.opacity(0.14), blur: 2.5)
    let off = context.color(isWide ? .tertiaryLabel : .secondarySystemFill)
    return [.fill("Track", .capsule(track), isOn ? color : off)] + (isWide ? [] : [.shadow(shadow)])
      + [.fill("Knob", .capsule(knob), .white)]
  }
}
