import GalleyLayout
import GalleyScene
import GalleyTestSupport
import Testing

@testable import GalleySpec

/// A table loses no row and misreads no number in silence.
@Suite struct CSVTests {
  private func read(_ text: String, _ keys: String = "items: _a.csv") throws -> ResolvedSpec {
    try TemporaryFolder(["spec.yaml": spec(section: "cell: caption, \(keys)"), "_a.csv": text]).resolve()
  }

  @Test(
    arguments: [
      (
        "Linen shirt\nCanvas bag\nTeapot", ["Linen shirt", "Canvas bag", "Teapot"],
        "1:1: warning: 'Linen shirt' is no field"
      ),
      ("Tea,Green\nPot,Red", [nil], "1:1: warning: this row is taken for the header, though it names no field"),
      ("Menu\ntitle\nA", ["A"], "1:1: warning: line 2 is taken for the header, so this row is left out"),
      ("Sales, by day\ntitle,subtitle\nA,B", ["A"], "1:1: warning: line 2 is taken for the header"),
      ("Home\nProfile\n\nTitle\nAuthor", ["Author"], "1:1: warning: line 4 is taken for the header, so lines 1 to 2"),
      (
        "Product,Price\nHat,3\nSock,4\n\ntitle,subtitle\nA,b", ["A"],
        "1:1: warning: line 5 is taken for the header, so lines 1 to 3"
      ),
      (
        "Ann,Cook\nBo,Vet\n\ntitle,subtitle\nA,b", ["A"],
        "1:1: warning: line 4 is taken for the header, so lines 1 to 2"
      ),
      ("A,x,1\nB,y,2\ntitle,subtitle,detail,icon,toggle,accessory\nC,z", ["C"], "1:1: warning: line 3 is taken"),
      ("A\nB\nC\ntitle,subtitle\nD,e", ["D"], "1:1: warning: line 4 is taken for the header, so lines 1 to 3"),
      ("A,\"b\nc\"\ntitle,subtitle\nD,e", ["D"], "1:1: warning: line 3 is taken for the header, so this row"),
      ("Name\nAlice\nSmith, John\nDoe, Jane", [nil], "1:1: warning: line 3 is taken for the header, so lines 1 to 2"),
      (",title\n0,A", ["A"], "2:1: warning: this cell's column has no name"),
    ] as [(String, [String?], String)])
  func saysWhatItTookForTheHeader(text: String, titles: [String?], message: String) throws {
    #expect(try read(text).screen.titles == titles)
    let found = messages { try read(text) }
    #expect(found.contains { $0.hasPrefix(message) }, "\(found)")
  }

  @Test(arguments: [
    ("Menu\n\ntitle\nA", ["A"]), ("Table 1\ntitle,subtitle\nA,B", ["A"]), ("Color\ntitle,ratio\nA,1", ["A"]),
    ("Exported,2024-01-01\n,\ntitle,subtitle\nA,B", ["A"]), ("Menu; spring; 2024\ntitle,ratio\nA,1", ["A"]),
    ("Menu\nSpring\n\ntitle\nA", ["A"]), ("Menu\nSpring\nTitle,Subtitle\nA,B", ["A"]),
    ("Menu\nMay 1, 2024\n\ntitle,subtitle\nA,B", ["A"]), ("# a\n# b, c\n# d\nMenu\ntitle,subtitle\nA,B", ["A"]),
    ("title\nA\ntitle\n```\n# 1", ["A", "title", "```", "# 1"]), ("title\nA; B\nC; D", ["A; B", "C; D"]),
    ("title\tratio\n\"Big\" sale\t1\n12\" pan\t1", ["\"Big\" sale", "12\" pan"]),
  ])
  func keepsEveryRow(text: String, titles: [String]) throws {
    let resolved = try read(text)
    #expect(resolved.screen.titles == titles && resolved.warnings.isEmpty, "\(resolved.warnings)")
  }

  @Test func theSpecsOwnNamesMarkTheHeader() throws {
    let mapped = try read("Trips\n\ncity\nOslo\nKyoto", "items: {file: _a.csv, fields: {title: city}}")
    #expect(mapped.screen.titles == ["Oslo", "Kyoto"] && mapped.warnings.isEmpty)
    let grouped = try read("city\nOslo\nKyoto", "items: _a.csv, groupBy: city")
    #expect(grouped.screen.sections.map(\.id) == ["oslo", "kyoto"] && grouped.warnings.isEmpty)
  }

  @Test(arguments: [
    ("city\nLofoten\nKyoto\nAtacama, Chile\nOslo", "4:10: error: this row has 2 cells and the header 1"),
    ("Linen shirt,$49\nTeapot,$30", "1:1: error: this row names no field, and looks like data"),
    ("title,ratio\n\"A,1\nB,2\n\"C\",3", "2:1: error: this quote is not closed until the middle of a cell on line 4"),
    ("\"title\nA", "1:1: error: this quote is never closed"),
    ("title;height\nA;1.200\nB;300", "2:3: error: the point in '1.200' is ambiguous; write '1200', or '1.2000'"),
    ("title,height\nA,1.200", "2:3: error: the point in '1.200' is ambiguous"),
    ("title\theight\nA\t1.200", "2:3: error: the point in '1.200' is ambiguous"),
    ("subtitle;height\n12.03;1.200", "the point in '1.200' is ambiguous"),
    ("title;height;ratio\nA;1.200;\nB;;1.5", "2:3: error: the point in '1.200' is ambiguous"),
    ("title;ratio;tags\nA;1.333;1,2", "2:3: error: the point in '1.333' is ambiguous"),
    ("subtitle;height\n0,75;1.200", "2:6: error: the point in '1.200' is ambiguous"),
    ("title;height\nA;1.200\nB;12.5\nC;0,5", "the point in '1.200' is ambiguous"),
  ])
  func refuses(text: String, message: String) {
    let found = messages { try read(text) }
    #expect(found.contains { $0.contains(message) }, "\(found)")
  }

  @Test(arguments: [
    ("title;height\nA;1.200\nB;12,5", 1200), ("title\theight\nA\t1.200\nB\t12,5", 1200), ("height\n1.200\n12.5", 1.2),
    ("ratio;height\n1.333;1.2000", 1.2),
  ])
  func itsColumnShowsWhatAPointMeans(text: String, height: Double) throws {
    #expect(try read(text).screen.sections[0].items[0].size.height == height)
  }

  @Test func aLongCellIsRefusedOnlyIfItIsShown() throws {
    let long = String(repeating: "x", count: 100_001)
    #expect(try read("title,body\nA,\(long)").screen.titles == ["A"])
    expectOne(messages { try read("title,subtitle\nA,\(long)") }, "2:3: error: this text has more than 100,000 bytes")
  }

  @Test func aTextIsShownAsItIsWritten() throws {
    #expect(try read("title;subtitle\n1.200;1,5").screen.titles == ["1.200"])
  }
}
