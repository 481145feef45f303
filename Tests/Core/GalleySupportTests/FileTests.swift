import Foundation
import GalleySupport
import GalleyTestSupport
import Testing

@Suite struct FileTests {
  @Test func writingMakesFoldersKeepsPermissionsAndLeavesNothingElse() throws {
    let folder = try TemporaryFolder()
    let path = folder.path("a/b/c.txt")
    try FileGate().write([1, 2, 3], to: path, as: .workingFile)
    chmod(path, 0o640)
    try FileGate().write([4], to: path, as: .workingFile)
    #expect(try folder.bytes("a/b/c.txt") == [4])
    #expect(folder.files() == ["a/b/c.txt"])
    #expect(try FileManager.default.attributesOfItem(atPath: path)[.posixPermissions] as? Int == 0o640)
  }

  @Test func aPlaceThatCannotTakeAFileIsNamedWithTheCause() throws {
    let folder = try TemporaryFolder(["file": "", "folder/file": ""])
    for (name, cause) in [("file/a.png", "not a directory"), ("folder", "is a directory")] {
      let error = #expect(throws: GalleyError.self) {
        try FileGate().write([1], to: folder.path(name), as: .workingFile)
      }
      #expect(error?.description == "error: cannot write \(folder.path(name)): \(cause)")
    }
  }

  @Test func aPipeIsWrittenToAndNotReplaced() throws {
    let folder = try TemporaryFolder()
    let path = folder.path("pipe")
    try #require(mkfifo(path, 0o600) == 0)
    let reader = FileHandle(fileDescriptor: open(path, O_RDONLY | O_NONBLOCK), closeOnDealloc: true)
    try FileGate().write([7, 8], to: path, as: .workingFile)
    #expect(try reader.read(upToCount: 2) == Data([7, 8]))
  }

  @Test func anOpenDescriptorIsWrittenAtItsPlace() throws {
    let folder = try TemporaryFolder(["log": "a"])
    let log = FileHandle(fileDescriptor: open(folder.path("log"), O_WRONLY | O_APPEND), closeOnDealloc: true)
    try withExtendedLifetime(log) {
      try FileGate().write(Array("b".utf8), to: "/dev/fd/\(log.fileDescriptor)", as: .workingFile)
    }
    #expect(try folder.read("log") == "ab")
  }

  /// The values are libxxhash's, for the bytes 0, 1, 2 and so on.
  @Test(arguments: [
    (UInt8(0), "ef46db3751d8e999"), (7, "14cc643f630c72d2"), (31, "c346d2b59b4d8ee1"), (32, "cbf59c5116ff32b4"),
    (109, "68d3618a8a395dc8"),
  ])
  func digestsAreXXH64(count: UInt8, expected: String) { #expect(Digest(Array(0..<count)).description == expected) }

  @Test func escapingCoversContentAndAttributes() {
    #expect("<a href=\"x\">'&\u{0}é".xmlEscaped == "&lt;a href=&quot;x&quot;&gt;&#39;&amp;\u{fffd}é")
  }
}
