import Foundation
import GalleySupport
import GalleyTestSupport
import Testing

@Suite struct FileGateTests {
  /// A repository beside a folder that is not its own, with links that stay inside and links that lead out.
  private func linkedRepository() throws -> TemporaryFolder {
    let folder = try TemporaryFolder([
      "outside/note.txt": "private", "repo/.git/config": "token", "repo/art/note.txt": "mine",
    ])
    let links = [
      "file": "../outside/note.txt", "folder": "../outside", "missing": "../outside/new.txt", "git": ".git/config",
      "second": "file", "inner": "art",
    ]
    for (name, destination) in links {
      try FileManager.default.createSymbolicLink(atPath: folder.path("repo/\(name)"), withDestinationPath: destination)
    }
    return folder
  }

  @Test(arguments: ["file", "folder/note.txt", "missing", "git", "second", "art/../folder/note.txt"])
  func noLinkLeadsOutOfTheProject(name: String) throws {
    let folder = try linkedRepository()
    let path = folder.path("repo/\(name)")
    let gate = FileGate()
    #expect(throws: GalleyError.self) { try gate.read(path) }
    #expect(throws: GalleyError.self) { try gate.write("x", to: path, as: .workingFile) }
    #expect(throws: GalleyError.self) { try gate.append("x", to: path) }
    #expect(throws: GalleyError.self) { try gate.remove(path, as: .workingFile) }
    #expect(throws: GalleyError.self) { try FileGate(allowsOutside: true).write("x", to: path, as: .workingFile) }
    #expect(try folder.files(in: "outside") == ["note.txt"] && folder.read("outside/note.txt") == "private")
  }

  @Test func linksWithinTheProjectAndPlacesThatTheUserNamesAreOpen() throws {
    let folder = try linkedRepository()
    #expect(try FileGate().read(folder.path("repo/inner/note.txt")) == Array("mine".utf8))
    #expect(try FileGate().read(folder.path("repo/../outside/note.txt")) == Array("private".utf8))
    #expect(try FileGate(allowsOutside: true).read(folder.path("repo/file")) == Array("private".utf8))
  }

  @Test func anInputIsKnownUnderAnyOfItsNames() throws {
    let folder = try linkedRepository()
    let input = folder.path("repo/art/note.txt")
    let gate = FileGate { [input] }
    let error = #expect(throws: GalleyError.self) {
      try gate.write("x", to: folder.path("repo/inner/note.txt"), as: .workingFile)
    }
    #expect(error?.description.contains("is one of the files that are read") == true)
    #expect(try folder.read("repo/art/note.txt") == "mine")
  }

  @Test(arguments: ["new/../art/note.txt", "art/new/newer/../../note.txt", "new/../folder/a.txt", ".git/config"])
  func aFolderThatIsYetToBeMadeIsNoWayRound(name: String) throws {
    let folder = try linkedRepository()
    let before = folder.files()
    let gate = FileGate { [folder.path("repo/art/note.txt")] }
    #expect(throws: GalleyError.self) { try gate.write("x", to: folder.path("repo/\(name)"), as: .workingFile) }
    #expect(try folder.files() == before && folder.read("repo/art/note.txt") == "mine")
  }

  @Test func theInputsAreNotSoughtForANewFile() throws {
    let folder = try TemporaryFolder()
    let gate = FileGate {
      Issue.record("the inputs were asked for")
      return []
    }
    try gate.write("x", to: folder.path("new.png"), as: .picture)
    #expect(try folder.read("new.png") == "x")
  }

  @Test func eachKindReplacesOnlyWhatItMay() throws {
    let folder = try TemporaryFolder([
      "a.YAML": "", "rows.csv": "title", "old.png": "picture", "notes.md": "# Mine", "empty.md": "",
      "old.md": "## Galley: 1 snapshot passed", "Mine.swift": "import UIKit",
      "Old.swift": "import UIKit\n\n/// The collection view layout of the home screen.",
      "index.html": "<title>Home · Galley</title>",
      "home.txt": "galley snapshot 1\n", "home.png": "picture",
    ])
    func allows(_ name: String, _ kind: FileKind) -> Bool {
      (try? FileGate().checkCanWrite(folder.path(name), as: kind)) != nil
    }
    #expect(folder.files().filter { allows($0, .report) } == ["empty.md", "old.md"])
    #expect(folder.files().filter { allows($0, .exportedSwift) } == ["Old.swift", "empty.md"])
    #expect(allows("old.png", .picture) && !allows("home.png", .picture))
    #expect(!allows("index.html", .page) && !allows("notes.md", .newFile))
  }
}
