/// The system's lengths for one appearance of list. docs/fidelity.md says where each comes from.
package struct ListMetrics: Hashable, Sendable {
  /// The least heights of a row with one line of text, and of one with a subtitle.
  package var rowHeight, subtitleRowHeight: Double
  /// The least heights of a titled header and footer.
  package var headerHeight, footerHeight: Double
  /// The radius of an inset-grouped section's corners, or of a sidebar's selection.
  package var cornerRadius = 0.0
  /// The distance from the rows to the sides of the container.
  package var sideMargin = 0.0

  /// The room above a header, and between it and the rows.
  var headerTopPadding = 0.0
  var headerBottomPadding = 0.0
  /// The room above the rows of a section that has no header, and below those of one that has no footer.
  var untitledTop = 0.0
  var untitledBottom = 0.0
  /// Whether the header and the footer stay in view, and run from side to side.
  package var hasPlainHeaders = false

  package init(_ appearance: ListConfiguration.Appearance, in environment: Environment) {
    let isCurrent = environment.ios >= 26
    (rowHeight, subtitleRowHeight) = isCurrent ? (52, 68.5) : (44, 61.5)
    (headerHeight, footerHeight) = isCurrent ? (44.5, 35) : (40, 30)
    switch appearance {
    case .plain:
      if !isCurrent { (headerHeight, footerHeight) = (28, 28) }
    case .grouped, .insetGrouped:
      untitledTop = isCurrent ? 17.5 : 17.5.ceiledToPixel(environment.scale)
      untitledBottom = untitledTop
    case .sidebar:
      (headerHeight, untitledBottom) = (rowHeight, 10)
    case .sidebarPlain:
      (headerHeight, headerBottomPadding, untitledBottom) = (rowHeight, 8, 8)
    }
    hasPlainHeaders = appearance == .plain || appearance == .sidebarPlain
    if hasPlainHeaders, environment.ios >= 15 { headerTopPadding = 22 }
    if appearance != .plain, appearance != .grouped {
      sideMargin = appearance == .insetGrouped ? environment.listMargin : 16
      cornerRadius = isCurrent ? 26 : 10
    }
    grow(for: environment)
  }

  /// Adds what larger text takes beyond the default size.
  private mutating func grow(for environment: Environment) {
    func growth(_ style: TextStyle) -> Double {
      max(0, style.leading(at: environment.textSize) - style.leading(at: .large))
    }
    rowHeight += growth(.body)
    subtitleRowHeight = (subtitleRowHeight + growth(.body) + growth(.subheadline)).ceiledToPixel(environment.scale)
    headerHeight += growth(environment.ios >= 26 ? .headline : .footnote)
    footerHeight += growth(.footnote)
  }
}
