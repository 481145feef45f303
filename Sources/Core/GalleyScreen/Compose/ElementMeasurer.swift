import GalleyLayout
import GalleyScene

/// Solves a screen's layout, and answers its questions about the size of the screen's views.
final class ElementMeasurer {
  /// Page dots that change the number of their own pages may never settle.
  private static let roundLimit = 4

  private let screen: Screen
  private let content: ScreenContent
  private let cells: any CellProvider
  private let pictures: any PictureCatalog
  /// The first error met, which the layout's closures cannot throw.
  private var failure: (any Error)?
  /// The latest answers for a section of placeholders, whose cells all measure alike.
  private var repeated: [(request: FittingRequest, answer: PartialSize)] = []
  /// By section, the number of pages with which page dots were measured.
  private var pageCounts: [Int?: Int] = [:]

  init(_ screen: Screen, content: ScreenContent, cells: any CellProvider, pictures: any PictureCatalog) {
    self.screen = screen
    self.content = content
    self.cells = cells
    self.pictures = pictures
  }

  /// The width of page dots follows from the number of pages, which only a solved layout knows. So a layout that
  /// measures dots is solved again with the number that it gave.
  func solve(in viewport: Viewport) throws -> any LayoutSolution {
    var solution = try solveOnce(in: viewport)
    for _ in 1..<Self.roundLimit {
      let counter = PageCounter(solution: solution, viewport: viewport)
      let assumed = pageCounts
      for section in assumed.keys { pageCounts[section] = counter.pages(ofSection: section, at: ScrollOffsets()).count }
      if pageCounts == assumed { break }
      solution = try solveOnce(in: viewport)
    }
    return solution
  }

  private func solveOnce(in viewport: Viewport) throws -> any LayoutSolution {
    repeated = []
    var layoutContent = LayoutContent(itemCounts: screen.sections.map(\.items.count))
    layoutContent.sizing = sizing
    layoutContent.fittingSize = fittingSize
    layoutContent.hasIdenticalItems = { [screen] in screen.sections[$0].hasPlaceholders }
    layoutContent.sectionName = content.sectionName
    let solution = try screen.layout.solve(in: viewport, content: layoutContent)
    if let failure { throw failure }
    return solution
  }

  private func sizing(section: Int, index: Int) -> ItemSizing {
    var sizing = ItemSizing()
    guard case .listed(let items) = screen.sections[section].items else { return sizing }
    let item = items[index]
    (sizing.size, sizing.span) = (item.size, item.span)
    if let ratio = item.ratio {
      sizing.ratio = ratio
    } else if let file = item.pictures["image"], let size = attempt({ try pictures.pixelSize(of: file) }) {
      sizing.ratio = size.width / size.height
    }
    return sizing
  }

  private func fittingSize(_ request: FittingRequest) -> PartialSize {
    let id = request.id
    guard id.category == .cell, id.item > 0, content.section(id.section)?.hasPlaceholders == true else {
      return measure(request)
    }
    for (earlier, answer) in repeated
    where earlier.id.section == id.section && earlier.size == request.size && earlier.widthLimit == request.widthLimit
      && earlier.pictureHeight == request.pictureHeight
    {
      return answer
    }
    let answer = measure(request)
    repeated = [(request, answer)] + repeated.prefix(7)
    return answer
  }

  private func measure(_ request: FittingRequest) -> PartialSize {
    let size = attempt {
      let cell = try cells.cell(for: request.id, host: request.host, list: request.list)
      return try cell.fittingSize(request) { self.assumedPages(of: self.content.section(withID: $0, from: request.id)) }
    }
    return size ?? PartialSize()
  }

  /// Until the layout has been solved, each item is taken for a page.
  private func assumedPages(of section: Int?) -> Pages {
    let count = pageCounts[section] ?? content.section(section)?.items.count ?? 1
    pageCounts[section] = count
    return Pages(count: count, current: 0)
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
