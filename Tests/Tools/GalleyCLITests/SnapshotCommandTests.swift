import Foundation
import GalleyTestSupport
import Testing

private func spec(inset: Int = 2, _ more: String = "") -> String {
  """
  device: {width: 30, height: 40, scale: 2}
  parameters: {columns: 2}
  \(more)
  sections:
    - {id: feed, items: 3, contentInsets: {top: \(inset)}, masonry: {columns: $columns}}
  """
}

struct SnapshotCommandTests {
  private let folder: TemporaryFolder

  init() throws {
    folder = try TemporaryFolder([
      "Specs/home.yaml": spec("variants: {dense: {columns: 3}}\nsnapshots: {appearances: [light, dark]}"),
      "Specs/shop/cart.yaml": spec(),
    ])
    try expect(0, "record")
  }

  @discardableResult
  private func expect(
    _ status: Int32, _ words: String..., environment: [String: String] = [:],
    sourceLocation: SourceLocation = #_sourceLocation
  ) throws -> Run {
    let run = try folder.galley(["snapshot"] + words, environment: environment)
    #expect(run.status == status, "\(run)", sourceLocation: sourceLocation)
    return run
  }

  private var names: [String] {
    folder.files(in: "Snapshots").filter { $0.hasSuffix(".txt") }.map { String($0.dropLast(4)) }
  }

  /// Changes whenever a baseline is written, even with the same bytes.
  private func stamps() throws -> String {
    try folder.shell("ls -liR Snapshots; find Snapshots -type f | sort | xargs cksum").output
  }

  @Test func recordingCoversVariantsAndSettingsAndLeavesWhatPasses() throws {
    #expect(names == ["home+dark", "home", "home@dense+dark", "home@dense", "shop/cart"])
    let before = try stamps()
    #expect(try expect(0, "record").output == "5 snapshots: 5 passed.\n")
    #expect(try expect(0, "test", "Specs/shop/cart.yaml").output == "1 snapshot: 1 passed.\n")
    #expect(try expect(0, "test", "--variant", "dense", "--appearance", "dark").output == "1 snapshot: 1 passed.\n")
    #expect(try stamps() == before)
  }

