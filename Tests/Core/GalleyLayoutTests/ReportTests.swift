import GalleyLayout
import Testing

/// Published measurements and bug reports, each with the answer that UIKit gave.
struct ReportTests {
  private func phone(_ sections: [LayoutSection], items: [Int]) -> Trial {
    Trial(sections, items: items, width: 375, height: 812, scale: 3)
  }

  /// github.com/faberNovel/CompositionalLayoutDSL, GroupDSLTests.
  @Test func nestedGroups() throws {
    let third = LayoutDimension.fractionalWidth(1 / 3)
    let slots = [
      item(third, insets: EdgeInsets(trailing: 4)),
      column(third, .fullHeight, fill: .count(2), gap: .fixed(8), insets: EdgeInsets(leading: 4, trailing: 4)),
      column(third, .fullHeight, fill: .count(3), gap: .fixed(8), insets: EdgeInsets(leading: 4)),
    ]
    let grid = section(
      row(.fullWidth, .absolute(100), slots, insets: EdgeInsets(leading: 16, trailing: 16)), spacing: 8)
    expect(
      frames: try phone([grid], items: [7]).frames(), [16, 0, 110.33, 100], [134.33, 0, 106.33, 46],
      [134.33, 54, 106.33, 46], [248.67, 0, 110.33, 28], [248.67, 36, 110.33, 28], [248.67, 72, 110.33, 28],
      [16, 108, 110.33, 100])
    let afterEmpty = phone([grid, grid], items: [0, 1]).with { $0.layout.interSectionSpacing = 8 }
    expect(try afterEmpty.frames(section: 1).ys, [8])
    expect(try afterEmpty.on(ios: 14).frames(section: 1).ys, [0])
  }

  /// The same repository, SupplementaryItemDSLTests.
  @Test func badgesAndRounding() throws {
    let cell = item(.fullWidth, .fractionalWidth(0.25)) {
      $0.supplementaryItems = [badge("badge", 15, 15, offset: .fractional(Point(x: 0.5, y: -0.5)))]
    }
    var group = row(
      .fullWidth, .absolute(80), [cell], fill: .count(4), gap: .fixed(16), insets: EdgeInsets(trailing: 20))
    group.supplementaryItems = [badge("side", 20, 60, at: [.trailing], offset: .fractional(Point(x: 1, y: 0)))]
    let grid = section(group, insets: EdgeInsets(bottom: 16), spacing: 16)
    let trial = phone([grid], items: [5])
    expect(try trial.frames().xs, [0, 92.67, 185.33, 278, 0])
    expect(try trial.frames()[4], [0, 96, 76.67, 76.67])
    expect(try trial.frames("badge").xs, [69.33, 162, 254.67, 347.33, 69.33])
    expect(try trial.frames("badge").ys, [-7.67, -7.67, -7.67, -7.67, 88.67])
    expect(frames: try trial.frames("side"), [355, 10, 20, 60], [355, 106, 20, 60])
    expect(try trial.on(ios: 14).frames().xs, [0, 92.67, 185.67, 278.33, 0])
    expect(try trial.on(ios: 14).frames("badge").xs[3], 347.67)
    expect(try phone([grid, grid], items: [0, 1]).frames(section: 1).ys, [0])
  }

  /// The same repository, DecorationItemDSLTests.
  @Test func carouselWithInsetsAndBackground() throws {
    let group = row(.fullWidth, .absolute(40), fill: .count(4), gap: .fixed(8))
    let shelf = section(group, insets: EdgeInsets(all: 16), scrolling: .continuous) {
      $0.decorationItems = [DecorationItem(kind: "background")]
    }
    let trial = phone([shelf], items: [4])
    expect(try trial.frames().xs, [16, 111.67, 207.33, 303])
    expect(try trial.frames()[0], [16, 16, 87.67, 40])
    expect(frames: try trial.frames("background"), [0, 0, 375, 72])
    expect(try trial.on(ios: 14).frames().xs, [16, 111.67, 207.67, 303.33])
    expect(try phone([shelf], items: [0]).solve().contentSize.height, 0)
    expect(try phone([shelf], items: [0]).on(ios: 14).solve().contentSize.height, 72)
  }

  /// The same repository, SectionDSLTests.
  @Test func pinnedHeaderAndFooter() throws {
    let rows = section(row(.fullWidth, .absolute(40)), spacing: 2) {
      $0.boundaryItems = [
        boundary("header", .absolute(24), pinned: true), boundary("footer", .absolute(24), at: .bottom, pinned: true),
      ]
    }
    expect(try phone([rows], items: [5]).frames().ys, [24, 66, 108, 150, 192])
    expect(try phone([rows], items: [5]).frames("footer").ys, [232])
    expect(try phone([rows], items: [30]).with { $0.viewport.safeArea.bottom = 34 }.screenFrames("footer").ys, [754])
    expect(try phone([rows, rows], items: [0, 1]).frames("footer").ys, [24])
    expect(try phone([rows, rows], items: [0, 1]).frames("header", section: 1).ys, [48])
  }

