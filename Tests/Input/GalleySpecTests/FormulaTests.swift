import GalleyLayout
import Testing

@testable import GalleySpec

@Suite struct FormulaTests {
  private func height(_ text: String, top: String = "") throws -> LayoutDimension? {
    try section("group: {height: '\(text)', subitems: [{}]}", top: top).group?.size.height
  }

  private static let dimensions: [(String, LayoutDimension)] = [
    ("44", .absolute(44)), ("absolute(44)", .absolute(44)), ("200pt", .absolute(200)), ("200 PT", .absolute(200)),
    ("4.4e1", .absolute(44)), ("４４", .absolute(44)), (".5", .absolute(0.5)), ("2 * (3 + 4) - -1", .absolute(15)),
    ("min(3, 2, 5)", .absolute(2)), ("50%", .fractionalHeight(0.5)), ("80 %", .fractionalHeight(0.8)),
    ("80\u{A0}%", .fractionalHeight(0.8)), ("30%w", .fractionalWidth(0.3)), ("50%h", .fractionalHeight(0.5)),
    ("fractionalWidth(0.3)", .fractionalWidth(0.3)), (".fractionalWidth(1/3)", .fractionalWidth(1.0 / 3)),
    ("FractionalHeight( 0.5 )", .fractionalHeight(0.5)), ("100% / 4", .fractionalHeight(0.25)),
    ("estimated(44)", .estimated(44)), (".uniformAcrossSiblings(40 + 4)", .uniformAcrossSiblings(44)),
    ("100% - 32", .computed(.sum(points: -32, ofHeight: 1))), ("100%w − 0", .computed(.sum(points: 0, ofWidth: 1))),
  ]

  @Test(arguments: dimensions) func readsDimensions(text: String, expected: LayoutDimension) throws {
    #expect(try height(text) == expected)
  }

  /// In a container of 400 × 200.
  @Test(arguments: [
    ("(100%w - 32) / 2", 184.0), ("min(50%w, 320)", 200), ("max(50%, 120) + 10", 130), ("300 - min(50%w, 120)", 180),
    ("min(10%, 30) + max(10%w, 30)", 60), ("clamp(50, 10%, 80)", 50), ("clamp(50, 90%, 80)", 80), ("50%w + 50%h", 300),
  ])
  func worksOutSums(text: String, expected: Double) throws {
    guard case .computed(let length) = try height(text) else { throw GalleyError("not a sum") }
    #expect(length.resolved(in: Size(width: 400, height: 200)) == expected)
  }

  @Test func pointsCanBeSumsOfTheWindow() throws {
    let section = try section(
      "contentInsets: {leading: 'max(16, (100% - 600) / 2)', top: 10%h}", top: "device: {width: 1000, height: 500}")
    #expect(section.contentInsets == EdgeInsets(top: 50, leading: 200))
  }

  @Test(arguments: [("1.5", 1.5), ("16:9", 16.0 / 9), ("'16 : 9'", 16.0 / 9), ("16/9", 16.0 / 9), ("'0.75'", 0.75)])
  func readsRatios(text: String, expected: Double) throws {
    #expect(try screen(spec(section: "items: [{ratio: \(text)}]")).sections[0].items[0].ratio == expected)
  }

  @Test(arguments: [
    ("0,75", "decimal comma; write '0.75'"), ("fractionalWidth(0,5)", "decimal comma"), ("1,234", "is ambiguous"),
    ("1.100,5", "separators between its thousands"), ("1/0", "divides by zero"), (".inf", "not a finite number"),
    ("NaN", "not a finite number"),
    ("1e999", "not a finite number"), ("1e300 * 1e300", "not a finite number"), ("1e30", "cannot be above 1000000"),
    ("-4", "cannot be negative"), ("-50%", "cannot be negative"), ("200px", "lengths are points"),
    ("estimatd(44)", "did you mean 'estimated'?"), ("50% * 50%", "only a plain number"),
    ("min(3)", "two lengths or more"),
    ("tall", "'height' takes a dimension such as"), ("", "takes a dimension"), ("(1", "takes a dimension"),
    ("estimated(44) + 1", "takes a dimension"), ("0x10", "takes a dimension"),
    (Array(repeating: "min(1%, 2)", count: 12).joined(separator: " + "), "too many uses of min and max"),
    (String(repeating: "(", count: 500), "more than 400 characters"),
  ])
  func refuses(text: String, message: String) {
    expectOne(messages(spec(section: "group: {height: '\(text)', subitems: [{}]}")), message)
  }
}
