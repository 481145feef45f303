import GalleyRender

extension SnapshotRun {
  /// The run as JUnit XML: a test case for each snapshot, whose class is its spec. It states no times.
  package var junit: String {
    let errors = results.count { $0.outcome == .invalid }
    let counts = #"tests="\#(results.count)" failures="\#(failures.count - errors)" errors="\#(errors)""#
    var lines = [
      #"<?xml version="1.0" encoding="UTF-8"?>"#, #"<testsuites name="Galley" \#(counts)>"#,
      #"  <testsuite name="snapshots" \#(counts) skipped="0">"#,
    ]
    lines += results.flatMap(testCase).map { "    " + $0 }
    return (lines + ["  </testsuite>", "</testsuites>", ""]).joined(separator: "\n")
  }

  private func testCase(_ result: SnapshotResult) -> [String] {
    let file = (result.position?.file ?? "snapshots").xmlEscaped
    let start = #"<testcase name="\#(result.name.xmlEscaped)" classname="\#(file)" file="\#(file)""#
    var inner: [String] = []
    if result.isFailure {
      let tag = result.outcome == .invalid ? "error" : "failure"
      let message = (result.reasons.first?.sentence ?? result.status).xmlEscaped
      let accept = result.isAcceptable ? ["To accept: " + acceptCommand([result.name])] : []
      let text = (result.findings.map(\.sentence) + result.diagnostics.map(\.description) + accept).joined(
        separator: "\n")
      inner.append(#"<\#(tag) type="\#(result.status)" message="\#(message)">\#(text.xmlEscaped)</\#(tag)>"#)
    }
    let output = result.notes + result.pictures.map { "[[ATTACHMENT|\($0)]]" }
    if !output.isEmpty { inner.append("<system-out>\(output.joined(separator: "\n").xmlEscaped)</system-out>") }
    return inner.isEmpty ? [start + "/>"] : [start + ">"] + inner.map { "  " + $0 } + ["</testcase>"]
  }
}
