import GalleyLayout
import GalleyScene
import Testing

@testable import GalleyScreen

@Suite struct IconTests {
  @Test func aHalfStarIsFilledOnItsLeadingSide() throws {
    for direction in LayoutDirection.allCases {
      var environment = Environment.bare
      environment.direction = direction
      let shapes = try cell(CellNode(.icon("star.leadinghalf.filled")), in: environment).nodes.shapes("Stroke")
      let outline = try #require(shapes.first { $0.fill == nil }).outline.bounds
      let half = try #require(shapes.first { $0.fill != nil }).outline.bounds
      #expect(abs(half.width - outline.width / 2) < 0.01)
      #expect((half.midX < outline.midX) == (direction == .ltr))
    }
  }
}
