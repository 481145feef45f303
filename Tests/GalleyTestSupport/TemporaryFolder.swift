import Foundation

/// An empty folder that is removed, with all that it holds, when the last reference to it goes.
package final class TemporaryFolder: Sendable {
  package let root: String

  /// Makes the folder, with text files by relative path.
  package init(_ files: [String: String] = [:]) throws {
    root = FileManager.default.temporaryDirectory.resolvingSymlinksInPath().path + "/galley-test-\(UUID().uuidString)"
    try FileManager.default.createDirectory(atPath: root, withIntermediateDirectories: true)
    for (name, text) in files { try write(text, to: name) }
  }

  deinit { try? FileManager.default.removeItem(atPath: root) }

  /// The full path of something in the folder.
  package func path(_ relative: String) -> String { "\(root)/\(relative)" }

  /// Writes a file, making its folders, and returns its full path.
  @discardableResult
  package func write(_ bytes: [UInt8], to relative: String) throws -> String {
    try makeParent(of: relative)
    try Data(bytes).write(to: URL(fileURLWithPath: path(relative)))
    return path(relative)
  }

  @discardableResult
  package func write(_ text: String, to relative: String) throws -> String { try write(Array(text.utf8), to: relative) }

  /// Copies a file or a folder of the repository to the same relative path here.
  package func copyFromCheckout(_ relative: String) throws {
    try makeParent(of: relative)
    try FileManager.default.copyItem(atPath: Checkout.path(relative), toPath: path(relative))
  }

  package func bytes(_ relative: String) throws -> [UInt8] {
    Array(try Data(contentsOf: URL(fileURLWithPath: path(relative))))
  }

  package func read(_ relative: String) throws -> String { String(decoding: try bytes(relative), as: UTF8.self) }

  package func exists(_ relative: String) -> Bool { FileManager.default.fileExists(atPath: path(relative)) }

  /// The files below a subfolder, at any depth, hidden ones too, relative to it and sorted.
  package func files(in relative: String = ".") -> [String] {
    let entries = (try? FileManager.default.subpathsOfDirectory(atPath: path(relative))) ?? []
    return entries.sorted().filter { entry in
      var isFolder: ObjCBool = false
      return FileManager.default.fileExists(atPath: path("\(relative)/\(entry)"), isDirectory: &isFolder)
        && !isFolder.boolValue
    }
  }

  private func makeParent(of relative: String) throws {
    let parent = URL(fileURLWithPath: path(relative)).deletingLastPathComponent()
    try FileManager.default.createDirectory(at: parent, withIntermediateDirectories: true)
  }
}
