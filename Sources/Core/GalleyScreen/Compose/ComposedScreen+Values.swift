import GalleyLayout
import GalleyScene

// The inputs of a screen, in the words that findings use.

extension ComposedScreen {
  package var values: [LayoutValue] {
    let environment = screen.environment
    let own: [LayoutValue] = [
      LayoutValue(ScreenValue.device, environment.device.name),
      LayoutValue(ScreenValue.ios, String(environment.ios)),
      LayoutValue(ScreenValue.appearance, environment.appearance.rawValue),
      LayoutValue(ScreenValue.direction, environment.direction.rawValue),
      LayoutValue(ScreenValue.textSize, environment.textSize.rawValue),
      LayoutValue(ScreenValue.systemFont, screen.theme.fontFamily ?? "system"),
      LayoutValue(ScreenValue.tint, screen.theme.tint.name),
      LayoutValue(ScreenValue.background, background.hex),
      LayoutValue(ScreenValue.scroll, offsets.screen.text()),
      LayoutValue(ScreenValue.safeArea, viewport.safeArea.described),
      LayoutValue("content inset", viewport.contentInset.described),
      LayoutValue("margins", screen.host.margins.described),
    ]
    let bars: [LayoutValue?] = [
      screen.host.navigationBar.map { LayoutValue(ScreenValue.largeTitle, String($0.largeTitle)) },
      screen.host.tabBar.map { LayoutValue(ScreenValue.selectedTab, String($0.selected)) },
    ]
    return own + bars.compactMap(\.self) + solution.values
  }

  package func values(ofSection index: Int) -> [LayoutValue] {
    let section = solution.sections[index]
    var values = section.values
    if section.carousel != nil { values.append(LayoutValue(ScreenValue.scroll, (offsets.sections[index] ?? 0).text())) }
    let design = screen.sections.indices.contains(index) ? screen.sections[index].cell : nil
    let name = design ?? BuiltInDesigns.defaultCell(inList: section.list != nil)
    return values + [LayoutValue(SectionValue.design, name)] + (screen.designs[name]?.describedLengths ?? [])
  }
}

extension CellNode {
  /// The paddings and spacings that are not 0, outermost first: a change of one shows only as a change of size.
  fileprivate var describedLengths: [LayoutValue] {
    var (paddings, spacings, rest): ([String], [String], [CellNode]) = ([], [], [self])
    while let part = rest.popLast() {
      let padding = part.style.padding
      if padding != .zero {
        paddings.append(padding == EdgeInsets(all: padding.top) ? padding.top.text() : padding.described)
      }
      if case .stack(_, _, let spacing, _) = part.content, spacing != 0 { spacings.append(spacing.text()) }
      rest += part.children.reversed()
    }
    let names = SectionValue.designLengths
    return [(names.padding, paddings), (names.spacing, spacings)].map {
      LayoutValue($0, $1.isEmpty ? "0" : $1.joined(separator: " / "))
    }
  }
}

extension EdgeInsets {
  /// `top 59, bottom 34`, or `0`.
  fileprivate var described: String {
    let edges = zip(["top", "leading", "bottom", "trailing"], [top, leading, bottom, trailing]).filter { $1 != 0 }
    return edges.isEmpty ? "0" : edges.map { "\($0) \($1.text())" }.joined(separator: ", ")
  }
}
