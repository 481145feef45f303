import GalleyLayout
import GalleyScene

/// Where a screen's cells, headers, badges and backgrounds come from.
package protocol CellProvider {
  /// Builds the view that `id` names. `host` is set for a badge, and `list` for the views of a list.
  func cell(for id: ElementID, host: Element.Host?, list: ListConfiguration?) throws -> any Cell
}

/// One view of a collection view. Its size and its drawing both come from here, so the two cannot disagree.
package protocol Cell {
  /// The lengths that `request` leaves open, as far as the view can size itself.
  func fittingSize(_ request: FittingRequest, pages: @escaping PageLookup) throws -> PartialSize

  /// The drawing, in the view's own coordinates.
  func nodes(_ placement: CellPlacement) throws -> [Node]
}

/// The pages of the section with an id, or for `nil` of the view's own section.
package typealias PageLookup = (_ section: String?) -> Pages

/// What the layout and the scroll position have made of a view.
package struct CellPlacement {
  package var size: Size
  /// Whether pinning holds the view over other content.
  package var isPinned: Bool
  /// The screen's colour behind the view.
  package var background: Color
  /// If not, the groups of generated art are left empty.
  package var composesArt: Bool
  package var pages: PageLookup
}
