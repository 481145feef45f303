import GalleyUIKit
import Testing

/// What Apple's Foundation, Core Graphics and Core Animation have, and Linux lacks.
struct FoundationGapTests {
  @Test func theCFunctionsMapAndUndo() {
    let transform = CGAffineTransformMake(2, 0, 0, 4, 10, 20)
    #expect(CGPointApplyAffineTransform(CGPointMake(1, 1), transform) == CGPointMake(12, 24))
    #expect(CGSizeApplyAffineTransform(CGSizeMake(3, 5), transform) == CGSizeMake(6, 20))
    #expect(CGRectApplyAffineTransform(CGRectMake(1, 1, 3, 5), transform) == CGRectMake(12, 24, 6, 20))
    let inverse = CGAffineTransformInvert(transform)
    #expect(CGAffineTransformEqualToTransform(inverse, CGAffineTransformMake(0.5, 0, 0, 0.25, -5, -5)))
    #expect(CGAffineTransformIsIdentity(transform.concatenating(inverse)) && !CGAffineTransformIsIdentity(inverse))
    #expect(CGRectStandardize(CGRectMake(10, 10, -4, -6)).origin == CGPointMake(6, 4))
    #expect(CGRectIsInfinite(CGRectInfinite) && !CGRectIsInfinite(CGRectZero))
  }

  @Test func aMatrixIsInverted() {
    // (x, y, z) goes to (10 - 4y, 2x + 20, z), so the first entry is 0 and rows must be swapped.
    let turn: CATransform3D = CATransform3DMakeAffineTransform(CGAffineTransformMake(0, 2, -4, 0, 10, 20))
    #expect(
      CATransform3DGetAffineTransform(CATransform3DInvert(turn)) == CGAffineTransformMake(0, -0.25, 0.5, 0, -10, 2.5))
    var perspective: CATransform3D = CATransform3DIdentity
    perspective.m34 = -0.125
    #expect(CATransform3DInvert(perspective).m34 == 0.125)
    let flat = CATransform3DMakeScale(2, 0, 1)
    #expect(CATransform3DEqualToTransform(CATransform3DInvert(flat), flat))
  }

  @Test func valuesAreBoxed() {
    let insets = UIEdgeInsets(top: 1, left: 2, bottom: 3, right: 4)
    #expect(NSValue(uiEdgeInsets: insets).uiEdgeInsetsValue == insets)
    let columns: NSInteger = 3
    #expect(CGFloat(truncating: NSNumber(value: 1.5)) * CGFloat(columns) == 4.5)
    #expect(UICollectionViewFlowLayoutSectionInsetReference.fromSafeArea == .fromSafeArea)
  }

  @Test func geometryIsDescribed() {
    let rect = CGRectMake(1, 2, 3, 4)
    #expect(rect.debugDescription == "(1.0, 2.0, 3.0, 4.0)")
    #expect(rect.origin.debugDescription + rect.size.debugDescription == "(1.0, 2.0)(3.0, 4.0)")
    let texts = [
      NSCoder.string(for: UIEdgeInsets(top: 0.5, left: 1.5, bottom: 2.5, right: 3.5)),
      NSCoder.string(for: NSDirectionalEdgeInsets(top: 0.5, leading: 1.5, bottom: 2.5, trailing: 3.5)),
    ]
    #expect(Set(texts) == ["{0.5, 1.5, 2.5, 3.5}"])
  }

  @Test func aClassDescribesItself() {
    let type: UICollectionReusableView.Type = UICollectionViewCell.self
    #expect(type.description() == "GalleyUIKit.UICollectionViewCell")
  }
}
