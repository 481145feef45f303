import Foundation

/// Copies files of one commit out of a repository. It has an index of its own, so the repository is only read.
struct GitCheckout {
  /// Where the files go. It ends in a slash.
  let root: String
  private let repository: String
  private let scratch: String
  /// The commit's files that have not been copied yet.
  private var remaining: [String] = []

  init(of revision: String, in repository: String, into folder: String) throws {
    (self.repository, scratch, root) = (repository, folder, folder + "/files/")
    // The copy is a project of its own, so a spec in it reads what it could at the time, and nothing else.
    try FileManager.default.createDirectory(atPath: root + ".git", withIntermediateDirectories: true)
    let commit = try git(["rev-parse", "--verify", "--quiet", "--end-of-options", revision + "^{commit}"]) {
      $0.isEmpty ? "git knows no revision '\(revision)'" : $0
    }
    try git(["read-tree", commit.trimmingCharacters(in: .newlines)])
    remaining = try git(["ls-files", "-z"]).split(separator: "\0").map(String.init)
  }

  /// Copies the files at or below `paths`, which count from the repository. Returns whether any was still to copy.
  mutating func copy(_ paths: [String]) throws -> Bool {
    let (files, folders) = (Set(paths), Set(paths.map { $0.isEmpty || $0.hasSuffix("/") ? $0 : $0 + "/" }))
    let chosen = remaining.partition { file in
      files.contains(file) || folders.contains("")
        || file.indices.contains { file[$0] == "/" && folders.contains(String(file[...$0])) }
    }
    guard chosen < remaining.count else { return false }
    try git(
      ["checkout-index", "--force", "-z", "--stdin", "--prefix=" + root],
      input: remaining[chosen...].joined(separator: "\0"))
    remaining.removeSubrange(chosen...)
    return true
  }

  /// Runs git and returns its output. `explain` words a failure, given git's own message.
  @discardableResult
  private func git(_ arguments: [String], input: String = "", explain: (String) -> String = { $0 }) throws -> String {
    func file(_ name: String, holding text: String = "") throws -> FileHandle {
      let url = URL(fileURLWithPath: "\(scratch)/\(name)")
      try Data(text.utf8).write(to: url)
      return try FileHandle(forUpdating: url)
    }
    func text(of name: String) -> String {
      String(decoding: FileManager.default.contents(atPath: "\(scratch)/\(name)") ?? Data(), as: UTF8.self)
    }
    let process = Process()
    process.executableURL = URL(fileURLWithPath: "/usr/bin/env")
    process.arguments = ["git", "-C", repository, "-c", "core.splitIndex=false"] + arguments
    process.environment = ProcessInfo.processInfo.environment.merging(["GIT_INDEX_FILE": scratch + "/index"]) { $1 }
    process.standardInput = try file("input", holding: input)
    (process.standardOutput, process.standardError) = (try file("output"), try file("errors"))
    let finished = DispatchSemaphore(value: 0)
    process.terminationHandler = { _ in finished.signal() }
    try process.run()
    finished.wait()
    guard process.terminationStatus == 0 else {
      let message = explain(text(of: "errors").trimmingCharacters(in: .whitespacesAndNewlines))
      throw GalleyError("cannot read the earlier version: \(message)")
    }
    return text(of: "output")
  }
}
