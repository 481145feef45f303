import GalleyLayout
import GalleyRender
import GalleyScene
import GalleyScreen

/// Looks over a screen, off screen too, for what a design review would object to.
package struct DesignAudit {
  let solved: SolvedScreen
  let renderer: Renderer

  /// How many of a section's items are looked at. Placeholders differ only in their frames.
  private static let itemLimit = (listed: 1000, placeholders: 100)

  package init(_ solved: SolvedScreen, renderer: Renderer) { (self.solved, self.renderer) = (solved, renderer) }

  /// One warning for each cause, less the rules that the screen switches off.
  package func warnings() throws -> [DesignWarning] {
    let elements = solved.elements(at: ScrollOffsets()).filter { isLookedAt($0) && !$0.frame.isEmpty }
    let views: [AuditedView] = try elements.map { element in
      AuditedView(element: element, marks: Mark.all(in: try solved.group(for: element).children))
    }
    let cells = elements.filter { $0.id.category == .cell }
    var faults = views.flatMap { textFaults(in: $0) } + cells.compactMap(smallTapTarget) + overlaps(among: cells)
    faults += try views.flatMap(pictureFaults) + missingPeeks(views: views)
    if !solved.screen.silencedWarnings.contains(.lowContrast) { faults += try contrastFaults(in: views) }
    return DesignWarning.folding(faults.filter { !solved.screen.silencedWarnings.contains($0.rule) }, name: solved.name)
      + truncatedBarTexts().map { DesignWarning(diagnostic: $0) }
  }

  private func isLookedAt(_ element: Element) -> Bool {
    guard let section = element.id.section, solved.screen.sections.indices.contains(section) else { return true }
    guard case .placeholders = solved.screen.sections[section].items else {
      return element.id.item < Self.itemLimit.listed
    }
    return element.id.item < Self.itemLimit.placeholders
  }

  /// The line of an element's section.
  func sectionPosition(of id: ElementID) -> FilePosition? {
    id.section.flatMap { solved.screen.sections.dropFirst($0).first?.position } ?? solved.screen.position
  }

  /// What the views of one kind in one section have in common.
  func family(of id: ElementID) -> String { "\(id.section ?? -1) \(id.kind ?? "")" }

  /// The line that gives an element its frame, which sections that repeat share; else its family.
  func layoutCause(of element: Element) -> String {
    element.position.map { "\($0)" } ?? family(of: element.id)
  }

  /// The part of the screen's own cell designs that draws a text; `nil` for a built-in design.
  func design(of text: TextNode, in id: ElementID) -> (content: TextContent, position: FilePosition?)? {
    func search(_ node: CellNode) -> (TextContent, FilePosition?)? {
      switch node.content {
      case .text(let content):
        (node.name ?? content.runs.flatMap(\.text.fields).first ?? "Text") == text.name ? (content, node.position) : nil
      default: node.children.lazy.compactMap(search).first
      }
    }
    let ofSection = id.section.flatMap { solved.screen.sections.dropFirst($0).first?.cell }
    return (solved.item(for: id).cell ?? id.kind ?? ofSection).flatMap { solved.screen.designs[$0] }.flatMap(search)
  }
}

/// An element and what it draws.
struct AuditedView {
  var element: Element
  var marks: [Mark]

  /// Each text, with its place among the marks.
  var texts: [(index: Int, text: TextNode)] {
    marks.indices.compactMap { if case .text(let text) = marks[$0].node { ($0, text) } else { nil } }
  }
}
