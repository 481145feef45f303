import GalleyLayout

/// The system's lengths for the views of a list.
struct ListMetrics {
  let rowHeight, subtitleRowHeight, cornerRadius, headerHeight, footerHeight: Double

  init(_ appearance: ListConfiguration.Appearance, in environment: Environment) {
    let isModern = environment.ios >= 26
    (rowHeight, subtitleRowHeight) = isModern ? (52, 68.5) : (44, 61.67)
    (headerHeight, footerHeight) = isModern ? (44.5, 35) : (40, 30)
    cornerRadius = appearance == .insetGrouped ? (isModern ? 26 : 10) : 0
  }
}
