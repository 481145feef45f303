import GalleySupport

/// One flat folder that holds what failing snapshots leave behind, for a person to review and then accept.
///
/// Several processes may use it at once. A snapshot's text is written first and removed last, because it is what
/// marks the pictures beside it as Galley's.
package struct ResultFolder: Sendable {
  /// The files of one snapshot, by the ends of their names.
  package enum File: String, CaseIterable, Codable, Sendable {
    case expected = ".expected.png"
    case actual = ".actual.png"
    case diff = ".diff.png"
    /// The screen scrolled to the changes that the other pictures do not show, one picture below another.
    case scrolled = ".scrolled.png"
    /// The baseline's text that accepting would put in place.
    case text = ".actual.txt"
  }

  package let path: String
  let gate: FileGate
  private let beforeChange: @Sendable () throws -> Void

  /// `beforeChange` is called before a snapshot's files are written or removed, and may refuse it.
  package init(_ path: String, gate: FileGate, beforeChange: @escaping @Sendable () throws -> Void = {}) {
    self.path = path.count > 1 ? path.removing(suffix: "/") ?? path : path
    self.gate = gate
    self.beforeChange = beforeChange
  }

  package func path(_ file: File, of name: SnapshotName) -> String { "\(path)/\(name.flat)\(file.rawValue)" }

  /// Replaces a snapshot's files.
  func write(_ files: [File: [UInt8]], of name: SnapshotName) throws {
    try beforeChange()
    try gate.locking(path) { try replaceFiles(of: name, with: files) }
  }

  /// Removes the files that a snapshot left, and no others that are named like them.
  package func clear(_ name: SnapshotName) throws {
    guard try holdsFiles(of: name) else { return }
    try beforeChange()
    try gate.locking(path) { try removeFiles(of: name) }
  }

  /// Throws unless the files of earlier failures may be removed.
  package func checkCanClear() throws {
    for name in try storedNames() { try checkCanWrite(name) }
  }

  /// Throws unless the files of these snapshots may be written.
  package func checkCanWrite(_ names: Set<SnapshotName>) throws {
    try gate.checkCanWrite(inFolder: path)
    for name in try listedNames() where names.contains(name) { try checkCanWrite(name) }
  }

  // MARK: With the folder's lock

  func replaceFiles(of name: SnapshotName, with files: [File: [UInt8]]) throws {
    try checkCanWriteFiles(of: name)
    try removeFiles(of: name)
    guard let text = files[.text] else { return }
    let textPath = path(.text, of: name)
    try gate.write(text, to: textPath, as: .baselineText)
    for (file, bytes) in files where file != .text {
      try gate.write(bytes, to: path(file, of: name), as: .resultPicture(of: textPath))
    }
  }

  func removeFiles(of name: SnapshotName) throws {
    guard try holdsFiles(of: name) else { return }
    let textPath = path(.text, of: name)
    for picture in picturePaths(of: name) { try gate.remove(picture, as: .resultPicture(of: textPath)) }
    try gate.remove(textPath, as: .baselineText)
  }

  /// The snapshots that have left files here.
  func storedNames() throws -> [SnapshotName] { try listedNames().filter(holdsFiles) }

  // MARK: Whose files they are

  /// Takes the lock, since another run may be halfway through removing the files.
  private func checkCanWrite(_ name: SnapshotName) throws {
    try gate.locking(path) { try checkCanWriteFiles(of: name) }
  }

  private func checkCanWriteFiles(of name: SnapshotName) throws {
    let textPath = path(.text, of: name)
    try gate.checkCanWrite(textPath, as: .baselineText)
    for picture in picturePaths(of: name) { try gate.checkCanWrite(picture, as: .resultPicture(of: textPath)) }
  }

  private func picturePaths(of name: SnapshotName) -> [String] {
    File.allCases.filter { $0 != .text }.map { path($0, of: name) }
  }

  private func holdsFiles(of name: SnapshotName) throws -> Bool {
    let textPath = path(.text, of: name)
    return try Files.isTaken(textPath) && StoredText(at: textPath, gate) == .baseline
  }

  /// The snapshots that the folder's files are named after, whoever made them.
  private func listedNames() throws -> [SnapshotName] {
    guard Files.isFolder(path) else { return [] }
    let stems = try gate.names(in: path).flatMap { entry in
      File.allCases.compactMap { entry.removing(suffix: $0.rawValue) }
    }
    return Set(stems.compactMap(SnapshotName.init(flat:))).sorted()
  }
}
