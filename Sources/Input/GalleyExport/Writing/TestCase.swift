import GalleyLayout
import GalleyScene
import GalleyScreen
import Synchronization

/// What an exported test gives a collection view, and the frames that it expects back.
struct TestCase {
  /// A masonry item, and what its cell adds to its picture.
  typealias Tile = (sizing: ItemSizing, caption: Double)

  /// The most sections, and items in each, that a test lists.
  private static let limit = 30

  let viewport: Viewport
  let itemCounts: [Int]
  /// The cells and supplementary views.
  let elements: [Element]
  /// By section.
  let tiles: [Int: [Tile]]
  /// What self-sizing views measured, before their frames were rounded to pixels.
  let measuredSizes: [ElementID: PartialSize]
  let axis: Axis

  /// The screen is taken at rest and left to right, without the large title that only a navigation controller has.
  init(_ screen: Screen, solve: (Screen) throws -> any SolvedScreen) throws {
    var screen = screen
    guard var layout = screen.layout as? LayoutDescription else { throw GalleyError("only a spec can be exported") }
    layout.sections = Array(layout.sections.prefix(Self.limit))
    screen.sections = screen.sections.prefix(Self.limit).map { section in
      var section = section
      section.items =
        if case .listed(let items) = section.items {
          .listed(Array(items.prefix(Self.limit)))
        } else {
          .placeholders(min(section.items.count, Self.limit))
        }
      return section
    }
    let recorder = SizeRecorder(layout)
    (screen.layout, screen.scroll, screen.environment.direction) = (recorder, ScrollRequest(), .ltr)
    screen.host.navigationBar?.largeTitle = false

    let solved = try solve(screen)
    (viewport, itemCounts, axis) = (solved.viewport, screen.sections.map(\.items.count), layout.scrollDirection)
    elements = solved.elements().filter { $0.id.category != .decoration }
    tiles = recorder.tiles.withLock { $0 }
    measuredSizes = recorder.measuredSizes.withLock { $0 }
  }
}

/// Solves a layout, and keeps what it was told of the sizes of its views.
private final class SizeRecorder: LayoutProvider {
  let tiles = Mutex<[Int: [TestCase.Tile]]>([:])
  let measuredSizes = Mutex<[ElementID: PartialSize]>([:])
  private let layout: LayoutDescription

  init(_ layout: LayoutDescription) { self.layout = layout }

  func solve(in viewport: Viewport, content: LayoutContent) throws -> any LayoutSolution {
    var captions: [ElementID: Double] = [:]
    var watched = content
    watched.hasIdenticalItems = { _ in false }
    watched.fittingSize = { request in
      let answer = content.fittingSize(request)
      if request.pictureHeight == nil { self.measuredSizes.withLock { $0[request.id] = answer } }
      if let picture = request.pictureHeight { captions[request.id] = (answer.height ?? picture) - picture }
      return answer
    }
    let solution = try layout.solve(in: viewport, content: watched)
    for (section, count) in content.itemCounts.enumerated() {
      guard case .masonry = layout.sections[section].body else { continue }
      let items: [TestCase.Tile] = (0..<count).map {
        (content.sizing(section, $0), captions[.cell(section: section, item: $0)] ?? 0)
      }
      tiles.withLock { $0[section] = items }
    }
    return solution
  }
}
