import Foundation

/// A font's description, as far as layouts use one: for its size, and to make it bold or italic.
public final class UIFontDescriptor: NSObject, Sendable {
  /// Styles of a font.
  public struct SymbolicTraits: OptionSet, Sendable {
    /// The bits of the set.
    public let rawValue: UInt32

    /// Creates a set from its bits.
    public init(rawValue: UInt32) { self.rawValue = rawValue }

    /// Italic.
    public static let traitItalic: SymbolicTraits = SymbolicTraits(rawValue: 1)
    /// Semibold, as UIKit gives for a text style.
    public static let traitBold: SymbolicTraits = SymbolicTraits(rawValue: 2)
  }

  let font: UIFont

  init(_ font: UIFont) { self.font = font }

  /// The description of a text style at the setting of `traitCollection` or the current one.
  public static func preferredFontDescriptor(
    withTextStyle style: UIFont.TextStyle, compatibleWith traitCollection: UITraitCollection? = nil
  ) -> UIFontDescriptor {
    UIFont.preferredFont(forTextStyle: style, compatibleWith: traitCollection).fontDescriptor
  }

  /// The size in points.
  public var pointSize: CGFloat { font.pointSize }

  /// The same font with other styles. It never fails.
  public func withSymbolicTraits(_ traits: SymbolicTraits) -> UIFontDescriptor? {
    let weight: UIFont.Weight = traits.contains(.traitBold) ? .semibold : .regular
    return UIFont(size: pointSize, weight: weight, isItalic: traits.contains(.traitItalic), family: font.family)
      .fontDescriptor
  }
}
