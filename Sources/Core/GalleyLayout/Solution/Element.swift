/// Names one view of a collection view.
public struct ElementID: Hashable, Sendable {
  /// The sorts of view.
  public enum Category: String, Sendable {
    /// A cell; a header, footer or badge; a background.
    case cell, supplementary, decoration
  }

  /// The sort of view.
  public var category: Category
  /// The kind of a supplementary or decoration view.
  public var kind: String?
  /// The section's index; `nil` for the layout's own boundary items.
  public var section: Int?
  /// A cell's index in its section. Other views count from 0 for each kind in each section.
  public var item: Int

  package init(_ category: Category, kind: String? = nil, section: Int?, item: Int) {
    (self.category, self.kind, self.section, self.item) = (category, kind, section, item)
  }

  package static func cell(section: Int, item: Int) -> ElementID { ElementID(.cell, section: section, item: item) }
}

/// One view of a collection view, at one scroll position.
public struct Element: Hashable, Sendable {
  /// What a badge is anchored to.
  package enum Host: Hashable, Sendable {
    case item(Int)
    case group
  }

  /// Which view this is.
  public var id: ElementID
  /// The frame in the content, before scrolling, pinning and effects.
  public var frame: Rect
  /// The opacity after effects.
  public var alpha: Double = 1
  /// Views with a higher value are drawn later.
  public var zIndex: Int = 0

  /// The frame on the screen after scrolling and pinning, before `transform`.
  package var placedFrame: Rect
  /// Acts about the centre of `placedFrame`.
  package var transform = Transform.identity
  /// The insets that were taken from the view's slot to give its frame.
  package var contentInsets = EdgeInsets.zero
  /// Whether pinning holds the view away from its own place.
  package var isPinned = false
  /// Set for a badge.
  package var host: Host?
  /// Where the layout describes this view.
  package var position: FilePosition?

  package init(id: ElementID, frame: Rect, placedFrame: Rect) {
    (self.id, self.frame, self.placedFrame) = (id, frame, placedFrame)
  }

  /// Where the view is drawn, from the screen's top left corner, before clipping.
  public var screenFrame: Rect { transform.about(placedFrame.center).apply(to: placedFrame) }
}
