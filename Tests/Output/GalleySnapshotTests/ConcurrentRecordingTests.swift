import GalleySupport
import GalleyTestSupport
import Testing

@testable import GalleySnapshot

struct ConcurrentRecordingTests {
  /// Each writer has a folder object and a gate of its own, as separate processes do.
  @Test func writersAtOnceLeaveATextWithItsOwnPicture() throws {
    let folder = try TemporaryFolder()
    let name = SnapshotName(path: ["a"])
    let screen = try describe(tinySpec)
    let versions = (0..<4).map { (number: UInt8) in
      let picture = Baseline.Picture(digest: Digest([number]).description, scale: nil, renderer: "1")
      return (text: Array(Baseline(screen: screen, libraries: [], picture: picture).text.utf8), picture: [number])
    }
    for _ in 0..<25 {
      _ = try Batch.map(versions, jobs: versions.count) {
        try BaselineFolder(folder.root, gate: FileGate()).write(name, text: $0.text, picture: $0.picture)
      }
      let stored = try (text: folder.bytes("a.txt"), picture: folder.bytes("a.png"))
      try #require(versions.contains { $0 == stored })
      #expect(folder.files() == ["a.png", "a.txt"])
    }
  }
}
