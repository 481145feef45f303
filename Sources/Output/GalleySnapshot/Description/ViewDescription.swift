import GalleyLayout

/// The views that are counted together: a section's cells, or its supplementary views of one kind.
enum ViewFamily: Hashable, Sendable {
  case cell
  case supplementary(String)
  case decoration(String)
  /// A bar or another part of the screen that is no element of the collection view.
  case layer(String)

  var isLayer: Bool { self == name.map(ViewFamily.layer) }
}

/// One cell, header, badge, background or bar.
struct ViewDescription: Equatable, Sendable {
  /// The names in `content` of the item's own settings. Every other name is a field's.
  enum Setting {
    static let design = "design"
    static let ratio = "ratio"
    static let color = "colour"
    static let selected = "selected"
    static let width = "width"
    static let height = "height"
    static let span = "span"
    static let fittingSize = "fitting size"
    /// Follows the name of a title or a subtitle.
    static let textSuffix = " text"
    /// Follows the name of any other field that holds a text.
    static let fieldSuffix = " field"
    /// Stands alone for the field `image`, and follows the name of any other that holds a picture.
    static let picture = "picture"
  }

  var family: ViewFamily
  /// The place among its family.
  var index = 0
  /// A cell's `id`.
  var id: String?
  var frame: Rect
  /// How far a carousel or pinning has carried the view from its frame.
  var shift = Point.zero
  /// Acts about the view's centre.
  var transform = Transform.identity
  var alpha = 1.0
  var zIndex = 0
  /// What its item holds: texts, pictures, a colour.
  var content: [Property] = []
  /// A digest of all that it draws; `nil` when it was not drawn, being off the screen.
  var drawing: String?
  var parts: [PartDescription] = []

  /// Where the view is drawn when its frame counts from `corner` of the screen.
  func screenFrame(from corner: Point) -> Rect {
    let placed = frame.offsetBy(dx: corner.x + shift.x, dy: corner.y + shift.y)
    return transform.about(placed.center).apply(to: placed)
  }
}

/// One thing that a view draws.
struct PartDescription: Equatable, Sendable {
  enum Kind: String, CaseIterable, Sendable {
    case text, shape, icon, shadow, picture, art, group
  }

  var kind: Kind
  /// The name of its layer.
  var name: String
  /// In the view's own coordinates.
  var frame: Rect
  var attributes: [Property] = []
}

extension Transform {
  /// The factor, if the transform does nothing but scale both axes alike.
  var uniformScale: Double? { self == .scale(a) ? a : nil }
}
