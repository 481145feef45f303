import GalleyLayout

// The views of a list, after `UIListContentConfiguration`.
extension BuiltInDesigns {
  private var isModern: Bool { environment.ios >= 26 }
  /// The distance from a row's side to its content.
  var rowMargin: Double { isModern ? 16 : environment.listMargin }

  /// At the accessibility sizes a row's parts stand one below another, which leaves its text the whole width.
  var row: CellNode {
    let isStacked = environment.textSize >= .accessibilityMedium
    let indent = CellNode(.box).with(\.width, .points(9)).with(\.height, .sum(points: 0, ofHeight: 1)).shown(
      if: "indent")
    let pictures = [
      Self.picture.sized(width: 44, height: 44).with(\.cornerRadius, 8).shown(if: "image"),
      icon(color: .fixed(.white), scale: 0.85).filled(.field("iconColor"), cornerRadius: 7).shown(if: "iconColor"),
      icon(color: .tint, scale: 1.1).shown(unless: "iconColor"),
    ]
    let texts: [CellNode] = [.text("{title}"), .text("{subtitle}", FontStyle(.subheadline), color: Self.secondary)]
    let values = [
      CellNode.text("{detail}", color: Self.secondary, lines: isStacked ? 0 : 1), CellNode(.toggle("{toggle}")),
    ]
    let column =
      isStacked
      ? CellNode.vstack(spacing: 6, align: .leading, pictures + texts + values)
      : .vstack(spacing: isModern ? 0 : 3, texts)
    let body = [
      column.with(\.grows, true).with(\.padding, EdgeInsets(horizontal: 0, vertical: isModern ? 15 : 10)),
      Self.blank(for: "title").shown(unless: "subtitle"),
    ]
    let accessory = CellNode(.icon("{accessory}", font: FontStyle(.body, maxSize: 33, weight: 600)))
    return CellNode.hstack(spacing: 11, [indent] + (isStacked ? body : pictures + body + values) + [accessory])
      .with(\.padding, EdgeInsets(horizontal: rowMargin, vertical: 0))
  }

  /// The header of a grouped list, whose text sits on its rows.
  var listHeader: CellNode {
    let font = isModern ? FontStyle(.headline) : FontStyle(.footnote)
    let title = CellNode.text("{title}", font, color: Self.secondary, isUppercased: !isModern)
    return caption(title, for: "title", align: .bottom, top: 10, bottom: isModern ? 10 : 6)
  }

  var plainHeader: CellNode {
    let font = isModern ? FontStyle(.headline) : FontStyle(.subheadline, weight: 600)
    return caption(.text("{title}", font, color: Self.secondary), for: "title", align: .center, top: 4, bottom: 4)
  }

  var listFooter: CellNode {
    let text = CellNode.text("{footer}", FontStyle(.footnote), color: Self.secondary)
    return caption(text, for: "footer", align: .top, top: 8, bottom: 6)
  }

  private func caption(_ text: CellNode, for field: String, align: CellNode.StackAlignment, top: Double, bottom: Double)
    -> CellNode
  {
    CellNode.hstack(align: align, [text.with(\.grows, true), Self.blank(for: field)])
      .with(\.padding, EdgeInsets(top: top, leading: rowMargin, bottom: bottom, trailing: rowMargin))
      .filled(.field(Self.pinnedBackground))
  }

  private func icon(color: ColorValue, scale: Double) -> CellNode {
    let side: Double = environment.textSize >= .accessibilityMedium ? 44 : 29
    return CellNode(.icon("{icon}", font: FontStyle(size: side * 0.59 * scale, weight: 500), color: color))
      .sized(width: side, height: side)
  }
}