  /// github.com/muchan611/compositional-layouts-sample, recorded in 2021.
  @Test func gridCarouselAndBackgroundAtTwoPixels() throws {
    let insets = EdgeInsets(leading: 10, bottom: 5, trailing: 10)
    let group = row(.fullWidth, .fractionalWidth(0.3), [item(.absolute(136))], fill: .count(3), gap: .fixed(6))
    let grid = Trial(section(group, insets: insets, spacing: 6), items: 4, width: 414)
    expect(
      frames: try grid.on(ios: 14).frames(), [10, 0, 127.5, 118], [143.5, 0, 127.5, 118], [276.5, 0, 127.5, 118],
      [10, 124, 127.5, 118])
    expect(try grid.frames().widths, [127, 127, 127, 127])
    let shelf = section(row(.absolute(100), .absolute(120)), insets: insets, spacing: 6, scrolling: .continuous)
    expect(try Trial(shelf, items: 4, width: 414).frames().xs, [10, 116, 222, 328])
    let card = section(row(.fullWidth, .absolute(100)), insets: insets) {
      ($0.boundaryItems, $0.decorationItems) = ([boundary("header", .absolute(40))], [DecorationItem(kind: "card")])
    }
    expect(frames: try Trial(card, items: 1, width: 414).frames("card"), [0, 0, 414, 145])
  }

  /// github.com/DeluxeAlonso/UICollectionViewCompositionalLayoutDemo, styles H and I, recorded in 2020 and 2021.
  @Test func whichInsetsReduceAFraction() throws {
    let group = row(.fullWidth, .fractionalHeight(0.4), [item(.fractionalWidth(0.7), insets: EdgeInsets(all: 5))])
    let plain = Trial(section(group, insets: EdgeInsets(all: 5)), items: 1, width: 375, height: 690, scale: 3)
    expect(frames: try plain.frames(), [10, 10, 245.33, 266])
    let shelf = section(group, insets: EdgeInsets(all: 5), scrolling: .continuous)
    expect(
      frames: try Trial(shelf, items: 1, width: 390, height: 719, scale: 3).on(ios: 14).frames(), [10, 10, 263, 273.67])
  }

  /// github.com/kingnight/UICollectionCompositionalLayout, figure 14.
  @Test func flexibleSpacingOnIOS16() throws {
    let group = row(.fullWidth, .absolute(300), [item(.fractionalWidth(0.48))], gap: .flexible(10))
    let trial = Trial(section(group, insets: EdgeInsets(all: 10)), items: 3, width: 393, scale: 3).on(ios: 16)
    expect(frames: try trial.frames(), [10, 10, 179, 300], [204, 10, 179, 300], [10, 310, 179, 300])
  }

  /// codepudding.com/os/270336.html: a hairline between cells whose fractions add up to 1.
  @Test func hairlineBetweenFractions() throws {
    let shares = [0.22447984, 0.09994848, 0.22554591, 0.22447984, 0.22554591]
    let trial = Trial(
      section(row(.fullWidth, .absolute(40), shares.map { item(.fractionalWidth($0)) })), items: 5, width: 375)
    expect(try trial.on(ios: 14).frames().widths, [84, 37.5, 84.5, 84, 84.5])
    expect(try trial.frames().widths, [84, 37, 84.5, 84, 84.5])
  }

  /// github.com/SideStore/SideStore/issues/1340, whose margins of 14 are given here as a safe area.
  @Test func aReferenceReducesTheContainer() {
    var trial = Trial(
      section(row(.fullWidth, .absolute(40), [item(.absolute(1020))])), items: 1, width: 1040, height: 719.5)
    trial.viewport.safeArea = EdgeInsets(leading: 14, trailing: 14)
    expect(trial.viewport.container(for: .safeArea, scrolling: .vertical).numbers, [14, 0, 1012, 719.5])
    #expect(trial.diagnostics.contains { $0.severity == .error && $0.message.contains("room for 1012") })
  }

  /// forums.developer.apple.com/forums/thread/719750.
  @Test func fractionsOfAnEstimateNeverSelfSize() throws {
    let trial = Trial(section(row(.fullWidth, .estimated(100))), items: 2).measuring(heights: [30, 250])
    expect(try trial.frames().heights, [100, 100])
  }

  /// Stack Overflow question 77072857.
  @Test func theSecondNestedGroupNeverAppears() throws {
    let pages = [row(.fullWidth, .fullHeight, fill: .count(2)), row(.fullWidth, .fullHeight, fill: .count(1))]
    let trial = Trial(section(row(.fullWidth, .absolute(100), pages), scrolling: .groupPaging), items: 3)
    expect(frames: try trial.frames(), [0, 0, 200, 100], [200, 0, 200, 100], [400, 0, 200, 100])
  }

