import Foundation
import GalleyLayout

#if !canImport(CoreGraphics)
  /// An affine map: x' = a x + c y + tx, y' = b x + d y + ty.
  public struct CGAffineTransform: Hashable, Sendable {
    /// The entries of the matrix.
    public var a, b, c, d, tx, ty: CGFloat

    /// Creates a transform from its entries.
    public init(a: CGFloat, b: CGFloat, c: CGFloat, d: CGFloat, tx: CGFloat, ty: CGFloat) {
      (self.a, self.b, self.c, self.d, self.tx, self.ty) = (a, b, c, d, tx, ty)
    }

    /// Creates a transform from its entries.
    public init(_ a: CGFloat, _ b: CGFloat, _ c: CGFloat, _ d: CGFloat, _ tx: CGFloat, _ ty: CGFloat) {
      self.init(a: a, b: b, c: c, d: d, tx: tx, ty: ty)
    }

    /// Creates the transform whose entries are all 0.
    public init() { self.init(0, 0, 0, 0, 0, 0) }

    /// Creates a translation.
    public init(translationX tx: CGFloat, y ty: CGFloat) { self.init(1, 0, 0, 1, tx, ty) }

    /// Creates a scale.
    public init(scaleX sx: CGFloat, y sy: CGFloat) { self.init(sx, 0, 0, sy, 0, 0) }

    /// Creates a rotation, in radians.
    public init(rotationAngle angle: CGFloat) { self.init(cos(angle), sin(angle), -sin(angle), cos(angle), 0, 0) }

    /// The transform that changes nothing.
    public static let identity: CGAffineTransform = CGAffineTransform(1, 0, 0, 1, 0, 0)

    /// Whether the transform changes nothing.
    public var isIdentity: Bool { self == .identity }

    /// This transform followed by `next`.
    public func concatenating(_ next: CGAffineTransform) -> CGAffineTransform {
      CGAffineTransform(Transform(self).then(Transform(next)))
    }

    /// A translation followed by this transform.
    public func translatedBy(x: CGFloat, y: CGFloat) -> CGAffineTransform {
      CGAffineTransform(translationX: x, y: y).concatenating(self)
    }

    /// A scale followed by this transform.
    public func scaledBy(x: CGFloat, y: CGFloat) -> CGAffineTransform {
      CGAffineTransform(scaleX: x, y: y).concatenating(self)
    }

    /// A rotation followed by this transform.
    public func rotated(by angle: CGFloat) -> CGAffineTransform {
      CGAffineTransform(rotationAngle: angle).concatenating(self)
    }

    /// The transform that undoes this one, or this one if there is none.
    public func inverted() -> CGAffineTransform {
      let determinant: CGFloat = a * d - b * c
      guard determinant != 0 else { return self }
      let linear = CGAffineTransform(d / determinant, -b / determinant, -c / determinant, a / determinant, 0, 0)
      return linear.translatedBy(x: -tx, y: -ty)
    }
  }

  extension CGPoint {
    /// The mapped point.
    public func applying(_ transform: CGAffineTransform) -> CGPoint {
      CGPoint(Transform(transform).apply(to: Point(self)))
    }
  }

  extension CGSize {
    /// The mapped size, which no translation changes.
    public func applying(_ t: CGAffineTransform) -> CGSize {
      let corner = CGPoint(x: width, y: height).applying(CGAffineTransform(t.a, t.b, t.c, t.d, 0, 0))
      return CGSize(width: corner.x, height: corner.y)
    }
  }

  extension CGRect {
    /// The smallest upright rectangle that holds the mapped one.
    public func applying(_ transform: CGAffineTransform) -> CGRect {
      isNull ? self : CGRect(Transform(transform).apply(to: Rect(self)))
    }
  }
#endif
