/// A section's cells and badges, laid out from an origin that is given when they are asked for.
protocol Arrangement {
  /// The axis along which the cells go on.
  var axis: Axis { get }
  /// The room that they take, without the section's insets.
  var size: Size { get }
  /// Everything that is drawn, overhangs included.
  var bounds: Rect { get }

  /// Visits, in order, at least the elements that reach into `span` of `axis`; all of them for `nil`.
  func forEachElement(from origin: Point, in span: Span?, _ visit: (Element) -> Void)

  func frame(ofItem item: Int, from origin: Point) -> Rect

  func sketch(from origin: Point, in span: Span, into sketch: inout GuideSketch)

  /// The arithmetic behind the arrangement as a whole.
  func explanation() -> [String]

  /// The arithmetic behind one cell's frame.
  func explanation(ofItem item: Int, from origin: Point) -> [String]
}

/// Collects one section's guides, in the coordinates of the content.
struct GuideSketch {
  let section: Int
  private(set) var guides: [Guide] = []

  init(section: Int) { self.section = section }

  /// Adds an outline, and a band inside it for each inset.
  mutating func outline(_ level: Guide.Level, _ rect: Rect, insets: EdgeInsets = .zero) {
    add(.outline, level, rect)
    bands(level, inside: rect, insets: insets)
  }

  mutating func bands(_ level: Guide.Level, inside rect: Rect, insets: EdgeInsets) {
    for axis in Axis.allCases {
      // The side bands stand between the other two, so that no corner is tinted twice.
      let across = axis == .horizontal ? rect.inset(by: insets.only(.vertical))[.vertical] : rect[.horizontal]
      let first = Span(start: rect[axis].start, length: insets.start(axis))
      let last = Span(start: rect[axis].end - insets.end(axis), length: insets.end(axis))
      for band in [first, last] { add(.inset(axis), level, Rect(along: band, across: across, axis)) }
    }
  }

  mutating func gap(_ level: Guide.Level, _ gap: Span, across: Span, _ axis: Axis) {
    add(.gap(axis), level, Rect(along: gap, across: across, axis))
  }

  private mutating func add(_ kind: Guide.Kind, _ level: Guide.Level, _ rect: Rect) {
    guard rect.width > .tolerance, rect.height > .tolerance else { return }
    guides.append(Guide(kind, level, section: section, rect: rect))
  }
}
