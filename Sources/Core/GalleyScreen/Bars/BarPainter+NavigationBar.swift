import GalleyLayout
import GalleyScene

extension BarPainter {
  /// As the screen scrolls, the search field folds away first and the large title next; then content passes beneath.
  var navigationBar: [Node] {
    guard bars.rowHeight > 0 else { return [] }
    let search = bars.searchHeight - min(max(scroll, 0), bars.searchHeight)
    let large = max(0, bars.collapsibleHeight - search - scroll)
    let rowBottom = bars.rowTop + bars.rowHeight
    var nodes = scroll > bars.collapsibleHeight ? backing(to: rowBottom) : []
    guard let bar = host.navigationBar else { return nodes }

    let showsLargeTitle = bars.largeTitleHeight > 0 && large > 14
    if showsLargeTitle { nodes.append(largeTitle(of: bar, in: band(from: rowBottom, height: large))) }
    if search > 0 { nodes += searchField(of: bar, belowTitleIn: band(from: rowBottom + large, height: search)) }
    nodes += row(of: bar, showsTitle: !showsLargeTitle)
    if bars.search == .bottom { nodes += bottomSearchField(of: bar) }
    return nodes
  }

  /// The back button, the other buttons, an iPad's search field and the inline title.
  private func row(of bar: NavigationBar, showsTitle: Bool) -> [Node] {
    let row = band(from: bars.rowTop, height: isModern ? 44 : bars.rowHeight)
    var start = row.x
    var end = row.maxX
    var trailingNodes: [Node] = []
    if bars.search == .inRow {
      // Without tabs in the middle, the title keeps about a third of the row.
      let taken = bars.tabBar == .top ? topTabsFrame.maxX + 8 : size.width / 3
      trailingNodes = searchField(of: bar, in: row, after: taken + room(for: bar.trailing, in: row), end: &end)
    }
    trailingNodes += buttons(bar.trailing, at: &end, in: row, isTrailing: true)
    if bars.tabBar == .top { end = min(end, topTabsFrame.x - 8) }

    var nodes: [Node] = []
    if bar.back != nil {
      let titleWidth = showsTitle ? titleLine(of: bar, maxWidth: .infinity).size.width : 0
      nodes = backButton(of: bar, at: &start, limit: end - titleWidth - room(for: bar.leading, in: row), in: row)
    }
    nodes += buttons(bar.leading, at: &start, in: row, isTrailing: false) + trailingNodes
    return showsTitle ? nodes + inlineTitle(of: bar, from: start, to: end, in: row) : nodes
  }

  /// The part of the row that its buttons leave free, with a search field at its smallest.
  var roomBetweenButtons: Span {
    let row = band(from: bars.rowTop, height: 44)
    guard let bar = host.navigationBar else { return row[.horizontal] }
    var start = row.x + room(for: bar.leading, in: row)
    if bar.back != nil { start += isModern ? 56 : 21 }
    let end =
      (bars.search == .inRow ? searchTrailingEdge - row.height - 8 : row.maxX) - room(for: bar.trailing, in: row)
    return Span(start: start, length: max(0, end - start))
  }

  /// The label colour, or its opposite on a background that it would not show on, as an app would set it.
  private var titleInk: Color {
    let isOnMaterial = !isModern && scroll > bars.collapsibleHeight
    return isOnMaterial || background.isDark == context.isDark
      ? context.color(.label) : background.isDark ? .white : .black
  }

  /// A strip between the screen's side margins.
  private func band(from y: Double, height: Double) -> Rect {
    let margin = environment.safeArea.leading + sideMargin
    return Rect(x: margin, y: y, width: max(0, size.width - 2 * margin), height: height)
  }

  private func backing(to bottom: Double) -> [Node] {
    let rect = Rect(x: 0, y: 0, width: size.width, height: bottom)
    guard isModern else { return material(rect, lineAt: bottom) }
    let stops: [Paint.Stop] = [
      .init(0, background), .init(0.45, background.opacity(0.8)), .init(1, background.opacity(0)),
    ]
    let fade = Paint.linear(from: Point(x: 0, y: bottom), to: Point(x: 0, y: bottom + 8), stops: stops)
    return [
      .fill("Backing", .rect(context.snapped(rect)), background),
      .shape(
        Shape("Scroll edge", .rect(context.snapped(Rect(x: 0, y: bottom, width: size.width, height: 8))), fill: fade)),
    ]
  }

