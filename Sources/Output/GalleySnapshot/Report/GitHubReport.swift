extension SnapshotRun {
  /// The run as Markdown, short enough for the summary of a GitHub Actions job.
  package var markdown: String {
    let (failures, limit) = (failures, 100)
    var blocks = ["## Galley: \(headline)", summary] + notes.map { "> " + $0.markdownEscaped }
    for result in failures.prefix(limit) {
      let reasons = Wording.shortened(result.reasons.map(\.sentence), to: 10)
      blocks.append("### \(result.name.markdownEscaped) (\(result.status))")
      blocks.append(reasons.map { "- " + String($0.prefix(500)).markdownEscaped }.joined(separator: "\n"))
    }
    if failures.count > limit { blocks.append("The report has \(failures.count - limit) more.") }
    if failures.contains(where: \.isAcceptable) {
      blocks.append("To accept them, download the report and run this, with a snapshot's name for only that one:")
      blocks.append("    " + acceptCommand(from: "DIR"))
    }
    return blocks.joined(separator: "\n\n") + "\n"
  }

  /// GitHub Actions' commands that mark the line of each finding, one to a line.
  package var annotations: [String] {
    failures.flatMap { result in
      result.reasons.prefix(10).map { sentence, position in
        let place = position.map { ["file=\($0.file.propertyEscaped)", "line=\($0.line)", "col=\($0.column)"] } ?? []
        let title = "title=" + "Snapshot \(result.name): \(result.status)".propertyEscaped
        return "::error \((place + [title]).joined(separator: ","))::\(sentence.percentEscaped("%\r\n"))"
      }
    }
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

  fileprivate var propertyEscaped: String { percentEscaped("%\r\n:,") }

  fileprivate func percentEscaped(_ special: String) -> String {
    unicodeScalars.map { scalar in
      special.unicodeScalars.contains(scalar)
        ? "%" + String(256 + scalar.value, radix: 16, uppercase: true).dropFirst() : String(scalar)
    }.joined()
  }
}
