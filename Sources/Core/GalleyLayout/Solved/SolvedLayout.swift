/// A solved `LayoutDescription`. Everything is held left to right, and mirrored only on the way out.
struct SolvedLayout: LayoutSolution {
  let viewport: Viewport
  let grid: PixelGrid
  let scrollDirection: Axis
  let interSectionSpacing: Double
  let placed: [PlacedSection]
  /// The layout's own boundary items.
  let boundary: Boundary
  let contentSize: Size
  let sections: [SolvedSection]
  let values: [LayoutValue]
  let warnings: [Diagnostic]
  private let index: SpanIndex

  init(_ layout: LayoutDescription, sections placed: [PlacedSection], boundary: Boundary, context: SolverContext) {
    let axis = context.axis
    (viewport, grid, scrollDirection) = (context.viewport, context.grid, axis)
    (interSectionSpacing, self.placed, self.boundary) = (layout.interSectionSpacing, placed, boundary)
    (values, warnings) = (layout.values, context.ledger.diagnostics)

    let breadth = placed.reduce(max(0, viewport.contentArea(scrolling: axis)[axis.other])) {
      $1.track == nil ? max($0, $1.cells?.size[axis.other] ?? 0) : $0
    }
    let size = Size(along: boundary.length, across: breadth, axis)
    let isMirrored = viewport.environment.direction == .rtl
    contentSize = size
    sections = zip(placed, layout.sections).map { section, written in
      var solved = SolvedSection(frame: isMirrored ? section.frame.mirrored(in: size.width) : section.frame)
      (solved.carousel, solved.list, solved.values) = (section.track?.carousel, written.list, written.values)
      solved.columnHeights = (section.cells as? MasonryColumns)?.columnHeights ?? []
      return solved
    }
    let view = viewport.frame.size
    index = SpanIndex(placed.lazy.map { $0.extent.widened(by: 1 + ($0.definition.effect?.overreach(in: view) ?? 0)) })
  }

  var scrollRange: ClosedRange<Double> { 0...max(0, contentSize[scrollDirection] - visibleLength) }

  /// The length of the view between its adjusted content insets.
  var visibleLength: Double {
    viewport.frame.size[scrollDirection]
      - viewport.adjustedContentInset(scrolling: scrollDirection).total(scrollDirection)
  }

  func projection(at offsets: ScrollOffsets) -> Projection {
    Projection(viewport: viewport, axis: scrollDirection, contentWidth: contentSize.width, distance: offsets.screen)
  }

  /// The sections that can reach into `area` of the screen.
  func sections(in area: Rect?, through projection: Projection) -> ArraySlice<PlacedSection> {
    placed[index.candidates(in: area.map { projection.contentRect(of: $0)[scrollDirection] })]
  }
}

extension Span {
  func widened(by margin: Double) -> Span { Span(from: start - margin, to: end + margin) }
}
