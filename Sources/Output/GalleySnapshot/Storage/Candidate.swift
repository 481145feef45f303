import GalleySupport

/// A failure that a report shows, whose files can become a baseline.
package struct Candidate: Sendable {
  package let name: SnapshotName
  /// The spec that it came from, as the run named it.
  package let spec: String?
  /// The folder of baselines that it was compared with; `nil` for the usual one.
  package let baselines: String?
  private let textDigest: String
  private let folder: ResultFolder

  init(_ result: SnapshotResult, textDigest: String, baselines: String?, in folder: ResultFolder) {
    name = result.key
    spec = result.position?.file
    self.textDigest = textDigest
    self.baselines = baselines
    self.folder = folder
  }

  package var textPath: String { folder.path(.text, of: name) }

  /// The bytes of its baseline. Throws unless they are sound, and are those that the report shows.
  package func read() throws -> (text: [UInt8], picture: [UInt8]?) {
    guard let text = try folder.gate.read(textPath) else { throw refusal("\(textPath) is missing") }
    let baseline: Baseline
    do throws(Damage) {
      baseline = try Baseline(parsing: text)
    } catch {
      throw refusal("\(textPath) \(error.reason)")
    }
    guard Digest(text).description == textDigest else {
      throw refusal("\(textPath) is not the one that \(folder.reportPath) shows; run the test again")
    }
    guard let digest = baseline.picture?.digest else { return (text, nil) }
    let picturePath = folder.path(.actual, of: name)
    guard let picture = try folder.gate.read(picturePath) else { throw refusal("\(picturePath) is missing") }
    guard Digest(picture).description == digest else {
      throw refusal("\(picturePath) is not the picture that the test drew")
    }
    return (text, picture)
  }

  private func refusal(_ reason: String) -> GalleyError { GalleyError("cannot accept \(name): \(reason)") }
}
