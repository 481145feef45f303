import GalleyRender

extension SnapshotRun {
  /// How every JUnit report starts.
  package static let junitOpening = #"<?xml version="1.0" encoding="UTF-8"?>"# + "\n" + #"<testsuites name="Galley" "#

  /// The run as JUnit XML: a test case for each snapshot, whose class is its spec. It states no times.
  package func junit(picturesIn folder: String) -> String {
    var cases = results.map { testCase($0.moved(to: folder)) }
    let errors = results.count { $0.outcome == .invalid }
    var failed = failures.count - errors
    if let strictFault {
      cases.append(strictCase(strictFault))
      failed += 1
    }
    let counts = #"tests="\#(cases.count)" failures="\#(failed)" errors="\#(errors)""#
    var lines = ["\(Self.junitOpening)\(counts)>", #"  <testsuite name="snapshots" \#(counts) skipped="0">"#]
    lines += cases.joined().map { "    " + $0 }
    return (lines + ["  </testsuite>", "</testsuites>", ""]).joined(separator: "\n")
  }

  private func testCase(_ result: SnapshotResult) -> [String] {
    let file = (result.position?.file ?? "snapshots").xmlEscaped
    let start = #"<testcase name="\#(result.name.xmlEscaped)" classname="\#(file)" file="\#(file)""#
    var inner: [String] = []
    if result.isFailure {
      let tag = result.outcome == .invalid ? "error" : "failure"
      let message = (result.reasons.first?.sentence ?? result.status).xmlEscaped
      let errors = result.diagnostics.filter { $0.severity == .error }.map(\.description)
      let accept = result.isAcceptable ? ["To accept: " + acceptCommand([result.name])] : []
      let text = (result.findings.map(\.sentence) + errors + accept).joined(separator: "\n")
      inner.append(#"<\#(tag) type="\#(result.status)" message="\#(message)">\#(text.xmlEscaped)</\#(tag)>"#)
    }
    let warnings = result.diagnostics.filter { $0.severity == .warning }.map(\.description)
    let output = attachments(of: result).map { "[[ATTACHMENT|\($0)]]" } + result.notes + warnings
    if !output.isEmpty { inner.append("<system-out>\(output.joined(separator: "\n").xmlEscaped)</system-out>") }
    return inner.isEmpty ? [start + "/>"] : [start + ">"] + inner.map { "  " + $0 } + ["</testcase>"]
  }

  /// GitLab shows only a test's first attachment, so the picture that says most comes first.
  private func attachments(of result: SnapshotResult) -> [String] {
    [ResultFolder.File.diff, .actual, .expected].flatMap { file in result.panes.filter { $0.file == file }.map(\.path) }
  }

  /// Without it, a service that reads only this report would show a run that `--strict` fails as green.
  private func strictCase(_ message: String) -> [String] {
    let text = (obsolete.map { "obsolete \($0)" } + warnings.map(\.description)).joined(separator: "\n")
    return [
      #"<testcase name="--strict" classname="snapshots">"#,
      #"  <failure type="strict" message="\#(message.xmlEscaped)">\#(text.xmlEscaped)</failure>"#, "</testcase>",
    ]
  }
}
