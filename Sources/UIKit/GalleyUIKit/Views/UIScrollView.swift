import Foundation
import GalleyLayout

/// A view that shows part of a larger content. It is always at rest.
open class UIScrollView: UIView {
  /// The point of the content at the view's top left corner.
  open var contentOffset: CGPoint {
    get { bounds.origin }
    set { bounds.origin = newValue }
  }

  /// The size of the content.
  open var contentSize: CGSize = .zero
  /// Room around the content.
  open var contentInset: UIEdgeInsets = .zero
  /// When the safe area is added to `contentInset`.
  open var contentInsetAdjustmentBehavior: ContentInsetAdjustmentBehavior = .automatic

  /// `contentInset` plus the safe area that the scroll view keeps clear.
  open var adjustedContentInset: UIEdgeInsets {
    let alongAxis = safeAreaInsets.along(scrollAxis)
    return switch contentInsetAdjustmentBehavior {
    case .never: contentInset
    case .always: contentInset.adding(safeAreaInsets)
    case .scrollableAxes: contentInset.adding(alongAxis)
    case .automatic: contentInset.adding(scrollAxis == .horizontal && keepsClearOfBars ? safeAreaInsets : alongAxis)
    }
  }

  /// The size of the part that shows.
  open var visibleSize: CGSize { bounds.size }

  /// Sets `contentOffset` at once.
  open func setContentOffset(_ contentOffset: CGPoint, animated: Bool) { self.contentOffset = contentOffset }

  /// Scrolls at once, by the least that brings `rect` inside the adjusted insets.
  open func scrollRectToVisible(_ rect: CGRect, animated: Bool) {
    let (clear, target) = (bounds.inset(by: adjustedContentInset), rect.standardized)
    for axis in [Axis.horizontal, .vertical] {
      let (start, length) = (clear.origin[axis], clear.size[axis])
      let (toStart, toEnd) = (target.origin[axis] - start, target.origin[axis] + target.size[axis] - length - start)
      let shift: CGFloat = min(max(0, min(toStart, toEnd)), max(toStart, toEnd))
      guard shift != 0 else { continue }
      contentOffset[axis] += max(0, min(start + shift, contentSize[axis] - length)) - start
    }
  }

  var scrollAxis: Axis {
    contentSize.width > bounds.width && contentSize.height <= bounds.height ? .horizontal : .vertical
  }

  /// Whether content that scrolls sideways is moved down by the top of the safe area.
  var keepsClearOfBars: Bool { true }

  /// Always `false`.
  open var isTracking: Bool { false }
  /// Always `false`.
  open var isDragging: Bool { false }
  /// Always `false`.
  open var isDecelerating: Bool { false }
  /// Always `false`.
  open var isZooming: Bool { false }
  /// A gesture that never begins.
  public let panGestureRecognizer: UIPanGestureRecognizer = UIPanGestureRecognizer()

  /// Whether the view comes to rest only at multiples of its own length. Snapshots hold where it rests.
  open var isPagingEnabled: Bool = false
  /// Has no effect.
  open var decelerationRate: DecelerationRate = .normal
  /// Has no effect.
  open var isScrollEnabled: Bool = true
  /// Has no effect.
  open var isDirectionalLockEnabled: Bool = false
  /// Has no effect.
  open var bounces: Bool = true
  /// Has no effect.
  open var alwaysBounceVertical: Bool = false
  /// Has no effect.
  open var alwaysBounceHorizontal: Bool = false
  /// Has no effect.
  open var showsVerticalScrollIndicator: Bool = true
  /// Has no effect.
  open var showsHorizontalScrollIndicator: Bool = true
  /// Has no effect.
  open var scrollIndicatorInsets: UIEdgeInsets = .zero
  /// Has no effect.
  open var verticalScrollIndicatorInsets: UIEdgeInsets = .zero
  /// Has no effect.
  open var horizontalScrollIndicatorInsets: UIEdgeInsets = .zero
  /// Has no effect.
  open var zoomScale: CGFloat = 1
}
