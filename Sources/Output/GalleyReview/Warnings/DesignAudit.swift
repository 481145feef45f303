import GalleyLayout
import GalleyRender
import GalleyScene
import GalleyScreen

/// Looks over a screen, off screen too, for what a design review would object to.
package struct DesignAudit {
  let solved: any SolvedScreen
  let renderer: Renderer

  /// How many of a section's placeholders are looked at, since they differ only in their frames.
  private static let placeholderLimit = 100

  package init(_ solved: any SolvedScreen, renderer: Renderer) { (self.solved, self.renderer) = (solved, renderer) }

  /// One warning for each cause, less the rules that the screen switches off.
  package func warnings() throws -> [DesignWarning] {
    let elements = solved.elements(at: ScrollOffsets()).filter { isLookedAt($0) && !$0.frame.isEmpty }
    let views: [AuditedView] = try elements.map { element in
      AuditedView(element: element, placedNodes: PlacedNode.all(in: try solved.group(for: element).children))
    }
    let cells = elements.filter { $0.id.category == .cell }
    var faults = views.flatMap { textFaults(in: $0) } + cells.compactMap(smallTapTarget) + overlaps(among: cells)
    faults += try views.flatMap(pictureFaults) + missingPeeks(views: views)
    if !solved.silencedWarnings.contains(.lowContrast) { faults += try contrastFaults(in: views) }
    return DesignWarning.folding(faults.filter { !solved.silencedWarnings.contains($0.rule) }, name: solved.name)
      + truncatedBarTexts().map { DesignWarning(diagnostic: $0) }
  }

  private func isLookedAt(_ element: Element) -> Bool {
    element.id.item < Self.placeholderLimit || solved.section(element.id.section)?.hasPlaceholders != true
  }

  /// The line of an element's section.
  func sectionPosition(of id: ElementID) -> FilePosition? {
    solved.section(id.section)?.position ?? solved.position
  }

  /// What the views of one kind in one section have in common.
  func family(of id: ElementID) -> String { "\(id.section ?? -1) \(id.kind ?? "")" }

  /// The line that gives an element its frame, which sections that repeat share; else its family.
  func layoutCause(of element: Element) -> String {
    element.position.map { "\($0)" } ?? family(of: element.id)
  }
}

/// An element and what it draws.
struct AuditedView {
  var element: Element
  var placedNodes: [PlacedNode]

  /// Each text, with its place among the nodes.
  var texts: [(index: Int, text: TextNode)] {
    placedNodes.indices.compactMap { if case .text(let text) = placedNodes[$0].node { ($0, text) } else { nil } }
  }
}
