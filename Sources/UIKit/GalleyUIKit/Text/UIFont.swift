import Foundation
import GalleyLayout

/// A font. Its vertical metrics are those of the system font, whatever its name.
public final class UIFont: NSObject, Sendable {
  /// The size in points.
  public let pointSize: CGFloat
  package let weight: Weight
  package let isItalic: Bool
  /// `nil` for the system font.
  package let family: String?
  /// The distance between baselines, where a text style sets it.
  package let linePitch: CGFloat?

  init(
    size: CGFloat, weight: Weight = .regular, isItalic: Bool = false, family: String? = nil, linePitch: CGFloat? = nil
  ) {
    pointSize = size
    self.weight = weight
    self.isItalic = isItalic
    self.family = family
    self.linePitch = linePitch
  }

  /// Creates a font of the family that `name` gives before any hyphen. It never fails.
  public convenience init?(name: String, size: CGFloat) {
    let face = name.drop { $0 != "-" }.lowercased()
    let weights: [(name: String, weight: Weight)] = [
      ("thin", .thin), ("light", .light), ("medium", .medium), ("semibold", .semibold), ("bold", .bold),
      ("heavy", .heavy), ("black", .black),
    ]
    self.init(
      size: size, weight: weights.first { face.contains($0.name) }?.weight ?? .regular,
      isItalic: face.contains("italic"), family: String(name.prefix { $0 != "-" }))
  }

  /// Creates the font of a descriptor, at its own size for a `size` of 0.
  public convenience init(descriptor: UIFontDescriptor, size: CGFloat) {
    let font = descriptor.font
    self.init(size: size > 0 ? size : font.pointSize, weight: font.weight, isItalic: font.isItalic, family: font.family)
  }

  /// The system font.
  public static func systemFont(ofSize size: CGFloat) -> UIFont { UIFont(size: size) }

  /// The system font in a weight.
  public static func systemFont(ofSize size: CGFloat, weight: Weight) -> UIFont { UIFont(size: size, weight: weight) }

  /// The system font, semibold.
  public static func boldSystemFont(ofSize size: CGFloat) -> UIFont { UIFont(size: size, weight: .semibold) }

  /// The system font, italic.
  public static func italicSystemFont(ofSize size: CGFloat) -> UIFont { UIFont(size: size, isItalic: true) }

  /// The system font in a weight. Its digits are measured as proportional ones.
  public static func monospacedDigitSystemFont(ofSize size: CGFloat, weight: Weight) -> UIFont {
    UIFont(size: size, weight: weight)
  }

  /// The font of a text style at the current Dynamic Type setting.
  public static func preferredFont(forTextStyle style: TextStyle) -> UIFont {
    preferredFont(forTextStyle: style, compatibleWith: nil)
  }

  /// The font of a text style at the Dynamic Type setting of `traits`.
  public static func preferredFont(forTextStyle style: TextStyle, compatibleWith traits: UITraitCollection?) -> UIFont {
    let textSize = TextSize(traits)
    return UIFont(
      size: style.metrics.pointSize(at: textSize), weight: style == .headline ? .semibold : .regular,
      linePitch: style.metrics.leading(at: textSize))
  }

  /// The standard size of text.
  public static let systemFontSize: CGFloat = 14
  /// The standard size of small text.
  public static let smallSystemFontSize: CGFloat = 12
  /// The standard size of a label.
  public static let labelFontSize: CGFloat = 17
  /// The standard size of a button's title.
  public static let buttonFontSize: CGFloat = 18

  /// The same font at another size.
  public func withSize(_ size: CGFloat) -> UIFont {
    UIFont(size: size, weight: weight, isItalic: isItalic, family: family)
  }

  /// The font's description.
  public var fontDescriptor: UIFontDescriptor { UIFontDescriptor(self) }
  /// The family's name.
  public var familyName: String { family ?? ".AppleSystemUIFont" }
  /// The same as `familyName`.
  public var fontName: String { familyName }
  /// The height of a line above its baseline.
  public var ascender: CGFloat { pointSize * 1950 / 2048 }
  /// The depth of a line below its baseline, which is negative.
  public var descender: CGFloat { pointSize * -494 / 2048 }
  /// The height of a capital letter.
  public var capHeight: CGFloat { pointSize * 1443 / 2048 }
  /// The height of a small x.
  public var xHeight: CGFloat { pointSize * 1078 / 2048 }
  /// The height of one line.
  public var lineHeight: CGFloat { ascender - descender }
  /// The extra room between lines.
  public var leading: CGFloat { (linePitch ?? lineHeight) - lineHeight }

  public override func isEqual(_ object: Any?) -> Bool {
    guard let other = object as? UIFont else { return false }
    return (pointSize, weight, isItalic, family) == (other.pointSize, other.weight, other.isItalic, other.family)
  }

  public override var hash: Int { pointSize.hashValue }
}

extension TextSize {
  /// The setting in `traits`, or else the current one.
  init(_ traits: UITraitCollection?) {
    let current = UITraitCollection.current.preferredContentSizeCategory
    self = traits?.preferredContentSizeCategory.textSize ?? current.textSize ?? .large
  }
}
