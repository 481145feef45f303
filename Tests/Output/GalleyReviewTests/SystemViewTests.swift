import GalleyLayout
import GalleyScene
import GalleyScreen
import Testing

@testable import GalleyReview

/// The built-in list designs and the bars, set in real text.
struct SystemViewTests {
  private let rows = "[One, {title: Two, subtitle: Below}, {title: Three, detail: Value}]"

  private func heights(_ settings: String, _ section: String) throws -> [String] {
    try solve("\(settings)\nsections: [{list: insetGrouped, \(section)}]").elements().map { $0.frame.height.text() }
  }

  private func warnings(_ spec: String) throws -> [Diagnostic] {
    let solved = try solve(spec)
    let audited = try DesignAudit(solved, renderer: renderer).warnings().map(\.diagnostic)
    return audited + solved.warnings
  }

  /// github.com/Vercantez/openuikit printed the first two sets. The third has labels of 27.5 and 25.5.
  @Test(arguments: [
    ("large", ["52", "68.5", "52"]), ("accessibilityLarge", ["69.5", "105.5", "113"]),
    ("extraExtraExtraLarge", ["57.5", "83", "57.5"]),
  ])
  func aRowIsItsLabelsAndItsMargins(textSize: String, expected: [String]) throws {
    #expect(try heights("device: iphone-se\ntextSize: \(textSize)", "items: \(rows)") == expected)
  }

  /// The screenshots of iOS 14 in github.com/DeluxeAlonso/ModernCollectionViews.
  @Test func rowsBeforeIOS26() throws {
    #expect(try heights("device: iphone-12\nios: 14", "items: \(rows)") == ["44", "61.67", "44"])
  }

  /// A second line of a footnote adds its leading of 18.
  @Test func headersAndFootersGrowByTheirLines() throws {
    let section = #"title: "A\nB", footer: "A\nB", items: [One]"#
    #expect(try heights("ios: 16", section).sorted() == ["44", "51.67", "56.67"])
  }

  @Test func aValueThatDoesNotFitBesideItsTitleStandsBelowIt() throws {
    let row = "items: [{title: Datenschutzerklärung, detail: Eingeschränkt erlaubt, accessory: disclosure}]"
    #expect(try heights("device: iphone-se", row) == [(15 + 20.5 + 4 + 20.5 + 15).text()])
    #expect(try warnings("sections: [{list: insetGrouped, \(row)}]") == [])
  }

  @Test(arguments: [(400, "20"), (200, "46")])
  func aSpecsOwnRowCanStackToo(width: Int, height: String) throws {
    let spec = """
      cells: {pair: {stackWhenTight: 6, hstack: [{width: 120, height: 20}, {width: 120, height: 20}]}}
      sections: [{items: 1, cell: pair, flow: {itemSize: [\(width), estimated(50)]}}]
      """
    #expect(try solve(plainDevice + spec).elements().map { $0.frame.height.text() } == [height])
  }

  /// github.com/Vercantez/openuikit printed the label of a list cell on an iPad at 20.
  @Test func aRowsTextKeepsTheMarginOfItsCard() throws {
    let solved = try solve("device: ipad\nsections: [{list: insetGrouped, items: [One]}]")
    let placed = PlacedNode.all(in: try solved.group(for: solved.elements()[0]).children)
    #expect(AuditedView(element: solved.elements()[0], placedNodes: placed).texts.map(\.text.origin.x) == [20])
  }

  @Test func aTextThatIsCutInABarIsReportedAtItsOwnLine() throws {
    let long = String(repeating: "word ", count: 20)
    let spec = """
      sections: [{items: 1, masonry: {}}]
      navigationBar:
        title: \(long)
        search: \(long)
        trailing: [\(long)]
      tabBar:
        - Short
        - \(long)
      """
    #expect(try warnings(spec).compactMap(\.position?.line).sorted() == [3, 4, 5, 8])
  }

  @Test func pageDotsNeedPagesToFollow() throws {
    let design = "cells: {dots: {pageDots: true}}\n"
    let cards = "items: 9, cell: dots, \(group("100%", "300"))"
    let found = try warnings(design + "sections: [{\(cards)}]")
    #expect(found.map(\.rule) == ["ignoredSetting"])
    #expect(found.first?.position?.line == 1)
    #expect(try warnings(design + "sections: [{\(cards), orthogonalScrolling: paging}]") == [])
    #expect(try warnings(design + "layout: {scrollDirection: horizontal}\nsections: [{\(cards)}]") == [])
  }
}
