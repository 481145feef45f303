import Foundation

extension FileGate {
  /// Throws unless `path` is a folder that may be written to, or can be made as one.
  package func checkCanWrite(inFolder path: String) throws {
    let folder = FileKind { _, _ in "is a file, so it cannot hold the output; name a folder" }
    var step = path.hasPrefix("/") ? "/" : ""
    for name in path.pathComponents {
      step = step.appendingPath(name)
      try checkCanWrite(step, as: folder)
    }
  }

  /// Runs `body` while no other thread or process has the lock of `folder`, which is made if it is not there.
  ///
  /// The lock is on the folder itself, so it leaves no file behind, and it ends with the process that has it. It must
  /// not be taken again within `body`.
  package func locking<Value>(_ folder: String, _ body: () throws -> Value) throws -> Value {
    try checkCanWrite(inFolder: folder)
    let descriptor = try Failure.reported(as: "write to \(folder)") {
      try AtomicFile.makeFolder(folder)
      let descriptor = open(folder, O_RDONLY | O_DIRECTORY | O_CLOEXEC)
      guard descriptor >= 0 else { throw Failure.system }
      return descriptor
    }
    defer { close(descriptor) }
    // Any other error means that this file system has no locks, and a run that is alone does not need one.
    while flock(descriptor, LOCK_EX) != 0, errno == EINTR {}
    // A child that is just being started shares the descriptor, and would hold the lock past `close`.
    defer { flock(descriptor, LOCK_UN) }
    return try body()
  }
}
