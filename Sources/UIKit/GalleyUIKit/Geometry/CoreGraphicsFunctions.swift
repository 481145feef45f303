// swift-format-ignore-file: AlwaysUseLowerCamelCase

import Foundation

// The C spellings of Core Graphics, which Swift still accepts.
#if !canImport(CoreGraphics)
  /// `CGPoint.zero`.
  public let CGPointZero: CGPoint = .zero

  /// `CGSize.zero`.
  public let CGSizeZero: CGSize = .zero

  /// `CGRect.zero`.
  public let CGRectZero: CGRect = .zero

  /// `CGRect.null`.
  public let CGRectNull: CGRect = .null

  /// `CGRect.infinite`.
  public let CGRectInfinite: CGRect = .infinite

  /// `CGFloat.greatestFiniteMagnitude`.
  public let CGFLOAT_MAX: CGFloat = .greatestFiniteMagnitude

  /// `CGFloat.leastNormalMagnitude`.
  public let CGFLOAT_MIN: CGFloat = .leastNormalMagnitude

  /// `Float.greatestFiniteMagnitude`.
  public let MAXFLOAT: Float = .greatestFiniteMagnitude

  /// `CGAffineTransform.identity`.
  public let CGAffineTransformIdentity: CGAffineTransform = .identity

  /// `CGPoint(x:y:)`.
  public func CGPointMake(_ x: CGFloat, _ y: CGFloat) -> CGPoint { CGPoint(x: x, y: y) }

  /// `CGSize(width:height:)`.
  public func CGSizeMake(_ width: CGFloat, _ height: CGFloat) -> CGSize { CGSize(width: width, height: height) }

  /// `CGRect(x:y:width:height:)`.
  public func CGRectMake(_ x: CGFloat, _ y: CGFloat, _ width: CGFloat, _ height: CGFloat) -> CGRect {
    CGRect(x: x, y: y, width: width, height: height)
  }

  /// `rect.minX`.
  public func CGRectGetMinX(_ rect: CGRect) -> CGFloat { rect.minX }

  /// `rect.midX`.
  public func CGRectGetMidX(_ rect: CGRect) -> CGFloat { rect.midX }

  /// `rect.maxX`.
  public func CGRectGetMaxX(_ rect: CGRect) -> CGFloat { rect.maxX }

  /// `rect.minY`.
  public func CGRectGetMinY(_ rect: CGRect) -> CGFloat { rect.minY }

  /// `rect.midY`.
  public func CGRectGetMidY(_ rect: CGRect) -> CGFloat { rect.midY }

  /// `rect.maxY`.
  public func CGRectGetMaxY(_ rect: CGRect) -> CGFloat { rect.maxY }

  /// `rect.width`.
  public func CGRectGetWidth(_ rect: CGRect) -> CGFloat { rect.width }

  /// `rect.height`.
  public func CGRectGetHeight(_ rect: CGRect) -> CGFloat { rect.height }

  /// `a == b`.
  public func CGPointEqualToPoint(_ a: CGPoint, _ b: CGPoint) -> Bool { a == b }

  /// `a == b`.
  public func CGSizeEqualToSize(_ a: CGSize, _ b: CGSize) -> Bool { a == b }

  /// `a == b`.
  public func CGRectEqualToRect(_ a: CGRect, _ b: CGRect) -> Bool { a == b }

  /// `rect.isEmpty`.
  public func CGRectIsEmpty(_ rect: CGRect) -> Bool { rect.isEmpty }

  /// `rect.isNull`.
  public func CGRectIsNull(_ rect: CGRect) -> Bool { rect.isNull }

  /// `rect.isInfinite`.
  public func CGRectIsInfinite(_ rect: CGRect) -> Bool { rect.isInfinite }

  /// `rect.standardized`.
  public func CGRectStandardize(_ rect: CGRect) -> CGRect { rect.standardized }

  /// `rect.integral`.
  public func CGRectIntegral(_ rect: CGRect) -> CGRect { rect.integral }

  /// `rect.insetBy(dx:dy:)`.
  public func CGRectInset(_ rect: CGRect, _ dx: CGFloat, _ dy: CGFloat) -> CGRect { rect.insetBy(dx: dx, dy: dy) }

  /// `rect.offsetBy(dx:dy:)`.
  public func CGRectOffset(_ rect: CGRect, _ dx: CGFloat, _ dy: CGFloat) -> CGRect { rect.offsetBy(dx: dx, dy: dy) }

  /// `a.union(b)`.
  public func CGRectUnion(_ a: CGRect, _ b: CGRect) -> CGRect { a.union(b) }

  /// `a.intersection(b)`.
  public func CGRectIntersection(_ a: CGRect, _ b: CGRect) -> CGRect { a.intersection(b) }

  /// `a.contains(b)`.
  public func CGRectContainsRect(_ a: CGRect, _ b: CGRect) -> Bool { a.contains(b) }

  /// `rect.contains(point)`.
  public func CGRectContainsPoint(_ rect: CGRect, _ point: CGPoint) -> Bool { rect.contains(point) }

  /// Whether two rectangles overlap. As in Core Graphics, and unlike Foundation on Linux, a shared edge is not enough.
  public func CGRectIntersectsRect(_ a: CGRect, _ b: CGRect) -> Bool {
    func overlap(_ a: (min: CGFloat, max: CGFloat), _ b: (min: CGFloat, max: CGFloat)) -> Bool {
      a.min == b.min || (a.min < b.max && b.min < a.max)
    }
    return !a.isNull && !b.isNull && overlap((a.minX, a.maxX), (b.minX, b.maxX))
      && overlap((a.minY, a.maxY), (b.minY, b.maxY))
  }

  /// `CGAffineTransform(a:b:c:d:tx:ty:)`.
  public func CGAffineTransformMake(
    _ a: CGFloat, _ b: CGFloat, _ c: CGFloat, _ d: CGFloat, _ tx: CGFloat, _ ty: CGFloat
  ) -> CGAffineTransform { CGAffineTransform(a, b, c, d, tx, ty) }

  /// `CGAffineTransform(scaleX:y:)`.
  public func CGAffineTransformMakeScale(_ sx: CGFloat, _ sy: CGFloat) -> CGAffineTransform {
    CGAffineTransform(scaleX: sx, y: sy)
  }

  /// `CGAffineTransform(translationX:y:)`.
  public func CGAffineTransformMakeTranslation(_ tx: CGFloat, _ ty: CGFloat) -> CGAffineTransform {
    CGAffineTransform(translationX: tx, y: ty)
  }

  /// `CGAffineTransform(rotationAngle:)`.
  public func CGAffineTransformMakeRotation(_ angle: CGFloat) -> CGAffineTransform {
    CGAffineTransform(rotationAngle: angle)
  }

  /// `t.scaledBy(x:y:)`.
  public func CGAffineTransformScale(_ t: CGAffineTransform, _ sx: CGFloat, _ sy: CGFloat) -> CGAffineTransform {
    t.scaledBy(x: sx, y: sy)
  }

  /// `t.translatedBy(x:y:)`.
  public func CGAffineTransformTranslate(_ t: CGAffineTransform, _ tx: CGFloat, _ ty: CGFloat) -> CGAffineTransform {
    t.translatedBy(x: tx, y: ty)
  }

  /// `t.rotated(by:)`.
  public func CGAffineTransformRotate(_ t: CGAffineTransform, _ angle: CGFloat) -> CGAffineTransform {
    t.rotated(by: angle)
  }

  /// `a.concatenating(b)`.
  public func CGAffineTransformConcat(_ a: CGAffineTransform, _ b: CGAffineTransform) -> CGAffineTransform {
    a.concatenating(b)
  }

  /// `t.inverted()`.
  public func CGAffineTransformInvert(_ t: CGAffineTransform) -> CGAffineTransform { t.inverted() }

  /// `t.isIdentity`.
  public func CGAffineTransformIsIdentity(_ t: CGAffineTransform) -> Bool { t.isIdentity }

  /// `a == b`.
  public func CGAffineTransformEqualToTransform(_ a: CGAffineTransform, _ b: CGAffineTransform) -> Bool { a == b }

  /// `point.applying(t)`.
  public func CGPointApplyAffineTransform(_ point: CGPoint, _ t: CGAffineTransform) -> CGPoint { point.applying(t) }

  /// `size.applying(t)`.
  public func CGSizeApplyAffineTransform(_ size: CGSize, _ t: CGAffineTransform) -> CGSize { size.applying(t) }

  /// `rect.applying(t)`.
  public func CGRectApplyAffineTransform(_ rect: CGRect, _ t: CGAffineTransform) -> CGRect { rect.applying(t) }
#endif
