import Foundation

/// The repository that the tests were built from.
package enum Checkout {
  package static let root: String =
    URL(fileURLWithPath: #filePath).resolvingSymlinksInPath()
    .deletingLastPathComponent().deletingLastPathComponent().deletingLastPathComponent().path

  /// The full path of something in the repository: `Checkout.path("Specs/discover.yaml")`.
  package static func path(_ relative: String) -> String { "\(root)/\(relative)" }

  /// The text of a file in the repository.
  package static func read(_ relative: String) throws -> String {
    try String(contentsOfFile: path(relative), encoding: .utf8)
  }
}
