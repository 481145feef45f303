import GalleySupport

extension SnapshotRun {
  /// GitHub shows this many errors of a step, and as many warnings, and drops the rest.
  private static let annotationLimit = 10

  /// GitHub Actions' commands that mark the lines of findings and warnings, one to a line.
  ///
  /// `workspace` is the checkout, for one that has no `.git`.
  package func annotations(workspace: String? = nil) -> [String] {
    // Every failure has its first reason shown before any has its second.
    let errors = (0..<Self.annotationLimit).flatMap { rank in
      failures.compactMap { result in
        result.reasons.dropFirst(rank).first.map {
          Annotation(title: "Snapshot \(result.name): \(result.status)", message: $0.sentence, position: $0.position)
        }
      }
    }
    let others = obsoleteNotes.map { Annotation(title: "Obsolete baselines", message: $0) }
    let warned = others + warnings.map { Annotation(title: "Galley", message: $0.message, position: $0.position) }
    return Self.limited(errors, subjects: failures.count, noun: "failure").map { $0.command("error", in: workspace) }
      + Self.limited(warned, subjects: warned.count, noun: "warning").map { $0.command("warning", in: workspace) }
  }

  /// As many as GitHub shows. If that leaves some of their `subjects` out, the last says how many.
  private static func limited(_ all: [Annotation], subjects: Int, noun: String) -> [Annotation] {
    guard subjects > annotationLimit else { return Array(all.prefix(annotationLimit)) }
    let shown = all.prefix(annotationLimit - 1)
    return shown + [Annotation(title: "Galley", message: "\(subjects - shown.count) more \(noun)s are in the log")]
  }
}

private struct Annotation {
  var title: String
  var message: String
  var position: FilePosition?

  func command(_ level: String, in workspace: String?) -> String {
    var properties: [String] = []
    if let position, let file = Self.pathInRepository(position.file, workspace: workspace) {
      properties = ["file=\(file.propertyEscaped)", "line=\(position.line)", "col=\(position.column)"]
    }
    properties.append("title=\(title.propertyEscaped)")
    return "::\(level) \(properties.joined(separator: ","))::\(message.percentEscaped("%\r\n"))"
  }

  /// GitHub looks for the file from the repository's root, wherever the step ran. `nil` for a file outside it.
  private static func pathInRepository(_ path: String, workspace: String?) -> String? {
    let file = path.expectedRealPath.pathComponents
    let roots = [Project(specPath: path).repository, workspace, Files.workingFolder]
    return roots.compactMap { $0?.expectedRealPath.pathComponents }.first { file.starts(with: $0) }
      .map { file.dropFirst($0.count).joined(separator: "/") }
  }
}

extension String {
  fileprivate var propertyEscaped: String { percentEscaped("%\r\n:,") }

  fileprivate func percentEscaped(_ special: String) -> String {
    unicodeScalars.map { scalar in
      special.unicodeScalars.contains(scalar)
        ? "%" + String(256 + scalar.value, radix: 16, uppercase: true).dropFirst() : String(scalar)
    }.joined()
  }
}
