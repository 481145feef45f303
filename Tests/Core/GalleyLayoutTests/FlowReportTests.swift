import GalleyLayout
import Testing

/// What public bug reports and questions say of `UICollectionViewFlowLayout`. Sizes that a report leaves out are ours.
struct FlowReportTests {
  private let automatic = flow(.estimated(50), .estimated(50))

  private func sideways(_ sizes: [ItemSizing], line: Double, interitem: Double, height: Double) -> Trial {
    var flow = Flow()
    flow.minimumLineSpacing = line
    flow.minimumInteritemSpacing = interitem
    return Trial(section(.flow(flow)), items: sizes.count, width: 375, height: height).sized(sizes)
      .with { $0.layout.scrollDirection = .horizontal }
  }

  /// github.com/Instagram/IGListKit/issues/520.
  @Test func aSectionsOnlySelfSizedItemIsCentred() throws {
    let lone = Trial(section(automatic), items: 1, width: 375).measuring(widths: [100], heights: [100])
    expect(frames: try lone.frames(), [137.5, 0, 100, 100])
    let lastOfSeveral = Trial(section(automatic), items: 4, width: 375).measuring(widths: [100, 100, 100, 100])
    expect(try lastOfSeveral.frames().xs, [0, 137.5, 275, 0])
  }

  @Test func aLoneItemThatIsToldItsSizeOrItsPlaceIsNotCentred() throws {
    expect(try Trial(section(flow(.absolute(100), .absolute(100))), items: 1).frames().xs, [0])
    expect(try Trial(section(flow(.estimated(50), .absolute(30), align: .leading)), items: 1).frames().xs, [0])
  }

  /// forums.developer.apple.com/forums/thread/766161.
  @Test func aSidewaysRowOfMixedWidthsUsesTheInteritemSpacing() throws {
    let mixed = sideways([60, 90, 70].map { sizing(width: $0, height: 40) }, line: 30, interitem: 5, height: 40)
    expect(try mixed.frames().xs, [0, 65, 160])
    expect(try mixed.solve().contentSize.width, 230)
    expect(mixed.diagnostics, [])
    let equal = sideways([60, 60, 60].map { sizing(width: $0, height: 40) }, line: 30, interitem: 5, height: 40)
    expect(try equal.frames().xs, [0, 90, 180])
  }

  /// github.com/lionheart/openradar-mirror/issues/20959, the half with differing sizes: 10 across and over 50 down.
  @Test func aSidewaysGridOfMixedSizesExchangesItsSpacings() throws {
    let grid = sideways([50, 60, 50, 60].map { sizing(width: $0, height: 50) }, line: 50, interitem: 10, height: 170)
    expect(frames: try grid.frames(), [5, 0, 50, 50], [0, 120, 60, 50], [75, 0, 50, 50], [70, 100, 60, 50])
    expect(grid.diagnostics.map(\.rule), ["guess"])
  }

  /// github.com/apptekstudios/ASCollectionView/issues/81.
  @Test func aSelfSizedItemThatWantsMoreThanItsLineMakesUIKitLog() throws {
    func tags(wanting width: Double) -> Trial {
      Trial(section(automatic), items: 1, width: 343).with {
        $0.content.fittingSize = { PartialSize(width: min(width, $0.widthLimit), height: 30) }
      }
    }
    expect(tags(wanting: 500).diagnostics.map(\.rule), ["uikitLogs"])
    expect(frames: try tags(wanting: 500).frames(), [0, 0, 343, 30])
    expect(tags(wanting: 343).diagnostics, [])

    let sideways = tags(wanting: 500).with { $0.layout.scrollDirection = .horizontal }
    expect(try sideways.frames().widths, [500])
    expect(sideways.diagnostics, [])
  }
}
