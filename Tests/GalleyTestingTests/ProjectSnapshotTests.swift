import GalleyTestSupport
import GalleyTesting
import Testing

/// After a change that is meant, look at the pictures that the failure names, then run `make snapshots`.
struct ProjectSnapshotTests {
  @Test func everySpecMatchesItsBaseline() {
    assertSnapshots(ofSpecsIn: "Specs", record: .never)
  }

  @Test func noBaselineIsObsolete() throws {
    var options = SnapshotOptions()
    options.project = Checkout.root
    #expect(try Galley().pruneSnapshots(["Specs"], options: options, dryRun: true).isEmpty)
  }

  @Test func theBaselinesStaySmall() throws {
    let copy = try TemporaryFolder()
    try copy.copyFromCheckout("Snapshots")
    #expect(try copy.files().map { try copy.bytes($0).count }.reduce(0, +) < 3_000_000)
  }
}
