import Foundation

/// How another program ended, and what it said.
package struct ProgramRun: Sendable {
  package let status: Int32
  package let output: String
  package let errors: String

  /// Runs a program from the search path to its end. `environment` is added to this process's own.
  package init(_ command: [String], input: String = "", environment: [String: String] = [:]) throws {
    // Files and not pipes, so that neither stream can fill up while the other is read.
    let scratch = try ScratchFolder()
    func stream(_ name: String, holding text: String = "") throws -> FileHandle {
      let url = URL(fileURLWithPath: scratch.path.appendingPath(name))
      try Data(text.utf8).write(to: url)
      return try FileHandle(forUpdating: url)
    }
    func text(of name: String) throws -> String {
      String(decoding: try Files.read(scratch.path.appendingPath(name), upTo: nil) ?? [], as: UTF8.self)
    }
    let process = Process()
    process.executableURL = URL(fileURLWithPath: "/usr/bin/env")
    process.arguments = command
    process.environment = ProcessInfo.processInfo.environment.merging(environment) { $1 }
    process.standardInput = try stream("input", holding: input)
    process.standardOutput = try stream("output")
    process.standardError = try stream("errors")
    let finished = DispatchSemaphore(value: 0)
    process.terminationHandler = { _ in finished.signal() }
    try process.run()
    finished.wait()
    status = process.terminationStatus
    output = try text(of: "output")
    errors = try text(of: "errors")
  }
}
