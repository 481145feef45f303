import Foundation
import GalleyKit
import GalleyTestSupport
import Testing

/// Holds Galley to positions measured from real UIKit. Tests/Recordings/README.md describes the files.
struct RecordingTests {
  private static let folder = "Tests/Recordings"
  private static let names: [String] =
    ((try? FileManager.default.contentsOfDirectory(atPath: Checkout.path(folder))) ?? [])
    .filter { $0.hasSuffix(".yaml") }.sorted()
  private static let galley = Galley()

  @Test func thereAreRecordings() { #expect(Self.names.count > 60) }

  @Test(arguments: names) func matchesUIKit(name: String) throws {
    let text = try Checkout.read("\(Self.folder)/\(name)")
    let lines = text.split(separator: "\n").filter { $0.hasPrefix("#= ") }.map { $0.split(separator: " ").dropFirst() }
    let tolerance = try #require(lines.first?.last.flatMap { Double($0) })
    try #require(lines.count > 1)
    let elements = try Self.galley.frames(of: Spec(text: text, path: name).screen()).elements
    let frames = Dictionary(grouping: elements) { element in
      let id = element.id
      return "\(id.category.rawValue)\(id.kind.map { ":\($0)" } ?? "") \(id.section.map(String.init) ?? "_") \(id.item)"
    }
    let misses: [String] = lines.dropFirst().compactMap { words in
      let found = frames[words.prefix(3).joined(separator: " ")]?.map(\.screenFrame) ?? []
      let edges: [Double] = found.flatMap { [$0.x, $0.y, $0.maxX, $0.maxY] }
      let matches = zip(edges, words.dropFirst(3)).allSatisfy { edge, word in
        word == "_" || abs(edge - (Double(word) ?? .nan)) <= tolerance + 0.005
      }
      return found.count == 1 && matches ? nil : "UIKit has \(words.joined(separator: " ")), and Galley \(edges)"
    }
    #expect(misses == [])
  }
}
