import GalleyLayout
import Testing

/// What a solution says about itself: guides, values and explanations.
struct InspectionTests {
  private let grid = Trial(
    section(
      row(
        .fullWidth, .absolute(100), [item(.fractionalWidth(0.5), insets: EdgeInsets(leading: 5, trailing: 5))],
        gap: .fixed(10)),
      insets: EdgeInsets(horizontal: 16, vertical: 8), spacing: 12), items: 4, width: 393, scale: 3)

  @Test func aCellsArithmetic() throws {
    let steps = try grid.solve().explanation(section: 0, item: 3, at: ScrollOffsets(screen: 20))
    let expected = [
      "view: 393 × 800 at 3×, iOS 26",
      "width inside the section's insets: 393 − 16 leading inset − 16 trailing inset = 361",
      "cells start at x: 16 leading inset; y: 8 top inset",
      "group width: 100% of 361 = 361",
      "group height: 100",
      "its row has 2 slots: as many as fit",
      "width that fractions share: 361 − 10 (1 gap of 10) = 351",
      "item width: 50% of 351 = 175.5, down to a whole pixel 175.33",
      "item height: 100% of 100 = 100",
      "item width inside its insets: 175.33 − 5 leading inset − 5 trailing inset = 165.33",
      "x: 16 start + 185.33 into the group + 5 item inset = 206.33",
      "y: 8 start + 112 for 1 earlier group = 120",
      "frame: [206.33, 120, 165.33, 100]",
      "y on the screen: 120 − 20 scrolled = 100",
      "screenFrame: [206.33, 100, 165.33, 100]",
    ]
    expect(steps, expected)
  }

  @Test func aSectionsArithmetic() throws {
    let steps = try grid.solve().explanation(section: 0, item: nil, at: ScrollOffsets())
    #expect(steps.contains("height of the cells: 200 (2 groups of 100) + 12 (1 gap of 12) = 212"))
    #expect(steps.contains("section height: 8 top inset + 212 cells + 8 bottom inset = 228"))
  }

  @Test func guidesShowInsetsAndGaps() throws {
    let guides = try grid.solve().guides(at: ScrollOffsets(), in: Rect(x: 0, y: 0, width: 393, height: 115))
    func rects(_ kind: Guide.Kind, _ level: Guide.Level) -> [[Double]] {
      guides.filter { $0.kind == kind && $0.level == level }.map(\.rect.numbers)
    }
    expect(frames: rects(.outline, .section), [0, 0, 393, 228])
    expect(frames: rects(.inset(.vertical), .section), [0, 0, 393, 8])
    expect(frames: rects(.inset(.horizontal), .section), [0, 8, 16, 212], [377, 8, 16, 212])
    expect(frames: rects(.outline, .group), [16, 8, 361, 100])
    expect(frames: rects(.gap(.vertical), .group), [16, 108, 361, 12])
    expect(frames: rects(.gap(.horizontal), .item), [191.33, 8, 10, 100])
    expect(rects(.inset(.horizontal), .item).xs, [16, 186.33, 201.33, 371.67])
  }

  @Test func valuesNameWhatChanged() throws {
    let changed = grid.with { $0.layout.sections[0].contentInsets.top = 14 }
    let (before, after) = (try grid.solve().sections[0].values, try changed.solve().sections[0].values)
    expect(after.filter { !before.contains($0) }, [LayoutValue(.topInset, "14")])
    #expect(before.contains(LayoutValue(.piece(.item(path: []), .width), "50%")))
    #expect(before.contains(LayoutValue(.piece(.item(path: []), .insets), "leading 5, trailing 5")))
  }
}
