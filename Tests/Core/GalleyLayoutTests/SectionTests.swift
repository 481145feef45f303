import GalleyLayout
import Testing

struct SectionTests {
  private let rows = row(.fullWidth, .absolute(100))

  private func trial(_ items: BoundaryItem..., count: Int = 2, follows: Bool = true) -> Trial {
    let section = section(rows, insets: EdgeInsets(horizontal: 20, vertical: 10)) {
      ($0.boundaryItems, $0.supplementariesFollowContentInsets) = (items, follows)
    }
    return Trial(section, items: count)
  }

  @Test func everyAlignment() throws {
    let origins: [RectAlignment: [Double]] = [
      .topLeading: [20, 0], .top: [150, 0], .topTrailing: [280, 0], .leading: [20, 90], .none: [150, 90],
      .trailing: [280, 90], .bottomLeading: [20, 220], .bottom: [150, 220], .bottomTrailing: [280, 220],
    ]
    for (alignment, origin) in origins {
      expect(
        frames: try trial(boundary("view", .absolute(40), width: .absolute(100), at: alignment)).frames("view"),
        origin + [100, 40])
    }
  }

  @Test func insetsLieBetweenTheHeaderAndTheCells() throws {
    let header = boundary("header", .absolute(40))
    expect(try trial(header).frames().ys, [50, 150])
    expect(frames: try trial(header, follows: false).frames("header"), [0, 0, 400, 40])
    expect(try trial(header, count: 0).solve().contentSize.height, 60)
    expect(try trial(count: 0).solve().contentSize.height, 0)
  }

  @Test func theSectionGrowsByWhatSticksOut() throws {
    expect(try trial(boundary("header", .absolute(40)) { $0.absoluteOffset.y = -8 }).frames().ys, [58, 158])
    expect(try trial(boundary("header", .absolute(40)) { $0.extendsBoundary = false }).frames().ys, [10, 110])
    expect(try trial(boundary("header", .absolute(40)), boundary("banner", .absolute(60))).frames("header").ys, [20])
    let tall = boundary("side", .absolute(300), width: .absolute(10), at: .leading)
    expect(try trial(tall).frames("side").ys, [0])
    expect(try trial(tall).solve().contentSize.height, 300)
  }

  @Test func pinnedViewsStopShortOfEachOther() throws {
    let trial = trial(
      boundary("header", .absolute(40), pinned: true), boundary("footer", .absolute(30), at: .bottom, pinned: true),
      count: 10
    ).with { $0.viewport.safeArea = EdgeInsets(top: 50, bottom: 20) }
    expect(try trial.screenFrames("header", scroll: 300).ys, [50])
    expect(try trial.screenFrames("footer", scroll: 100).ys, [750])
    // The footer starts at 1060, and the header stops 40 above it.
    expect(try trial.screenFrames("header", scroll: 1050).ys, [20])
    expect(try trial.screenFrames("footer", scroll: -800).ys, [890])
    expect(try trial.elements("header", scroll: 300).map(\.isPinned), [true])
    expect(try trial.elements("header").map(\.isPinned), [false])
  }

  @Test func aSectionsHeaderPinsUnderTheLayouts() throws {
    let trial = trial(boundary("header", .absolute(40), pinned: true), count: 20).with {
      $0.layout.boundaryItems = [
        boundary("title", .absolute(60), pinned: true), boundary("end", .absolute(5), at: .bottom),
      ]
    }
    expect(try trial.frames("header").ys, [60])
    expect(try trial.frames("end", section: nil).ys, [2120])
    expect(try trial.screenFrames("title", section: nil, scroll: 500).ys, [0])
    expect(try trial.screenFrames("header", scroll: 500).ys, [60])
  }

  @Test func zOrder() throws {
    var trial = trial(
      boundary("header", .absolute(40), pinned: true), boundary("footer", .absolute(40), at: .bottom), count: 1)
    expect(try trial.solve().elements(at: ScrollOffsets(), in: nil).map(\.zIndex), [1_000_000_001, 0, 1])
    trial.layout.sections[0].decorationItems = [DecorationItem(kind: "card")]
    expect(try trial.solve().elements(at: ScrollOffsets(), in: nil).map(\.zIndex), [0, 1_000_000_001, 1, 1])
  }

  @Test func insetReferences() throws {
    let expected: [InsetsReference: [Double]] = [
      .automatic: [50, 900], .none: [0, 1000], .safeArea: [50, 900], .layoutMargins: [70, 860],
      .readableContent: [164, 672],
    ]
    for (reference, span) in expected {
      var trial = Trial(section(rows) { $0.contentInsetsReference = reference }, items: 1, width: 1000)
      trial.viewport.safeArea = EdgeInsets(top: 20, leading: 50, trailing: 50)
      expect(frames: try trial.screenFrames(), [span[0], 20, span[1], 100])
    }
  }

