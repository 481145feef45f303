import Foundation

/// A spec's file, and the name that its pictures and snapshots go by.
package struct SpecFile: Hashable, Sendable {
  /// The path, as the user would type it.
  package var path: String
  /// The path below the folder that was searched, or else the file's name, without the extension: `shop/home`.
  package var name: String

  static let extensions: Set<String> = ["yaml", "yml", "json"]

  /// A file that was named by itself.
  package init(path: String) { self.init(path: path, below: "") }

  private init(path: String, below folders: String) {
    let file = path.split(separator: "/").last ?? ""
    let stem = file.dropFirst().lastIndex(of: ".").map { file[..<$0] } ?? file
    (self.path, name) = (path, folders + stem)
  }

  /// The specs that `paths` name, each once, and an error for each path that gives none.
  ///
  /// In a folder, every `.yaml`, `.yml` and `.json` file is a spec, at any depth, in the order of their names. Names
  /// that start with `_` or `.` are left out, and so are links to folders.
  package static func search(_ paths: [String]) -> (files: [SpecFile], problems: [Diagnostic]) {
    var files: [SpecFile] = []
    var problems: [Diagnostic] = []
    for path in paths {
      var isFolder: ObjCBool = false
      if !FileManager.default.fileExists(atPath: path, isDirectory: &isFolder) {
        problems.append(.error("there is no such file or folder", at: FilePosition(file: path)))
      } else if isFolder.boolValue {
        let before = files.count + problems.count
        collect(in: path, below: "", files: &files, problems: &problems)
        if files.count + problems.count == before {
          problems.append(.error("\(path) holds no specs: .yaml, .yml or .json files whose names do not start with _"))
        }
      } else {
        files.append(SpecFile(path: path))
      }
    }
    var seen: Set<String> = []
    return (files.filter { seen.insert(URL(fileURLWithPath: $0.path).standardizedFileURL.path).inserted }, problems)
  }

  /// The specs that `paths` name. Throws if any path gives none.
  package static func find(_ paths: [String]) throws -> [SpecFile] {
    let (files, problems) = search(paths)
    guard problems.isEmpty else { throw GalleyError(problems) }
    return files
  }

  private static func collect(in folder: String, below: String, files: inout [SpecFile], problems: inout [Diagnostic]) {
    guard let entries = try? FileManager.default.contentsOfDirectory(atPath: folder) else {
      return problems.append(.error("cannot read the folder \(folder)"))
    }
    for entry in entries.sorted() where !entry.hasPrefix("_") && !entry.hasPrefix(".") {
      let path = folder == "." ? entry : folder + (folder.hasSuffix("/") ? "" : "/") + entry
      var status = stat()
      if lstat(path, &status) == 0, status.st_mode & S_IFMT == S_IFDIR {
        collect(in: path, below: "\(below)\(entry)/", files: &files, problems: &problems)
      } else if let dot = entry.lastIndex(of: "."), extensions.contains(entry[dot...].dropFirst().lowercased()) {
        files.append(SpecFile(path: path, below: below))
      }
    }
  }
}
