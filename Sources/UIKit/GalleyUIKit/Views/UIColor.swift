import Foundation

/// A colour. Galley draws the background colour of a decoration view or a list with it.
public final class UIColor: NSObject, @unchecked Sendable {
  package enum Value: Hashable {
    case rgb(red: Double, green: Double, blue: Double)
    /// One of the system's colours, by UIKit's name.
    case system(String)
  }

  package let value: Value
  package let opacity: Double
  private let provider: ((UITraitCollection) -> UIColor)?

  init(_ value: Value, opacity: Double = 1, provider: ((UITraitCollection) -> UIColor)? = nil) {
    self.value = value
    self.opacity = opacity
    self.provider = provider
  }

  /// Creates an sRGB colour from parts between 0 and 1.
  public convenience init(red: CGFloat, green: CGFloat, blue: CGFloat, alpha: CGFloat) {
    self.init(.rgb(red: red, green: green, blue: blue), opacity: alpha)
  }

  /// Creates a colour whose parts are taken as sRGB.
  public convenience init(displayP3Red red: CGFloat, green: CGFloat, blue: CGFloat, alpha: CGFloat) {
    self.init(red: red, green: green, blue: blue, alpha: alpha)
  }

  /// Creates a grey.
  public convenience init(white: CGFloat, alpha: CGFloat) {
    self.init(red: white, green: white, blue: white, alpha: alpha)
  }

  /// Creates a colour from its hue, saturation and brightness, each between 0 and 1.
  public convenience init(hue: CGFloat, saturation: CGFloat, brightness: CGFloat, alpha: CGFloat) {
    func part(_ sector: CGFloat) -> CGFloat {
      let k: CGFloat = (sector + hue * 6).truncatingRemainder(dividingBy: 6)
      return brightness - brightness * saturation * max(0, min(k, 4 - k, 1))
    }
    self.init(red: part(5), green: part(3), blue: part(1), alpha: alpha)
  }

  /// Creates a colour that depends on the traits.
  public convenience init(dynamicProvider: @escaping (UITraitCollection) -> UIColor) {
    self.init(UIColor.clear.value, provider: dynamicProvider)
  }

  /// Stands for a colour of an asset catalogue, which Galley cannot read: it is `systemGray5`, and never `nil`.
  public convenience init?(named name: String) { self.init(UIColor.systemGray5.value) }

  /// The colour with another opacity.
  public func withAlphaComponent(_ alpha: CGFloat) -> UIColor {
    guard let provider else { return UIColor(value, opacity: alpha) }
    return UIColor { provider($0).withAlphaComponent(alpha) }
  }

  /// What a dynamic colour's provider gives for `traits`; any other colour is itself.
  public func resolvedColor(with traits: UITraitCollection) -> UIColor {
    provider?(traits).resolvedColor(with: traits) ?? self
  }

  /// Gives the colour's parts. Returns `false` for a system colour, which has none until it is drawn.
  @discardableResult
  public func getRed(
    _ red: UnsafeMutablePointer<CGFloat>?, green: UnsafeMutablePointer<CGFloat>?, blue: UnsafeMutablePointer<CGFloat>?,
    alpha: UnsafeMutablePointer<CGFloat>?
  ) -> Bool {
    let color = resolvedColor(with: .current)
    guard case .rgb(let r, let g, let b) = color.value else { return false }
    for (pointer, part) in zip([red, green, blue, alpha], [r, g, b, color.opacity]) { pointer?.pointee = part }
    return true
  }

  /// A colour for a layer, which Galley does not draw.
  public var cgColor: CGColor { CGColor(gray: 0, alpha: opacity) }

  public override func isEqual(_ object: Any?) -> Bool {
    guard let other = object as? UIColor, provider == nil, other.provider == nil else {
      return object as? UIColor === self
    }
    return value == other.value && opacity == other.opacity
  }

  public override var hash: Int { value.hashValue }
}

extension UIColor: _ExpressibleByColorLiteral {
  /// Creates the colour of a `#colorLiteral`.
  public convenience init(_colorLiteralRed red: Float, green: Float, blue: Float, alpha: Float) {
    self.init(red: CGFloat(red), green: CGFloat(green), blue: CGFloat(blue), alpha: CGFloat(alpha))
  }
}

/// The type of a `#colorLiteral`.
public typealias _ColorLiteralType = UIColor

/// Stands for a picture, so that code which names one compiles. It has no effect.
public final class UIImage: NSObject, Sendable {
  /// Creates an empty picture.
  public override init() {}

  /// Stands for a picture of an asset catalogue. It never fails.
  public init?(named name: String) {}

  /// Stands for an SF Symbol. It never fails.
  public init?(systemName name: String) {}

  /// Always zero.
  public var size: CGSize { .zero }
}
