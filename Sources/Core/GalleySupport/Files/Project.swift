import Foundation

/// The folders that a spec may read: the git repository that holds it, or else the working folder and its own.
package struct Project: Sendable {
  /// The spec's folder, with links followed.
  package let specFolder: String
  package let repository: String?
  private let roots: [String]

  package init(specPath: String) {
    specFolder = specPath.parentPath.expectedRealPath
    repository = specFolder.pathAndAncestors.first { FileManager.default.fileExists(atPath: $0.appendingPath(".git")) }
    roots = repository.map { [$0] } ?? [specFolder, "".expectedRealPath]
  }

  /// Whether a path that has no links is the project's. Git's own folder, which can hold tokens, is not.
  package func contains(_ realPath: String) -> Bool {
    let components = realPath.utf8.split(separator: UInt8(ascii: "/")).map(Array.init)
    return roots.contains { root in
      let prefix = root.utf8.split(separator: UInt8(ascii: "/")).map(Array.init)
      return components.starts(with: prefix)
        && !components.dropFirst(prefix.count).contains { String(decoding: $0, as: UTF8.self).lowercased() == ".git" }
    }
  }
}
