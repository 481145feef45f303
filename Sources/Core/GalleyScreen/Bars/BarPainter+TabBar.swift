import GalleyLayout
import GalleyScene

extension BarPainter {
  var tabBar: [Node] {
    guard let bar = host.tabBar, !bar.items.isEmpty else { return [] }
    if bars.tabBar == .top { return topTabs(bar) }
    return isModern ? floatingTabs(bar) : classicTabs(bar)
  }

  /// An iPad's tabs share the navigation bar's row. They are centred if its buttons allow, else between the buttons, and
  /// narrower if they must be.
  var topTabsFrame: Rect {
    let room = roomBetweenButtons
    let width = max(8, min(naturalTopTabsWidth, room.length))
    let x = max(room.start, min((size.width - width) / 2, room.end - width))
    return Rect(x: x, y: bars.rowTop, width: width, height: 44)
  }

  private var naturalTopTabsWidth: Double { (host.tabBar?.items ?? []).reduce(8) { $0 + topWidth(of: $1) } }

  private func topWidth(of item: BarItem) -> Double {
    item.title.map { line($0, 17, weight: 600, .black, maxWidth: 140, at: item.position).size.width + 32 } ?? 52
  }

  private func topTabs(_ bar: TabBar) -> [Node] {
    let frame = topTabsFrame
    let squeeze = (frame.width - 8) / (naturalTopTabsWidth - 8)
    var nodes = glass(directed(frame))
    var x = frame.x + 4
    for (index, item) in bar.items.enumerated() {
      let width = topWidth(of: item) * squeeze
      let slot = directed(Rect(x: x, y: frame.y + 4, width: width, height: 36))
      x += width
      let ink = index == bar.selected ? context.color(.tint) : context.color(.label)
      if index == bar.selected { nodes.append(selection(slot)) }
      if let title = item.title {
        let weight = index == bar.selected ? 600 : 500
        let layout = line(title, 17, weight: weight, ink, maxWidth: min(140, width - 8), at: item.position)
        nodes.append(text(title, layout, in: slot, at: item.position))
      } else if let name = item.icon {
        nodes.append(icon(name, size: 18, weight: 500, ink, in: slot, at: item.position))
      }
    }
    return nodes
  }

  private func floatingTabs(_ bar: TabBar) -> [Node] {
    let width = min(size.width - 42, Double(bar.items.count) * (bars.isShort ? 120 : 90) + 8)
    let frame = Rect(
      x: (size.width - width) / 2, y: size.height - bars.bottomBarHeight, width: width, height: bars.isShort ? 44 : 62)
    return bottomScrollEdge + glass(directed(frame))
      + tabs(bar, in: frame.insetBy(dx: 4, dy: 4), isInline: bars.isShort)
  }

  private func classicTabs(_ bar: TabBar) -> [Node] {
    let safeArea = environment.safeArea
    let frame = Rect(x: 0, y: size.height - bars.bottomBarHeight, width: size.width, height: bars.bottomBarHeight)
    let row = frame.inset(
      by: EdgeInsets(leading: safeArea.leading, bottom: safeArea.bottom, trailing: safeArea.trailing))
    let isInline =
      environment.device.verticalSizeClass == .compact || environment.device.horizontalSizeClass == .regular
    // From iOS 15 the bar is clear once the content has ended.
    let backing = hasContentBelow || environment.ios < 15 ? material(frame, lineAt: frame.y - context.hairline) : []
    return backing + tabs(bar, in: row.offsetBy(dx: 0, dy: isInline ? 0 : 2), isInline: isInline)
  }

  /// Equal tabs across `row`, each an icon with its title below it or, inline, beside it.
  private func tabs(_ bar: TabBar, in row: Rect, isInline: Bool) -> [Node] {
    let width = row.width / Double(bar.items.count)
    return bar.items.enumerated().flatMap { index, item -> [Node] in
      let slot = Rect(x: row.x + Double(index) * width, y: row.y, width: width, height: row.height)
      let isSelected = index == bar.selected
      let ink = isSelected ? context.color(.tint) : context.color(isModern ? .label : .systemGray)
      let title = item.title.map {
        line(
          $0, isInline ? 13 : 10, weight: isModern ? 600 : 500, ink, maxWidth: width - (isInline ? 36 : 6),
          at: item.position)
      }
      var (iconRect, titleRect) = (slot, slot)
      if let title, item.icon != nil {
        let start = slot.midX - (title.size.width + 30) / 2
        iconRect = isInline ? Rect(x: start, y: slot.y, width: 26, height: slot.height) : slot.offsetBy(dx: 0, dy: -7)
        titleRect =
          isInline
          ? Rect(x: start + 30, y: slot.y, width: title.size.width, height: slot.height) : slot.offsetBy(dx: 0, dy: 15)
      }
      let picture = item.icon.map {
        icon($0, size: isInline ? 17 : 21, weight: 450, ink, in: directed(iconRect), at: item.position)
      }
      let label = title.map { text(item.title ?? "", $0, in: directed(titleRect), at: item.position) }
      return [isSelected && isModern ? selection(directed(slot)) : nil, picture, label].compactMap(\.self)
    }
  }

  private func selection(_ rect: Rect) -> Node {
    .fill("Selection", .capsule(rect), context.color(.tertiarySystemFill))
  }
}
