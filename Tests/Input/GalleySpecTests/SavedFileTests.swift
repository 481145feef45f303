import Foundation
import GalleyLayout
import GalleyScene
import GalleyTestSupport
import Testing

@testable import GalleySpec

/// Files as people, editors and spreadsheets save them give the clean file's screen, or a message with the cause.
@Suite struct SavedFileTests {
  private static let clean = """
    name: Café 😀
    device: iphone-16
    sections:
      - orthogonalScrolling: groupPaging
        contentInsets: {top: 8, bottom: 8}
        items:
          - ratio: 2
        group:
          width: 80%
          height: 200
          subitems: [{}]

    """

  private static func changed(_ old: String, _ new: String) -> [UInt8] {
    Array(clean.replacingOccurrences(of: old, with: new).utf8)
  }

  private static func encoded(_ encoding: String.Encoding) -> [UInt8] {
    Array(("\u{FEFF}" + clean).data(using: encoding) ?? Data())
  }

  private static let json = #"""
    // A comment.
    {"name": "Caf\u00e9 \ud83d\ude00", "sections": [{"orthogonalScrolling": "groupPaging", "items": [{"ratio": "2"}],
    \#t"contentInsets":{"top":8.0,"bottom":8e0},"group": {"width": "80%", "height": 200, "subitems": [{}],}}]}
    """#

  private static let respellings: [(String, [UInt8])] = [
    ("bom.yaml", [0xEF, 0xBB, 0xBF] + clean.utf8), ("16le.yaml", encoded(.utf16LittleEndian)),
    ("16be.yaml", encoded(.utf16BigEndian)),
    ("32.yaml", encoded(.utf32LittleEndian)), ("crlf.yaml", changed("\n", "\r\n")), ("cr.yaml", changed("\n", "\r")),
    ("markers.yaml", Array("%YAML 1.1\n---\n\(clean)...\n---\n".utf8)), ("nfd.yaml", changed("é", "e\u{301}")),
    ("ratio.yaml", changed("ratio: 2", "ratio: 16:8")), ("unit.yaml", changed("200", "200pt")),
    ("percent.yaml", changed("80%", "80 %")), ("quoted.yaml", changed("200", "\"200\"")),
    ("device.yaml", changed("iphone-16", "iPhone 16")), ("dot.yaml", changed("groupPaging", ".groupPaging")),
    ("case.yaml", changed("groupPaging", "GROUPPAGING")), ("key.yaml", changed("contentInsets", "ContentInsets")),
    ("alias.yaml", changed("{top: 8, bottom: 8}", "{top: &gap 8, bottom: *gap}")),
    ("merge.yaml", changed("{top: 8, bottom: 8}", "{top: 8, <<: [{top: 1, bottom: 8}, {bottom: 2}]}")),
    ("spec.JSON", Array(json.utf8)),
  ]

  @Test(arguments: respellings) func readsASpec(name: String, bytes: [UInt8]) throws {
    let folder = try TemporaryFolder()
    try folder.write(bytes, to: name)
    let resolved = try folder.resolve(name)
    #expect(try resolved.screen.fingerprint == screen(Self.clean).fingerprint && resolved.warnings.isEmpty)
    #expect(Array(resolved.screen.name.utf8) == Array("Caf\u{E9} 😀".utf8))
  }

  @Test(arguments: [
    ("ratio: 2", "ratio: 0,75", "7:16: error: '0,75' has a decimal comma; write '0.75'"),
    ("ratio: 2", "{ratio: 0,75}", "'0,75' has a decimal comma"),
    ("ratio: 2", "{title: One, two}", "put the whole value in quotes"),
    ("height: 200", "width: 200", "10:7: error: the key 'width' is repeated (a duplicate of line 9)"),
    ("height: 200", "Width: 200", "the key 'Width' is repeated"), ("      height", "\theight", "indent with spaces"),
    ("ratio: 2", "color: #ff0000", "write the colour in quotes"),
    ("ratio: 2", "{color: #ff0000}", "write the colour in quotes"),
    ("height: 200", "height:\u{A0}200", "no-break space"), ("ratio: 2", "ratio:\u{A0}2", "no-break space"),
    ("ratio: 2", "title: {a} b", "put text that has a {field} in quotes"),
    ("ratio: 2", "title: a: b", "has a colon in quotes"),
    ("name:", "```yaml\nname:", "remove the Markdown code fence"),
    ("device:", "---\ndevice:", "a second YAML document"),
    ("device:", "<<<<<<< HEAD\ndevice:", "resolve the merge conflict"),
    ("ratio: 2", "ratio:2", "needs a space after its colon"),
    ("ratio: 2", "{title:A}", "needs a space after its colon"),
    ("ratio: 2", "*gone", "no anchor &gone"),
    ("ratio: 2", "!include a", "YAML tags"), ("ratio: 2", "title: a\u{1}", "7:17: error: this is not a text file"),
  ])
  func namesTheCause(old: String, new: String, message: String) {
    expectOne(messages(String(decoding: Self.changed(old, new), as: UTF8.self)), message)
  }

  @Test func aSurrogatePairMovesNoColumn() {
    expectOne(messages(#"{"name": "\ud83d\ude00 \\ud83d", "x": 1, "sections": []}"#), "1:34: error: unknown key 'x'")
  }

  private func table(_ bytes: [UInt8], layout: String = "list: plain") throws -> ResolvedSpec {
    let folder = try TemporaryFolder(["spec.yaml": spec(section: "\(layout), items: _a.csv")])
    try folder.write(bytes, to: "_a.csv")
    return try folder.resolve()
  }

  private static let rows = "\"Café, \"\"Ost\"\"\",0.75,systemRed\nB,,\n"

  @Test(arguments: [
    "title,ratio,iconColor\n\(rows)", "\u{FEFF}Title , RATIO,Icon Color,\r\n\r\n\(rows),,,\n  \n",
    "Our menu,,\n,,\ntitle,ratio,iconColor\n\(rows)",
    "# Exported: Jan 1, 2024\ntitle,ratio,iconColor\n\(rows)title,ratio,iconColor",
    "title;ratio;iconColor\rCafé, \"Ost\";0,75;systemRed\rB",
    "sep=|\ntitle|ratio|iconColor\nCafé, \"Ost\"|3:4|systemRed\nB",
    "ratio\ticon_color\ttitle\n7.5e-1\tsystemRed\tCafé, \"Ost\"\n\t\tB\n", "```csv\ntitle,ratio,iconColor\n\(rows)```",
  ])
  func readsATable(text: String) throws {
    let resolved = try table(Array(text.utf8))
    let items = resolved.screen.sections[0].items
    #expect(items.map(\.fields) == [["title": "Café, \"Ost\"", "iconColor": "systemRed"], ["title": "B"]])
    #expect(items.map(\.ratio) == [0.75, nil] && resolved.warnings.isEmpty)
  }

  @Test func keepsLineBreaksInACell() throws {
    #expect(try table(Array("title\r\n\"A\r\nB\"\r\n".utf8)).screen.titles == ["A\nB"])
  }

  @Test(arguments: [
    ("title,ratio\nA,0,75", "2:5: error: this row has 3 cells and the header 2"),
    ("title,ratio\nA,\"0,75\"", "decimal comma"),
    ("title;height\nA;1,234", "2:3: error: the comma in '1,234' is ambiguous"),
    ("title,Title\nA,B", "the column 'Title' is repeated"),
    ("title,ratio\n\"A,1\nB,2", "2:1: error: this quote is never closed"), ("title,ratio\nA,#DIV/0!", "takes a ratio"),
    ("PK\u{3}\u{4}", "this is a workbook"), ("\n", "the file is empty"),
  ])
  func namesTheCauseInATable(text: String, message: String) {
    let found = messages { try table(Array(text.utf8), layout: "masonry: {}") }
    #expect(found.contains { $0.contains(message) }, "\(found)")
  }
}
