import GalleyLayout
import GalleyRender
import GalleySupport
import GalleyTestSupport
import Testing

@testable import GalleySnapshot

/// The release of commit 8766745 recorded the baselines in `Fixtures/Format1` from the specs beside them. They must
/// never be recorded again.
struct Format1Tests {
  private static let fixtures = "Tests/Output/GalleySnapshotTests/Fixtures/Format1"
  private let folder: TemporaryFolder

  init() throws {
    folder = try TemporaryFolder()
    try folder.copyFromCheckout(Self.fixtures)
  }

  private static func hasRecordedInter() throws -> Bool {
    guard let path = SystemFonts.standard.path(of: "Inter-Regular"), let bytes = try FileGate().read(path) else {
      return false
    }
    return try Checkout.read("\(fixtures)/words.txt").contains("digest=\(Digest(bytes))")
  }

  private func check(_ name: String, _ mode: RecordMode = .never, editing edit: (String, String)? = nil) throws
    -> SnapshotResult
  {
    let spec = try Checkout.read("\(Self.fixtures)/\(name).yaml")
    var checker = SnapshotChecker(
      renderer: renderer, baselines: BaselineFolder(folder.path(Self.fixtures), gate: FileGate()),
      results: ResultFolder(folder.path("R"), gate: FileGate()))
    checker.mode = mode
    return try checker.check(
      solve(edit.map { try spec.editing($0.0, $0.1) } ?? spec), named: SnapshotName(path: [name]))
  }

  @Test(arguments: ["gallery", "long"])
  func itPassesWithANoteUntilRecordingUpgradesIt(name: String) throws {
    let old = try check(name, .missing)
    #expect(old.outcome == .passed && !old.isRecorded, "\(old.findings)")
    #expect(old.notes.contains { $0.contains("will strengthen it") })
    #expect(try check(name, .failed).isRecorded)
    #expect(try folder.read("\(Self.fixtures)/\(name).txt").hasPrefix("galley snapshot 2\n"))
    let new = try check(name, .failed)
    #expect(new.outcome == .passed && !new.isRecorded && new.notes.isEmpty)
  }

  @Test(.enabled(if: try hasRecordedInter(), "this machine has another build of Inter than the baseline"))
  func itsTextsAndFontsAreHeld() throws {
    #expect(try check("words").findings.isEmpty)
    let findings = try check("words", editing: ("#111111", "#111112")).findings
    #expect(findings.map(\.sentence) == ["words: title colour #111111 → #111112 in 2 cells"])
  }

  @Test(arguments: [
    ("gallery", "top: 4", "top: 6", "tiles: top inset 4 → 6; 6 cells moved down 2"),
    ("gallery", "slope: 1", "slope: 0.5", "featured: scale slope 1 → 0.5"),
    ("gallery", "#0000ff", "#0000fe", "tiles: colour #0000ff → #0000fe in cell 4"),
    ("gallery", "#334455", "#334456", "tiles: fill colour #334455 → #334456 in the header"),
    ("long", "title: Z", "title: Y", "feed: cell 1000 changed, beyond those listed one by one"),
  ])
  func itFailsOnWhatItHolds(name: String, old: String, new: String, finding: String) throws {
    #expect(try check(name, editing: (old, new)).findings.map(\.sentence) == [finding])
  }

  @Test func itDoesNotHoldWhatFormat2Does() throws {
    let edit = (#"other: {fill: "{note}"}"#, #"other: {fill: "{note}", cornerRadius: 2}"#)
    #expect(try check("long", editing: edit).outcome == .passed)
    #expect(try check("long", .failed).isRecorded)
    #expect(
      try check("long", editing: edit).findings.map(\.sentence) == ["feed: fill corner radius 0 → 2 in cell 1000 \"z\""]
    )
  }
}
