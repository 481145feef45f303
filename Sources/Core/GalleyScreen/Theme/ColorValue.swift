import GalleyLayout
import GalleyScene

/// A colour as a design names it, before the appearance and the item are known.
package indirect enum ColorValue: Hashable, Sendable {
  case fixed(Color)
  case system(SystemColor)
  /// The theme's tint.
  case tint
  case adaptive(light: ColorValue, dark: ColorValue)
  /// One colour for a selected item and another for the rest.
  case selection(normal: ColorValue, selected: ColorValue)
  /// The colour that an item's field names; clear when the field is empty.
  case field(String)
  case faded(ColorValue, opacity: Double)

  /// Every name that `init(parsing:)` knows.
  package static let names = SystemColor.allCases.map(\.rawValue) + ["tint", "white", "black", "clear"]

  /// Reads `#rgb`, `#rrggbb`, `#rrggbbaa`, a name in any letter case or `{field}`, then perhaps an opacity: `black 40%`.
  package init?(parsing text: String) {
    let words = text.split(separator: " ", maxSplits: 1)
    guard let first = words.first, let base = Self.named(first) else { return nil }
    guard words.count == 2 else {
      self = base
      return
    }
    let amount = words[1].filter { $0 != " " }
    guard amount.hasSuffix("%"), let percent = Double(amount.dropLast()), (0...100).contains(percent) else {
      return nil
    }
    self = .faded(base, opacity: percent / 100)
  }

  private static func named(_ word: Substring) -> ColorValue? {
    if word.hasPrefix("{"), word.hasSuffix("}") { return Template(String(word)).fields.first.map(ColorValue.field) }
    if word.hasPrefix("#") { return hex(word.dropFirst()).map(ColorValue.fixed) }
    let name = word.drop { $0 == "." }.lowercased()
    switch name {
    case "tint", "tintcolor": return .tint
    case "white": return .fixed(.white)
    case "black": return .fixed(.black)
    case "clear": return .fixed(.clear)
    default: return SystemColor.byLowercasedName[name].map(ColorValue.system)
    }
  }

  private static func hex(_ digits: Substring) -> Color? {
    let full = digits.count <= 4 ? String(digits.flatMap { [$0, $0] }) : String(digits)
    guard full.allSatisfy(\.isHexDigit), let value = UInt32(full, radix: 16) else { return nil }
    if full.count == 8 { return Color(value >> 8, alpha: Double(value & 255) / 255) }
    return full.count == 6 ? Color(value) : nil
  }
}
