import Foundation

#if !canImport(QuartzCore)
  /// A view's layer. Of a decoration view's, Galley draws the corner radius.
  open class CALayer: NSObject {
    /// Creates a layer.
    public override init() {}

    /// The radius of the corners.
    open var cornerRadius: CGFloat = 0
    /// Has no effect.
    open var cornerCurve: CALayerCornerCurve = .circular
    /// Has no effect.
    open var maskedCorners: CACornerMask = []
    /// Has no effect.
    open var masksToBounds: Bool = false
    /// Has no effect.
    open var backgroundColor, borderColor, shadowColor: CGColor?
    /// Has no effect.
    open var borderWidth: CGFloat = 0
    /// Has no effect.
    open var shadowOpacity: Float = 0
    /// Has no effect.
    open var shadowRadius: CGFloat = 3
    /// Has no effect.
    open var shadowOffset: CGSize = CGSize(width: 0, height: -3)
    /// Has no effect.
    open var zPosition: CGFloat = 0
    /// Has no effect.
    open var anchorPoint: CGPoint = CGPoint(x: 0.5, y: 0.5)
    /// Has no effect.
    open var transform: CATransform3D = CATransform3DIdentity
  }

  /// The shape of a rounded corner.
  public enum CALayerCornerCurve: Sendable {
    /// The shapes.
    case circular, continuous
  }

  /// Corners of a layer.
  public struct CACornerMask: OptionSet, Hashable, Sendable {
    /// The bits of the set.
    public let rawValue: UInt

    /// Creates a set from its bits.
    public init(rawValue: UInt) { self.rawValue = rawValue }

    /// The top left corner.
    public static let layerMinXMinYCorner: CACornerMask = CACornerMask(rawValue: 1)
    /// The top right corner.
    public static let layerMaxXMinYCorner: CACornerMask = CACornerMask(rawValue: 2)
    /// The bottom left corner.
    public static let layerMinXMaxYCorner: CACornerMask = CACornerMask(rawValue: 4)
    /// The bottom right corner.
    public static let layerMaxXMaxYCorner: CACornerMask = CACornerMask(rawValue: 8)
  }

  /// A colour for a layer. It has no effect.
  public final class CGColor: Sendable {
    /// The opacity.
    public let alpha: CGFloat

    /// Creates a grey.
    public init(gray: CGFloat, alpha: CGFloat) { self.alpha = alpha }
  }

  // swift-format-ignore: AlwaysUseLowerCamelCase
  /// Always 0, so that no clock reaches a picture.
  public func CACurrentMediaTime() -> TimeInterval { 0 }
#endif
