/// What one solve has found to say, and how much work it may still do.
final class Ledger {
  private struct Cause: Hashable {
    var message: String
    var position: FilePosition
  }

  static let mostSlots = 600_000

  private(set) var diagnostics: [Diagnostic] = []
  private(set) var hasErrors = false
  private var causes: Set<Cause> = []
  /// How many more slots may be laid out. Each section and each placed item earns more, so that only a runaway layout
  /// uses them up, and does so early.
  private var slotsLeft = Ledger.mostSlots

  func earn(slots: Int) { slotsLeft = min(Self.mostSlots, slotsLeft + slots) }

  /// Whether there were that many left to take.
  func take(slots: Int) -> Bool {
    guard slots <= slotsLeft else { return false }
    slotsLeft -= slots
    return true
  }

  /// Keeps a diagnostic, unless another section made from the same line has had it already.
  func record(_ diagnostic: Diagnostic, about subject: String?) {
    if let position = diagnostic.position {
      guard causes.insert(Cause(message: diagnostic.message, position: position)).inserted else { return }
    }
    var diagnostic = diagnostic
    if let subject { diagnostic.message = "\(subject): \(diagnostic.message)" }
    hasErrors = hasErrors || diagnostic.severity == .error
    diagnostics.append(diagnostic)
  }
}
