import Foundation
import GalleyKit
import Testing
import XCTest

/// The line of a test that made an assertion.
struct Caller {
  var fileID, filePath: StaticString
  var line, column: UInt

  private var file: URL { URL(fileURLWithPath: "\(filePath)") }
  var folder: String { file.deletingLastPathComponent().path }
  var fileStem: String { file.deletingPathExtension().lastPathComponent }

  /// The nearest folder above the test that holds a `Package.swift`, or else the test's own.
  private var packageRoot: String {
    let folders = sequence(first: file.deletingLastPathComponent()) {
      $0.path == "/" ? nil : $0.deletingLastPathComponent()
    }
    return folders.first { FileManager.default.fileExists(atPath: $0.path + "/Package.swift") }?.path ?? folder
  }

  func options(snapshots: String, record: RecordMode?, picture: BaselinePicture?) throws -> SnapshotOptions {
    var options = SnapshotOptions(snapshots: snapshots, record: try record ?? .current, picture: picture)
    options.project = packageRoot
    return options
  }

  /// Fails the test for what `check` throws, and for each of its snapshots that failed or was recorded.
  func report(_ check: () throws -> SnapshotRun) {
    do {
      let run = try check()
      for result in run.results where result.isFailure || result.isRecorded { fail(run.message(for: result)) }
    } catch {
      fail(GalleyError(wrapping: error).description)
    }
  }

  private func fail(_ message: String) {
    guard Test.current != nil else { return XCTFail(message, file: filePath, line: line) }
    let location = SourceLocation(fileID: "\(fileID)", filePath: "\(filePath)", line: Int(line), column: Int(column))
    Issue.record(Comment(rawValue: message), sourceLocation: location)
  }
}

extension SnapshotRun {
  /// What happened, why, where to look, and what to do next.
  fileprivate func message(for result: SnapshotResult) -> String {
    let findings = result.isRecorded && result.outcome == .missing ? [] : result.findings.map(\.sentence)
    var lines = ["Snapshot \(result.name): \(result.status)"]
    lines += Wording.shortened(findings + result.diagnostics.map(\.description), to: 20).map { "- " + $0 }
    lines += result.notes.map { "Note: " + $0 } + result.pictures
    if result.isAcceptable {
      lines.append(
        "To accept it, run the test with GALLEY_RECORD=failed, or in the package: \(acceptCommand([result.name]))")
    }
    if result.isRecorded { lines.append("Look at the new baseline, then run the test again without recording.") }
    return lines.joined(separator: "\n")
  }
}
