import GalleySupport

/// What a baseline's text file holds: a screen, and how it was recorded.
package struct Baseline: Equatable, Sendable {
  /// The PNG that lies beside the text.
  package struct Picture: Equatable, Sendable {
    /// Of the file's bytes.
    package var digest: String
    /// Pixels to a point; `nil` for the device's own.
    package var scale: Double?
    /// The drawing version of the Galley that drew it.
    package var renderer: String
  }

  /// The version of the text that this release writes. Every later release must go on reading it.
  static let version = 2
  /// The first line, before the version.
  static let signature = FileKind.baselineSignature

  package var screen: ScreenDescription
  /// The versions of the libraries that measured and drew it, by name.
  var libraries: [Property<String>]
  /// `nil` in a baseline that is text alone.
  package var picture: Picture?
}

/// Why a baseline's file cannot be used.
package struct Damage: Error, Equatable, Sendable {
  /// What is wrong, to follow the file's name: `is cut short`.
  package var reason: String
  /// The line of a text file where it shows.
  package var line: Int?

  static let truncated = Damage(reason: "is truncated; restore it from git, or record it again")

  static let misplacedLine = Damage(reason: "is damaged: this line does not belong here")

  /// What version control may have left in place of any file.
  static func inCheckout(_ bytes: [UInt8]) -> Damage? {
    if bytes.isEmpty { return Damage(reason: "is truncated to nothing; restore it from git, or record it again") }
    if bytes.starts(with: "version https://git-lfs".utf8) {
      return Damage(
        reason: "is a Git LFS pointer, not the file itself; run 'git lfs pull', or check out with 'lfs: true'")
    }
    let markers = ["<<<<<<<", "=======", ">>>>>>>"].map(\.utf8)
    let lines = bytes.split(separator: UInt8(ascii: "\n"), omittingEmptySubsequences: false)
    guard let index = lines.firstIndex(where: { line in markers.contains { line.starts(with: $0) } }) else {
      return nil
    }
    return Damage(
      reason: "has an unresolved merge conflict; finish merging the specs, then record it again", line: index + 1)
  }
}
