import GalleyLayout

/// Collects the problems of one run, each once, so that reading can carry on past them.
final class Problems {
  private var diagnostics: [Diagnostic] = []
  private var seen: Set<Diagnostic> = []
  private(set) var errorCount = 0
  private var warningCount = 0
  /// Whether reading should stop: a limit has been passed, or there are too many errors to be of use.
  private(set) var isFull = false
  /// Set while reading a value that this screen does not use.
  var ignoresWarnings = false

  var hasErrors: Bool { errorCount > 0 }

  /// By file, in the order met, and then by line.
  var sorted: [Diagnostic] {
    var ranks: [String?: Int] = [:]
    for diagnostic in diagnostics where ranks[diagnostic.position?.file] == nil {
      ranks[diagnostic.position?.file] = ranks.count
    }
    func place(_ diagnostic: Diagnostic) -> (Int, Int, Int) {
      (ranks[diagnostic.position?.file] ?? 0, diagnostic.position?.line ?? 0, diagnostic.position?.column ?? 0)
    }
    return diagnostics.sorted { place($0) < place($1) }
  }

  func add(_ diagnostic: Diagnostic) {
    let isError = diagnostic.severity == .error
    guard !isFull, isError || (!ignoresWarnings && warningCount < SpecLimits.problems) else { return }
    guard seen.insert(diagnostic).inserted else { return }
    diagnostics.append(diagnostic)
    if isError { errorCount += 1 } else { warningCount += 1 }
    guard errorCount == SpecLimits.problems else { return }
    diagnostics.append(.error("stopped after \(SpecLimits.problems) errors", at: diagnostic.position))
    isFull = true
  }

  func error(_ message: String, at position: FilePosition?) { add(.error(message, at: position)) }

  func repeated(_ entry: SpecNode.Entry, first: FilePosition) {
    error("the key \(entry.key.quoted) is repeated (a duplicate of line \(first.line)); keep one", at: entry.position)
  }

  /// Reports that a limit has been passed, and ends the reading.
  func stop(_ error: GalleyError) {
    error.diagnostics.forEach(add)
    isFull = true
  }

  /// Runs `work` and reports what it throws, at `position` unless the error has its own.
  func attempt<Value>(at position: FilePosition, _ work: () throws -> Value) -> Value? {
    do {
      return try work()
    } catch {
      (error as? GalleyError ?? GalleyError("\(error)")).placed(at: position).diagnostics.forEach(add)
      return nil
    }
  }
}
