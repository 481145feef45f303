/// What the solver refuses to go beyond.
package enum LayoutLimits {
  /// Cells and badges in one layout.
  package static let elements = 4_000_000
  /// Any one length, in points.
  package static let length = 10_000_000.0
  /// Groups within groups.
  package static let nesting = 32
  /// Columns of a masonry section.
  package static let columns = 256
}
