import GalleyLayout

/// Answers a layout's questions about the size of a screen's views.
final class ElementMeasurer {
  /// The first error met, which the layout's closures cannot throw.
  private(set) var failure: (any Error)?

  private let screen: Screen
  private let content: ScreenContent
  private let context: DrawingContext
  /// The latest answers for a section of placeholders, whose cells all measure alike.
  private var repeated: [(request: FittingRequest, answer: PartialSize)] = []

  init(_ screen: Screen, content: ScreenContent, context: DrawingContext) {
    (self.screen, self.content, self.context) = (screen, content, context)
  }

  var layoutContent: LayoutContent {
    var layoutContent = LayoutContent(itemCounts: screen.sections.map(\.items.count))
    layoutContent.sizing = sizing
    layoutContent.fittingSize = fittingSize
    layoutContent.hasIdenticalItems = { [screen] in
      if case .placeholders = screen.sections[$0].items { true } else { false }
    }
    layoutContent.sectionName = content.sectionName
    return layoutContent
  }

  private func sizing(section: Int, index: Int) -> ItemSizing {
    var sizing = ItemSizing()
    guard case .listed(let items) = screen.sections[section].items else { return sizing }
    let item = items[index]
    (sizing.size, sizing.span) = (item.size, item.span)
    if let ratio = item.ratio {
      sizing.ratio = ratio
    } else if let file = item.pictures["image"], let size = attempt({ try context.pictures.pixelSize(of: file) }) {
      sizing.ratio = size.width / size.height
    }
    return sizing
  }

  private func fittingSize(_ request: FittingRequest) -> PartialSize {
    let id = request.id
    guard id.category == .cell, id.item > 0, let section = id.section, screen.sections.indices.contains(section),
      case .placeholders = screen.sections[section].items
    else { return attempt { try measure(request) } ?? PartialSize() }
    for (earlier, answer) in repeated
    where earlier.id.section == section && earlier.size == request.size && earlier.widthLimit == request.widthLimit
      && earlier.pictureHeight == request.pictureHeight
    {
      return answer
    }
    let answer = attempt { try measure(request) } ?? PartialSize()
    repeated = [(request, answer)] + repeated.prefix(7)
    return answer
  }

  private func measure(_ request: FittingRequest) throws -> PartialSize {
    let item = content.item(for: request.id, host: request.host)
    var answer = item.fittingSize
    let needsWidth = request.size.width == nil && answer.width == nil
    let needsHeight = request.size.height == nil && answer.height == nil
    guard needsWidth || needsHeight else { return answer }

    let name = content.designName(for: request.id, item: item, isBadge: request.host != nil, list: request.list)
    let pages = Pages(count: content.section(request.id.section)?.items.count ?? 0, current: 0)
    var builder = ViewBuilder(context: context, item: item, pages: { _ in pages }, pictureHeight: request.pictureHeight)
    guard let view = try builder.view(for: content.design(named: name, at: item.position)) else { return answer }

    let scale = context.environment.scale
    let given = PartialSize(width: request.size.width ?? answer.width, height: request.size.height ?? answer.height)
    let width =
      given.width ?? view.width(limit: request.widthLimit, height: given.height, parent: given, context: context)
    if needsWidth, view.sizesItself(.horizontal) { answer.width = width.ceiledToPixel(scale) }
    guard needsHeight, view.sizesItself(.vertical) else { return answer }
    let height = view.height(width: width, parent: given, context: context)
    // Masonry adds its heights up unrounded.
    answer.height = request.pictureHeight == nil ? height.ceiledToPixel(scale) : height
    if let list = request.list, let measured = answer.height {
      answer.height = max(measured, leastHeight(of: name, request.id, showing: item, in: list))
    }
    return answer
  }

  /// The system's height for a view of a list. A design of the screen's own has no least height.
  private func leastHeight(of design: String, _ id: ElementID, showing item: Item, in list: ListConfiguration) -> Double
  {
    guard content.isBuiltIn(design) else { return 0 }
    let metrics = ListMetrics(list.appearance, in: context.environment)
    switch design {
    case "row" where item.isTrue("subtitle"): return metrics.subtitleRowHeight
    case "row": return max(metrics.rowHeight, item.isTrue("image") ? 60 : 0)
    case "listHeader", "plainHeader": return metrics.headerHeight
    case "listFooter": return metrics.footerHeight
    default: return 0
    }
  }

  private func attempt<Value>(_ work: () throws -> Value) -> Value? {
    do {
      return try work()
    } catch {
      failure = failure ?? error
      return nil
    }
  }
}
