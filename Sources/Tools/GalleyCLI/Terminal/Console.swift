import Foundation
import GalleyKit
import Synchronization

/// All that a command says. Results go to standard output; problems and progress go to standard error.
///
/// Any thread may use it.
final class Console: Sendable {
  private struct State {
    var reported: Set<Diagnostic> = []
    var sources = SourceLines()
    var showsProgress = false
    var outputError: Int32?
  }

  private let output: StandardStream
  private let errors: StandardStream
  private let state = Mutex(State())

  init(environment: [String: String]) {
    output = StandardStream(STDOUT_FILENO, environment: environment)
    errors = StandardStream(STDERR_FILENO, environment: environment)
  }

  // MARK: Results

  /// Writes a document, such as JSON or Swift source, to standard output exactly as it is.
  func write(_ text: String) {
    speak { state in
      if state.outputError == nil { state.outputError = output.put(text) }
    }
  }

  /// Writes lines for a person to standard output, with control characters made harmless.
  func print(_ text: String = "", ink: Ink? = nil) { write(Self.lines(text, ink: ink, on: output)) }

  /// Writes one line that starts with a coloured word: `FAIL discover`.
  func print(label: String, ink: Ink, _ text: String) { write("\(output.styled(label, ink)) \(text.harmless)\n") }

  /// Writes a remark that is no part of the result to standard error.
  func note(_ text: String, ink: Ink? = nil) { speak { _ in errors.put(Self.lines(text, ink: ink, on: errors)) } }

  // MARK: Problems

  /// Shows each diagnostic that has not been shown yet, with its source line.
  func report(_ diagnostics: [Diagnostic]) {
    guard !diagnostics.isEmpty else { return }
    speak { state in
      for diagnostic in diagnostics where state.reported.insert(diagnostic).inserted {
        let line = diagnostic.position.flatMap { state.sources.line(at: $0) }
        errors.put(diagnostic.rendered(sourceLine: line, on: errors))
      }
    }
  }

  /// Shows whatever was thrown.
  func report(_ error: any Error) {
    guard let usage = error as? UsageError else { return report(GalleyError(wrapping: error).diagnostics) }
    report([.error(usage.message)])
    if let command = usage.command { note("Run '\(command) --help' for usage.") }
  }

  /// How many different diagnostics of a severity have been shown.
  func count(of severity: Diagnostic.Severity) -> Int {
    state.withLock { $0.reported.count { $0.severity == severity } }
  }

  /// Forgets what has been shown and read, for a command that starts over when files change.
  func forgetDiagnostics() {
    state.withLock { ($0.reported, $0.sources) = ([], SourceLines()) }
  }

  // MARK: Terminal

  /// Shows `label 3/10` on a terminal, until something else is said.
  func progress(_ label: String, _ done: Int, of total: Int) {
    guard errors.isTerminal, total > 1 else { return }
    speak { state in
      errors.put(errors.styled("\(label) \(done)/\(total)", .dim))
      state.showsProgress = true
    }
  }

  /// Asks a question whose default answer is no. Returns `nil` when there is no one to ask.
  func confirm(_ question: String) -> Bool? {
    guard errors.isTerminal, isatty(STDIN_FILENO) == 1 else { return nil }
    speak { _ in errors.put("\(question.harmless) [y/N] ") }
    return readLine()?.lowercased().hasPrefix("y") ?? false
  }

  /// The status to exit with. Lost output is a failure, unless its reader chose to stop reading.
  func finish(_ status: ExitStatus) -> ExitStatus {
    var failure: Int32?
    speak { failure = $0.outputError }
    guard let failure, failure != EPIPE else { return status }
    report([.error("cannot write to standard output: \(String(cString: strerror(failure)))")])
    return .badInput
  }

  /// Runs `body` alone, with the progress line out of its way.
  private func speak(_ body: (inout State) -> Void) {
    state.withLock { state in
      if state.showsProgress { errors.put("\r\u{1B}[K") }
      state.showsProgress = false
      body(&state)
    }
  }

  private static func lines(_ text: String, ink: Ink?, on stream: StandardStream) -> String {
    text.split(separator: "\n", omittingEmptySubsequences: false).map { stream.styled(String($0), ink) + "\n" }.joined()
  }
}