  /// komaji504.hateblo.jp/entry/2020/11/21/023856.
  @Test func selfSizingThatSilentlyDoesNothing() throws {
    let cells = [item(.fullWidth, .estimated(100), insets: EdgeInsets(top: 10, bottom: 10))]
    func frames(_ group: LayoutItem) throws -> [[Double]] {
      try Trial(section(group), items: 2).measuring(heights: [30, 50]).frames()
    }
    expect(
      try frames(column(.fullWidth, .estimated(100), [item(.fullWidth, .estimated(100))], fill: .count(1))).heights,
      [100, 100])
    expect(frames: try frames(column(.fullWidth, .estimated(100), cells)), [0, 0, 400, 30], [0, 30, 400, 50])
    expect(
      frames: try frames(row(.fullWidth, .estimated(100), cells, fill: .count(1))), [0, 0, 400, 30], [0, 30, 400, 50])
  }

  /// github.com/Vercantez/openuikit, firefox-blocking-rows.md, on iOS 26.1.
  @Test func anchors() throws {
    func frame(insets: Double = 0, _ change: (inout SupplementaryItem) -> Void) throws -> [Double] {
      var badge = badge()
      change(&badge)
      let cell = item(.absolute(100), insets: EdgeInsets(all: insets)) { $0.supplementaryItems = [badge] }
      let group = row(.fullWidth, .absolute(100), [cell], fill: .count(2), gap: .fixed(20))
      return try Trial(section(group, insets: EdgeInsets(leading: 30)), items: 1, width: 300, scale: 3).frames("badge")[
        0]
    }
    let corner: Set<Edge> = [.top, .trailing]
    let table: [(LayoutAnchor, LayoutAnchor?, [Double])] = [
      (LayoutAnchor(edges: corner), nil, [135, 0]),
      (LayoutAnchor(edges: corner, offset: .fractional(Point(x: 0.5, y: -0.5))), nil, [145, -10]),
      (LayoutAnchor(edges: corner, offset: .absolute(Point(x: 10, y: -10))), nil, [145, -10]),
      (LayoutAnchor(edges: []), nil, [82.67, 40]),
      (LayoutAnchor(edges: Set(Edge.allCases)), nil, [82.67, 40]),
      (LayoutAnchor(edges: [.leading, .trailing]), nil, [82.67, 40]),
      (LayoutAnchor(edges: [.leading], offset: .absolute(Point(x: 5, y: 5))), nil, [35, 45]),
      (LayoutAnchor(edges: corner), LayoutAnchor(edges: [.bottom, .leading]), [155, -20]),
      (
        LayoutAnchor(edges: corner), LayoutAnchor(edges: [.bottom, .leading], offset: .absolute(Point(x: 3, y: 4))),
        [158, -16]
      ),
      (LayoutAnchor(edges: corner), LayoutAnchor(edges: [], offset: .fractional(Point(x: 0.5, y: 0.5))), [155, 0]),
    ]
    for (container, own, origin) in table {
      expect(try frame { ($0.containerAnchor, $0.itemAnchor) = (container, own) }, origin + [20, 20])
    }
    expect(try frame(insets: 10) { _ in }, [125, 10, 20, 20])
    let fractional = try frame {
      $0.containerAnchor.edges = [.bottom, .trailing]
      $0.size = LayoutSize(width: .fractionalWidth(0.5), height: .fractionalHeight(0.25))
    }
    expect(fractional, [92.67, 75, 62.33, 25])
  }

  /// github.com/Vercantez/openuikit, its Feed app on iOS 26.1 at 2×.
  @Test func anAbsoluteLengthIsRoundedOnlyInTheFinishedFrame() throws {
    let cards = Trial(
      section(column(.fullWidth, .absolute(533.25), [item(.fullWidth, .absolute(533.25))]), spacing: 16), items: 8)
    expect(try cards.frames().heights, Array(repeating: 533.5, count: 8))
    expect(Array(try cards.frames().ys.prefix(3)), [0, 549.5, 1098.5])
    expect(try cards.solve().contentSize.height, 8 * 533.25 + 7 * 16)
  }

  /// github.com/LiveContainer/LiveContainer/issues/1414.
  @Test func aWidthOfExactlyNothingRaises() {
    let group = row(.fullWidth, .absolute(80), [item(.fractionalWidth(0.25))], gap: .fixed(16))
    let trial = Trial(section(group, insets: EdgeInsets(leading: 16, trailing: 16)), items: 4, width: 32, height: 653)
    expect(trial.diagnostics.map(\.severity), [.error])
  }

  /// github.com/lionheart/openradar-mirror/issues/20959, the half with identical sizes.
  @Test func lineSpacingSeparatesTheColumnsOfAHorizontalFlow() throws {
    var flow = Flow()
    (flow.minimumLineSpacing, flow.minimumInteritemSpacing) = (50, 10)
    let trial = Trial(section(.flow(flow)), items: 3, height: 110).with { $0.layout.scrollDirection = .horizontal }
    expect(frames: try trial.frames(), [0, 0, 50, 50], [0, 60, 50, 50], [100, 0, 50, 50])
  }

  /// github.com/kishikawakatsumi/IBPCollectionViewCompositionalLayout/issues/163.
  @Test func spacingBetweenNestedGroups() throws {
    let group = column(.fullWidth, .absolute(98), [row(.fullWidth, .absolute(44))], gap: .fixed(10))
    expect(try Trial(section(group), items: 2).frames().ys, [0, 54])
  }
}
