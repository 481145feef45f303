import GalleyLayout
import GalleyScene

extension SolvedScreen {
  /// What the system draws over the content when the screen has scrolled by `offset`.
  package func barNodes(atScreenOffset offset: Double) -> [Node] {
    chrome(size: screen.environment.size, scroll: solution.scrollDirection == .vertical ? offset : 0, isFull: false)
      .nodes
  }
}