  @Test func aFailureIsExplainedEverywhereAndWritesNoBaseline() throws {
    try folder.write(spec(inset: 6), to: "Specs/shop/cart.yaml")
    try folder.write(spec(), to: "Specs/new.yaml")
    try folder.write("earlier\n", to: "summary.md")
    let (before, sentence) = (try stamps(), "feed: top inset 2 → 6; 3 cells moved down 4")
    let github = ["GITHUB_ACTIONS": "true", "GITHUB_STEP_SUMMARY": "summary.md"]
    let run = try expect(1, "test", "--junit", "junit.xml", "--report", "report", environment: github)
    #expect(run.output.contains("changed shop/cart\n  - \(sentence)\n") && run.output.contains("missing new\n"))
    #expect(run.output.contains("::error file=Specs/shop/cart.yaml,line=5,col=5,"))
    for file in ["junit.xml", "summary.md", "report/index.html"] {
      #expect(try folder.read(file).contains("top inset 2 → 6"), "\(file)")
    }
    #expect(
      try folder.read("summary.md").hasPrefix("earlier\n")
        && folder.read("report/index.html").contains("data:image/png"))
    #expect(folder.files(in: "report") == folder.files(in: ".galley/snapshots"))
    #expect(try stamps() == before)
  }

  @Test func acceptingPromotesTheFilesThatWereReviewed() throws {
    try folder.write(spec(inset: 6), to: "Specs/shop/cart.yaml")
    try folder.write(spec(), to: "Specs/new.yaml")
    try expect(1, "test", "--report", "download/shard-1")
    let reviewed = try folder.bytes(".galley/snapshots/shop~cart.actual.png")
    try folder.write(spec(inset: 9), to: "Specs/shop/cart.yaml")
    #expect(try expect(2, "accept", "shop/cart", "nothing").errors.contains("new, shop/cart are"))
    try expect(0, "accept", "shop/cart")
    #expect(try folder.bytes("Snapshots/shop/cart.png") == reviewed && !names.contains("new"))

    try folder.write(reviewed, to: "download/shard-1/new.actual.png")
    #expect(try expect(2, "accept", "--from", "download").errors.contains("is not the picture that the test drew"))
    try expect(1, "test", "--report", "download/shard-1")
    try FileManager.default.removeItem(atPath: folder.path(".galley"))
    try expect(0, "accept", "--from", "download")
    try expect(0, "test")
  }

  @Test func pruningRemovesExactlyTheObsoleteAfterAWholeGoodRun() throws {
    try folder.write("Our baselines.\n", to: "Snapshots/notes.txt")
    try FileManager.default.removeItem(atPath: folder.path("Specs/shop"))
    try folder.write(spec(inset: 3), to: "Specs/home.yaml")
    try expect(1, "test")
    #expect(try expect(2, "prune").errors.contains("after a failed run"))
    try expect(0, "record", "Specs/home.yaml")
    #expect(try expect(2, "prune").errors.contains("after a filtered run"))
    try expect(0, "test")
    try expect(2, "prune", "Specs/home.yaml")
    try folder.write("sections: 3", to: "Specs/bad.yaml")
    try expect(2, "prune")
    try FileManager.default.removeItem(atPath: folder.path("Specs/bad.yaml"))
    try expect(0, "prune", "--dry-run")
    #expect(names.count == 6)
    #expect(try expect(0, "prune").output.contains("kept home+dark\n"))
    let left = ["home+dark.png", "home+dark.txt", "home.png", "home.txt", "notes.txt"]
    #expect(folder.files(in: "Snapshots") == left && !folder.exists("Snapshots/shop"))
  }

  @Test func aBadBaselineOrSpecDoesNotStopTheOthers() throws {
    try folder.write("version https://git-lfs.github.com/spec/v1\n", to: "Snapshots/home.png")
    try folder.write("<<<<<<< HEAD\n", to: "Snapshots/home+dark.txt")
    #expect(try expect(1, "test").output.contains("5 snapshots: 2 damaged, 3 passed."))
    try folder.write("sections: [", to: "Specs/bad.yaml")
    let run = try expect(2, "test")
    #expect(run.output.contains("1 invalid, 2 damaged, 3 passed.") && run.errors.hasPrefix("Specs/bad.yaml:"))
  }

  @Test func shardsShareOutEverySnapshotOnce() throws {
    let outputs = try ["1/3", "2/3", "3/3"].map { try expect(0, "record", "--all", "--shard", $0).output }
    #expect(outputs.map { $0.ranges(of: "recorded ").count } == [2, 2, 1])
    #expect(names.allSatisfy { outputs.joined().contains("recorded \($0)\n") })
    try expect(2, "test", "--shard", "0/3")
  }

  @Test func namesNeitherCollideNorLeaveTheFolder() throws {
    try folder.write(spec("variants: {\"../../x\": {columns: 1}}"), to: "Specs/shop/cart.yaml")
    _ = try folder.galley("snapshot", "record")
    #expect(folder.files().allSatisfy { path in ["Specs/", "Snapshots/", ".galley/"].contains(where: path.hasPrefix) })
    try folder.write(spec("variants: {a: {columns: 1}, A: {columns: 3}}"), to: "Specs/shop/cart.yaml")
    try expect(2, "record")
    try folder.write(spec(), to: "Specs/HOME.json")
    #expect(try expect(2, "record").errors.contains("differ only in letter case"))
  }

  @Test func diffComparesAnyTwoPictures() throws {
    let (a, b) = ("Snapshots/home.png", "Snapshots/home+dark.png")
    #expect(try folder.galley("diff", a, a).output == "equal (0 of 4800 pixels differ; 0 allowed)\n")
    let run = try folder.galley("diff", a, b, "-o", "diff.png")
    #expect(
      run.status == 1 && run.output.contains("largest difference: 255 levels") && folder.exists("diff.png"), "\(run)")
    let cases: [([String], Int32)] = [
      ([b, "--ignore", "0,0,60,80"], 0), ([b, "--threshold", "255"], 0), ([b, "--max-pixels", "4800"], 0),
      ([b, "--anti-aliasing"], 1), ([b, "--ignore", "0,0,60"], 2), (["Specs/home.yaml"], 2), (["none.png"], 2),
    ]
    for (words, status) in cases { #expect(try folder.galley(["diff", a] + words).status == status, "\(words)") }
  }

  @Test func pruningLeavesTheBaselinesOfSpecsInOtherFolders() throws {
    try folder.write(spec(), to: "Screens/more.yaml")
    try expect(0, "record", "Specs", "Screens")
    #expect(try expect(0, "prune").output == "Removed 0 obsolete baselines.\n")
    try FileManager.default.removeItem(atPath: folder.path("Screens/more.yaml"))
    #expect(try expect(0, "prune").output.hasPrefix("removed Screens/more\n"))
  }

  @Test func aReportLeavesFilesThatAreNamedLikeItsOwn() throws {
    let others = ["login.expected.png", "mine.diff.png", "notes.actual.txt"]
    for name in others { try folder.write("mine", to: "report/\(name)") }
    try expect(0, "test", "--report", "report")
    #expect(folder.files(in: "report") == ["index.html"] + others)
  }

  /// The columns are 13.25 wide, so one is a pixel wider than the other.
  @Test func aCellThatChangesColumnHasMovedThoughItLostAPixel() throws {
    func feed(_ ids: String...) -> String {
      let items = ids.map { "{id: \($0), height: 10}" }.joined(separator: ", ")
      return
        "device: {width: 30, height: 40, scale: 2}\nsections: [{id: \"a\\nb\", items: [\(items)], masonry: {spacing: 3.5}}]"
    }
    try folder.write(feed("a", "b"), to: "Specs/feed.yaml")
    try expect(0, "record")
    try folder.write(feed("z", "a", "b"), to: "Specs/feed.yaml")
    #expect(try expect(1, "test").output.contains(#"  - a␊b: cell 0 "z" added; 2 cells moved"#))
  }

  @Test func aPartThatOnlyShowsBelowTheFoldIsChecked() throws {
    func feed(_ ink: String) -> String {
      """
      device: {width: 30, height: 40, scale: 2}
      cells: {tile: {vstack: [{text: "{title}"}, {text: Sale, color: \(ink), if: sale}]}}
      sections: [{items: [A, B, {title: C, sale: true}], group: {height: 100, subitems: [{}]}}]
      """
    }
    try folder.write(feed("systemRed"), to: "Specs/feed.yaml")
    try expect(0, "record")
    try folder.write(feed("systemBlue"), to: "Specs/feed.yaml")
    #expect(try expect(1, "test").output.contains(#"in cell 2 "C""#))
  }

  /// Two rows of 15 below an inset of 22 are 52 points long, or 104 pixels.
  @Test func aFullSnapshotShowsTheWholeLengthAndGrowsWithoutAFindingOfItsOwn() throws {
    try folder.write(spec(inset: 22, "snapshots: {full: true}"), to: "Specs/long.yaml")
    try expect(0, "record")
    #expect(try folder.bytes("Snapshots/long.png")[20..<24] == [0, 0, 0, 104])
    try folder.write(spec(inset: 26, "snapshots: {full: true}"), to: "Specs/long.yaml")
    let findings = try expect(1, "test").output.split(separator: "\n").filter { $0.hasPrefix("  - ") }
    #expect(findings == ["  - feed: top inset 22 → 26; 3 cells moved down 4"])
  }

  @Test func aWholeRunCountsTheObsoleteBaselines() throws {
    try FileManager.default.removeItem(atPath: folder.path("Specs/shop/cart.yaml"))
    #expect(try expect(0, "test").output.contains("would remove 1 obsolete baseline"))
  }
}
