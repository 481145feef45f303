extension Code {
  /// The same code with its arithmetic done where it can be, and without what is at its usual value.
  var simplified: Code {
    let parts = parts.map(\.simplified)
    switch form {
    case .sum: return Self.sum(parts)
    case .product: return Self.product(parts)
    case .quotient:
      guard let dividend = parts[0].number, let divisor = parts[1].number else { return with(parts) }
      return .number(dividend / divisor)
    case .constant where parts[0].number != nil || parts[0].isConstant, .variable where !parts[0].isBranching:
      return parts[0]
    case .choice: return Self.choice(parts[0], parts[1], parts[2])
    case .call(let name, let slots):
      let kept = zip(slots, parts).filter { $0.usual?.simplified != $1 }
      return Code(.call(name, kept.map(\.0)), kept.map(\.1), needs: needs.union(kept.flatMap(\.0.needs)))
    case .object(let name, let slots, let keyword):
      let kept = zip(slots, parts.dropFirst()).filter { $0.usual?.simplified != $1 }
      let form = Form.object(name, kept.map(\.0), keyword: kept.isEmpty ? "let" : keyword)
      return Code(form, [parts[0]] + kept.map(\.1), needs: needs.union(kept.flatMap(\.0.needs)))
    default: return with(parts)
    }
  }

  /// The opposite of a condition.
  var negated: Code { isConstant || form == .text([inline]) && !inline.contains(" ") ? "!\(self)" : "!(\(self))" }

  private var isConstant: Bool { if case .constant = form { true } else { false } }

  private static func choice(_ condition: Code, _ yes: Code, _ no: Code) -> Code {
    if yes == no { return yes }
    if [yes, no] == ["true", "false"] { return condition }
    if [yes, no] == ["false", "true"] { return condition.negated }
    guard yes.isChoice, yes.parts[2] == no else { return Code(.choice, [condition, yes, no]) }
    return Code(.choice, ["\(condition) && \(yes.parts[0])", yes.parts[1], no])
  }

  /// The term as a number times something else.
  var factored: (factor: Double, rest: Code?) {
    if let number { return (number, nil) }
    guard form == .product, let factor = parts[0].number else { return (1, self) }
    return (factor, parts.count == 2 ? parts[1] : with(Array(parts.dropFirst())))
  }

  /// Like terms are gathered, and the plain number comes last, unless that would start the sum with a minus.
  private static func sum(_ parts: [Code]) -> Code {
    var terms: [(factor: Double, rest: Code?)] = []
    for term in parts.flatMap({ $0.form == .sum ? $0.parts : [$0] }).map(\.factored) {
      if let index = terms.firstIndex(where: { $0.rest == term.rest }) {
        terms[index].factor += term.factor
      } else {
        terms.append(term)
      }
    }
    var kept: [Code] = (terms.filter { $0.rest != nil } + terms.filter { $0.rest == nil })
      .map { product([.number($0.factor)] + ($0.rest.map { [$0] } ?? [])) }.filter { $0.number != 0 }
    if let index = kept.firstIndex(where: { $0.factored.factor > 0 }) { kept.insert(kept.remove(at: index), at: 0) }
    return kept.count > 1 ? Code(.sum, kept) : kept.first ?? .number(0)
  }

  /// The plain number comes first.
  private static func product(_ parts: [Code]) -> Code {
    let factors = parts.flatMap { $0.form == .product ? $0.parts : [$0] }
    let factor = factors.compactMap(\.number).reduce(1, *).tidied
    let others = factors.filter { $0.number == nil }
    guard factor != 0, let first = others.first else { return .number(factor) }
    if factor == -1, others.count == 1, first.form == .sum {
      return sum(first.parts.map { product([.number(-1), $0]) })
    }
    if factor == 1 { return others.count == 1 ? first : Code(.product, others) }
    return Code(.product, [.number(factor)] + others)
  }
}
