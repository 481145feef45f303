import Foundation
import GalleyLayout

/// How text is measured.
public struct NSStringDrawingOptions: OptionSet, Hashable, Sendable {
  /// The bits of the set.
  public let rawValue: Int

  /// Creates a set from its bits.
  public init(rawValue: Int) { self.rawValue = rawValue }

  /// Wraps the text; without it, text is one line.
  public static let usesLineFragmentOrigin: NSStringDrawingOptions = NSStringDrawingOptions(rawValue: 1)
  /// Puts a text style's leading between lines.
  public static let usesFontLeading: NSStringDrawingOptions = NSStringDrawingOptions(rawValue: 2)
  /// Has no effect.
  public static let usesDeviceMetrics: NSStringDrawingOptions = NSStringDrawingOptions(rawValue: 8)
  /// Leaves out the lines that do not fit the height.
  public static let truncatesLastVisibleLine: NSStringDrawingOptions = NSStringDrawingOptions(rawValue: 32)
}

/// Has no effect.
public final class NSStringDrawingContext: NSObject {}

extension NSAttributedString.Key {
  /// A `UIFont`: the only attribute that changes a measurement.
  public static let font: NSAttributedString.Key = NSAttributedString.Key("NSFont")
  /// Has no effect.
  public static let foregroundColor: NSAttributedString.Key = NSAttributedString.Key("NSColor")
}

extension StringProtocol {
  /// The room that the text takes within `size`.
  ///
  /// For a `Screen`, text is measured with the fonts that draw it. Anywhere else there are no fonts, and each
  /// character counts as half as wide as the font's size.
  public func boundingRect(
    with size: CGSize, options: NSStringDrawingOptions = [], attributes: [NSAttributedString.Key: Any]? = nil,
    context: NSStringDrawingContext?
  ) -> CGRect {
    var font = attributes?[.font] as? UIFont ?? .systemFont(ofSize: 12)
    if !options.contains(.usesFontLeading) { font = font.withSize(font.pointSize) }
    let wraps = options.contains(.usesLineFragmentOrigin) && size.width > 0
    let lines = TextLines(String(self), font: font, maxWidth: wraps ? size.width : .infinity)
    let pitch: CGFloat = font.lineHeight + font.leading
    var count = CGFloat(lines.count)
    if options.contains(.truncatesLastVisibleLine), size.height > 0 {
      count = Swift.max(1, Swift.min(count, ((size.height + font.leading) / pitch + 1e-6).rounded(.down)))
    }
    return CGRect(x: 0, y: 0, width: lines.width, height: count * pitch - font.leading)
  }

  /// The size of the text without wrapping.
  public func size(withAttributes attributes: [NSAttributedString.Key: Any]? = nil) -> CGSize {
    boundingRect(with: .zero, attributes: attributes, context: nil).size
  }
}

extension NSString {
  /// The room that the text takes within `size`.
  public func boundingRect(
    with size: CGSize, options: NSStringDrawingOptions = [], attributes: [NSAttributedString.Key: Any]? = nil,
    context: NSStringDrawingContext?
  ) -> CGRect {
    description.boundingRect(with: size, options: options, attributes: attributes, context: context)
  }

  /// The size of the text without wrapping.
  public func size(withAttributes attributes: [NSAttributedString.Key: Any]? = nil) -> CGSize {
    description.size(withAttributes: attributes)
  }
}

extension NSAttributedString {
  /// The room that the text takes within `size`, all of it in the font of its first character.
  public func boundingRect(
    with size: CGSize, options: NSStringDrawingOptions = [], context: NSStringDrawingContext?
  ) -> CGRect {
    let first = length == 0 ? nil : attributes(at: 0, effectiveRange: nil)
    return string.boundingRect(with: size, options: options, attributes: first, context: context)
  }

  /// The size of the text without wrapping.
  public func size() -> CGSize { boundingRect(with: .zero, context: nil).size }
}

/// A text broken into lines.
package struct TextLines: Sendable {
  package var count: Int
  /// The width of the longest line.
  package var width: Double

  package init(count: Int, width: Double) { (self.count, self.width) = (count, width) }

  fileprivate init(_ text: String, font: UIFont, maxWidth: Double) {
    if let lines = Simulation.current.breakLines?(text, font, maxWidth) {
      self = lines
      return
    }
    let paragraphs = text.split(omittingEmptySubsequences: false, whereSeparator: \.isNewline)
    let widths = paragraphs.map { Double($0.count) * Double(font.pointSize) / 2 }
    count = widths.reduce(0) { $0 + max(1, Int(exactly: ($1 / maxWidth).rounded(.up)) ?? 1) }
    width = min(widths.max() ?? 0, maxWidth)
  }
}
