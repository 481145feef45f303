import Foundation

/// Reading, listing and removing files, with errors in Galley's words.
package enum Files {
  private static let sizeLimit = 512 << 20

  /// The bytes of a regular file; `nil` if there is nothing at `path`.
  package static func read(_ path: String) throws -> [UInt8]? {
    let descriptor = open(path, O_RDONLY | O_CLOEXEC | O_NONBLOCK)
    guard descriptor >= 0 else {
      if errno == ENOENT { return nil }
      throw failure("read", path)
    }
    defer { close(descriptor) }
    var status = stat()
    guard fstat(descriptor, &status) == 0, status.st_mode & S_IFMT == S_IFREG else {
      throw GalleyError("cannot read \(path): it is not a regular file")
    }
    let size = Int(status.st_size)
    guard size <= sizeLimit else {
      throw GalleyError("cannot read \(path): it is over the limit of \(sizeLimit >> 20) MB")
    }
    return try [UInt8](unsafeUninitializedCapacity: size) { buffer, count in
      while count < size {
        let length = pread(descriptor, buffer.baseAddress?.advanced(by: count), size - count, off_t(count))
        if length == 0 { break }
        if length < 0, errno != EINTR { throw failure("read", path) }
        count += max(length, 0)
      }
    }
  }

  /// Adds to the end of a file that others write to as well.
  package static func append(_ text: String, to path: String) throws {
    try AtomicFile.write((read(path) ?? []) + text.utf8, to: path)
  }

  /// Whether two paths lead to one file or folder.
  package static func isSame(_ first: String, _ second: String) -> Bool {
    var (a, b) = (stat(), stat())
    return stat(first, &a) == 0 && stat(second, &b) == 0 && a.st_ino == b.st_ino && a.st_dev == b.st_dev
  }

  /// Throws if writing `output` would replace one of `inputs`.
  package static func checkIsNone(of inputs: [String], output: String) throws {
    guard exists(output), inputs.contains(where: { isSame($0, output) }) else { return }
    throw GalleyError("\(output) is one of the files that are read, so it cannot be the output; name another")
  }

  /// Removes a file, if there is one.
  package static func remove(_ path: String) throws {
    guard unlink(path) == 0 || errno == ENOENT || errno == ENOTDIR || !exists(path) else {
      throw failure("remove", path)
    }
  }

  package static func move(_ path: String, to destination: String) throws {
    guard rename(path, destination) == 0 else { throw failure("write", destination) }
  }

  package static func exists(_ path: String) -> Bool { access(path, F_OK) == 0 }

  package static func isFolder(_ path: String) -> Bool {
    var status = stat()
    return stat(path, &status) == 0 && status.st_mode & S_IFMT == S_IFDIR
  }

  /// The paths of all that lies below `folder`, relative to it and sorted. Links are not followed.
  package static func list(_ folder: String) -> [String] {
    ((try? FileManager.default.subpathsOfDirectory(atPath: folder)) ?? []).sorted()
  }

  private static func failure(_ action: String, _ path: String) -> GalleyError {
    let reason = String(cString: strerror(errno))
    return GalleyError("cannot \(action) \(path): \(reason.prefix(1).lowercased() + reason.dropFirst())")
  }
}

extension String {
  /// The text before `suffix`, if it ends so.
  package func removing(suffix: String) -> String? {
    utf8.reversed().starts(with: suffix.utf8.reversed()) ? String(utf8.dropLast(suffix.utf8.count)) : nil
  }

  /// A path's folder, with its slash, and its last part.
  package var folderAndName: (folder: String, name: String) {
    let start = utf8.lastIndex(of: UInt8(ascii: "/")).map(utf8.index(after:)) ?? startIndex
    return (String(decoding: utf8[..<start], as: UTF8.self), String(decoding: utf8[start...], as: UTF8.self))
  }
}
