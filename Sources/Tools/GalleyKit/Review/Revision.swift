import Foundation
import GalleySnapshot
import GalleySupport

/// Specs as they were at a git revision, copied with the files that they name into a temporary folder.
struct Revision: Sendable {
  let name: String
  private let folder: String
  /// By the spec's path today.
  private var specs: [String: (document: Result<SpecDocument, any Error>, root: String)] = [:]

  /// The specs that the folders under review held at the revision and hold no longer, from their repositories.
  private(set) var removedSpecs: [String] = []

  /// How deep the includes of includes are followed.
  private static let depthLimit = 32

  init(_ name: String, of paths: [String], selection: ScreenSelection) throws {
    self.name = name
    let temporary = FileManager.default.temporaryDirectory.resolvingSymlinksInPath()
    folder = temporary.appendingPathComponent("galley-\(UUID().uuidString)").path
    do {
      for (index, (repository, paths)) in try Self.repositories(of: paths).enumerated() {
        var checkout = try GitCheckout(of: name, in: repository, into: "\(folder)/\(index)")
        try read(paths, of: repository, from: &checkout, selection: selection)
        try findRemovedSpecs(in: selection.paths.filter(Files.isFolder), of: repository, from: &checkout)
      }
    } catch {
      remove()
      throw error
    }
  }

  /// A spec at the revision, and the folder that stands for its repository; `nil` if it was not there.
  func spec(_ path: String) -> (document: Result<SpecDocument, any Error>, root: String)? { specs[path] }

  func remove() { try? FileManager.default.removeItem(atPath: folder) }

  /// Copies the specs' folders and pinned fonts, and then whatever else the specs turn out to name.
  private mutating func read(
    _ paths: [String], of repository: String, from checkout: inout GitCheckout, selection: ScreenSelection
  ) throws {
    let inside = paths.map { String(Self.realPath($0).dropFirst(repository.count)) }
    let folders = inside.map { Self.folders(above: $0) }
    var wanted = folders.compactMap(\.first) + folders.joined().map { $0 + "_fonts" }
    for _ in 0..<Self.depthLimit {
      guard try checkout.copy(wanted) else { return }
      wanted = []
      for (path, inside) in zip(paths, inside) where FileManager.default.fileExists(atPath: checkout.root + inside) {
        let document = Result { try SpecDocument(path: checkout.root + inside, allowOutside: selection.allowOutside) }
        specs[path] = (document, checkout.root)
        let named = (try? document.get()).map { selection.files(readBy: $0, purpose: .page) } ?? []
        wanted += named.compactMap { $0.firstRange(of: checkout.root).map($0.suffix(after:)) }
      }
    }
  }

  private mutating func findRemovedSpecs(in folders: [String], of repository: String, from checkout: inout GitCheckout)
    throws
  {
    let inside = folders.map { Self.realPath($0) + "/" }.filter { $0.hasPrefix(repository) }
      .map { String($0.dropFirst(repository.count)) }
    _ = try checkout.copy(inside)
    let root = checkout.root
    removedSpecs += SpecFile.search(inside.map { root + $0 }).files.map { String($0.path.dropFirst(root.count)) }
      .filter { !Files.exists(repository + $0) }
  }

  /// The paths by their repositories, each of which ends in a slash.
  private static func repositories(of paths: [String]) throws -> [(String, [String])] {
    let found: [(repository: String, path: String)] = try paths.map { path in
      let repository = folders(above: realPath(path)).first { FileManager.default.fileExists(atPath: $0 + ".git") }
      guard let repository, !repository.isEmpty else {
        throw GalleyError(
          "there is no revision to compare with, as the spec is in no git repository", at: FilePosition(file: path))
      }
      return (repository, path)
    }
    return found.grouped(by: \.repository).map { ($0, $1.map(\.path)) }
  }

  private static func realPath(_ path: String) -> String { URL(fileURLWithPath: path).resolvingSymlinksInPath().path }

  /// `a/b/`, `a/` and the empty path, for `a/b/c`.
  private static func folders(above path: String) -> [String] {
    path.indices.reversed().filter { path[$0] == "/" }.map { String(path[...$0]) } + [""]
  }
}

extension String {
  fileprivate func suffix(after range: Range<Index>) -> String { String(self[range.upperBound...]) }
}
