import Foundation
import GalleyKit
import GalleySupport
import GalleyTestSupport
import Synchronization
import Testing

@Suite struct BatchTests {
  @Test(arguments: [1, 2, 8]) func resultsComeInOrderAndWorkStaysNearTheReader(jobs: Int) {
    let furthest = Mutex(0)
    var (seen, lead): ([Int?], Int) = ([], 0)
    Batch.run(Array(0..<300), jobs: jobs) { number in
      furthest.withLock { $0 = max($0, number) }
      if number.isMultiple(of: 50) { Thread.sleep(forTimeInterval: 0.005) }
      guard number != 7 else { throw GalleyError("seven") }
      return number * 2
    } consume: { number, result in
      seen.append(try? result.get())
      lead = max(lead, furthest.withLock { $0 } - number)
    }
    #expect(seen == (0..<300).map { $0 == 7 ? nil : $0 * 2 })
    #expect(lead <= 4 * jobs)
  }

  @Test func aThrowingReaderStopsTheWork() {
    let started = Mutex(0)
    #expect(throws: GalleyError.self) {
      try Batch.run(Array(0..<10_000), jobs: 4) { _ in
        started.withLock { $0 += 1 }
      } consume: { _, _ in
        throw GalleyError("enough")
      }
    }
    #expect(started.withLock { $0 } <= 17)
  }

  @Test func mapThrowsEveryProblemInOrder() {
    let error = #expect(throws: GalleyError.self) {
      try Batch.map([1, 2, 3, 4], jobs: 2) { if $0.isMultiple(of: 2) { throw GalleyError("even \($0)") } }
    }
    #expect(error?.diagnostics.map(\.message) == ["even 2", "even 4"])
  }

  @Test func aFolderGivesItsSpecsInOrderAndEachOnce() throws {
    let names = [
      "b.yml", "a.yaml", "C.JSON", "shop/home.v2.yaml", "notes.txt", "_tokens.yaml", "_data/items.json", ".git/x.json",
      "shop/_parts/row.yaml",
    ]
    let folder = try TemporaryFolder(Dictionary(uniqueKeysWithValues: names.map { ("Specs/\($0)", "") }))
    try FileManager.default.createSymbolicLink(atPath: folder.path("Specs/loop"), withDestinationPath: ".")
    let paths = ["Specs/", "Specs/shop/../a.yaml", "Specs/_tokens.yaml"].map(folder.path)
    #expect(try SpecFile.find(paths, allowOutside: false).map(\.name) == ["C", "a", "b", "shop/home.v2", "_tokens"])
  }

  @Test func pathsThatGiveNoSpecAreErrors() throws {
    let folder = try TemporaryFolder(["empty/_only.yaml": "", "a.yaml": ""])
    let (files, problems) = SpecFile.search(["empty", "missing.yaml", "a.yaml"].map(folder.path), allowOutside: false)
    #expect(files.map(\.name) == ["a"])
    #expect(problems.map(\.severity) == [.error, .error])
  }
}
