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
    if showsLargeTitle { nodes.append(largeTitle(bar.title, in: band(from: rowBottom, height: large))) }
    if let prompt = bar.search, search > 0 {
      nodes += searchField(prompt, in: band(from: rowBottom + large, height: search))
    }

    let row = band(from: bars.rowTop, height: isModern ? 44 : bars.rowHeight)
    var (start, end) = (row.x, row.maxX)
    if let back = bar.back { nodes += backButton(back, at: &start, in: row) }
    nodes += buttons(bar.leading, at: &start, in: row, isTrailing: false)
    nodes += buttons(bar.trailing, at: &end, in: row, isTrailing: true)
    if bars.tabBar == .top { end = min(end, (size.width - topTabsWidth) / 2 - 8) }
    return showsLargeTitle ? nodes : nodes + inlineTitle(bar.title, from: start, to: end, in: row)
  }

  /// The label colour, or its opposite on a background that it would not show on, as an app would set it.
  private var titleInk: Color {
    let isOnMaterial = !isModern && scroll > bars.collapsibleHeight
    return isOnMaterial || background.isDark == context.isDark
      ? context.color(.label) : background.isDark ? .white : .black
  }

  /// A strip between the screen's side margins.
  private func band(from y: Double, height: Double) -> Rect {
    let margin = environment.safeArea.leading + environment.layoutMargin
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

  private func largeTitle(_ title: String, in band: Rect) -> Node {
    let font = context.font(FontStyle(.largeTitle, weight: 700))
    let layout = context.line(title, font: font, color: titleInk, maxWidth: band.width)
    let rect = Rect(x: band.x, y: band.maxY - 7.5 - layout.size.height, width: band.width, height: layout.size.height)
    let text = Node.text(
      context.text("Large title", layout, role: .barTitle, in: rect, side: context.isRightToLeft ? 1 : 0))
    guard rect.y < band.y else { return text }
    return .group(Group("Large title", clip: .rect(band.insetBy(dx: -band.x, dy: 0)), children: [text]))
  }

  /// Centred on the screen if the buttons allow, else between them.
  private func inlineTitle(_ title: String, from start: Double, to end: Double, in row: Rect) -> [Node] {
    guard !title.isEmpty, end - start > 20 else { return [] }
    let layout = line(title, 17, weight: 600, titleInk, maxWidth: end - start)
    let centered = min(max((size.width - layout.size.width) / 2, start), end - layout.size.width)
    let rect = Rect(x: bars.tabBar == .top ? start : centered, y: row.y, width: layout.size.width, height: row.height)
    return [.text(context.text("Title", layout, role: .barTitle, in: directed(rect)))]
  }

  private func searchField(_ prompt: String, in band: Rect) -> [Node] {
    let field = Rect(x: band.x, y: band.y + 1, width: band.width, height: band.height - 16)
    guard field.height > 0 else { return [] }
    let outline = Outline(directed(field), cornerRadius: isModern ? .infinity : 10)
    let fill = Node.fill("Search field", outline, context.color(.tertiarySystemFill))
    guard field.height > 30 else { return [fill] }
    let ink = context.color(.secondaryLabel)
    let glass = Rect(x: field.x + (isModern ? 12 : 6), y: field.y, width: 22, height: field.height)
    let rest = Rect(x: glass.maxX + 4, y: field.y, width: field.maxX - glass.maxX - 16, height: field.height)
    let layout = line(prompt, 17, weight: 400, ink, maxWidth: rest.width)
    return [
      fill, icon("magnifyingglass", size: 16, weight: 500, ink, in: directed(glass)),
      .text(context.text("Prompt", layout, in: directed(rest), side: context.isRightToLeft ? 1 : 0)),
    ]
  }

  // MARK: Buttons

  private var buttonInk: Color { isModern ? context.color(.label) : context.color(.tint) }

  /// Draws from `edge`, and moves it past the button. From iOS 26 the button shows no title.
  private func backButton(_ title: String, at edge: inout Double, in row: Rect) -> [Node] {
    let slot = Rect(x: isModern ? edge : edge - 11, y: row.y, width: isModern ? 44 : 20, height: row.height)
    let mark = directed(isModern ? slot.offsetBy(dx: -1, dy: 0) : slot)
    let chevron = icon("chevron.backward", size: isModern ? 24 : 27, weight: isModern ? 400 : 430, buttonInk, in: mark)
    edge = slot.maxX + 12
    guard !isModern else { return glass(directed(slot)) + [chevron] }
    guard !title.isEmpty else { return [chevron] }
    let layout = line(title, 17, weight: 400, buttonInk, maxWidth: row.width * 0.3)
    let rect = Rect(x: slot.maxX + 2, y: row.y, width: layout.size.width, height: row.height)
    edge = rect.maxX + 12
    return [chevron, .text(context.text("Back", layout, in: directed(rect)))]
  }

  /// Draws `items` side by side from `edge` inwards, and moves it past them.
  private func buttons(_ items: [BarItem], at edge: inout Double, in row: Rect, isTrailing: Bool) -> [Node] {
    guard !items.isEmpty else { return [] }
    let titles = items.map { item in
      item.icon == nil
        ? line(item.title ?? "", 17, weight: isModern ? 500 : 400, buttonInk, maxWidth: row.width * 0.3) : nil
    }
    let widths = titles.map { $0.map { $0.size.width + (isModern ? 30 : 18) } ?? 44 }
    let total = widths.reduce(0, +)
    let overhang: Double = isModern ? 0 : 9
    var x = isTrailing ? edge + overhang - total : edge - overhang
    edge = isTrailing ? x - 8 : x + total + 8
    var nodes = isModern ? glass(directed(Rect(x: x, y: row.y, width: total, height: row.height))) : []
    for (index, item) in items.enumerated() {
      let slot = directed(Rect(x: x, y: row.y, width: widths[index], height: row.height))
      x += widths[index]
      if let title = titles[index] { nodes.append(.text(context.text("Button", title, in: slot))) }
      if let name = item.icon {
        nodes.append(icon(name, size: 20, weight: 430, buttonInk, in: slot, at: item.position))
      }
    }
    return nodes
  }
}
