import GalleyLayout
import GalleyScene

/// What a list draws around one of its rows: the fill, the section's corners and the separators.
struct ListRowBackground {
  let list: ListConfiguration
  let context: DrawingContext
  let size: Size
  let isFirst, isLast, isSelected: Bool

  private var metrics: ListMetrics { ListMetrics(list.appearance, in: context.environment) }

  var fill: [Node] {
    let bounds = Rect(size: size)
    let radius = metrics.cornerRadius
    if metrics.isSidebar {
      return isSelected
        ? [.fill("Selection", Outline(bounds, cornerRadius: radius), context.color(.secondarySystemFill))] : []
    }
    let plain: SystemColor = list.appearance == .plain ? .systemBackground : .secondarySystemGroupedBackground
    let radii = CornerRadii(top: isFirst ? radius : 0, bottom: isLast ? radius : 0)
    let outline: Outline = radii == CornerRadii(0) ? .rect(bounds) : .continuous(bounds, radii)
    return [.fill("Row background", outline, context.color(isSelected ? .systemGray4 : plain))]
  }

  /// The separators, which lie inside the row. `textInset` is where its text starts.
  func separators(textInset: Double?) -> [Node] {
    guard list.showsSeparators, !metrics.isSidebar else { return [] }
    let isModern = context.environment.ios >= 26
    let margin = metrics.contentMargin
    let insets = list.separatorInsets ?? EdgeInsets(leading: textInset ?? margin, trailing: isModern ? margin : 0)
    let thickness = isModern ? 1 : context.hairline
    func line(y: Double, _ insets: EdgeInsets) -> Node {
      let rect = Rect(x: insets.leading, y: y, width: max(0, size.width - insets.horizontal), height: thickness)
      return .fill(
        "Separator", .rect(context.snapped(context.directed(rect, in: size.width))), context.color(.separator))
    }
    var lines = list.appearance == .grouped && isFirst ? [line(y: 0, .zero)] : []
    if !isLast || list.appearance != .insetGrouped {
      lines.append(line(y: size.height - thickness, isLast && list.appearance == .grouped ? .zero : insets))
    }
    return lines
  }
}
