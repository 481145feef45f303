import GalleyLayout
import Testing

@testable import GalleyReview

struct FrameIndexTests {
  private let grid = (0..<2500).map { Rect(x: Double($0 % 50) * 10, y: Double($0 / 50) * 10, width: 12, height: 12) }

  @Test func everyFrameThatMeetsARectangleIsACandidate() {
    let frames = grid + [Rect(x: -5, y: -5, width: 900, height: 900), Rect(x: 33, y: -40, width: 1, height: 300)]
    let index = FrameIndex(frames)
    for rect in stride(from: 0, to: frames.count, by: 61).map({ frames[$0] }) + frames.suffix(2) {
      let meeting = frames.indices.filter { frames[$0].intersects(rect) }
      #expect(Set(index.candidates(near: rect).joined()).isSuperset(of: meeting))
    }
  }

  /// A frame of 12 lies on at most 2 × 2 tiles of 12, whose 24 points are reached by 4 × 4 frames.
  @Test func onlyNeighboursAreCandidates() {
    #expect(Set(FrameIndex(grid).candidates(near: grid[1275]).joined()).count <= 16)
  }
}
