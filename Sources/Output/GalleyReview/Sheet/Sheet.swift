import GalleyLayout
import GalleyScene

/// Pictures in rows and columns under a heading, all at one scale.
struct Sheet {
  var title: String
  var subtitle: String
  var rows: [[SheetPanel]]

  private static let margin = 56.0
  private static let columnGap = 48.0
  private static let rowGap = 64.0
  /// The figures of a row stand level, unless that would leave them further than this below their screen.
  private static let levellingLimit = 300.0
  /// Above this many pixels at two to a point, a sheet is drawn at one.
  private static let pixelBudget = 48_000_000.0

  /// Breaks a row that is longer than `limit`. With no limit given, it breaks evenly into rows of at most six.
  static func wrapped<Element>(_ row: [Element], at limit: Int?) -> [[Element]] {
    let rowCount = max(1, (row.count + 5) / 6)
    let length = max(1, min(limit ?? (row.count + rowCount - 1) / rowCount, row.count))
    return stride(from: 0, to: row.count, by: length).map { Array(row[$0...].prefix(length)) }
  }

  func scene(_ style: SheetStyle) -> Scene {
    let lefts = columnEdges
    let width = (lefts.last ?? 0) - Self.columnGap - Self.margin
    var heading = Block()
    heading.add(style.text(title, .heading, width: width, lines: 2))
    if !subtitle.isEmpty { heading.add(style.text(subtitle, .subheading, width: width, lines: 2), gap: 4) }
    var nodes: [Node] = [heading.group("Heading", at: Point(x: Self.margin, y: Self.margin - 8))]
    var bottom = Self.margin - 8 + heading.height
    for (index, row) in rows.enumerated() {
      let top = bottom + (index == 0 ? 36 : Self.rowGap)
      let panels = blocks(for: row, style)
      nodes += zip(row, zip(panels, lefts)).map { $1.0.group($0.title.shortened(to: 60), at: Point(x: $1.1, y: top)) }
      bottom = top + (panels.map(\.height).max() ?? 0).rounded(.up)
    }
    let size = Size(width: width + 2 * Self.margin, height: bottom + Self.margin)
    let paper = Shape("Paper", .rect(Rect(size: size)), fill: .color(style.paper))
    let scale: Double = size.width * size.height * 4 > Self.pixelBudget ? 1 : 2
    return Scene(title: title, size: size, scale: scale, nodes: [.shape(paper)] + nodes)
  }

  /// The left edge of each column, and of the one that would follow the last.
  private var columnEdges: [Double] {
    (0..<(rows.map(\.count).max() ?? 0)).reduce(into: [Self.margin]) { edges, column in
      let widths: [Double] = rows.compactMap { $0.dropFirst(column).first?.width }
      edges.append(edges[column] + (widths.max() ?? 0) + Self.columnGap)
    }
  }

  /// A row's panels, with their titles, screens and figures level.
  private func blocks(for row: [SheetPanel], _ style: SheetStyle) -> [Block] {
    let captions = row.map { $0.caption(style) }
    let screenTop = (captions.map(\.height).max() ?? 0) + 16
    let tallest = row.map(\.scene.size.height).max() ?? 0
    return zip(row, captions).map { panel, caption in
      let picture = panel.picture(style)
      var nodes = [caption.group("Caption", at: .zero), picture.group("Picture", at: Point(x: 0, y: screenTop))]
      guard !panel.figures.isEmpty else { return Block(nodes: nodes, height: screenTop + picture.height) }
      let room = tallest - picture.height > Self.levellingLimit ? picture.height : tallest
      let tableTop = screenTop + room.rounded(.up) + 22
      let table = panel.table(style, reference: rows[0][0].figures)
      nodes.append(table.group("Figures", at: Point(x: 0, y: tableTop)))
      return Block(nodes: nodes, height: tableTop + table.height)
    }
  }
}
