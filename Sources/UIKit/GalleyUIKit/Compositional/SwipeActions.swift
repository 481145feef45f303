import Foundation

/// The buttons behind a row. It has no effect: no row is swiped.
open class UISwipeActionsConfiguration: NSObject {
  /// Creates a set of buttons.
  public init(actions: [UIContextualAction]) { self.actions = actions }

  /// Creates a set with no buttons.
  public override convenience init() { self.init(actions: []) }

  /// The buttons.
  public let actions: [UIContextualAction]
  /// Has no effect.
  open var performsFirstActionWithFullSwipe: Bool = true
}

/// One button behind a row. It has no effect.
open class UIContextualAction: NSObject {
  /// How a button looks.
  public enum Style: Int, Sendable {
    /// The looks.
    case normal, destructive
  }

  /// What a button does.
  public typealias Handler = (UIContextualAction, UIView, @escaping (Bool) -> Void) -> Void

  /// Creates a button.
  public init(style: Style, title: String?, handler: @escaping Handler) {
    self.style = style
    self.title = title
    self.handler = handler
  }

  /// How it looks.
  public let style: Style
  /// Never called.
  public let handler: Handler
  /// Has no effect.
  open var title, accessibilityLabel: String?
  /// Has no effect.
  open var backgroundColor: UIColor?
  /// Has no effect.
  open var image: UIImage?
}
