import GalleyLayout
import Testing

struct ListTests {
  @Test func metricsFollowTheSystem() throws {
    let trial = Trial(
      [section(list(.insetGrouped)), section(list(.insetGrouped))], items: [2, 1], width: 393, scale: 3)
    expect(frames: try trial.frames(), [20, 35, 353, 52], [20, 87, 353, 52])
    expect(try trial.frames(section: 1).ys, [174])
    expect(frames: try trial.on(ios: 18).frames(section: 1), [20, 158.67, 353, 44])
    expect(try trial.with { $0.viewport.hasLargeTitle = true }.frames().ys, [0, 52])
  }

  @Test func onlyPlainHeadersPin() throws {
    for (appearance, y) in [(ListConfiguration.Appearance.plain, 0.0), (.grouped, -100)] {
      let trial = Trial(section(list(appearance, header: .supplementary)), items: 30)
      expect(frames: try trial.screenFrames("header", scroll: 100), [0, y, 400, 40.5])
    }
    let old = Trial(section(list(.plain, header: .supplementary)), items: 1)
    expect(try old.on(ios: 14).frames().ys, [28])
    expect(try old.on(ios: 15).frames().ys, [50])
  }

  @Test func measuredHeightsAreUsedAsGiven() throws {
    let trial = Trial(section(list(.plain)), items: 4).measuring(heights: [30, 30, 90])
    expect(try trial.frames().ys, [0, 30, 60, 150])
    expect(try trial.frames().heights, [30, 30, 90, 52])
  }

  @Test func rowsGrowWithTheText() {
    let environment = Environment(textSize: .accessibilityExtraExtraExtraLarge)
    // A line of 53-point text is 63.25 high, which is 63.33 at 3×.
    expect(ListMetrics(.plain, in: environment).rowHeight.text(), "93.33")
  }

  @Test func aSectionsOwnHeaderReplacesTheLists() throws {
    let own = section(list(.plain, header: .supplementary)) { $0.boundaryItems = [boundary("header", .absolute(70))] }
    expect(frames: try Trial(own, items: 1).frames("header"), [0, 22, 400, 70])
  }
}

/// The rules are those that github.com/Vercantez/openuikit measured.
struct FlowTests {
  private let squares = flow(.absolute(50), .absolute(50))

  @Test func aLastLineOfEqualItemsIsSpacedAsIfFull() throws {
    expect(try Trial(section(squares), items: 4, width: 375).frames().xs, [0, 65, 130, 195])
    expect(try Trial(section(squares), items: 7, width: 375).frames()[6], [0, 60, 50, 50])
  }

  /// The widths and positions that github.com/iamcgn/swiftui-web recorded on iOS 26.
  @Test func fullLinesAreJustifiedAndAMixedLastLineIsNot() throws {
    let trial = Trial(section(squares, insets: EdgeInsets(all: 10)), items: 5, width: 320)
    expect(try trial.sized([60, 100, 140, 60, 60].map { sizing(width: $0) }).frames().xs, [10, 210, 10, 160, 230])
  }

  @Test func aLoneItemIsCentredAndShortOnesAreToo() throws {
    expect(try Trial(section(flow(.absolute(300), .absolute(50))), items: 2).frames().xs, [50, 50])
    expect(try Trial(section(flow(.absolute(420), .absolute(50))), items: 1).frames().xs, [-10])
    let mixed = Trial(section(squares), items: 2).sized([sizing(), sizing(height: 80)])
    expect(frames: try mixed.frames(), [0, 15, 50, 50], [60, 0, 50, 80])
  }

  @Test func chipsAlign() throws {
    let expected: [Flow.Alignment: [Double]] = [
      .leading: [0, 210, 0], .center: [20, 230, 150], .trailing: [40, 250, 300],
    ]
    for (align, xs) in expected {
      let trial = Trial(section(flow(.estimated(60), .absolute(30), align: align)), items: 3)
      expect(try trial.measuring(widths: [200, 150, 100]).frames().xs, xs)
    }
  }

  @Test func headersSpanTheViewAndEmptySectionsKeepTheirInsets() throws {
    let grid = section(squares, insets: EdgeInsets(all: 10)) {
      $0.boundaryItems = [boundary("header", .absolute(30)), boundary("footer", .absolute(0), at: .bottom)]
    }
    let trial = Trial([section(squares, insets: EdgeInsets(all: 10)), grid], items: [0, 1])
    expect(frames: try trial.frames("header", section: 1), [0, 20, 400, 30])
    expect(try trial.frames("footer", section: 1), [])
  }
}

struct MasonryTests {
  @Test func asManyColumnsAsFit() throws {
    func widths(_ width: Double, _ style: Masonry.Style) throws -> [Double] {
      try Trial(section(masonry(.minWidth(160), spacing: 10, style: style)), items: 1, width: width).frames().widths
    }
    expect(try widths(500, .gaps), [160])
    expect(try widths(498, .gaps), [244])
    expect(try widths(500, .padded), [240])
    expect(try widths(100, .gaps), [100])
  }

  @Test func aWideItemStartsWhereItsColumnsAreShortest() throws {
    let items = [
      sizing(height: 100), sizing(height: 40), sizing(height: 60), sizing(ratio: 5, span: 2),
      sizing(height: 10, span: 9),
    ]
    let shortest = Trial(section(masonry(.count(3), spacing: 20)), items: 5).sized(items)
    expect(frames: Array(try shortest.frames()[3...]), [140, 80, 260, 52], [0, 152, 400, 10])
    let inTurn = Trial(section(masonry(.count(3), spacing: 20, placement: .roundRobin)), items: 4).sized(items)
    expect(try inTurn.frames()[3], [0, 120, 260, 52])
  }

  /// github.com/sgr-ksmt/WaterfallLayout/issues/23 wants 16 between rows and nothing between columns.
  @Test func rowsHaveASpacingOfTheirOwn() throws {
    var columns = Masonry()
    columns.rowSpacing = 16
    func trial() -> Trial {
      Trial(section(.masonry(columns)), items: 3).sized([100, 90, 80].map { sizing(height: $0) })
    }
    expect(frames: try trial().frames(), [0, 0, 200, 100], [200, 0, 200, 90], [200, 106, 200, 80])
    expect(try trial().solve().contentSize.height, 186)

    columns.spacing = 4
    columns.style = .padded
    expect(frames: try trial().frames(), [2, 8, 196, 100], [202, 8, 196, 90], [202, 114, 196, 80])
    expect(try trial().solve().contentSize.height, 202)
  }

  @Test func columnsLieDownInAHorizontalLayout() throws {
    let trial = Trial(section(masonry(.count(2), spacing: 10)), items: 3, height: 210)
      .sized([sizing(ratio: 2), sizing(), sizing(width: 30)]).with { $0.layout.scrollDirection = .horizontal }
    expect(frames: try trial.frames(), [0, 0, 200, 100], [0, 110, 100, 100], [110, 110, 30, 100])
  }
}
