import GalleyLayout

/// One element that breaks one rule.
struct Fault {
  var rule: WarningRule
  var element: ElementID
  /// The faults of one rule that share this are reported once.
  var cause: String
  /// Of those, the one for which this is highest is the example.
  var gravity: Double
  var position: FilePosition?
  /// What is wrong, with its numbers, and what to change.
  var problem, advice: String
}

/// A warning about a design, and the element that shows it best.
package struct DesignWarning: Sendable {
  package var diagnostic: Diagnostic
  /// `nil` for a warning about the bars.
  var element: ElementID?

  /// One warning for each cause, in the order in which the causes were met.
  static func folding(_ faults: [Fault], name: (ElementID) -> String) -> [DesignWarning] {
    faults.grouped { [$0.rule.rawValue, $0.cause] }.compactMap { _, faults in
      guard let worst = faults.max(by: { $0.gravity < $1.gravity }) else { return nil }
      let others = Set(faults.map(\.element)).count - 1
      let subject = name(worst.element) + (others > 0 ? " (and \(others) more)" : "")
      let message = "\(subject): \(worst.problem); \(worst.advice)"
      return DesignWarning(diagnostic: .warning(worst.rule, message, at: worst.position), element: worst.element)
    }
  }
}
