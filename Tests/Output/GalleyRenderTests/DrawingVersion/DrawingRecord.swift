import Foundation

/// The digests of the reference scenes' pixels, with the drawing version, libraries and fonts that gave them.
struct DrawingRecord: Codable, Equatable {
  var drawingVersion: Int
  /// The version of each library and the digest of each font file, by name.
  var environment: [String: String]
  var digests: [String: String]

  /// The scenes that both have, with other pixels.
  func changedScenes(in other: DrawingRecord) -> [String] {
    digests.keys.filter { other.digests[$0] != nil && other.digests[$0] != digests[$0] }.sorted()
  }

  /// Why the pixels of `other` say nothing about the drawing code; empty if they do.
  func environmentChanges(in other: DrawingRecord) -> [String] {
    environment.keys.sorted().filter { environment[$0] != other.environment[$0] }.map {
      "\($0) is \(other.environment[$0] ?? "missing"), not \(environment[$0] ?? "")"
    }
  }

  /// Why `new` may not take this record's place. Under one version, scenes can only be added.
  func objection(toReplacingWith new: DrawingRecord) -> String? {
    if new.drawingVersion > drawingVersion { return nil }
    if new.drawingVersion < drawingVersion { return "Renderer.drawingVersion cannot go down" }
    let lost = digests.keys.filter { new.digests[$0] == nil }.sorted()
    let changes = environmentChanges(in: new) + changedScenes(in: new).map { "\($0) has other pixels" }
    let reasons = changes + lost.map { "\($0) is gone" }
    guard !reasons.isEmpty else { return nil }
    return "raise Renderer.drawingVersion first, since " + reasons.joined(separator: "; ")
  }
}
