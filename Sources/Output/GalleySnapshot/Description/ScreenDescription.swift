import GalleyLayout

/// All that a snapshot knows of a screen, apart from its pixels. It is what a baseline's text holds.
///
/// Numbers are rounded as the text rounds them, so a description that is written and read again equals the original.
package struct ScreenDescription: Equatable, Sendable {
  /// The format of baseline whose digests it has. Only two descriptions of one format can be compared.
  var format = Baseline.version
  /// The screen's size in points.
  package var size: Size
  /// The device's pixels to a point.
  package var scale: Double
  /// Where the content's top left corner lies on the screen.
  var origin = Point.zero
  var contentSize = Size.zero
  /// A digest of the scene, which catches whatever the rest leaves unsaid.
  var drawing = ""
  /// The environment, and the values that shaped the whole layout.
  var values: [Property<ValueKey>] = []
  /// What the system draws over the content. Their frames are on the screen.
  var bars: [ViewDescription] = []
  /// The layout's own boundary items. Their frames are in the content.
  var views: [ViewDescription] = []
  var sections: [SectionDescription] = []
  /// `nil` if the screen does not scroll.
  var scrolling: ScrollDescription?
  var fonts: [FontUse] = []

  /// The part of `rect` that is on the screen.
  func visiblePart(of rect: Rect) -> Rect? { rect.intersection(Rect(size: size)) }

  /// The point of the screen from which the frames of a section's views count, or for `nil` of the layout's own.
  func corner(ofSection index: Int?) -> Point {
    guard let index else { return origin }
    return Point(x: origin.x + sections[index].frame.x, y: origin.y + sections[index].frame.y)
  }

  func sectionName(_ index: Int) -> String {
    (sections.indices.contains(index) ? sections[index].id : nil) ?? "section \(index)"
  }
}

struct SectionDescription: Equatable, Sendable {
  var id: String?
  /// In the content.
  var frame: Rect
  var values: [Property<ValueKey>] = []
  /// Their frames count from the section's corner, so a section that only moves changes one line of a baseline.
  var views: [ViewDescription] = []
  var unlisted: [UnlistedViews] = []
  /// Set for a carousel that has somewhere to go.
  var scrolling: ScrollDescription?
}

/// One face that the screen's text is set in.
struct FontUse: Hashable, Sendable {
  /// What the text asked for: `system/600`.
  var request: String
  var family: String
  /// Of the font file.
  var digest: String
}
