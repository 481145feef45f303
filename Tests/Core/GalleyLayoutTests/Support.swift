import GalleyLayout
import Testing

// Short ways to describe a layout and to look at its frames.

extension LayoutDimension {
  static let fullWidth = LayoutDimension.fractionalWidth(1)
  static let fullHeight = LayoutDimension.fractionalHeight(1)
}

func item(
  _ width: LayoutDimension = .fullWidth, _ height: LayoutDimension = .fullHeight, insets: EdgeInsets = .zero,
  _ change: (inout LayoutItem) -> Void = { _ in }
) -> LayoutItem {
  var item = LayoutItem(size: LayoutSize(width: width, height: height))
  item.contentInsets = insets
  change(&item)
  return item
}

func row(
  _ width: LayoutDimension, _ height: LayoutDimension, _ subitems: [LayoutItem] = [item()],
  fill: LayoutGroup.Fill = .cycle, gap: Spacing = .fixed(0), insets: EdgeInsets = .zero
) -> LayoutItem {
  item(width, height, insets: insets) {
    $0.group = .linear(.horizontal, subitems: subitems, fill: fill, interItemSpacing: gap)
  }
}

func column(
  _ width: LayoutDimension, _ height: LayoutDimension, _ subitems: [LayoutItem] = [item()],
  fill: LayoutGroup.Fill = .cycle, gap: Spacing = .fixed(0), insets: EdgeInsets = .zero
) -> LayoutItem {
  item(width, height, insets: insets) {
    $0.group = .linear(.vertical, subitems: subitems, fill: fill, interItemSpacing: gap)
  }
}

func section(
  _ group: LayoutItem, insets: EdgeInsets = .zero, spacing: Double = 0, scrolling: OrthogonalScrolling = .none,
  _ change: (inout LayoutSection) -> Void = { _ in }
) -> LayoutSection {
  section(.group(group), insets: insets) {
    ($0.interGroupSpacing, $0.orthogonalScrolling) = (spacing, scrolling)
    change(&$0)
  }
}

func section(
  _ body: LayoutSection.Body, insets: EdgeInsets = .zero, _ change: (inout LayoutSection) -> Void = { _ in }
) -> LayoutSection {
  var section = LayoutSection(body)
  section.contentInsets = insets
  change(&section)
  return section
}

func boundary(
  _ kind: String, _ height: LayoutDimension, width: LayoutDimension = .fullWidth, at alignment: RectAlignment = .top,
  pinned: Bool = false, _ change: (inout BoundaryItem) -> Void = { _ in }
) -> BoundaryItem {
  var item = BoundaryItem(kind: kind, size: LayoutSize(width: width, height: height), alignment: alignment)
  item.pinToVisibleBounds = pinned
  change(&item)
  return item
}

func badge(
  _ kind: String = "badge", _ width: Double = 20, _ height: Double = 20, at edges: Set<Edge> = [.top, .trailing],
  offset: LayoutAnchor.Offset = .absolute(.zero)
) -> SupplementaryItem {
  let size = LayoutSize(width: .absolute(width), height: .absolute(height))
  return SupplementaryItem(kind: kind, size: size, containerAnchor: LayoutAnchor(edges: edges, offset: offset))
}

func masonry(
  _ columns: Masonry.Columns, spacing: Double, style: Masonry.Style = .gaps, placement: Masonry.Placement = .shortest
) -> LayoutSection.Body {
  var masonry = Masonry()
  (masonry.columns, masonry.spacing, masonry.style, masonry.placement) = (columns, spacing, style, placement)
  return .masonry(masonry)
}

func flow(_ width: LayoutDimension, _ height: LayoutDimension, align: Flow.Alignment = .justified) -> LayoutSection.Body
{
  var flow = Flow()
  (flow.itemSize, flow.align) = (LayoutSize(width: width, height: height), align)
  return .flow(flow)
}

