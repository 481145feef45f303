import Foundation
import GalleyKit
import GalleySupport
import Synchronization

/// Keeps the pages that show the assertions of this process, one for each folder of baselines.
///
/// A page may also hold what other processes have checked: XCTest and Swift Testing each run in their own.
final class SessionReports: Sendable {
  private struct Page {
    let options: SnapshotOptions
    var results: [SnapshotName: SnapshotResult] = [:]
    /// How many assertions have failed.
    var failures = 0
    var isWritten = false

    mutating func write() throws {
      var run = SnapshotRun(options)
      run.results = Array(results.values)
      try ResultFolder(run.resultsFolder, gate: options.gate).writeReport(of: run, onlyFailing: true) { _ in true }
      isWritten = true
    }
  }

  static let shared: SessionReports = {
    // Neither framework tells a library when its run has ended.
    atexit { SessionReports.shared.finish() }
    return SessionReports()
  }()

  /// A page is written at once for each of its first failures, so that a later crash does not lose them.
  private static let promptFailures = 8

  /// By the folder of results.
  private let pages = Mutex<[String: Page]>([:])

  /// Adds an assertion's results. Throws if the page cannot be written.
  func add(_ run: SnapshotRun, options: SnapshotOptions) throws {
    try pages.withLock { pages in
      var page = pages.removeValue(forKey: run.resultsFolder) ?? Page(options: options)
      defer { pages[run.resultsFolder] = page }
      for result in run.results { page.results[result.key] = result }
      page.isWritten = false
      guard !run.failures.isEmpty else { return }
      page.failures += 1
      // A page holds every picture, so writing it for each of many failures would take quadratic time.
      if page.failures <= Self.promptFailures || page.failures.nonzeroBitCount == 1 { try page.write() }
    }
  }

  private func finish() {
    pages.withLock { pages in
      // Every failure has already failed its test, and there is nobody left to tell of a page that cannot be written.
      for folder in pages.keys where pages[folder]?.isWritten == false && Files.isFolder(folder) {
        try? pages[folder]?.write()
      }
    }
  }
}
