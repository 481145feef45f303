import Foundation
import GalleyTestSupport
import Testing

/// What a whole suite of snapshots needs: shards, warnings, obsolete baselines and CI's reports.
struct SnapshotSuiteTests {
  private let folder: TemporaryFolder

  init() throws {
    folder = try TemporaryFolder(["app/Specs/a.yaml": Self.spec(), "app/Specs/b.yaml": Self.spec()])
    try run("galley snapshot record")
  }

  private static func spec(items: Int = 3, _ more: String = "") -> String {
    "device: {width: 30, height: 40, scale: 1}\n\(more)\nsections: [{items: \(items), masonry: {columns: 2}}]\n"
  }

  @discardableResult
  private func run(_ script: String, status: Int32 = 0, sourceLocation: SourceLocation = #_sourceLocation) throws -> Run
  {
    let run = try folder.shell("cd app && \(script)")
    #expect(run.status == status, "\(script)\n\(run)", sourceLocation: sourceLocation)
    return run
  }

  private func change(_ names: String..., items: Int = 4) throws {
    for name in names { try folder.write(Self.spec(items: items), to: "app/Specs/\(name).yaml") }
  }

  private var baselines: [String] { folder.files(in: "app/Snapshots").filter { $0.hasSuffix(".txt") } }

  // MARK: Shards

  @Test func aLaterShardKeepsAnEarlierOnesFailure() throws {
    try change("a")
    try run("galley snapshot test --shard 1/2 --report report", status: 1)
    try run("galley snapshot test --shard 2/2 --report report")
    for page in ["report/index.html", ".galley/snapshots/index.html"] {
      #expect(try folder.read("app/\(page)").contains("1 of 2 snapshots failed"))
    }
    try change("a", items: 3)
    try run("galley snapshot test --shard 1/2 --report report")
    #expect(folder.files(in: "app/report") == ["index.html"] && folder.files(in: "app/.galley/snapshots").isEmpty)
  }

  @Test func shardsAtOnceLeaveThePageOfAWholeRun() throws {
    try change("a", "b", "c", "d", "e", "f")
    try run("for i in 1 2 3 4; do galley snapshot test --shard $i/4 --report shared & done; wait")
    try run("galley snapshot test --report whole", status: 1)
    try run("diff -r shared whole")
    #expect(try run("galley snapshot accept --from shared").output.hasSuffix("Accepted 6 snapshots.\n"))
    try run("galley snapshot test")
  }

  @Test func acceptTakesOnlyWhatAReportShows() throws {
    try change("a", "b")
    try run("galley snapshot test --report both", status: 1)
    try run("galley snapshot test Specs/a.yaml --report one", status: 1)
    try run("cp both/b.* one; cp both/b.* .galley/snapshots")
    try run("galley snapshot accept b", status: 2)
    #expect(try run("galley snapshot accept --from one").output == "accepted a\nAccepted 1 snapshot.\n")
    #expect(try run("galley snapshot accept").output == "No snapshot is waiting to be accepted.\n")

    try change("b", items: 5)
    try run("galley snapshot test", status: 1)
    #expect(try run("cp both/b.* .galley/snapshots; galley snapshot accept", status: 2).errors.contains("not the one"))
    try run("rm both/index.html; galley snapshot accept --from both", status: 2)
  }

  // MARK: Warnings and obsolete baselines

  @Test func warningsArePrintedAndFailAStrictRun() throws {
    let spec = "device: {width: 30, height: 40, scale: 1}\nsections: [{items: [{title: A, note: B}], list: plain}]"
    try folder.write(spec + "\ncells: {other: {text: \"{note}\"}}", to: "app/Specs/b.yaml")
    let warnings = try run("galley render Specs -o out").errors
    try #require(warnings.contains("[unusedField]"))
    #expect(try run("galley snapshot record").errors == warnings)
    #expect(try run("galley snapshot test").errors == warnings)
    let strict = try run("galley snapshot test --strict --junit junit.xml --github", status: 1)
    #expect(
      strict.output.contains("fails the run for 1 warning") && strict.output.contains("::warning file=Specs/b.yaml"))
    #expect(try folder.read("app/junit.xml").contains(#"tests="3" failures="1""#))
  }

