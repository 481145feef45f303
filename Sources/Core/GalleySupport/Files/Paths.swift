import Foundation

/// The few things that Galley does with paths, on their text alone unless said otherwise.
extension String {
  package var lastPathComponent: String { split(separator: "/").last.map(String.init) ?? self }

  /// The extension in small letters, without its dot.
  package var pathExtension: String {
    let name = lastPathComponent
    return name.lastIndex(of: ".").map { name[$0...].dropFirst().lowercased() } ?? ""
  }

  /// The last component without its extension.
  package var pathStem: String {
    let name = lastPathComponent
    return name.lastIndex(of: ".").map { String(name[..<$0]) } ?? name
  }

  /// The folder that holds this path; empty for the working folder.
  package var parentPath: String {
    guard let slash = utf8.lastIndex(of: UInt8(ascii: "/")) else { return "" }
    return slash == startIndex ? "/" : String(self[..<slash])
  }

  package func appendingPath(_ path: String) -> String {
    guard !isEmpty, !path.hasPrefix("/") else { return path }
    return (hasSuffix("/") ? self : self + "/") + path
  }

  /// This absolute path and each folder above it, nearest first.
  package var pathAndAncestors: [String] {
    Array(sequence(first: self) { $0 == "/" || $0.isEmpty ? nil : $0.parentPath })
  }

  /// The absolute path on disk with every link followed, if something is there.
  package var realPath: String? {
    guard let resolved = realpath(isEmpty ? "." : self, nil) else { return nil }
    defer { free(resolved) }
    return String(cString: resolved)
  }

  /// The absolute path that this would be: real as far as it exists.
  package var expectedRealPath: String {
    let absolute = FileManager.default.currentDirectoryPath.appendingPath(self)
    for ancestor in absolute.pathAndAncestors {
      guard let real = ancestor.realPath else { continue }
      let rest = absolute.utf8.dropFirst(ancestor.utf8.count).split(separator: UInt8(ascii: "/"))
      return rest.map { String(decoding: $0, as: UTF8.self) }.reduce(real) { path, name in
        name == ".." ? path.parentPath : name == "." ? path : path.appendingPath(name)
      }
    }
    return absolute
  }

  /// Orders names as a file browser does, `2.jpg` before `10.jpg`, and the same in every locale.
  package var naturalSortKey: String {
    var (key, digits) = ("", "")
    for character in lowercased() + "\0" {
      if character.isASCII, character.isNumber {
        digits.append(character)
        continue
      }
      if !digits.isEmpty { key += String(repeating: "0", count: Swift.max(0, 20 - digits.count)) + digits }
      key.append(character)
      digits = ""
    }
    return key + self
  }
}
