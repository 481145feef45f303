import GalleyLayout

/// The cell designs that every screen has. They use nothing that a spec cannot.
package struct BuiltInDesigns {
  /// The designs by name, for the default environment.
  package static let all: [String: CellNode] = all(for: Environment())

  /// The designs by name, with the metrics of the environment's system and text size.
  package static func all(for environment: Environment) -> [String: CellNode] {
    let designs = [
      "tile": picture, "card": picture.with(\.cornerRadius, 12), "caption": caption, "overlay": overlay, "chip": chip,
      "header": header, "footer": footer, "badge": badge, "background": background,
    ]
    return designs.merging(BuiltInDesigns(environment: environment, appearance: .plain).listViews) { $1 }
  }

  /// The name of the design for the cells of a section that names none.
  package static func defaultCell(inList isList: Bool) -> String { isList ? "row" : "tile" }

  let environment: Environment
  let appearance: ListConfiguration.Appearance

  /// The field that holds the screen's background colour while a view is pinned, and is empty otherwise.
  package static let pinnedBackground = "pinnedBackground"

  static let picture = CellNode(.image())
  static let secondary = ColorValue.system(.secondaryLabel)

  /// A grey bar that stands where `field` would, so that a view with no text can still be seen.
  static func blank(for field: String) -> CellNode {
    CellNode(.box).filled(.system(.tertiarySystemFill), cornerRadius: .infinity).shown(unless: field)
      .with(\.width, .min(.sum(points: 0, ofWidth: 0.45), .points(160)))
      .with(\.height, .min(.sum(points: 0, ofHeight: 0.8), .points(12)))
  }

  private static let caption = CellNode.vstack(
    spacing: 6,
    [
      picture.with(\.cornerRadius, 10),
      .vstack(
        spacing: 1,
        [
          .text("{title}", FontStyle(.subheadline, weight: 600)),
          .text("{subtitle}", FontStyle(.footnote), color: secondary),
        ]
      ),
    ])

  private static let overlay = CellNode.overlay(
    align: .bottom,
    [
      picture,
      CellNode.vstack([
        .text("{title}", FontStyle(.subheadline, maxSize: 23, weight: 600), color: .fixed(.white), lines: 2),
        .text("{subtitle}", FontStyle(.caption1, maxSize: 18), color: .fixed(.white), lines: 1),
      ])
      .filled(.faded(.fixed(.black), opacity: 0.5)).with(\.padding, EdgeInsets(horizontal: 10, vertical: 7))
      .with(\.width, .sum(points: 0, ofWidth: 1)),
    ]
  ).with(\.cornerRadius, 10)

  private static let chip: CellNode = {
    let ink = ColorValue.selection(normal: .system(.label), selected: .system(.systemBackground))
    let font = FontStyle(.subheadline, weight: 500)
    let content = CellNode.hstack(
      spacing: 5, [CellNode(.icon("{icon}", font: font, color: ink)), .text("{title}", font, color: ink, lines: 1)])
    return CellNode.overlay([content, blank(for: "title").shown(unless: "icon")])
      .with(\.padding, EdgeInsets(horizontal: 14, vertical: 8))
      .filled(.selection(normal: .system(.tertiarySystemFill), selected: .system(.label)), cornerRadius: .infinity)
  }()

  private static let header = CellNode.hstack(
    spacing: 12,
    [
      CellNode.vstack([
        .text("{title}", FontStyle(.title3, weight: 700)),
        .text("{subtitle}", FontStyle(.subheadline), color: secondary),
      ]).with(\.grows, true),
      blank(for: "title").shown(unless: "subtitle"),
      .text("{action}", color: .tint, lines: 1),
    ]
  ).with(\.padding, EdgeInsets(horizontal: 0, vertical: 8)).filled(.field(pinnedBackground))

  private static let footer = CellNode.hstack([
    CellNode.text("{footer}", FontStyle(.footnote), color: secondary).with(\.grows, true), blank(for: "footer"),
  ]).with(\.padding, EdgeInsets(horizontal: 0, vertical: 6)).filled(.field(pinnedBackground))

  private static let badge = CellNode.text(
    "{badge}", FontStyle(size: 12, weight: 600), color: .fixed(.white), lines: 1, align: .center
  )
  .with(\.padding, EdgeInsets(horizontal: 2, vertical: 0)).with(\.minWidth, .points(20)).with(\.minHeight, .points(20))
  .filled(.system(.systemRed), cornerRadius: .infinity)

  private static let background = CellNode.overlay([
    CellNode(.box).filled(.system(.tertiarySystemFill), cornerRadius: 12).shown(unless: "image"),
    picture.with(\.cornerRadius, 12).shown(if: "image"),
  ])
}
