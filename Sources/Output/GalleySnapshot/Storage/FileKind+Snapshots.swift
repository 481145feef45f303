import GalleySupport

extension FileKind {
  /// A baseline's `NAME.txt`, or the `NAME.actual.txt` that may become one.
  static let baselineText = FileKind { path, gate in
    try StoredText(at: path, gate) == .foreign ? "is not a baseline, \(isKept)" : nil
  }

  /// The PNG of the baseline whose text is at `textPath`.
  static func baselinePicture(of textPath: String) -> FileKind {
    FileKind { _, gate in
      try Baseline.hasPicture(at: textPath, gate) ? nil : "is not a baseline's picture, \(isKept)"
    }
  }

  /// A picture that a failure left, with its text at `textPath`.
  static func resultPicture(of textPath: String) -> FileKind {
    FileKind { _, gate in
      try StoredText(at: textPath, gate) == .baseline ? nil : "is not a picture that a snapshot test left, \(isKept)"
    }
  }

  private static let isKept = "and is left as it is; move or delete it, or name another folder"
}

extension Baseline {
  /// Whether the file is a baseline that has a picture. A damaged one cannot say, and usually has.
  static func hasPicture(at textPath: String, _ gate: FileGate) throws -> Bool {
    guard let bytes = try gate.read(textPath), StoredText(bytes) != .foreign else { return false }
    guard let baseline = try? Baseline(parsing: bytes) else { return true }
    return baseline.picture != nil
  }
}

/// Whose a text file is that lies where a baseline's would.
enum StoredText {
  /// It starts as a baseline does, whatever became of the rest.
  case baseline
  /// What version control or a full disk can leave of a baseline, and of any other file.
  case remnant
  /// A file of the user's own.
  case foreign

  init(_ bytes: [UInt8]) {
    let remnantStarts = ["version https://git-lfs", "<<<<<<< "]
    if Baseline.isBaseline(bytes) {
      self = .baseline
    } else if "\(Baseline.signature) ".utf8.starts(with: bytes) {
      self = .remnant
    } else {
      self = remnantStarts.contains { bytes.starts(with: $0.utf8) } ? .remnant : .foreign
    }
  }

  /// `nil` if there is no file.
  init?(at path: String, _ gate: FileGate) throws {
    guard !Files.isFolder(path), let start = try gate.read(path, upTo: 200) else { return nil }
    self.init(start)
  }
}
