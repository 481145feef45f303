import Foundation
import GalleyLayout

// Between UIKit's geometry and the solver's.

extension Point {
  init(_ point: CGPoint) { self.init(x: point.x, y: point.y) }
}

extension CGPoint {
  init(_ point: Point) { self.init(x: point.x, y: point.y) }

  subscript(axis: Axis) -> CGFloat {
    get { axis == .horizontal ? x : y }
    set { if axis == .horizontal { x = newValue } else { y = newValue } }
  }
}

extension Size {
  init(_ size: CGSize) { self.init(width: size.width, height: size.height) }
}

extension CGSize {
  init(_ size: Size) { self.init(width: size.width, height: size.height) }

  subscript(axis: Axis) -> CGFloat { axis == .horizontal ? width : height }
}

extension Rect {
  init(_ rect: CGRect) { self.init(x: rect.minX, y: rect.minY, width: rect.width, height: rect.height) }

  var isFinite: Bool { maxX.isFinite && maxY.isFinite }
}

extension CGRect {
  init(_ rect: Rect) { self.init(x: rect.x, y: rect.y, width: rect.width, height: rect.height) }
}

extension Transform {
  init(_ t: CGAffineTransform) { self.init(a: t.a, b: t.b, c: t.c, d: t.d, tx: t.tx, ty: t.ty) }
}

extension CGAffineTransform {
  init(_ t: Transform) { self.init(a: t.a, b: t.b, c: t.c, d: t.d, tx: t.tx, ty: t.ty) }
}

extension EdgeInsets {
  init(_ insets: NSDirectionalEdgeInsets) {
    self.init(top: insets.top, leading: insets.leading, bottom: insets.bottom, trailing: insets.trailing)
  }

  package init(_ insets: UIEdgeInsets, direction: LayoutDirection) {
    let (leading, trailing) = direction == .ltr ? (insets.left, insets.right) : (insets.right, insets.left)
    self.init(top: insets.top, leading: leading, bottom: insets.bottom, trailing: trailing)
  }
}

extension NSDirectionalEdgeInsets {
  init(_ insets: EdgeInsets) {
    self.init(top: insets.top, leading: insets.leading, bottom: insets.bottom, trailing: insets.trailing)
  }
}

extension UIEdgeInsets {
  package init(_ insets: EdgeInsets, direction: LayoutDirection) {
    let (left, right) = direction == .ltr ? (insets.leading, insets.trailing) : (insets.trailing, insets.leading)
    self.init(top: insets.top, left: left, bottom: insets.bottom, right: right)
  }

  func adding(_ other: UIEdgeInsets) -> UIEdgeInsets {
    UIEdgeInsets(
      top: top + other.top, left: left + other.left, bottom: bottom + other.bottom, right: right + other.right)
  }

  /// The two insets at the ends of `axis`, and none on the other edges.
  func along(_ axis: Axis) -> UIEdgeInsets {
    axis == .vertical
      ? UIEdgeInsets(top: top, left: 0, bottom: bottom, right: 0)
      : UIEdgeInsets(top: 0, left: left, bottom: 0, right: right)
  }
}

extension Axis {
  init(_ direction: UICollectionView.ScrollDirection) { self = direction == .vertical ? .vertical : .horizontal }
}

extension Array {
  func element(at index: Int) -> Element? { indices.contains(index) ? self[index] : nil }
}