  @Test func everyShardNamesTheObsoleteBaselines() throws {
    try run("galley snapshot test --strict && mv Specs/b.yaml Specs/c.yaml && galley snapshot record")
    for shard in ["1/2", "2/2"] {
      let lines = try run("galley snapshot test --shard \(shard)").output.split(separator: "\n")
      #expect(lines.filter { $0.hasPrefix("obsolete") } == ["obsolete b"])
      try run("galley snapshot test --shard \(shard) --strict", status: 1)
    }
  }

  @Test func pruningKeepsWhatHasASpecOrATest() throws {
    let others = ["shared/far.yaml", "app/Screens/c.YAML", "app/Specs/_draft.yaml", "app/odd.spec"]
    for path in others { try folder.write(Self.spec(), to: path) }
    try folder.write("", to: "app/Tests/AppTests/FeedTests.swift")
    try run("galley snapshot record ../shared Screens Specs/_draft.yaml odd.spec")
    try run("galley snapshot record Specs/a.yaml --appearance dark")
    try run("mkdir Snapshots/FeedTests && cp Snapshots/a.txt Snapshots/FeedTests/empty.txt && rm -r .galley")
    let before = baselines
    let output = try run("galley snapshot test --strict && galley snapshot prune").output
    #expect(output.contains("kept a+dark\n") && baselines == before)
    try run("galley snapshot prune ../shared && mv ../shared ../elsewhere && galley snapshot prune")
    #expect(baselines == before)

    try run("mkdir ../shared && mv ../elsewhere/far.yaml ../shared/near.yaml && rm Specs/a.yaml")
    let removed = "removed a+dark\nremoved a\nremoved far\nRemoved 3 obsolete baselines.\n"
    #expect(try run("galley snapshot prune Specs ../shared").output == removed)
  }

  // MARK: CI

  @Test func annotationsCountFromTheRepositoryAndStayWithinTen() throws {
    try folder.write("", to: ".git/HEAD")
    for index in 10..<21 { try change("s\(index)") }
    try change("a")
    let lines = try run("galley snapshot test --github", status: 1).output.split(separator: "\n")
    let errors = lines.filter { $0.hasPrefix("::error") }
    #expect(errors.count == 10 && errors[0].hasPrefix("::error file=app/Specs/a.yaml,line=3,"))
    #expect(errors.last == "::error title=Galley::3 more failures are in the log")
  }

  @Test func junitsFirstAttachmentIsTheDiffInTheReport() throws {
    try change("a")
    try run("galley snapshot test --report report --junit report/junit.xml", status: 1)
    let attachments = try folder.read("app/report/junit.xml").matches(of: /\[\[ATTACHMENT\|(.*?)\]\]/).map(\.1)
    #expect(attachments.first == "report/a.diff.png")
    #expect(attachments.allSatisfy { $0.hasPrefix("report/") && folder.exists("app/\($0)") })
  }

  // MARK: Checking

  @Test func checkLooksAtEveryListedItem() throws {
    let rows = (0..<1100).map { $0 == 1050 ? String(repeating: "long ", count: 60) : "A" }
    try folder.write((["title"] + rows).joined(separator: "\n"), to: "app/_rows.csv")
    let spec = """
      cells: {line: {text: "{title}", lines: 1}}
      sections: [{items: _rows.csv, cell: line, group: {height: 44, subitems: [{}]}}]
      """
    try folder.write(spec, to: "app/long.yaml")
    let errors = try run("galley check --strict long.yaml", status: 1).errors
    #expect(errors.contains("[truncatedText]") && errors.contains("1050"), "\(errors)")
  }
}
