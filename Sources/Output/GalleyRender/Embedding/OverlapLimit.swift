import GalleyLayout
import GalleyScene

/// Refuses a heap in which very many things each lie over very many pictures, since finding what shows of those would
/// take quadratic time.
package struct OverlapLimit {
  private let limit: Int
  private var count = 0

  private static let base = 200_000
  private static let perThing = 64

  /// `things` counts the pictures and all that might lie over them.
  package init(things: Int) { limit = Self.base + Self.perThing * things }

  /// Counts things that lie over the picture that was written at `position`.
  package mutating func add(_ overlaps: Int, at position: FilePosition?) throws {
    count += overlaps
    guard count > limit else { return }
    throw GalleyError(
      "cannot leave out the hidden parts of pictures: they are overlapped more than the limit of \(limit) times; "
        + "draw fewer over one another, or write a PNG", at: position)
  }
}
