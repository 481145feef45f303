import GalleyLayout
import Testing

/// The gaps, headers and footers of grouped lists, as UIKit printed them.
struct ListReportTests {
  private let untitled = section(list(.insetGrouped))

  /// levelup.gitconnected.com/designing-custom-uicollectionviewlistcell-in-interface-builder-a2f72c2477b3.
  @Test func theFirstRowOnIOS14HasHalfAGapAboveIt() throws {
    expect(frames: try Trial(untitled, items: 1, width: 414).on(ios: 14).frames(), [20, 17.5, 374, 44])
  }

  /// github.com/Vercantez/openuikit on iOS 26.1, and github.com/getsentry/sentry-cocoa on iOS 16.
  @Test func twentyLiesBelowTheLastRow() throws {
    expect(try Trial([untitled, untitled], items: [1, 1]).solve().contentSize.height, 35 + 52 + 35 + 52 + 20)
    let titled = section(list(.insetGrouped, header: .supplementary))
    let printed = Trial([titled, untitled], items: [1, 1], width: 300, scale: 3).on(ios: 16)
    expect(try printed.solve().contentSize.height.text(), "182")
  }

  /// github.com/getsentry/sentry-cocoa printed the header. In github.com/tarikbozyak/AdvancedCompositionalLayout a
  /// footer and a header of 41 take 74.67.
  @Test func headersAndFootersOnIOS16() throws {
    let both = section(list(.insetGrouped, header: .supplementary, footer: .supplementary))
    let trial = Trial(both, items: 1, width: 393, scale: 3).on(ios: 16)
    expect(try trial.frames("header").heights, [38.67])
    expect(try trial.frames("footer").heights.map { ($0 + 41).text() }, ["74.67"])
  }

  /// github.com/Vercantez/openuikit has these for the headers and footers of a table.
  @Test func headersAndFootersOnIOS26() throws {
    let trial = Trial(section(list(.insetGrouped, header: .supplementary, footer: .supplementary)), items: 1)
    expect(try trial.frames("header").heights, [40.5])
    expect(try trial.frames("footer").heights, [30])
  }

  /// github.com/Vercantez/openuikit, whose tables have margins of 16 on an upright iPhone SE and 20 on its side.
  @Test func theSideMarginFollowsTheWidth() throws {
    expect(try Trial(untitled, items: 1, width: 375, height: 667).frames().xs, [16])
    expect(try Trial(untitled, items: 1, width: 667, height: 375).frames().xs, [20])
  }
}
