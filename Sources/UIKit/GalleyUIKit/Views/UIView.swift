import Foundation
import GalleyLayout

/// A view, as far as a layout reads one: its geometry, margins and traits. Galley never draws its subviews.
open class UIView: NSObject, UITraitEnvironment, LayoutAnchoring {
  private var ownMargins: UIEdgeInsets?

  /// Creates a view.
  public init(frame: CGRect) { self.frame = frame }

  /// Creates a view of no size.
  public override convenience init() { self.init(frame: .zero) }

  /// Creates a view of no size. Nothing is decoded.
  public required init?(coder: NSCoder) { frame = .zero }

  /// Never called.
  open func awakeFromNib() {}

  // MARK: Geometry

  /// The view's place in its superview.
  open var frame: CGRect

  /// The view's own coordinates.
  open var bounds: CGRect {
    get { CGRect(origin: boundsOrigin, size: frame.size) }
    set { (boundsOrigin, frame.size) = (newValue.origin, newValue.size) }
  }
  var boundsOrigin = CGPoint.zero

  /// The middle of `frame`.
  open var center: CGPoint {
    get { CGPoint(x: frame.midX, y: frame.midY) }
    set { frame = frame.offsetBy(dx: newValue.x - frame.midX, dy: newValue.y - frame.midY) }
  }

  /// A point of this view in the coordinates of `view`, or of the window.
  open func convert(_ point: CGPoint, to view: UIView?) -> CGPoint {
    let (from, to) = (originInWindow, view?.originInWindow ?? .zero)
    return CGPoint(x: point.x + from.x - to.x, y: point.y + from.y - to.y)
  }

  /// A point of `view`, or of the window, in this view's coordinates.
  open func convert(_ point: CGPoint, from view: UIView?) -> CGPoint { (view ?? UIView()).convert(point, to: self) }

  /// A rectangle of this view in the coordinates of `view`, or of the window.
  open func convert(_ rect: CGRect, to view: UIView?) -> CGRect {
    CGRect(origin: convert(rect.origin, to: view), size: rect.size)
  }

  /// A rectangle of `view`, or of the window, in this view's coordinates.
  open func convert(_ rect: CGRect, from view: UIView?) -> CGRect { (view ?? UIView()).convert(rect, to: self) }

  private var originInWindow: CGPoint {
    let outer = superview?.originInWindow ?? .zero
    return CGPoint(x: outer.x + frame.minX - bounds.minX, y: outer.y + frame.minY - bounds.minY)
  }

  // MARK: Margins

  /// The part of the view that bars and the screen's edges cover.
  open var safeAreaInsets: UIEdgeInsets {
    guard let superview else { return .zero }
    return superview.safeAreaInsets.reaching(into: frame, from: superview.bounds)
  }

  /// The margins for content, safe area included. Setting them does not move a layout's `.layoutMargins` reference.
  open var layoutMargins: UIEdgeInsets {
    get { (ownMargins ?? defaultMargins).adding(safeAreaInsets) }
    set { ownMargins = newValue }
  }
  var defaultMargins: UIEdgeInsets { UIEdgeInsets(top: 8, left: 8, bottom: 8, right: 8) }

  /// `layoutMargins`, by layout direction.
  open var directionalLayoutMargins: NSDirectionalEdgeInsets {
    get { NSDirectionalEdgeInsets(EdgeInsets(layoutMargins, direction: direction)) }
    set { layoutMargins = UIEdgeInsets(EdgeInsets(newValue), direction: direction) }
  }

  /// The area inside `safeAreaInsets`.
  open var safeAreaLayoutGuide: UILayoutGuide { UILayoutGuide(bounds.inset(by: safeAreaInsets)) }
  /// The area inside `layoutMargins`.
  open var layoutMarginsGuide: UILayoutGuide { UILayoutGuide(bounds.inset(by: layoutMargins)) }

  /// The area inside `layoutMargins`, narrowed to a width that reads well.
  open var readableContentGuide: UILayoutGuide {
    let area = bounds.inset(by: layoutMargins)
    let limit = Viewport(environment: Environment(textSize: TextSize(traitCollection))).readableWidth
    return UILayoutGuide(area.insetBy(dx: max(0, area.width - limit) / 2, dy: 0))
  }

  // MARK: Traits

  /// The superview's traits, or those of the screen under test, with `traitOverrides` over them.
  open var traitCollection: UITraitCollection {
    UITraitCollection((superview?.traitCollection ?? .current).traits.overridden(by: traitOverrides))
  }

  /// Traits that replace the inherited ones, for this view and its subviews.
  public var traitOverrides: UITraitOverrides = UITraitOverrides()

  /// Changes `effectiveUserInterfaceLayoutDirection`. Layouts are mirrored by the `layoutDirection` trait alone.
  open var semanticContentAttribute: UISemanticContentAttribute = .unspecified

  /// The direction in which the view's content runs.
  open var effectiveUserInterfaceLayoutDirection: UIUserInterfaceLayoutDirection {
    Self.userInterfaceLayoutDirection(
      for: semanticContentAttribute, relativeTo: direction == .rtl ? .rightToLeft : .leftToRight)
  }

