extension Syntax {
  /// Every named kind of value that can be within this one, each once, in the order met.
  var terms: [(term: Term, syntax: Syntax)] {
    var found: [(term: Term, syntax: Syntax)] = []
    func visit(_ syntax: Syntax) {
      if case .term(let term, let inner) = syntax {
        guard !found.contains(where: { $0.term.name == term.name }) else { return }
        found.append((term, inner))
      }
      syntax.children.forEach(visit)
    }
    visit(self)
    return found
  }

  /// The keys of this value's own mapping, if it can be one.
  var keys: [Key] {
    switch self {
    case .record(let keys, _): keys
    case .either(let options): options.flatMap(\.keys)
    default: []
    }
  }

  private var children: [Syntax] {
    switch self {
    case .list(let inner, _), .names(let inner), .term(_, let inner): [inner]
    case .record(let keys, _): keys.map(\.syntax)
    case .either(let options): options
    case .deferred(let inner): [inner()]
    case .flag, .text, .path, .integer, .formula, .choice, .suggested, .anything: []
    }
  }
}
