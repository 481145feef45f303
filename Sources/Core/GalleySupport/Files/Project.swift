/// The folders that a spec may read: the git repository that holds it, or else the working folder and its own.
package struct Project: Sendable {
  /// The spec's folder, with links followed.
  package let specFolder: String
  package let repository: String?
  private let roots: [String]

  package init(specPath: String) {
    let folder = specPath.parentPath.expectedRealPath
    self.init(around: folder, otherwise: [folder])
  }

  /// The repository that holds `folder`, or else the working folder and `folders`.
  private init(around folder: String, otherwise folders: [String]) {
    specFolder = folder
    repository = folder.pathAndAncestors.first { Files.exists($0.appendingPath(".git")) }
    roots = repository.map { [$0] } ?? (folders + [""]).map(\.expectedRealPath)
  }

  /// The first link on the way to `path` that lies in a project and leads out of it, as `path` spells it. `folders`
  /// count as the project where there is no repository.
  static func linkLeadingOut(onTheWayTo path: String, folders: [String]) -> String? {
    guard !AtomicFile.isDescriptor(path) else { return nil }
    var step = path.hasPrefix("/") ? "/" : ""
    for name in path.pathComponents {
      let parent = step
      step = step.appendingPath(name)
      guard Files.destination(ofLink: step) != nil else { continue }
      let home = parent.expectedRealPath
      // A folder that is reached through the link cannot vouch for it.
      let others = folders.filter { !$0.pathComponents.starts(with: step.pathComponents) }
      let project = Project(around: home, otherwise: others)
      if project.contains(home), !project.contains(step.expectedRealPath) { return step }
    }
    return nil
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
