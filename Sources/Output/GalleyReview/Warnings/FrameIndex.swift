import GalleyLayout

/// Finds the frames near a rectangle without looking at all the others, so that an audit's cost stays linear.
struct FrameIndex {
  private struct Tile: Hashable {
    var column: Int
    var row: Int
  }

  /// A frame that covers more tiles than this, such as a section's background, counts as near to everything.
  private static let tileLimit = 256.0

  private let count: Int
  /// The size of the average frame.
  private let tileSize: Size
  private var tiles: [Tile: [Int]] = [:]
  private var large: [Int] = []

  init(_ frames: [Rect]) {
    count = frames.count
    let share = 1 / Double(max(count, 1))
    tileSize = Size(
      width: max(frames.reduce(0) { $0 + $1.width * share }, 0.01),
      height: max(frames.reduce(0) { $0 + $1.height * share }, 0.01))
    for (index, frame) in frames.enumerated() {
      guard let covered = tiles(under: frame) else {
        large.append(index)
        continue
      }
      for tile in covered { tiles[tile, default: []].append(index) }
    }
  }

  /// Lists of indices, each in rising order, that together hold every frame that meets `rect`, and some that do not.
  func candidates(near rect: Rect) -> [[Int]] {
    guard let covered = tiles(under: rect) else { return [Array(0..<count)] }
    return covered.compactMap { tiles[$0] } + [large]
  }

  /// `nil` for too many.
  private func tiles(under rect: Rect) -> [Tile]? {
    let left = (rect.x / tileSize.width).rounded(.down)
    let right = (rect.maxX / tileSize.width).rounded(.down)
    let top = (rect.y / tileSize.height).rounded(.down)
    let bottom = (rect.maxY / tileSize.height).rounded(.down)
    guard (right - left + 1) * (bottom - top + 1) <= Self.tileLimit, max(abs(left), abs(top)) < 1e15 else { return nil }
    return (Int(left)...Int(right)).flatMap { column in (Int(top)...Int(bottom)).map { Tile(column: column, row: $0) } }
  }
}
