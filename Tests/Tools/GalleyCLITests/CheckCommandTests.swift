import Foundation
import GalleyTestSupport
import Testing

@Suite struct CheckCommandTests {
  /// Its second subitem never fits.
  private static let doubtful = """
    sections:
      - items: 2
        group: {axis: horizontal, width: 100%, height: 50, subitems: [{width: 100%}, {width: 100%}]}
    """

  @Test(
    arguments: [
      ("good.yaml --strict", 0, "Checked 1 screen: no problems.\n"),
      ("doubtful.yaml", 0, "Checked 1 screen: 1 warning.\n"),
      ("doubtful.yaml --strict", 1, "Checked 1 screen: 1 warning.\n"),
      (". --strict", 2, "Checked 4 screens: 1 error, 1 warning.\n"),
      ("variant.yaml --variant default", 0, "Checked 1 screen: no problems.\n"),
    ] as [(String, Int32, String)])
  func givesTheStatusOfTheWorstProblem(arguments: String, status: Int32, summary: String) throws {
    let folder = try TemporaryFolder([
      "good.yaml": smallSpec, "doubtful.yaml": Self.doubtful,
      "variant.yaml": smallSpec + "variants: {none: {columns: 0}}",
    ])
    let run = try folder.shell("galley check \(arguments)")
    #expect(run.status == status && run.output == summary, "\(run)")
    #expect(folder.files().count == 3)
  }

  @Test func aProblemIsShownOnceAndNamesTheVariantThatAloneHasIt() throws {
    let variants = "variants: {a: {columns: 3}, b: {columns: 0}}\n"
    let folder = try TemporaryFolder(["a.yaml": smallSpec + variants + "nmae: x"])
    let headings = try folder.galley("check", "a.yaml").errors.split(separator: "\n").filter { $0.hasPrefix("a.yaml") }
    #expect(headings.map { $0.hasSuffix("(in variant 'b')") } == [false, true], "\(headings)")
  }

  @Test(arguments: ["\n", "\r\n"]) func theCaretStandsUnderTheColumn(newline: String) throws {
    let folder = try TemporaryFolder([
      "a.yaml": "\u{FEFF}name: x\(newline)sections: [{id: 京都, itmes: 2, list: {}}]\(newline)"
    ])
    let lines = try folder.galley("check", "a.yaml").errors.split(separator: "\n").map(String.init)
    let start = try #require(lines.firstIndex { $0.hasPrefix("a.yaml:2:21: error: ") }, "\(lines)")
    #expect(lines[start + 1] == "  2 | sections: [{id: 京都, itmes: 2, list: {}}]")
    #expect(lines[start + 2] == "    |                       ^")
  }

  @Test func controlCharactersAndLongLinesAreMadeHarmless() throws {
    let padding = String(repeating: " ", count: 5000)
    let folder = try TemporaryFolder(["a\u{1B}[2J.yaml": "{\(padding)\"\\e[31m\u{202E}\": 1\(padding)}"])
    let run = try folder.galley("check", ".")
    #expect(run.status == 2 && run.errors.hasPrefix("a␛[2J.yaml:1:"), "\(run)")
    #expect(!run.errors.unicodeScalars.contains { $0 == "\u{1B}" || $0 == "\u{202E}" })
    #expect(run.errors.split(separator: "\n").allSatisfy { $0.count < 500 })
  }

  @Test func filesOutsideTheProjectNeedTheFlag() throws {
    let folder = try TemporaryFolder([
      "outside.yaml": "tint: systemPink", "app/a.yaml": smallSpec + "include: ../outside.yaml",
    ])
    #expect(try folder.shell("cd app && galley check a.yaml").status == 2)
    #expect(try folder.shell("cd app && galley check a.yaml --allow-outside").status == 0)
  }

  @Test func theSettingsThatASpecListsAreCheckedToo() throws {
    let spec = """
      snapshots: {devices: [iphone-se, iphone-16]}
      sections: [{items: 1, group: {height: 50, subitems: [{width: 380}]}}]
      """
    let run = try TemporaryFolder(["a.yaml": spec]).galley(["check", "a.yaml"])
    #expect(run.status == 2)
    #expect(run.errors.contains("room for 375") && run.errors.contains("(with iphone-se)"), "\(run)")
  }

  @Test(arguments: [
    ("navigationBar: {title: A title that is far too long for any bar, largeTitle: true}", "truncated in its bar"),
    ("cells: {tile: {progress: 60}}", "for a percentage, write 60%"),
  ])
  func barsAndControlsAreChecked(keys: String, message: String) throws {
    let run = try TemporaryFolder(["a.yaml": "\(keys)\nsections: [{items: 1, masonry: {}}]"]).galley([
      "check", "a.yaml",
    ])
    #expect(run.errors.contains(message), "\(run)")
  }

  @Test func aPointGroupsThousandsInATableWithDecimalCommas() throws {
    let folder = try TemporaryFolder([
      "a.yaml": "device: {width: 100, height: 100, scale: 1}\nsections: [{items: _a.csv, masonry: {}}]",
      "_a.csv": "title;ratio;height\nB;;1.200\nA;0,75;\n",
    ])
    let run = try folder.galley(["frames", "a.yaml"])
    let output = try #require(try JSONSerialization.jsonObject(with: Data(run.output.utf8)) as? [String: Any])
    #expect(((output["elements"] as? [[String: Any]])?.first?["frame"] as? [Double])?.last == 1200)
  }
}