func list(
  _ appearance: ListConfiguration.Appearance, header: ListConfiguration.HeaderMode = .none,
  footer: ListConfiguration.FooterMode = .none
) -> LayoutSection.Body {
  var list = ListConfiguration(appearance: appearance)
  (list.headerMode, list.footerMode) = (header, footer)
  return .list(list)
}

func sizing(ratio: Double = 1, width: Double? = nil, height: Double? = nil, span: Int = 1) -> ItemSizing {
  var sizing = ItemSizing()
  (sizing.ratio, sizing.size, sizing.span) = (ratio, PartialSize(width: width, height: height), span)
  return sizing
}

/// A layout, its content and a bare view, 400 × 800 at 2× unless it says otherwise.
struct Trial {
  var layout: LayoutDescription
  var content: LayoutContent
  var viewport: Viewport

  init(_ sections: [LayoutSection], items: [Int], width: Double = 400, height: Double = 800, scale: Double = 2) {
    (layout, content) = (LayoutDescription(sections: sections), LayoutContent(itemCounts: items))
    viewport = Viewport(environment: Environment(device: Device(width: width, height: height, scale: scale)))
  }

  init(_ section: LayoutSection, items: Int, width: Double = 400, height: Double = 800, scale: Double = 2) {
    self.init([section], items: [items], width: width, height: height, scale: scale)
  }

  func with(_ change: (inout Trial) -> Void) -> Trial {
    var trial = self
    change(&trial)
    return trial
  }

  func on(ios: Int) -> Trial { with { $0.viewport.environment.ios = ios } }
  var rightToLeft: Trial { with { $0.viewport.environment.direction = .rtl } }

  /// Cells answer with these lengths, by index; other views have nothing to measure.
  func measuring(widths: [Double] = [], heights: [Double] = []) -> Trial {
    with {
      $0.content.fittingSize = { request in
        guard request.id.category == .cell else { return PartialSize() }
        return PartialSize(
          width: widths.dropFirst(request.id.item).first, height: heights.dropFirst(request.id.item).first)
      }
    }
  }

  func sized(_ items: [ItemSizing]) -> Trial { with { $0.content.sizing = { _, item in items[item] } } }

  func solve() throws -> any LayoutSolution { try layout.solve(in: viewport, content: content) }

  /// The frames of one section's cells, or of its views of `kind`.
  func frames(_ kind: String? = nil, section: Int? = 0) throws -> [[Double]] {
    try elements(kind, section: section).map(\.frame.numbers)
  }

  func screenFrames(_ kind: String? = nil, section: Int? = 0, scroll: Double = 0, across: Double = 0) throws
    -> [[Double]]
  {
    try elements(kind, section: section, scroll: scroll, across: across).map(\.screenFrame.numbers)
  }

  func elements(_ kind: String? = nil, section: Int? = 0, scroll: Double = 0, across: Double = 0) throws -> [Element] {
    try solve().elements(at: ScrollOffsets(screen: scroll, sections: [section ?? 0: across]), in: nil)
      .filter { $0.id.kind == kind && $0.id.section == section }
  }

  /// Everything that solving says, whether or not it succeeds.
  var diagnostics: [Diagnostic] {
    do { return try solve().warnings } catch { return (error as? GalleyError)?.diagnostics ?? [] }
  }
}

extension Rect {
  /// x, y, width and height, to two decimals.
  var numbers: [Double] { [x, y, width, height].map { ($0 * 100).rounded() / 100 } }
}

extension [[Double]] {
  var xs: [Double] { map { $0[0] } }
  var ys: [Double] { map { $0[1] } }
  var widths: [Double] { map { $0[2] } }
  var heights: [Double] { map { $0[3] } }
}

func expect<Value: Equatable>(_ actual: Value, _ expected: Value, at place: SourceLocation = #_sourceLocation) {
  #expect(actual == expected, sourceLocation: place)
}

func expect(frames actual: [[Double]], _ expected: [Double]..., at place: SourceLocation = #_sourceLocation) {
  #expect(actual == expected, sourceLocation: place)
}
