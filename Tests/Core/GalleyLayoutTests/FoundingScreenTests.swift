import GalleyLayout
import Testing

/// The arithmetic of the five articles that the example screens follow, worked for a view 393 wide at 3×.
struct FoundingScreenTests {
  private func phone(_ sections: [LayoutSection], items: [Int]) -> Trial {
    Trial(sections, items: items, width: 393, height: 852, scale: 3)
  }

  @Test func discover() throws {
    let sides = EdgeInsets(leading: 5, trailing: 5)
    let header = boundary("header", .absolute(30)) { $0.contentInsets = sides }
    var effect = ScrollEffect()
    effect.scale = ScrollEffect.Falloff(min: 0.8)
    let sections = [
      section(row(.fullWidth, .fullWidth), scrolling: .continuousGroupLeadingBoundary) { $0.effect = effect },
      section(
        row(.fractionalWidth(0.2), .fractionalWidth(0.3), [item(insets: sides)]),
        insets: EdgeInsets(horizontal: 5, vertical: 10), scrolling: .continuous
      ) { $0.boundaryItems = [header] },
      section(masonry(.count(2), spacing: 10, style: .padded), insets: sides + EdgeInsets(top: 5)) {
        $0.boundaryItems = [header]
      },
    ]
    let trial = phone(sections, items: [2, 2, 3]).sized([sizing(ratio: 0.75), sizing(ratio: 1.5), sizing()])
    expect(frames: try trial.screenFrames(), [0, 0, 393, 393], [432.3, 39.3, 314.4, 314.4])
    // Half an item on, both cards are half the width from the centre: max(0.8, 1 − 0.5) × 393 = 314.4.
    expect(frames: try trial.screenFrames(across: 196.5), [-157.2, 39.3, 314.4, 314.4], [235.8, 39.3, 314.4, 314.4])
    // 20% of 393 is 78.6 and 30% is 117.9, which go down to 78.33 and 117.67.
    expect(frames: try trial.frames("header", section: 1), [10, 393, 373, 30])
    expect(frames: try trial.frames(section: 1), [10, 433, 68.33, 117.67], [88.33, 433, 68.33, 117.67])
    // Columns of 383 / 2 − 10 = 181.5 start at 10 and 201.5, and at y 560.67 + 30 + 5 + 5.
    expect(
      frames: try trial.frames(section: 2), [10, 600.67, 181.67, 242], [201.67, 600.67, 181.33, 121],
      [201.67, 731.67, 181.33, 181.67])
  }

  @Test func masonryWithCaptions() throws {
    let feed = section(masonry(.count(2), spacing: 16), insets: EdgeInsets(leading: 10, trailing: 10)) {
      $0.boundaryItems = [boundary("header", .estimated(10))]
    }
    var trial = phone([feed], items: [3]).sized(Array(repeating: sizing(ratio: 4 / 3), count: 3))
    trial.content.fittingSize = {
      PartialSize(height: ($0.pictureHeight ?? 0) + ($0.id.kind == nil ? [80, 40, 60][$0.id.item] : 50))
    }
    // Columns of (373 − 16) / 2 = 178.5 hold photos 133.875 high.
    expect(
      frames: try trial.frames(), [10, 50, 178.67, 214], [204.67, 50, 178.33, 174], [204.67, 240, 178.33, 193.67])
  }

  @Test func storefront() throws {
    func shelf(_ width: Double, _ height: Double, _ scrolling: OrthogonalScrolling) -> LayoutSection {
      let group = row(
        .fractionalWidth(width), .fractionalWidth(height), [item(insets: EdgeInsets(bottom: 15))],
        insets: EdgeInsets(leading: 15, trailing: 2))
      return section(group, scrolling: scrolling)
    }
    let tile = item(.fractionalWidth(0.33), .absolute(100), insets: EdgeInsets(bottom: 15, trailing: 15))
    let grid = section(row(.fullWidth, .estimated(500), [tile]), insets: EdgeInsets(leading: 15)) {
      $0.boundaryItems = [boundary("header", .estimated(44), at: .topLeading)]
    }
    let trial = phone([shelf(0.9, 0.5, .groupPaging), grid, shelf(0.8, 0.35, .continuous)], items: [2, 4, 2])
    expect(frames: try trial.frames(), [15, 0, 336.67, 181.33], [368.67, 0, 336.67, 181.33])
    expect(frames: try trial.frames("header", section: 1), [15, 196.33, 378, 44])
    expect(
      frames: try trial.frames(section: 1), [15, 240.33, 109.67, 85], [139.67, 240.33, 109.67, 85],
      [264.33, 240.33, 109.67, 85], [15, 340.33, 109.67, 85])
    expect(frames: try trial.frames(section: 2), [15, 440.33, 297.33, 122.33], [329.33, 440.33, 297.33, 122.33])
    expect(trial.diagnostics, [])
  }

  @Test func breeds() throws {
    let side = LayoutDimension.fractionalWidth(0.4)
    let shelf = section(
      row(side, side, [item(insets: EdgeInsets(all: 5))]), insets: EdgeInsets(all: 10), spacing: 10,
      scrolling: .continuousGroupLeadingBoundary
    ) { $0.boundaryItems = [boundary("header", .estimated(44), pinned: true)] }
    let trial = phone([shelf, shelf], items: [3, 1])
    // The width stays 393 and gives 157, but the height is a fraction of the width too.
    expect(frames: try trial.frames(), [15, 59, 147, 147], [182, 59, 147, 147], [349, 59, 147, 147])
    expect(try trial.rightToLeft.screenFrames().xs, [231, 64, -103])
    // The section ends at 221, so at 200 the next header has pushed this one up by 23.
    expect(frames: try trial.screenFrames("header", scroll: 200), [10, -23, 373, 44])
    expect(frames: try trial.screenFrames("header", section: 1, scroll: 200), [10, 21, 373, 44])
    expect(try trial.solve().sections.map(\.carousel?.scrollRange), [0...118, 0...0])
  }

  @Test func pinboard() throws {
    func board(_ placement: Masonry.Placement) -> Trial {
      phone([section(masonry(.count(2), spacing: 12, style: .padded, placement: placement))], items: [3])
        .sized([300, 100, 150].map { sizing(height: $0) })
        .with { $0.viewport.contentInset = EdgeInsets(top: 23, leading: 16.5, bottom: 10, trailing: 16.5) }
    }
    expect(frames: try board(.roundRobin).frames(), [6, 6, 168, 300], [186, 6, 168, 100], [6, 318, 168, 150])
    expect(try board(.roundRobin).solve().contentSize, Size(width: 360, height: 474))
    expect(try board(.shortest).screenFrames()[2], [202.5, 141, 168, 150])
    expect(try board(.shortest).solve().sections[0].columnHeights, [312, 274])
  }
}
