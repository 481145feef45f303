import Foundation
import GalleySupport

/// Copies files of one commit out of a repository. It has an index of its own, so the repository is only read.
struct GitCheckout {
  /// Where the files go. It ends in a slash.
  let root: String
  /// Why the files of some submodules could not be copied.
  private(set) var problems: [String] = []

  /// It ends in a slash.
  private let repository: String
  private let scratch: ScratchFolder
  private let index: String
  /// The commit's files that have not been copied yet.
  private var remaining: [String] = []
  /// By path, the commit of each submodule that has not been asked for yet.
  private var submoduleCommits: [String: String] = [:]
  private var submodules: [String: GitCheckout] = [:]

  /// `root` is a folder of `scratch`.
  init(of revision: String, in repository: String, into root: String, of scratch: ScratchFolder) throws {
    self.repository = repository
    self.root = root
    self.scratch = scratch
    index = scratch.path.appendingPath("index-\(Digest(root))")
    try git(["read-tree", commit(named: revision)])
    var links: [String] = []
    // An entry is `MODE OBJECT STAGE`, a tab and the path.
    for entry in try git(["ls-files", "--stage", "-z"]).split(separator: "\0") {
      let path = String(entry.drop { $0 != "\t" }.dropFirst())
      let words = entry.split(separator: " ", maxSplits: 2)
      switch words[0] {
      case "120000": links.append(path)
      case "160000": submoduleCommits[path] = String(words[1])
      default: remaining.append(path)
      }
    }
    try copy(links: links)
  }

  /// Copies the files at or below `paths`, which count from the repository. Returns whether any was still to copy.
  mutating func copy(_ paths: [String]) throws -> Bool {
    let files = Set(paths)
    let folders = Set(paths.map { $0.isEmpty || $0.hasSuffix("/") ? $0 : $0 + "/" })
    func isWanted(_ file: String) -> Bool {
      files.contains(file) || folders.contains("")
        || file.indices.contains { file[$0] == "/" && folders.contains(String(file[...$0])) }
    }
    var hasCopied = false
    for submodule in (Array(submoduleCommits.keys) + submodules.keys).sorted() {
      let inside = paths.filter { $0.hasPrefix(submodule + "/") }.map { String($0.dropFirst(submodule.count + 1)) }
      if try copy(isWanted(submodule) ? [""] : inside, fromSubmodule: submodule) { hasCopied = true }
    }
    let chosen = remaining.partition(by: isWanted)
    guard chosen < remaining.count else { return hasCopied }
    try checkOut(remaining[chosen...])
    remaining.removeSubrange(chosen...)
    return true
  }

  /// A submodule that cannot be read stops only the screens that need it.
  private mutating func copy(_ paths: [String], fromSubmodule path: String) throws -> Bool {
    guard !paths.isEmpty else { return false }
    if let commit = submoduleCommits.removeValue(forKey: path) {
      submodules[path] = try? GitCheckout(of: commit, in: "\(repository)\(path)/", into: "\(root)\(path)/", of: scratch)
      guard submodules[path] != nil else {
        problems.append(
          "there is no submodule at \(path) that has the commit \(commit.prefix(7)); run 'git submodule update --init', and then "
            + "fetch that commit in it")
        return false
      }
      // Its links have arrived, and may lead the specs to further files.
      _ = try submodules[path]?.copy(paths)
      return true
    }
    return try submodules[path]?.copy(paths) ?? false
  }

  /// Every link is copied at once, so that a spec's paths lead through them to the files that it needs. One that
  /// names a place in the repository by its absolute path is turned to the copy of that place.
  private func copy(links: [String]) throws {
    guard !links.isEmpty else { return }
    try checkOut(links[...])
    for link in links {
      guard let destination = Files.destination(ofLink: root + link), destination.hasPrefix("/") else { continue }
      let place = destination.expectedRealPath + "/"
      guard place.hasPrefix(repository) else { continue }
      try scratch.redirect(link: root + link, to: root + place.dropFirst(repository.count).dropLast())
    }
  }

  private func checkOut(_ files: ArraySlice<String>) throws {
    try git(["checkout-index", "--force", "-z", "--stdin", "--prefix=" + root], input: files.joined(separator: "\0"))
  }

  // MARK: Git

  private func commit(named revision: String) throws -> String {
    func lookUp(_ name: String) throws -> ProgramRun {
      try run(["rev-parse", "--verify", "--quiet", "--end-of-options", name + "^{commit}"])
    }
    let found = try lookUp(revision)
    if found.status == 0 { return found.output.trimmingCharacters(in: .newlines) }
    guard found.errors.isEmpty else { throw Self.failure(found.errors) }
    var message = "git knows no revision '\(revision)'"
    if try lookUp("origin/" + revision).status == 0 {
      message += "; did you mean 'origin/\(revision)'?"
    } else if try run(["rev-parse", "--is-shallow-repository"]).output.hasPrefix("true") {
      message +=
        ", and this clone is shallow; run \"git fetch --unshallow origin '+refs/heads/*:refs/remotes/origin/*'\", or in "
        + "GitHub Actions check out with 'fetch-depth: 0', and name a branch as origin/BRANCH"
    }
    throw Self.failure(message)
  }

  /// Runs git and returns its output.
  @discardableResult
  private func git(_ arguments: [String], input: String = "") throws -> String {
    let result = try run(arguments, input: input)
    guard result.status == 0 else { throw Self.failure(result.errors) }
    return result.output
  }

  private func run(_ arguments: [String], input: String = "") throws -> ProgramRun {
    try ProgramRun(
      ["git", "-C", repository, "-c", "core.splitIndex=false"] + arguments, input: input,
      environment: ["GIT_INDEX_FILE": index])
  }

  private static func failure(_ message: String) -> GalleyError {
    GalleyError("cannot read the earlier version: \(message.trimmingCharacters(in: .whitespacesAndNewlines))")
  }
}
