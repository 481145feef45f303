import Foundation

/// A new folder among the system's temporary ones, which is removed when the last reference to it goes.
package final class ScratchFolder: Sendable {
  /// With no links in it.
  package let path: String

  package init() throws {
    path = FileManager.default.temporaryDirectory.path.expectedRealPath.appendingPath("galley-\(UUID().uuidString)")
    // What is copied here is the user's own, and other users of the machine have no business with it.
    guard mkdir(path, 0o700) == 0 else { throw GalleyError("cannot make the folder \(path): \(Failure.system.reason)") }
  }

  deinit { try? FileManager.default.removeItem(atPath: path) }

  /// Makes a folder within, and returns its path.
  @discardableResult
  package func makeFolder(_ name: String) throws -> String {
    let folder = path.appendingPath(name)
    try FileManager.default.createDirectory(atPath: folder, withIntermediateDirectories: true)
    return folder
  }

  /// Points a link within at another place.
  package func redirect(link: String, to destination: String) throws {
    precondition(link.hasPrefix(path + "/"), "only a link of the scratch folder may be replaced")
    try Failure.reported(as: "make the link \(link)") {
      try Files.remove(link)
      try Files.link(link, to: destination)
    }
  }
}
