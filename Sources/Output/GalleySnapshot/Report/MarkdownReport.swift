extension SnapshotRun {
  /// How every summary starts.
  package static let markdownOpening = "## Galley: "

  /// The run as Markdown, short enough for the summary of a GitHub Actions job.
  package var markdown: String {
    let (failures, limit) = (failures, 100)
    var blocks = [Self.markdownOpening + headline, summary] + notes.map { "> " + $0.markdownEscaped }
    for result in failures.prefix(limit) {
      let reasons = Wording.shortened(result.reasons.map(\.sentence), to: 10)
      blocks.append("### \(result.name.markdownEscaped) (\(result.status))")
      blocks.append(reasons.map { "- " + String($0.prefix(500)).markdownEscaped }.joined(separator: "\n"))
    }
    if failures.count > limit { blocks.append("The report has \(failures.count - limit) more.") }
    if !warnings.isEmpty {
      let lines = Wording.shortened(warnings.map(\.description), to: 20)
      blocks.append("### Warnings")
      blocks.append(lines.map { "- " + String($0.prefix(500)).markdownEscaped }.joined(separator: "\n"))
    }
    if failures.contains(where: \.isAcceptable) {
      blocks.append("To accept them, download the report and run this, with a snapshot's name for only that one:")
      blocks.append("    " + acceptCommand(from: "DIR"))
    }
    return blocks.joined(separator: "\n\n") + "\n"
  }
}

extension String {
  /// The text on one line, with nothing in it that Markdown or HTML would act on.
  fileprivate var markdownEscaped: String {
    var result = ""
    for scalar in unicodeScalars {
      switch scalar {
      case "<": result += "&lt;"
      case ">": result += "&gt;"
      case "&": result += "&amp;"
      case "\0"..<" ": result += " "
      case "\\", "`", "*", "_", "[", "]", "#", "|", "~", "$", "!", "@": result += "\\\(scalar)"
      case "-" where result.isEmpty, "+" where result.isEmpty: result += "\\\(scalar)"
      default: result.unicodeScalars.append(scalar)
      }
    }
    return result
  }
}
