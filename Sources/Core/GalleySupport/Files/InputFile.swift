import Foundation

/// A regular file as it is at this moment. It differs once the file is saved again, so caches can be keyed by it.
///
/// It is for a picture or a font whose path a gate has already admitted, and for the system's fonts.
package struct InputFile: Hashable, Sendable {
  package static let sizeLimit = 512 << 20

  package let path: String
  package let size: Int
  private let inode: UInt64
  private let changeSecond, changeNanosecond: Int

  package init(_ path: String) throws {
    var status = stat()
    guard stat(path, &status) == 0 else { throw Failure.system }
    guard status.st_mode & S_IFMT != S_IFDIR else { throw Failure("it is a folder") }
    guard status.st_mode & S_IFMT == S_IFREG else { throw Failure("it is not a regular file") }
    guard status.st_size > 0 else { throw Failure("the file is empty") }
    guard status.st_size <= Self.sizeLimit else { throw Failure("it is over the limit of \(Self.sizeLimit >> 20) MB") }
    #if canImport(Darwin)
      let change = status.st_ctimespec
    #else
      let change = status.st_ctim
    #endif
    (self.path, size, inode) = (path, Int(status.st_size), UInt64(status.st_ino))
    (changeSecond, changeNanosecond) = (change.tv_sec, change.tv_nsec)
  }

  /// Lends the bytes without reading those that `body` does not look at.
  package func peek<Value>(_ body: (UnsafeRawBufferPointer) throws -> Value) throws -> Value {
    try opened { descriptor in
      guard lseek(descriptor, 0, SEEK_END) >= size else { throw Self.changed }
      guard let start = mmap(nil, size, PROT_READ, MAP_PRIVATE, descriptor, 0), start != MAP_FAILED else {
        throw Failure.system
      }
      defer { munmap(start, size) }
      return try body(UnsafeRawBufferPointer(start: start, count: size))
    }
  }

  /// A copy of the bytes, which stays good if the file is rewritten meanwhile.
  package func contents() throws -> [UInt8] {
    try opened { descriptor in
      try [UInt8](unsafeUninitializedCapacity: size) { buffer, count in
        while count < size {
          let length = read(descriptor, buffer.baseAddress?.advanced(by: count), size - count)
          if length == 0 { throw Self.changed }
          if length < 0 && errno != EINTR { throw Failure.system }
          count += max(length, 0)
        }
      }
    }
  }

  private static let changed = Failure("the file changed while it was read")

  private func opened<Value>(_ body: (Int32) throws -> Value) throws -> Value {
    let descriptor = open(path, O_RDONLY | O_CLOEXEC)
    guard descriptor >= 0 else { throw Failure.system }
    defer { close(descriptor) }
    return try body(descriptor)
  }
}

extension UnsafeRawBufferPointer {
  /// Whether the bytes at `offset` spell `text`.
  package func has(_ text: String, at offset: Int = 0) -> Bool { dropFirst(offset).starts(with: text.utf8) }

  /// Whether this is the small text that Git LFS leaves in place of a file that was not fetched.
  package var isLFSPointer: Bool { has("version https://git-lfs") }
}

extension Failure {
  package static let lfsPointer = Failure("it is a Git LFS pointer; fetch the file with `git lfs pull`")
}
