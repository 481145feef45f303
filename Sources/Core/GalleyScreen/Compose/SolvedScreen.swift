import GalleyLayout
import GalleyScene

/// A screen whose layout has been solved, ready to be listed or drawn at any scroll position. It is for one thread.
package final class SolvedScreen {
  package let screen: Screen
  package let viewport: Viewport
  package let solution: any LayoutSolution
  /// The scroll position that the screen asks for.
  package let offsets: ScrollOffsets
  /// The colour behind the content.
  package let background: Color

  let context: DrawingContext
  let content: ScreenContent
  let bars: BarMetrics

  /// Solves `screen`, measuring its self-sizing views. Throws a `GalleyError` where UIKit would raise.
  package init(_ screen: Screen, typesetter: any Typesetter, pictures: any PictureCatalog) throws {
    self.screen = screen
    context = DrawingContext(screen, typesetter: typesetter, pictures: pictures)
    content = ScreenContent(screen)
    bars = BarMetrics(screen.host, in: screen.environment)
    viewport = try bars.viewport(at: screen.position)

    let measurer = ElementMeasurer(screen, content: content, context: context)
    solution = try screen.layout.solve(in: viewport, content: measurer.layoutContent)
    if let failure = measurer.failure { throw failure }
    offsets = try solution.offsets(for: screen.scroll)
    background = context.color(screen.theme.background ?? .system(Self.systemBackground(behind: solution.sections)))
  }

  /// The part of the screen in which content rests: the collection view less its safe area and bars.
  package var unobscuredFrame: Rect { viewport.frame.inset(by: viewport.safeArea) }

  /// The layout's warnings, and those of all that has been measured or drawn so far, less the silenced ones.
  package var warnings: [Diagnostic] {
    let silenced = Set(screen.silencedWarnings.map(\.rawValue))
    return (solution.warnings + context.warnings).filter { !silenced.contains($0.rule ?? "") }
  }

  /// Every element, on screen or off, in the order of the content.
  package func elements(at offsets: ScrollOffsets? = nil) -> [Element] {
    solution.elements(at: offsets ?? self.offsets, in: nil)
  }

  /// The elements that show, back to front.
  package func visibleElements(at offsets: ScrollOffsets? = nil) -> [Element] {
    drawingOrder(solution.elements(at: offsets ?? self.offsets, in: viewport.frame), within: viewport.frame)
  }

  /// What an element shows.
  package func item(for id: ElementID) -> Item { content.item(for: id) }

  /// The same for any two elements of one kind in one section that show the same parts of the same design.
  package func partsShown(by element: Element) -> [String] {
    let item = content.item(for: element.id, host: element.host)
    let fields = item.fields.filter { !$0.value.isEmpty }.map { Item.isTrue($0.value) ? $0.key : "!" + $0.key }
    return [item.cell ?? "", "\(item.isSelected) \(item.color != nil)"] + (fields + item.pictures.keys).sorted()
  }

  /// What tells an element from the others of its kind in its section, wherever it moves.
  package func identity(of id: ElementID) -> String { content.identity(of: id) }

  /// The section's id, else `section 2`.
  package func sectionName(_ index: Int) -> String { content.sectionName(index) }

  /// Visits every listed item, on screen or off. Throws for the pictures that cannot be read, and gathers warnings.
  package func validateContent() throws {
    var errors: [Diagnostic] = []
    var seen: Set<Diagnostic> = []
    for element in elements() {
      let id = element.id
      if id.item > 0, id.category == .cell || element.host != nil,
        case .placeholders = content.section(id.section)?.items
      {
        continue
      }
      do {
        _ = try group(for: element)
      } catch let error as GalleyError {
        errors += error.diagnostics.filter { seen.insert($0).inserted }
      }
    }
    _ = chrome(size: screen.environment.size, scroll: 0, isFull: false).nodes
    guard errors.isEmpty else { throw GalleyError(errors) }
  }

  /// Those of `elements` that show in `area`, by z index; among equals, backgrounds first and headers last.
  func drawingOrder(_ elements: [Element], within area: Rect) -> [Element] {
    func key(_ index: Int) -> (Int, Int, Int) {
      let category = elements[index].id.category
      return (elements[index].zIndex, category == .decoration ? 0 : category == .cell ? 1 : 2, index)
    }
    return elements.indices.filter { elements[$0].alpha > 0 && elements[$0].screenFrame.intersects(area) }
      .sorted { key($0) < key($1) }.map { elements[$0] }
  }

  private static func systemBackground(behind sections: [SolvedSection]) -> SystemColor {
    let appearances = sections.compactMap(\.list?.appearance)
    if appearances.contains(.grouped) || appearances.contains(.insetGrouped) { return .systemGroupedBackground }
    return appearances.contains(.sidebar) ? .secondarySystemBackground : .systemBackground
  }
}