  /// The direction of a view with `attribute`.
  open class func userInterfaceLayoutDirection(
    for attribute: UISemanticContentAttribute,
    relativeTo direction: UIUserInterfaceLayoutDirection = UIApplication.shared.userInterfaceLayoutDirection
  ) -> UIUserInterfaceLayoutDirection {
    attribute == .unspecified ? direction : attribute == .forceRightToLeft ? .rightToLeft : .leftToRight
  }

  /// Pixels to a point.
  open var contentScaleFactor: CGFloat { traitCollection.displayScale }

  /// Never called: the traits of a screen under test do not change.
  open func traitCollectionDidChange(_ previousTraitCollection: UITraitCollection?) {}

  var direction: LayoutDirection { traitCollection.layoutDirection == .rightToLeft ? .rtl : .ltr }

  // MARK: Hierarchy

  /// The view that holds this one.
  public private(set) weak var superview: UIView?
  /// The views that this one holds.
  public private(set) var subviews: [UIView] = []
  /// The window that the view is in.
  open var window: UIWindow? { superview as? UIWindow ?? superview?.window }

  /// Puts `view` in this one.
  open func addSubview(_ view: UIView) {
    view.removeFromSuperview()
    view.superview = self
    subviews.append(view)
  }

  /// Puts `view` in this one, with `index` subviews behind it.
  open func insertSubview(_ view: UIView, at index: Int) {
    view.removeFromSuperview()
    view.superview = self
    subviews.insert(view, at: min(max(0, index), subviews.count))
  }

  /// Makes a subview the last.
  open func bringSubviewToFront(_ view: UIView) {
    if view.superview === self { insertSubview(view, at: subviews.count) }
  }

  /// Makes a subview the first.
  open func sendSubviewToBack(_ view: UIView) {
    if view.superview === self { insertSubview(view, at: 0) }
  }

  /// Takes the view out of its superview.
  open func removeFromSuperview() {
    superview?.subviews.removeAll { $0 === self }
    superview = nil
  }

  // MARK: Laying out

  /// Does nothing unless it is overridden.
  open func layoutSubviews() {}

  /// Calls `layoutSubviews()` on this view and on those in it.
  open func layoutIfNeeded() {
    layoutSubviews()
    for view in subviews { view.layoutIfNeeded() }
  }

  /// Has no effect: `layoutIfNeeded()` always lays out.
  open func setNeedsLayout() {}

  /// The view's present size, unless it is overridden.
  open func sizeThatFits(_ size: CGSize) -> CGSize { bounds.size }

  /// The answer of `sizeThatFits(_:)`, since constraints are not solved.
  open func systemLayoutSizeFitting(_ targetSize: CGSize) -> CGSize { sizeThatFits(targetSize) }

  /// The answer of `sizeThatFits(_:)`, with a required length held at its target.
  open func systemLayoutSizeFitting(
    _ targetSize: CGSize, withHorizontalFittingPriority horizontal: UILayoutPriority,
    verticalFittingPriority vertical: UILayoutPriority
  ) -> CGSize {
    let size = sizeThatFits(targetSize)
    return CGSize(
      width: horizontal == .required ? targetSize.width : size.width,
      height: vertical == .required ? targetSize.height : size.height)
  }

  /// Asks for the smallest size.
  public static let layoutFittingCompressedSize: CGSize = .zero
  /// Asks for the largest size.
  public static let layoutFittingExpandedSize: CGSize = CGSize(width: 10_000, height: 10_000)
  /// Stands for a length that a view does not have.
  public static let noIntrinsicMetric: CGFloat = -1

  /// Has no effect.
  open var intrinsicContentSize: CGSize { CGSize(width: Self.noIntrinsicMetric, height: Self.noIntrinsicMetric) }
  /// Has no effect.
  open func invalidateIntrinsicContentSize() {}
  /// Has no effect.
  open var translatesAutoresizingMaskIntoConstraints: Bool = true
  /// Has no effect.
  open var autoresizingMask: AutoresizingMask = []
  /// Has no effect.
  open var preservesSuperviewLayoutMargins: Bool = false

  // MARK: Appearance

  /// Drawn for a decoration view and for the collection view.
  open var backgroundColor: UIColor?
  /// The view's layer.
  public let layer: CALayer = CALayer()
  /// Has no effect.
  open var tintColor: UIColor? = .tintColor
  /// Has no effect.
  open var alpha: CGFloat = 1
  /// Has no effect.
  open var transform: CGAffineTransform = .identity
  /// Has no effect.
  open var isHidden: Bool = false
  /// Has no effect.
  open var clipsToBounds: Bool = false
  /// Has no effect.
  open var isUserInteractionEnabled: Bool = true
  /// Has no effect.
  open var tag: Int = 0

  /// A view with the default settings, such as an unspecified `semanticContentAttribute`. Changing it has no effect.
  public static func appearance() -> UIView { UIView() }
}

extension UIEdgeInsets {
  /// How far these insets of `container` reach into `frame`.
  func reaching(into frame: CGRect, from container: CGRect) -> UIEdgeInsets {
    func reach(_ inset: CGFloat, gap: CGFloat) -> CGFloat { min(inset, max(0, inset - gap)) }
    return UIEdgeInsets(
      top: reach(top, gap: frame.minY - container.minY), left: reach(left, gap: frame.minX - container.minX),
      bottom: reach(bottom, gap: container.maxY - frame.maxY), right: reach(right, gap: container.maxX - frame.maxX))
  }
}
