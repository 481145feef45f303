import Foundation
import GalleySupport

/// Draws again whenever a spec or one of its files is saved, and keeps an open page up to date.
package struct Watch {
  /// What one round of drawing gave.
  struct Round {
    var diagnostics: [Diagnostic]
    /// The page, unless nothing new was drawn.
    var page: ((LiveStatus) -> String)?
  }

  /// The page to open.
  package let page: String
  private var watcher: SpecWatcher
  private let draw: (_ changed: Set<String>) throws -> Round
  private var status: LiveStatus?
  /// The specs of rounds that had errors. They are drawn again, so that their errors stay on show.
  private var unsettled: Set<String> = []

  init(page: String, watcher: SpecWatcher, draw: @escaping (_ changed: Set<String>) throws -> Round) {
    (self.page, self.watcher, self.draw) = (page, watcher, draw)
  }

  /// Returns when a file has changed.
  package mutating func wait() { watcher.wait() }

  /// Draws what has changed, or all the first time, and returns the errors and warnings. Throws only if the page
  /// cannot be written.
  package mutating func update() throws -> [Diagnostic] {
    let gate = FileGate()
    let statusFile = page.parentPath.appendingPath(LiveStatus.fileName)
    try gate.checkCanWrite(page, as: .page)
    try gate.checkCanWrite(statusFile, as: .workingFile)
    unsettled.formUnion(watcher.changes())
    let round: Round
    do { round = try draw(unsettled) } catch { round = Round(diagnostics: GalleyError(wrapping: error).diagnostics) }
    let errors = round.diagnostics.filter { $0.severity == .error }
    if errors.isEmpty { unsettled = [] }

    var next = status ?? LiveStatus(build: "")
    if round.page != nil || status == nil {
      next.build = UUID().uuidString
      try gate.write((round.page ?? PreviewPage(title: "Galley", files: []).html)(next), to: page, as: .page)
    }
    next.error = errors.isEmpty ? nil : errors.map(\.description).joined(separator: "\n")
    try gate.write(next.script, to: statusFile, as: .workingFile)
    status = next
    return round.diagnostics
  }
}