  private func largeTitle(of bar: NavigationBar, in band: Rect) -> Node {
    let font = context.font(FontStyle(.largeTitle, weight: 700))
    let layout = context.line(bar.title, font: font, color: titleInk, maxWidth: band.width, at: bar.titlePosition)
    // The room below the title is 7.5, and shrinks to 4 as larger text fills the zone.
    let roomBelow = min(7.5, max(4, bars.largeTitleHeight - layout.size.height))
    let rect = Rect(
      x: band.x, y: band.maxY - roomBelow - layout.size.height, width: band.width, height: layout.size.height)
    let text = text("Large title", layout, role: .barTitle, in: rect, isLeading: true, at: bar.titlePosition)
    guard rect.y < band.y - 0.001 else { return text }
    return .group(Group("Large title", clip: .rect(band.insetBy(dx: -band.x, dy: 0)), children: [text]))
  }

  private func titleLine(of bar: NavigationBar, maxWidth: Double) -> TextLayout {
    line(bar.title, bars.rowTextSize, weight: 600, titleInk, maxWidth: maxWidth, at: bar.titlePosition)
  }

  /// Centred on the screen if the buttons allow, else between them.
  private func inlineTitle(of bar: NavigationBar, from start: Double, to end: Double, in row: Rect) -> [Node] {
    guard !bar.title.isEmpty, end - start > 20 else { return [] }
    let layout = titleLine(of: bar, maxWidth: end - start)
    let centered = min(max((size.width - layout.size.width) / 2, start), end - layout.size.width)
    let rect = Rect(x: bars.tabBar == .top ? start : centered, y: row.y, width: layout.size.width, height: row.height)
    return [text("Title", layout, role: .barTitle, in: directed(rect), at: bar.titlePosition)]
  }

  // MARK: Buttons

  private var buttonInk: Color { isModern ? context.color(.label) : context.color(.tint) }

  /// Draws from `edge`, and moves it past the button. Its title shows only if all of it fits before `limit`, and from
  /// iOS 26 not at all.
  private func backButton(of bar: NavigationBar, at edge: inout Double, limit: Double, in row: Rect) -> [Node] {
    let slot = Rect(x: isModern ? edge : edge - 11, y: row.y, width: isModern ? 44 : 20, height: row.height)
    let mark = directed(isModern ? slot.offsetBy(dx: -1, dy: 0) : slot)
    let chevron = icon("chevron.backward", size: isModern ? 24 : 27, weight: isModern ? 400 : 430, buttonInk, in: mark)
    edge = slot.maxX + 12
    guard !isModern else { return glass(directed(slot)) + [chevron] }
    guard let title = bar.back, !title.isEmpty else { return [chevron] }
    let layout = line(title, bars.rowTextSize, weight: 400, buttonInk, at: bar.backPosition)
    let rect = Rect(x: slot.maxX + 2, y: row.y, width: layout.size.width, height: row.height)
    guard rect.maxX + 12 <= limit else { return [chevron] }
    edge = rect.maxX + 12
    return [chevron, text("Back", layout, in: directed(rect), at: bar.backPosition)]
  }

  /// A button's title; `nil` for one that shows an icon.
  private func buttonTitle(of item: BarItem, in row: Rect) -> TextLayout? {
    guard item.icon == nil else { return nil }
    let weight = isModern ? 500 : 400
    let maxWidth = row.width * 0.3 * bars.rowTextSize / 17
    return line(item.title ?? "", bars.rowTextSize, weight: weight, buttonInk, maxWidth: maxWidth, at: item.position)
  }

  private func buttonWidth(of item: BarItem, in row: Rect) -> Double {
    guard let title = buttonTitle(of: item, in: row) else { return 44 }
    return title.size.width + (isModern ? 30 : 18)
  }

  /// Before iOS 26 the outer button's padding lies in the margin.
  private var buttonOverhang: Double { isModern ? 0 : 9 }

  /// How much of the row `items` take, with the gap beside them.
  private func room(for items: [BarItem], in row: Rect) -> Double {
    guard !items.isEmpty else { return 0 }
    return items.reduce(8 - buttonOverhang) { $0 + buttonWidth(of: $1, in: row) }
  }

  /// Draws `items` side by side from `edge` inwards, and moves it past them.
  private func buttons(_ items: [BarItem], at edge: inout Double, in row: Rect, isTrailing: Bool) -> [Node] {
    guard !items.isEmpty else { return [] }
    let widths = items.map { buttonWidth(of: $0, in: row) }
    let total = widths.reduce(0, +)
    var x = isTrailing ? edge + buttonOverhang - total : edge - buttonOverhang
    edge = isTrailing ? x - 8 : x + total + 8
    var nodes = isModern ? glass(directed(Rect(x: x, y: row.y, width: total, height: row.height))) : []
    for (item, width) in zip(items, widths) {
      let slot = directed(Rect(x: x, y: row.y, width: width, height: row.height))
      x += width
      if let title = buttonTitle(of: item, in: row) { nodes.append(text("Button", title, in: slot, at: item.position)) }
      if let name = item.icon {
        nodes.append(icon(name, size: 20, weight: 430, buttonInk, in: slot, at: item.position))
      }
    }
    return nodes
  }
}
