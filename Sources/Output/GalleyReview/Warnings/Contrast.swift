import Foundation
import GalleyLayout
import GalleyScene

extension Color {
  /// WCAG 2's relative luminance.
  var relativeLuminance: Double {
    func linear(_ part: Double) -> Double { part <= 0.04045 ? part / 12.92 : pow((part + 0.055) / 1.055, 2.4) }
    return 0.2126 * linear(red) + 0.7152 * linear(green) + 0.0722 * linear(blue)
  }

  /// This colour painted on an opaque one.
  func painted(on backdrop: Color) -> Color { backdrop.mixed(with: Color(red: red, green: green, blue: blue), alpha) }

  /// WCAG 2's contrast ratio, from 1 to 21, of this colour painted on an opaque one.
  func contrast(on backdrop: Color) -> Double {
    let (front, back) = (painted(on: backdrop).relativeLuminance, backdrop.relativeLuminance)
    return (max(front, back) + 0.05) / (min(front, back) + 0.05)
  }
}

extension Font {
  /// What WCAG calls large text: 18 points, or 14 in bold.
  var isLarge: Bool { size >= 18 || size >= 14 && weight >= 700 }
}