  @Test func aHorizontalLayoutSwapsTheAxes() throws {
    let columns = section(column(.absolute(100), .fullHeight, fill: .count(2)), insets: EdgeInsets(all: 10), spacing: 5)
    {
      $0.boundaryItems = [boundary("header", .fullHeight, width: .absolute(30), at: .leading)]
    }
    let trial = Trial(columns, items: 3, height: 220).with { $0.layout.scrollDirection = .horizontal }
    expect(frames: try trial.frames("header"), [0, 10, 30, 200])
    expect(frames: try trial.frames(), [40, 10, 100, 100], [40, 110, 100, 100], [145, 10, 100, 100])
    expect(try trial.solve().contentSize, Size(width: 255, height: 220))
    expect(try trial.rightToLeft.screenFrames(scroll: 20).xs, [280, 280, 175])
  }

  /// github.com/Vercantez/openuikit records 287.
  @Test func aRightToLeftCarouselStartsAtTheRight() throws {
    let shelf = section(row(.absolute(72), .absolute(72)), insets: EdgeInsets(leading: 16), scrolling: .continuous)
    expect(try Trial(shelf, items: 2, width: 375).rightToLeft.screenFrames().xs, [287, 215])
    expect(try Trial(shelf, items: 2, width: 375).rightToLeft.screenFrames(across: 10).xs, [297, 225])
  }

  @Test func negativeInsetsOverlap() throws {
    let trial = Trial([section(rows), section(rows, insets: EdgeInsets(top: -30, leading: -10))], items: [1, 1])
    expect(frames: try trial.frames(section: 1), [-10, 70, 410, 100])
  }

  @Test func anOffsetOnAnItemAtTheSideMovesNoCell() throws {
    let side = boundary("side", .absolute(40), width: .absolute(30), at: .leading) { $0.absoluteOffset.y = -30 }
    let trial = Trial(section(row(.fullWidth, .absolute(40))) { $0.boundaryItems = [side] }, items: 1)
    expect(frames: try trial.frames(), [0, 0, 400, 40])
    expect(try trial.solve().contentSize.height, 40)
    expect(trial.diagnostics.map(\.rule), ["overlappingCells"])
    let roomy = trial.with {
      $0.layout.sections[0].contentInsets.leading = 30
      $0.layout.sections[0].supplementariesFollowContentInsets = false
    }
    expect(roomy.diagnostics, [])
  }

  /// Seven items of 100 and six gaps of 10 fit in 852, and six in the 734 that the safe area leaves.
  @Test(arguments: [(InsetsReference.automatic, 0.0, 7), (.safeArea, 59, 6)])
  func aFlowKeepsToTheSideSafeAreaOnlyIfTold(reference: InsetsReference, start: Double, count: Int) throws {
    let flow = section(flow(.absolute(100), .absolute(100))) { $0.contentInsetsReference = reference }
    let frames = try Trial(flow, items: 9, width: 852).with {
      $0.viewport.safeArea = EdgeInsets(horizontal: 59, vertical: 0)
    }.frames()
    expect(frames.xs[0], start)
    expect(frames.ys.count { $0 == 0 }, count)
  }

  @Test func aPageRestsAtItsGroupNotAtItsEdgeSpacing() throws {
    var group = row(.absolute(300), .absolute(100))
    group.edgeSpacing.leading = .fixed(16)
    let solution = try Trial(section(group, scrolling: .groupPaging), items: 3).solve()
    expect(solution.sections[0].carousel?.restOffsets, [0, 332, 548])
  }

  @Test func anEffectInAnEstimatedGroupIsLoggedThoughNothingIsMeasured() {
    let trial = Trial(
      section(row(.fullWidth, .estimated(100)), scrolling: .continuous) { $0.effect = ScrollEffect() }, items: 2)
    #expect(trial.diagnostics.contains { $0.rule == "uikitLogs" })
  }

  @Test(arguments: [(16, ["iosDifference"]), (17, [])])
  func uniformSizesCameWithIOS17(ios: Int, rules: [String]) {
    let group = row(.fullWidth, .absolute(50), [item(.fullWidth, .uniformAcrossSiblings(50))])
    expect(Trial(section(group), items: 1).on(ios: ios).diagnostics.compactMap(\.rule), rules)
  }
}
