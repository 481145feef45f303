import GalleyLayout

/// One reason why a screen differs from an earlier version of it, with what followed from it.
package struct Finding: Hashable, Codable, Sendable, CustomStringConvertible {
  /// The cause, then its consequences: `widgets: top inset 10 → 14; 10 cells and the 2 sections below moved down 4`.
  package var sentence: String
  /// Where the views that it speaks of were on the earlier screen. Those off the screen are left out.
  package var before: [Rect]
  /// Where they are now.
  package var after: [Rect]
  /// The index on the new screen of the section that it is about.
  package var section: Int?
  /// The line that it is about, where that is known: its section's in the spec, or a damaged baseline's.
  package var position: FilePosition?
  /// The start of `sentence`, without the consequences.
  var cause: String

  package init(_ sentence: String, before: [Rect] = [], after: [Rect] = [], section: Int? = nil) {
    (self.sentence, self.before, self.after, self.section) = (sentence, before, after, section)
    cause = sentence
  }

  /// The sentence.
  package var description: String { sentence }
}

/// A finding in the making.
struct Cause {
  /// `widgets`; `nil` for the whole screen.
  var subject: String?
  /// `top inset 10 → 14`; `nil` when only the consequences are known.
  var change: String?
  var outlines = Outlines()
  var consequences = Consequences()
  /// Whether the change can move views, so that moves without a cause of their own are put down to it.
  var canMoveViews = true
  var section: Int?

  func about(_ subject: String, at section: Int? = nil) -> Cause {
    var copy = self
    (copy.subject, copy.section) = (subject, section)
    return copy
  }

  var finding: Finding {
    let clauses = (change.map { [$0] } ?? []) + consequences.clauses
    let cause = (subject.map { "\($0): " } ?? "") + clauses.prefix(1).joined()
    let all = Outlines([outlines, consequences.outlines])
    var finding = Finding(cause, before: all.before.uniqued(), after: all.after.uniqued(), section: section)
    if clauses.count > 1 { finding.sentence += "; " + clauses.dropFirst().joined(separator: ", ") }
    return finding
  }
}

/// Frames on the earlier screen and on the new one.
struct Outlines {
  var before: [Rect] = []
  var after: [Rect] = []

  static func += (a: inout Outlines, b: Outlines) {
    a.before += b.before
    a.after += b.after
  }
}

extension Outlines {
  init(_ all: [Outlines]) { self.init(before: all.flatMap(\.before), after: all.flatMap(\.after)) }
}
