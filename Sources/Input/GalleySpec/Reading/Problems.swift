import GalleyLayout

extension Diagnostic {
  static func repeated(_ entry: SpecNode.Entry, first: FilePosition) -> Diagnostic {
    .error("the key \(entry.key.quoted) is repeated (a duplicate of line \(first.line)); keep one", at: entry.position)
  }
}

/// Collects the problems of one run, each once, so that reading can carry on past them.
final class Problems {
  private static let mostMet = 10 * SpecLimits.problems

  private var diagnostics: [Diagnostic] = []
  private var seen: Set<Diagnostic> = []
  /// Problems that are met again, through an alias or a repeated section, count here each time.
  private(set) var errorsMet = 0
  private var warningsMet = 0
  private var errorCount = 0
  /// Whether reading should stop: a limit has been passed, or there are too many errors to be of use.
  private(set) var isFull = false
  /// Set while reading a value that this screen does not use.
  var ignoresWarnings = false
  private var withheld: [Diagnostic]?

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

  /// Whether a warning would be kept, and so is worth wording.
  var takesWarnings: Bool {
    !ignoresWarnings && warningsMet < Self.mostMet && diagnostics.count - errorCount < SpecLimits.problems
  }

  func add(_ diagnostic: Diagnostic) {
    let isError = diagnostic.severity == .error
    guard !isFull, isError || takesWarnings else { return }
    if isError, withheld != nil {
      withheld?.append(diagnostic)
      return
    }
    if isError { errorsMet += 1 } else { warningsMet += 1 }
    if seen.insert(diagnostic).inserted {
      diagnostics.append(diagnostic)
      if isError { errorCount += 1 }
    }
    if errorCount == SpecLimits.problems {
      diagnostics.append(.error("stopped after \(SpecLimits.problems) errors", at: diagnostic.position))
    }
    isFull = errorCount == SpecLimits.problems || errorsMet == Self.mostMet
  }

  func error(_ message: String, at position: FilePosition?) { add(.error(message, at: position)) }

  func repeated(_ entry: SpecNode.Entry, first: FilePosition) { add(.repeated(entry, first: first)) }

  /// Reports that a limit has been passed, and ends the reading.
  func stop(_ error: GalleyError) {
    withheld = nil
    error.diagnostics.forEach(add)
    isFull = true
  }

  /// Runs `work`, and returns its errors in place of reporting them. A limit that is passed is still reported.
  func withholdingErrors(_ work: () -> Void) -> [Diagnostic] {
    let outer = withheld
    withheld = []
    defer { withheld = outer }
    work()
    return withheld ?? []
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
