import GalleyLayout
import GalleyScene
import GalleyScreen

// The inputs of a screen, in the words that findings use.

extension SolvedScreen {
  var describedValues: [Property] {
    let environment = screen.environment
    let own: [Property] = [
      Property(ScreenValue.device, environment.device.name),
      Property(ScreenValue.ios, String(environment.ios)),
      Property(ScreenValue.appearance, environment.appearance.rawValue),
      Property(ScreenValue.direction, environment.direction.rawValue),
      Property(ScreenValue.textSize, environment.textSize.rawValue),
      Property(ScreenValue.systemFont, screen.theme.fontFamily ?? "system"),
      Property(ScreenValue.tint, screen.theme.tint.name),
      Property(ScreenValue.background, background.hex),
      Property(ScreenValue.scroll, offsets.screen.text()),
      Property(ScreenValue.safeArea, viewport.safeArea.described),
      Property("content inset", viewport.contentInset.described),
      Property("margins", screen.host.margins.described),
    ]
    let bars: [Property?] = [
      screen.host.navigationBar.map { Property(ScreenValue.largeTitle, String($0.largeTitle)) },
      screen.host.tabBar.map { Property(ScreenValue.selectedTab, String($0.selected)) },
    ]
    return own + bars.compactMap(\.self) + solution.values.map { Property($0.name, $0.value) }
  }

  func describedValues(ofSection index: Int) -> [Property] {
    let section = solution.sections[index]
    var values = section.values.map { Property($0.name, $0.value) }
    if section.carousel != nil { values.append(Property(ScreenValue.scroll, (offsets.sections[index] ?? 0).text())) }
    let design = screen.sections.indices.contains(index) ? screen.sections[index].cell : nil
    let name = design ?? BuiltInDesigns.defaultCell(inList: section.list != nil)
    return values + [Property(SectionValue.design, name)] + (screen.designs[name]?.describedLengths ?? [])
  }

  func sectionID(_ index: Int) -> String? { screen.sections.indices.contains(index) ? screen.sections[index].id : nil }
}

extension CellNode {
  /// The paddings and spacings that are not 0, outermost first: a change of one shows only as a change of size.
  fileprivate var describedLengths: [Property] {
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
      Property($0, $1.isEmpty ? "0" : $1.joined(separator: " / "))
    }
  }
}

extension Item {
  /// What it holds, apart from its id. `digest` gives that of a picture's file.
  func described(digest: (PictureFile) throws -> String) rethrows -> [Property] {
    typealias Setting = ViewDescription.Setting
    var content: [Property] = []
    for (name, text) in fields.sorted(by: { ($0.key == "title" ? "" : $0.key) < ($1.key == "title" ? "" : $1.key) }) {
      content.append(Property(name + (name.hasSuffix("title") ? Setting.textSuffix : Setting.fieldSuffix), text))
    }
    for (name, file) in pictures.sorted(by: { $0.key < $1.key }) {
      let label = name == "image" ? Setting.picture : "\(name) \(Setting.picture)"
      content.append(Property(label, "\(file.name) (\(try digest(file)))"))
    }
    func add(_ name: String, _ value: String?) {
      if let value { content.append(Property(name, value)) }
    }
    add(Setting.color, color?.name)
    add(Setting.design, cell)
    add(Setting.selected, isSelected ? "yes" : nil)
    add(Setting.ratio, ratio?.text(places: 4))
    add(Setting.width, size.width?.text())
    add(Setting.height, size.height?.text())
    add(Setting.span, span == 1 ? nil : String(span))
    if fittingSize != PartialSize() {
      add(
        Setting.fittingSize,
        [fittingSize.width, fittingSize.height].map { $0?.text() ?? "open" }.joined(separator: " × "))
    }
    return content
  }
}

extension EdgeInsets {
  /// `top 59, bottom 34`, or `0`.
  fileprivate var described: String {
    let edges = zip(["top", "leading", "bottom", "trailing"], [top, leading, bottom, trailing]).filter { $1 != 0 }
    return edges.isEmpty ? "0" : edges.map { "\($0) \($1.text())" }.joined(separator: ", ")
  }
}
