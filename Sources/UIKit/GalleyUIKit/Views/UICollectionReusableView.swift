import Foundation

/// A cell, header, footer, badge or background.
open class UICollectionReusableView: UIView {
  public override init(frame: CGRect) { super.init(frame: frame) }

  /// Creates a view of no size. Nothing is decoded.
  public required init?(coder: NSCoder) { super.init(coder: coder) }

  /// Creates a view of a registered class through its `init(frame:)`. Subclasses inherit this; UIKit has no need of it.
  public required convenience init(registeredAs identifier: String) {
    self.init(frame: .zero)
    reuseIdentifier = identifier
  }

  /// The name that its class was registered under.
  public private(set) var reuseIdentifier: String?

  /// Never called: views are not reused.
  open func prepareForReuse() {}

  /// Tells the view its attributes.
  open func apply(_ layoutAttributes: UICollectionViewLayoutAttributes) {}

  /// The attributes with the size that the view wants: that of `sizeThatFits(_:)`, unless this is overridden.
  open func preferredLayoutAttributesFitting(_ layoutAttributes: UICollectionViewLayoutAttributes)
    -> UICollectionViewLayoutAttributes
  {
    let preferred = layoutAttributes.duplicate()
    preferred.size = systemLayoutSizeFitting(
      layoutAttributes.size, withHorizontalFittingPriority: .fittingSizeLevel,
      verticalFittingPriority: .fittingSizeLevel
    )
    return preferred
  }

  func place(by attributes: UICollectionViewLayoutAttributes) {
    (frame, alpha, isHidden, transform) = (
      attributes.frame, attributes.alpha, attributes.isHidden, attributes.transform
    )
    apply(attributes)
  }
}

/// The view of one item. Galley draws a cell design in its place.
open class UICollectionViewCell: UICollectionReusableView {
  /// The view for the cell's content.
  public let contentView: UIView = UIView()
  /// Has no effect.
  open var backgroundView, selectedBackgroundView: UIView?
  /// Has no effect.
  open var isSelected: Bool = false
  /// Has no effect.
  open var isHighlighted: Bool = false
}

/// A row, header or footer of a list, which has the system's height unless it sizes itself.
open class UICollectionViewListCell: UICollectionViewCell {}

/// Stands for a nib file, which Galley cannot read. It has no effect.
public final class UINib: NSObject {
  /// Creates the stand-in.
  public init(nibName name: String, bundle: Bundle?) {}
}
