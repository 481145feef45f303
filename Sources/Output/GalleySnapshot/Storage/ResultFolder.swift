import GalleyLayout
import GalleyRender
import GalleySupport

/// One flat folder that holds what failing snapshots leave behind, for a person to review and then accept.
package struct ResultFolder: Sendable {
  /// The files of one snapshot, by the ends of their names.
  package enum File: String, CaseIterable, Sendable {
    case expected = ".expected.png"
    case actual = ".actual.png"
    case diff = ".diff.png"
    /// The baseline's text that accepting would put in place.
    case text = ".actual.txt"
  }

  /// A baseline that is waiting to be accepted.
  package struct Candidate: Sendable {
    package var name: SnapshotName
    /// Its files' path, less their endings.
    fileprivate var stem: String
    fileprivate var gate: FileGate
  }

  package static let reportName = "index.html"

  package let path: String
  private let gate: FileGate

  package init(_ path: String, gate: FileGate) {
    self.path = path.count > 1 ? path.removing(suffix: "/") ?? path : path
    self.gate = gate
  }

  package func path(_ file: File, of name: SnapshotName) -> String { "\(path)/\(name.flat)\(file.rawValue)" }

  /// Replaces a snapshot's files. The text comes last, since it is what makes them a candidate.
  func write(_ files: [File: [UInt8]], of name: SnapshotName) throws {
    try clear(name)
    for file in File.allCases {
      if let bytes = files[file] { try gate.write(bytes, to: path(file, of: name), as: .workingFile) }
    }
  }

  package func clear(_ name: SnapshotName) throws {
    for file in File.allCases.reversed() { try gate.remove(path(file, of: name), as: .workingFile) }
  }

  /// Removes the files of every snapshot, and no others that are named like them.
  package func clear() throws {
    for candidate in try candidates() where candidate.textPath == path(.text, of: candidate.name) {
      if try gate.read(candidate.textPath)?.starts(with: Baseline.signature.utf8) == true { try clear(candidate.name) }
    }
  }

  /// Replaces a snapshot's files with those that `other` has of it.
  package func copy(_ name: SnapshotName, from other: ResultFolder) throws {
    var files: [File: [UInt8]] = [:]
    for file in File.allCases { files[file] = try gate.read(other.path(file, of: name)) }
    try write(files, of: name)
  }

  /// Writes the page that shows `run`. With `onlyFailing`, a run without failures removes the page instead.
  package func writeReport(of run: SnapshotRun, onlyFailing: Bool) throws {
    let page = "\(path)/\(Self.reportName)"
    if onlyFailing, run.failures.isEmpty { return try gate.remove(page, as: .page) }
    try gate.write(run.html(reading: gate), to: page, as: .page)
  }

  /// What waits here or in any folder below, as the downloads of several shards do.
  package func candidates() throws -> [Candidate] {
    try gate.list(path).compactMap { entry in
      guard let stem = entry.removing(suffix: File.text.rawValue),
        let name = SnapshotName(flat: stem.folderAndName.name)
      else { return nil }
      return Candidate(name: name, stem: "\(path)/\(stem)", gate: gate)
    }
  }
}

extension ResultFolder.Candidate {
  package var textPath: String { stem + ResultFolder.File.text.rawValue }

  /// The bytes of its baseline. Throws unless the text is sound, and the picture is the one that the text states.
  package func read() throws -> (text: [UInt8], picture: [UInt8]?) {
    let text = try gate.read(textPath) ?? []
    let baseline: Baseline
    do throws(Damage) {
      baseline = try Baseline(parsing: text)
    } catch {
      throw GalleyError("cannot accept \(name): \(textPath) \(error.reason)")
    }
    guard let digest = baseline.picture?.digest else { return (text, nil) }
    let picturePath = stem + ResultFolder.File.actual.rawValue
    guard let picture = try gate.read(picturePath) else {
      throw GalleyError("cannot accept \(name): \(picturePath) is missing")
    }
    guard Digest(picture).description == digest else {
      throw GalleyError("cannot accept \(name): \(picturePath) is not the picture that the test drew")
    }
    return (text, picture)
  }
}
