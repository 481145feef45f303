import GalleyLayout
import Testing

struct DiagnosticTests {
  private static let half = [item(.fractionalWidth(0.5))]
  private let rows = row(.fullWidth, .absolute(50))

  private func check(
    _ rule: WarningRule?, _ words: String, _ trial: Trial, at place: SourceLocation = #_sourceLocation
  ) {
    let found = trial.diagnostics
    #expect(
      found.contains { $0.rule == rule?.rawValue && $0.message.contains(words) }, "\(found)", sourceLocation: place)
  }

  private func trial(_ group: LayoutItem) -> Trial { Trial(section(group), items: 4) }

  @Test func whatUIKitRaisesOn() {
    check(nil, "no subitems", trial(row(.fullWidth, .absolute(50), [])))
    check(nil, "0 times", trial(row(.fullWidth, .absolute(50), fill: .count(0))))
    check(
      nil, "item is 500 wide, but its group has room for 400",
      trial(row(.fullWidth, .absolute(50), [item(.absolute(500))])))
    check(
      nil, "50 − 30 top inset − 30 bottom inset = -10",
      trial(row(.fullWidth, .absolute(50), insets: EdgeInsets(all: 30))))
    check(nil, "3 gaps of 200 take 600", trial(row(.fullWidth, .absolute(50), fill: .count(4), gap: .fixed(200))))
    check(nil, "400 − 400 leading inset = 0", Trial(section(rows, insets: EdgeInsets(leading: 400)), items: 1))
    let badged = item(.fractionalWidth(0.5)) { $0.supplementaryItems = [badge()] }
    check(nil, "the kind 'badge'", trial(row(.fullWidth, .absolute(50), [badged, badged])))
    check(nil, "section 1 has 2 items but no layout", Trial([section(rows)], items: [1, 2]))
    check(nil, "must be finite", Trial(section(rows), items: 1, width: .infinity))
  }

  @Test func whatCannotBeLaidOut() {
    check(nil, "height is nan", trial(row(.fullWidth, .absolute(.nan))))
    check(nil, "100% - 500, comes to -100", trial(row(.computed(.sum(points: -500, ofWidth: 1)), .absolute(50))))
    check(nil, "no frames", trial(item { $0.group = .custom([]) }))
    check(nil, "0 columns", Trial(section(masonry(.count(0), spacing: 0)), items: 1))
    check(nil, "no room in 400", Trial(section(masonry(.count(5), spacing: 100)), items: 1))
    check(nil, "ratio above 0", Trial(section(masonry(.count(2), spacing: 0)), items: 1).sized([sizing(ratio: 0)]))
    check(nil, "rows run down", Trial(section(list(.plain)), items: 1).with { $0.layout.scrollDirection = .horizontal })
  }

  @Test func runawayLayoutsAreRefused() {
    check(nil, "the limit is 4000000", Trial(section(rows), items: .max))
    check(nil, "600000 slots", trial(row(.fullWidth, .absolute(50), fill: .repeating(.max))))
    check(nil, "600000 slots", trial(row(.fullWidth, .absolute(50), [item(.absolute(1e-5))])))
    check(
      nil, "600000 slots",
      Trial(section(row(.fullWidth, .absolute(50), fill: .repeating(9_000_000))), items: 1_000_000))
    check(nil, "nested more than", trial((0..<40).reduce(rows) { inner, _ in row(.fullWidth, .absolute(50), [inner]) }))
  }

  @Test func whatUIKitLogs() {
    check(.uikitLogs, "estimated(0)", trial(row(.fullWidth, .estimated(0))))
    check(
      .uikitLogs, "420 wide but a line has room for 400", Trial(section(flow(.absolute(420), .absolute(50))), items: 1))
    let measured = row(.fullWidth, .estimated(44), [item(.fullWidth, .estimated(44))])
    check(.uikitLogs, "the effect changes cells", Trial(section(measured) { $0.effect = ScrollEffect() }, items: 1))
    let inset = item(.fullWidth, .estimated(44), insets: EdgeInsets(all: 5))
    check(.ignoredInsets, "(top 5, bottom 5) are ignored", trial(row(.fullWidth, .estimated(44), [inset])))
  }

  @Test func silentSurprises() {
    check(
      .unusedSubitem, "subitem 1 is never used: it needs 200 where 0",
      trial(row(.fullWidth, .absolute(50), [item()] + Self.half)))
    check(.neverSelfSizes, "always 100", trial(row(.fullWidth, .estimated(100))))
    check(.neverSelfSizes, "use repeat: 2", trial(column(.fullWidth, .estimated(100), fill: .count(2))))
    check(
      .ignoredSetting, "orthogonalScrolling",
      Trial(section(list(.plain)) { $0.orthogonalScrolling = .paging }, items: 1))
    for ios in [16, 26] {
      let pair = trial(row(.fullWidth, .absolute(50), Self.half, gap: .fixed(10))).on(ios: ios)
      check(.iosDifference, "holds 2 items from iOS 17 but 1 on iOS 16", pair)
    }
  }

  @Test func guesses() {
    check(.guess, "inset of 0.5", trial(row(.fullWidth, .absolute(50), [item(insets: EdgeInsets(all: 0.5))])))
    check(.guess, "overhangs", trial(row(.fullWidth, .absolute(50), [item { $0.edgeSpacing.leading = .fixed(8) }])))
    check(.guess, "iOS 17", trial(row(.fullWidth, .absolute(50), Self.half, gap: .fixed(10))).on(ios: 17))
    check(.guess, "368 wide", Trial(section(rows) { $0.contentInsetsReference = .layoutMargins }, items: 1))
    check(.guess, "sidebar", Trial(section(list(.sidebar)), items: 1))
    let pinned = [boundary("header", .absolute(30), pinned: true)]
    check(
      .guess, "pinned",
      Trial(section(rows) { $0.boundaryItems = pinned }, items: 1).with { $0.layout.boundaryItems = pinned })
    let shelf = section(row(.absolute(100), .estimated(44), [item(.fullWidth, .estimated(44))]), scrolling: .continuous)
    check(.guess, "from 30 to 70", Trial(shelf, items: 2).measuring(heights: [30, 70]))
  }

  @Test func ordinaryLayoutsAreQuiet() {
    let sections = [
      section(row(.fullWidth, .absolute(50), Self.half)), section(list(.insetGrouped, header: .supplementary)),
      section(row(.fullWidth, .absolute(50), [item(.fractionalWidth(1 / 3))], fill: .count(3), gap: .fixed(8))),
      section(row(.fullWidth, .estimated(44), [item(.fullWidth, .estimated(44))])),
      section(masonry(.count(2), spacing: 8)),
      section(row(.fullWidth, .absolute(30), [item(.estimated(60))], gap: .fixed(8))),
    ]
    expect(Trial(sections, items: sections.map { _ in 5 }).diagnostics, [])
  }

  @Test func everySectionReportsOnceAtItsOwnLine() {
    let wide = (3...4).map { line in
      section(
        row(.fullWidth, .absolute(50), [item(.absolute(500)) { $0.position = FilePosition(file: "a", line: line) }]))
    }
    expect(Trial(wide + wide, items: [1, 1, 1, 1]).diagnostics.map(\.position?.line), [3, 4])
  }
}
