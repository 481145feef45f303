import Foundation
import GalleyTestSupport
import Testing

/// The snapshot commands destroy no file of the user's, and no link leads them out of the project.
struct SnapshotFilesTests {
  private let folder: TemporaryFolder

  init() throws {
    folder = try TemporaryFolder([
      "app/.git/HEAD": "", "app/Specs/a.yaml": Self.spec(), "app/Specs/z.yaml": Self.spec(),
      "outside/note.txt": "private\n", "outside/index.html": "mine\n",
    ])
  }

  private static func spec(items: String = "3", _ more: String = "") -> String {
    "device: {width: 30, height: 40, scale: 1}\n\(more)\nsections: [{items: \(items), masonry: {columns: 2}}]\n"
  }

  @discardableResult
  private func run(_ script: String, status: Int32 = 0, sourceLocation: SourceLocation = #_sourceLocation) throws -> Run
  {
    let run = try folder.shell("cd app && \(script)")
    #expect(run.status == status, "\(script)\n\(run)", sourceLocation: sourceLocation)
    return run
  }

  /// Expects `galley snapshot` to stop for `reason`, with every file and folder as it was.
  private func expectRefusal(_ words: String, _ reason: String, sourceLocation: SourceLocation = #_sourceLocation)
    throws
  {
    let listing = "find . | sort; find . -type f | sort | xargs cksum"
    let before = try folder.shell(listing).output
    let refusal = try run("galley snapshot \(words)", status: 2, sourceLocation: sourceLocation)
    #expect(refusal.errors.contains(reason), "\(words)\n\(refusal)", sourceLocation: sourceLocation)
    #expect(!"\(refusal)".contains("private"), sourceLocation: sourceLocation)
    #expect(try folder.shell(listing).output == before, "\(words)", sourceLocation: sourceLocation)
  }

  @Test func aReportIsNotAcceptedIntoAnotherFolderByDefault() throws {
    try run("galley snapshot record && galley snapshot record --snapshots Dense")
    try folder.write(Self.spec(items: "4"), to: "app/Specs/a.yaml")
    try run("galley snapshot test --snapshots Dense --report report", status: 1)
    try expectRefusal("accept --from report", "add --snapshots Dense")
    try run("galley snapshot accept --from report --snapshots Dense && galley snapshot test --snapshots Dense")
  }

  @Test func acceptingKeepsAPictureThatASpecShows() throws {
    try run("galley snapshot record")
    try folder.write(Self.spec(items: "[{image: ../Snapshots/a.png}]"), to: "app/Specs/a.yaml")
    try run("galley snapshot test", status: 1)
    try expectRefusal("accept", "one of the files that are read")
  }

  @Test func aReportNeverReplacesASpecItsDataOrAUsersPage() throws {
    try folder.write("[A, B]", to: "app/Specs/_rows.data")
    let variants = "parameters: {rows: 2}\nvariants: {listed: {rows: _rows.data}}"
    try folder.write(Self.spec(items: "$rows", variants), to: "app/Specs/z.yaml")
    try folder.write("<h1>Ours</h1>", to: "app/site/index.html")
    try folder.write("mine", to: "app/pictures/z.actual.png")
    try expectRefusal("test --junit Specs/*.yaml", "is a spec")
    try expectRefusal("test --markdown Specs/z.yaml", "one of the files that are read")
    try expectRefusal("test --variant default --shard 1/2 --junit Specs/_rows.data", "one of the files that are read")
    try expectRefusal("test --report site", "is not a page that Galley wrote")
    try expectRefusal("test --report pictures", "is not a picture that a snapshot test left")
    try expectRefusal("test --report Specs/a.yaml", "one of the files that are read")
    try expectRefusal("test --junit outside.xml --markdown outside.xml", "two reports")
    try expectRefusal("test --junit site", "is a folder")
    try expectRefusal("record --snapshots site/index.html/in", "site/index.html")
  }

  @Test func reportsReplaceTheirEarlierSelves() throws {
    let test = "galley snapshot test --report report --junit report/junit.xml --markdown summary.md"
    try run(test, status: 1)
    try run("galley snapshot record && \(test) && \(test)")
    #expect(folder.files(in: "app/report") == ["index.html", "junit.xml"])
    #expect(try folder.read("app/summary.md").contains("2 snapshots passed"))
  }

  @Test(arguments: ["z.png", "z.txt"]) func aUsersFileWithABaselinesNameIsKept(name: String) throws {
    try folder.write("Notes\n=======\n", to: "app/Snapshots/\(name)")
    try expectRefusal("record", "Snapshots/\(name) is not a baseline")
    try run("galley snapshot test", status: 1)
    try expectRefusal("accept", "Snapshots/\(name) is not a baseline")
  }

  @Test func aBaselineNeverReplacesAPictureThatASpecShows() throws {
    try run("galley snapshot record Specs/a.yaml")
    try folder.write(Self.spec(items: "4"), to: "app/Specs/a.yaml")
    try folder.write(Self.spec(items: "[{image: ../Snapshots/a.png}]"), to: "app/Specs/z.yaml")
    try expectRefusal("record", "Snapshots/a.png is one of the files that are read")
  }

  @Test func aTextOnlyBaselineHasNoPictureToReplaceOrRemove() throws {
    try run("galley snapshot record && galley snapshot record --text-only")
    #expect(folder.files(in: "app/Snapshots") == ["a.txt", "z.txt"])
    try folder.write("mine", to: "app/Snapshots/z.png")
    try expectRefusal("record --pictures", "z.png is not a baseline's picture")
    try run("galley snapshot record --all && rm Specs/z.yaml && galley snapshot prune")
    #expect(folder.files(in: "app/Snapshots") == ["a.txt", "z.png"])
    #expect(try folder.read("app/Snapshots/z.png") == "mine")
  }

  @Test(arguments: ["", "galley sn", "<<<<<<< HEAD\n", "version https://git-lfs.github.com/spec/v1\n"])
  func aDamagedBaselineIsRecordedAgain(text: String) throws {
    try run("galley snapshot record")
    try folder.write(text, to: "app/Snapshots/z.txt")
    try folder.write(Self.spec(items: "4"), to: "app/Specs/z.yaml")
    try run("galley snapshot record && galley snapshot test --pixels")
  }

  @Test(arguments: [
    ("../../outside/note.txt", "Specs/link.yaml"), ("../../outside/note.txt", "Snapshots/z.png"),
    ("../../outside/note.txt", "Snapshots/z.txt"), ("../../outside", ".galley/snapshots"), ("../outside", "Snapshots"),
    ("../outside", "report"), ("../outside/note.txt", "junit.xml"),
  ])
  func noLinkLeadsOutOfTheProject(destination: String, link: String) throws {
    try run("galley snapshot record && mkdir -p .galley && rm -rf \(link) && ln -s \(destination) \(link)")
    try folder.write(Self.spec(items: "4"), to: "app/Specs/a.yaml")
    try expectRefusal("test --report report --junit junit.xml", "leads outside the project")
    if link != "report", link != "junit.xml" { try expectRefusal("record", "leads outside the project") }
  }

  @Test func recordingWithOtherValuesNeedsAFolderOfItsOwn() throws {
    try folder.write(Self.spec(items: "$count", "parameters: {count: 2}"), to: "app/Specs/a.yaml")
    try expectRefusal("record Specs/a.yaml --set count=3", "--snapshots")
    try run("galley snapshot record Specs/a.yaml --set count=3 --snapshots Three")
    #expect(folder.files(in: "app/Three") == ["a.png", "a.txt"])
  }
}
