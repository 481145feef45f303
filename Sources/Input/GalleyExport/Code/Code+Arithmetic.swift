// Arithmetic on code is done at once where it can be, so that `100% - 8 - 8` comes out as `containerWidth - 16`.
extension Code {
  /// Like terms are gathered, and the plain number comes last, unless that would start the sum with a minus.
  static func + (a: Code, b: Code) -> Code {
    var terms: [(factor: Double, rest: Code?)] = []
    for term in (a.operands(of: .sum) + b.operands(of: .sum)).map(\.factored) {
      if let index = terms.firstIndex(where: { $0.rest == term.rest }) {
        terms[index].factor += term.factor
      } else {
        terms.append(term)
      }
    }
    let ordered = terms.filter { $0.rest != nil } + terms.filter { $0.rest == nil }
    var kept: [Code] = ordered.map { .number($0.factor) * ($0.rest ?? .number(1)) }.filter { $0 != .zero }
    if let index = kept.firstIndex(where: { $0.factored.factor > 0 }) { kept.insert(kept.remove(at: index), at: 0) }
    return kept.count > 1 ? Code(.sum, kept) : kept.first ?? .zero
  }

  static func - (a: Code, b: Code) -> Code { a + .number(-1) * b }

  /// The plain number comes first.
  static func * (a: Code, b: Code) -> Code {
    let factors = a.operands(of: .product) + b.operands(of: .product)
    let factor = factors.compactMap(\.number).reduce(1, *).tidied
    let others = factors.filter { $0.number == nil }
    guard factor != 0, let first = others.first else { return .number(factor) }
    if factor == -1, others.count == 1, first.form == .sum { return first.parts.reduce(.zero, -) }
    if factor == 1 { return others.count == 1 ? first : Code(.product, others) }
    return Code(.product, [.number(factor)] + others)
  }

  static func / (a: Code, b: Code) -> Code { b.number.map { .number(1 / $0) * a } ?? Code(.quotient, [a, b]) }

  static func min(_ a: Code, _ b: Code) -> Code { limit("min", a, b, Swift.min) }
  static func max(_ a: Code, _ b: Code) -> Code { limit("max", a, b, Swift.max) }

  /// The term as a number times something else.
  var factored: (factor: Double, rest: Code?) {
    if let number { return (number, nil) }
    guard form == .product, let factor = parts[0].number else { return (1, self) }
    return (factor, parts.count == 2 ? parts[1] : with(Array(parts.dropFirst())))
  }

  private func operands(of operation: Form) -> [Code] { form == operation ? parts : [self] }

  private static func limit(_ name: String, _ a: Code, _ b: Code, _ pick: (Double, Double) -> Double) -> Code {
    guard let first = a.number, let second = b.number else { return .call(name, of: a, b) }
    return .number(pick(first, second))
  }

  // MARK: Integers

  /// The `CGFloat` for an `Int`.
  var asFloat: Code {
    if form == .choice { return .choice(parts[0], parts[1].asFloat, parts[2].asFloat) }
    return number == nil ? .call("CGFloat", of: self) : self
  }

  /// The `Int` for a `CGFloat` whose value is whole.
  var asInteger: Code { inWholeNumbers ?? .call("Int", of: .call("round", of: self)) }

  /// The same arithmetic on `Int`s, if it has only whole numbers and no division.
  var inWholeNumbers: Code? {
    switch form {
    case .number(let value): return value == value.rounded() ? self : nil
    case .call("CGFloat", _): return parts[0]
    case .sum, .product, .choice, .call("min", _), .call("max", _):
      let condition = form == .choice ? [parts[0]] : []
      let whole = condition + parts.dropFirst(condition.count).compactMap(\.inWholeNumbers)
      guard whole.count == parts.count else { return nil }
      return form == .choice ? .choice(whole[0], whole[1], whole[2]) : with(whole)
    default: return nil
    }
  }
}

extension Double {
  private static let denominators: [Int] = [1, 10, 100, 1000, 10_000, 1_000_000] + Array(3...999)

  /// The number as a quotient of small whole numbers, if it is one but for the error of floating-point sums.
  var asFraction: (numerator: Double, denominator: Double)? {
    for denominator in Self.denominators.lazy.map(Double.init) {
      let numerator = (self * denominator).rounded()
      if abs(numerator / denominator - self) < 1e-11 { return (numerator, denominator) }
    }
    return nil
  }

  /// The number without the error of floating-point sums.
  var tidied: Double { asFraction.map { $0.numerator / $0.denominator + 0 } ?? self }
}
