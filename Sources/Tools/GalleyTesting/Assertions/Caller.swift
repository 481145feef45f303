import GalleyKit
import GalleySupport
import Synchronization
import Testing
import XCTest

/// The line of a test that made an assertion.
struct Caller {
  var fileID, filePath: StaticString
  var line, column: UInt

  /// XCTest counts a test's failures without a lock of its own.
  private static let reporting = Mutex(())

  var file: TestFile { TestFile(path: "\(filePath)") }

  /// Fails the test for what `check` throws, and for each of its snapshots that failed or was recorded.
  ///
  /// `advice` follows the explanation of a failure.
  func report(
    snapshots: String, record: RecordMode?, picture: BaselinePicture?, advice: String? = nil,
    _ check: (inout SnapshotOptions) throws -> SnapshotRun
  ) {
    do {
      var options = SnapshotOptions(snapshots: snapshots, record: try record ?? .current, picture: picture)
      options.project = file.packageRoot
      let run = try check(&options)
      var report = "Report: \(ResultFolder(run.resultsFolder, gate: options.gate).reportPath)"
      do {
        try SessionReports.shared.add(run, options: options)
      } catch {
        report = "There is no report: \(GalleyError(wrapping: error).diagnostics[0].message)"
      }
      for result in run.results where result.isFailure || result.isRecorded {
        fail(run.message(for: result, report: report, advice: advice))
      }
    } catch {
      fail(GalleyError(wrapping: error).description)
    }
  }

  /// Swift Testing knows its test only on that test's own task. Anywhere else nothing tells which framework is running,
  /// so both get the failure: the one that is running fails its run, and the other drops it.
  private func fail(_ message: String) {
    let location = SourceLocation(fileID: "\(fileID)", filePath: "\(filePath)", line: Int(line), column: Int(column))
    Issue.record(Comment(rawValue: message), sourceLocation: location)
    guard Test.current == nil else { return }
    Self.reporting.withLock { _ in XCTFail(message, file: filePath, line: line) }
  }
}

extension SnapshotRun {
  /// What happened, why, where to look, and what to do next.
  fileprivate func message(for result: SnapshotResult, report: String, advice: String?) -> String {
    let findings = result.isRecorded && result.outcome == .missing ? [] : result.findings.map(\.sentence)
    let problems = result.diagnostics.map(\.description)
    var lines = ["Snapshot \(result.name): \(result.status)"]
    lines += (Wording.shortened(findings, to: 20) + Wording.shortened(problems, to: 20)).map { "- " + $0 }
    lines += result.notes.map { "Note: " + $0 } + result.pictures
    if result.isFailure { lines.append(report) }
    if result.isAcceptable {
      let command = acceptCommand([result.name])
      lines.append(advice ?? "To accept it, run the test with GALLEY_RECORD=failed, or in the package: \(command)")
    }
    if result.isRecorded { lines.append("Look at the new baseline, then run the test again without recording.") }
    return lines.joined(separator: "\n")
  }
}
