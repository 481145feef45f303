import GalleyLayout

/// All that a snapshot knows of a screen, apart from its pixels. It is what a baseline's text holds.
///
/// Numbers are rounded as the text rounds them, so a description that is written and read again equals the original.
package struct ScreenDescription: Equatable, Sendable {
  /// The screen's size in points.
  package var size: Size
  /// The device's pixels to a point.
  package var scale: Double
  /// Where the content's top left corner lies on the screen.
  var origin = Point.zero
  var contentSize = Size.zero
  /// A digest of the whole scene, which catches whatever the rest leaves unsaid.
  var drawing = ""
  /// The environment, and the values that shaped the whole layout.
  var values: [Property] = []
  /// What is drawn besides the collection view's elements: bars, the status bar. Their frames are on the screen.
  var layers: [ViewDescription] = []
  /// The layout's own boundary items. Their frames are in the content.
  var views: [ViewDescription] = []
  var sections: [SectionDescription] = []
  var fonts: [FontUse] = []

  /// The part of `rect` that is on the screen.
  func visiblePart(of rect: Rect) -> Rect? { rect.intersection(Rect(size: size)) }
}

struct SectionDescription: Equatable, Sendable {
  var id: String?
  /// In the content.
  var frame: Rect
  var values: [Property] = []
  /// Their frames count from the section's corner, so a section that only moves changes one line of a baseline.
  var views: [ViewDescription] = []
  var unlisted: [UnlistedViews] = []
}

/// A stretch of a long section, whose frames and content are known only by their digest.
struct UnlistedViews: Equatable, Sendable {
  var family: ViewFamily
  var indices: Range<Int>
  var digest: String
}

/// One face that the screen's text is set in.
struct FontUse: Hashable, Sendable {
  /// What the text asked for: `system/600`.
  var request: String
  var family: String
  /// Of the font file.
  var digest: String
}

/// A name and its value, both in words.
struct Property: Hashable, Sendable {
  var name, value: String

  init(_ name: String, _ value: String) { (self.name, self.value) = (name, value) }
}

extension [Property] {
  subscript(name: String) -> String? { first { $0.name == name }?.value }
}
