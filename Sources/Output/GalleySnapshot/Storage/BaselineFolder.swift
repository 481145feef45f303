import Foundation
import GalleyLayout
import GalleyRender
import GalleySupport
import Synchronization

/// A folder of baselines: for each name `NAME.txt`, and usually `NAME.png`. Any thread or process may use it.
///
/// Two files cannot be replaced at once, so the text decides. A new picture waits under a hidden name until the text
/// that states its digest is in place, and a reader who finds that text looks for the picture there too. Writers
/// take turns, so that one's text cannot end up with another's picture.
package final class BaselineFolder: Sendable {
  /// What the folder held when it was first asked about.
  private struct Survey {
    var hasPictures: Bool
    var usualPicture: BaselinePicture
    /// The paths of its folders and baselines, by their caseless form.
    var spellings: [String: String]
  }

  package let path: String
  private let gate: FileGate
  private let beforeChange: @Sendable () throws -> Void
  private let survey = Mutex<Survey?>(nil)

  /// `beforeChange` is called before a baseline is written or removed, and may refuse it.
  package init(_ path: String, gate: FileGate, beforeChange: @escaping @Sendable () throws -> Void = {}) {
    self.path = path.count > 1 ? path.removing(suffix: "/") ?? path : path
    self.gate = gate
    self.beforeChange = beforeChange
  }

  package func textPath(_ name: SnapshotName) -> String { "\(path)/\(name).txt" }
  package func picturePath(_ name: SnapshotName) -> String { "\(path)/\(name).png" }

  private func waitingPath(_ name: SnapshotName) -> String {
    let (folder, file) = picturePath(name).folderAndName
    return "\(folder).\(file).new"
  }

  // MARK: Reading

  /// `nil` if there is no such baseline.
  func baseline(_ name: SnapshotName) throws -> Result<Baseline, Damage>? {
    try gate.read(textPath(name)).map { bytes in Result { () throws(Damage) in try Baseline(parsing: bytes) } }
  }

  /// The bytes of a baseline's picture, and whether they are those that were recorded. `nil` if it has none.
  func picture(_ name: SnapshotName, recorded digest: String) throws -> (bytes: [UInt8], isAsRecorded: Bool)? {
    let bytes = try gate.read(picturePath(name))
    if let bytes, Digest(bytes).description == digest { return (bytes, true) }
    if let waiting = try gate.read(waitingPath(name)), Digest(waiting).description == digest { return (waiting, true) }
    return bytes.map { ($0, false) }
  }

  /// Whether any baseline has a picture. A team whose folder has none keeps the text alone.
  var hasPictures: Bool { surveyed { $0.hasPictures } }

  /// The kind of picture that the folder's first baseline has, which new ones follow.
  var usualPicture: BaselinePicture { surveyed { $0.usualPicture } }

  /// The names of its baselines, sound or not, besides `known`. Other files are no concern of Galley's.
  package func names(except known: Set<SnapshotName>) throws -> [SnapshotName] {
    try Self.textNames(among: gate.list(path)).filter { name in
      guard !known.contains(name) else { return false }
      let text = try StoredText(at: textPath(name), gate)
      return text == .baseline || (text == .remnant && Files.exists(picturePath(name)))
    }
  }

  /// Throws if a link would lead the reading of a baseline out of the project.
  package func checkCanRead(_ name: SnapshotName) throws {
    for file in [textPath(name), picturePath(name), waitingPath(name)] { try gate.checkCanRead(file) }
  }

  // MARK: Writing

  /// Throws unless a baseline may be recorded with `picture`, or for `nil` with the kind that it would be given.
  package func checkCanRecord(_ name: SnapshotName, picture: BaselinePicture?, followsFolder: Bool) throws {
    let kind = picture ?? (try? baseline(name)?.get())?.pictureKind ?? (followsFolder ? usualPicture : .full)
    try checkCanWrite(name, withPicture: kind != .textOnly)
  }

  /// Throws unless the files that writing or removing a baseline would touch are that baseline's own.
  package func checkCanWrite(_ name: SnapshotName, withPicture: Bool) throws {
    try gate.checkCanWrite(inFolder: textPath(name).parentPath)
    try gate.checkCanWrite(textPath(name), as: .baselineText)
    guard try withPicture || ownsPicture(name) else { return }
    try gate.checkCanWrite(picturePath(name), as: pictureKind(name))
  }

  /// Replaces a baseline. Whenever the process dies, the baseline is the old one or the new.
  package func write(_ name: SnapshotName, text: [UInt8], picture: [UInt8]?) throws {
    try beforeChange()
    try claim(name)
    try gate.locking(path) {
      try finishReplacement(name)
      try checkCanWrite(name, withPicture: picture != nil)
      do {
        if let picture, try gate.read(picturePath(name)) != picture {
          try gate.write(picture, to: waitingPath(name), as: .ownRecord)
        } else if picture == nil, try ownsPicture(name) {
          // Beside a text that states no picture, it would pass for the user's own.
          try gate.move(picturePath(name), to: waitingPath(name), as: .ownRecord)
        }
        try gate.write(text, to: textPath(name), as: .baselineText)
      } catch {
        try? finishReplacement(name)
        throw error
      }
      guard Files.isTaken(waitingPath(name)) else { return }
      if picture == nil {
        try gate.remove(waitingPath(name), as: .ownRecord)
      } else {
        // The text was just written, and the picture that goes was found to be the baseline's before that.
        try gate.move(waitingPath(name), to: picturePath(name), as: .workingFile)
      }
    }
  }

  /// Finishes or undoes a replacement that was cut off.
  func tidy(_ name: SnapshotName) throws {
    guard Files.isTaken(waitingPath(name)) else { return }
    try beforeChange()
    try gate.locking(path) { try finishReplacement(name) }
  }

  /// Removes a baseline, and the folders that this leaves empty.
  package func remove(_ name: SnapshotName) throws {
    try beforeChange()
    try gate.locking(path) {
      try gate.remove(waitingPath(name), as: .ownRecord)
      if try ownsPicture(name) { try gate.remove(picturePath(name), as: pictureKind(name)) }
      try gate.remove(textPath(name), as: .baselineText)
      var folder = name.description.folderAndName.folder
      while !folder.isEmpty, gate.removeEmptyFolder("\(path)/\(folder)") {
        folder = String(folder.dropLast()).folderAndName.folder
      }
    }
  }

  private func finishReplacement(_ name: SnapshotName) throws {
    guard let waiting = try gate.read(waitingPath(name)) else { return }
    if (try? baseline(name)?.get())?.picture?.digest == Digest(waiting).description {
      try gate.move(waitingPath(name), to: picturePath(name), as: pictureKind(name))
    } else {
      try gate.remove(waitingPath(name), as: .ownRecord)
    }
  }

  private func pictureKind(_ name: SnapshotName) -> FileKind { .baselinePicture(of: textPath(name)) }

  /// Whether there is a PNG of this name, and it is the baseline's.
  private func ownsPicture(_ name: SnapshotName) throws -> Bool {
    try Files.isTaken(picturePath(name)) && Baseline.hasPicture(at: textPath(name), gate)
  }

  /// Refuses a name that a Mac could not tell from one that is there.
  private func claim(_ name: SnapshotName) throws {
    let paths = Self.paths(to: name)
    let rival: String? = surveyed { survey in
      let rival = paths.compactMap { path in
        survey.spellings[path.caseless].flatMap { $0 == path.description ? nil : $0 }
      }.first
      if rival == nil { for path in paths { survey.spellings[path.caseless] = path.description } }
      return rival
    }
    guard let rival, !Files.exists(textPath(name)) else { return }
    throw GalleyError(
      "cannot record \(name): \(path)/\(rival) differs from it only in letter case; rename or delete that first")
  }

  // MARK: The survey

  private func surveyed<Value: Sendable>(_ body: (inout Survey) -> Value) -> Value {
    survey.withLock { stored in
      var survey = stored.take() ?? makeSurvey()
      defer { stored = survey }
      return body(&survey)
    }
  }

  private func makeSurvey() -> Survey {
    let names = Self.textNames(among: (try? gate.list(path)) ?? [])
    let hasPictures = names.contains { Files.exists(picturePath($0)) || Files.exists(waitingPath($0)) }
    let first = names.lazy.compactMap { try? self.baseline($0)?.get() }.first
    let spellings = names.flatMap(Self.paths).map { ($0.caseless, $0.description) }
    return Survey(
      hasPictures: hasPictures, usualPicture: first.map { hasPictures ? $0.pictureKind : .textOnly } ?? .full,
      spellings: Dictionary(spellings) { first, _ in first })
  }

  private static func textNames(among files: [String]) -> [SnapshotName] {
    files.compactMap { $0.removing(suffix: ".txt").flatMap(SnapshotName.init(validating:)) }
  }

  /// The folders that lead to a baseline, and its text.
  private static func paths(to name: SnapshotName) -> [SnapshotName] {
    let parts = "\(name).txt".split(separator: "/")
    return parts.indices.compactMap { SnapshotName(validating: parts[...$0].joined(separator: "/")) }
  }
}

extension Baseline {
  var pictureKind: BaselinePicture { picture.map { $0.scale.map(BaselinePicture.scale) ?? .full } ?? .textOnly }
}
