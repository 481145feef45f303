import GalleyLayout

/// A number or a length as it is written: `44`, `80%`, `min((100% - 32) / 2, 320)`.
package enum Formula: Sendable {
  case number(Double)
  /// Only in a formula that is read before its parameters are filled in.
  case parameter(String)
  indirect case sum(Formula, Formula)
  indirect case product(Formula, Formula)
  indirect case quotient(Formula, Formula)
  indirect case min(Formula, Formula)
  indirect case max(Formula, Formula)
  /// Hundredths of the container, on the key's own axis if `nil`.
  indirect case percentage(Formula, of: Axis?)
  indirect case fraction(Formula, of: Axis)
  indirect case absolute(Formula)
  /// A function around a whole value, such as `estimated` or `flexible`.
  indirect case call(String, Formula)

  /// Reads a text that has parameters in it; `nil` unless each of them stands for a whole operand.
  package init?(_ pieces: [WrittenValue.Piece]) {
    let names = ["estimated", "uniformAcrossSiblings", "fixed", "flexible"]
    let text = pieces.map { if case .literal(let text) = $0 { text } else { "$" } }.joined()
    guard let formula = try? FormulaParser.parse(text, within: names, parameters: pieces.parameters) else { return nil }
    self = formula
  }

  /// The text as one operand of a longer formula: `8 + 8` needs brackets.
  package static func operand(_ text: String) -> String {
    text.utf8.dropFirst().contains(where: "+-*/".utf8.contains) ? "(\(text))" : text
  }

  /// Works out `text`, in which a bare `%` is of the container's length on `axis`.
  static func quantity(_ text: String, axis: Axis = .horizontal) throws -> Quantity {
    try call(text, to: [], axis: axis).argument
  }

  /// Works out a quantity that may be the argument of one of `names`, as in `estimated(44)`.
  static func call(_ text: String, to names: [String], axis: Axis) throws -> (name: String?, argument: Quantity) {
    let formula = try FormulaParser.parse(text, within: names)
    let quantity = try FormulaEvaluator(source: text, axis: axis).quantity(of: formula)
    guard case .call(let name, _) = formula else { return (nil, quantity) }
    return (name, quantity)
  }
}

private struct FormulaEvaluator {
  /// Each `min` or `max` in a sum doubles its size, so their number is held down.
  private static let mostCoefficients = 3 * 64

  let source: String
  let axis: Axis

  func quantity(of formula: Formula) throws -> Quantity {
    let quantity = try unchecked(formula)
    guard quantity.coefficients.allSatisfy(\.isFinite) else { throw GalleyError(notFinite: source) }
    return quantity
  }

  private func unchecked(_ formula: Formula) throws -> Quantity {
    switch formula {
    case .number(let value): Quantity(points: value)
    case .parameter: throw Mismatch()
    case .sum(let a, let b): try sum(quantity(of: a), quantity(of: b))
    case .product(let a, let b): try product(quantity(of: a), quantity(of: b))
    case .quotient(let a, let b): try quotient(quantity(of: a), number(quantity(of: b)))
    case .min(let a, let b): try quantity(of: a).min(quantity(of: b))
    case .max(let a, let b): try quantity(of: a).max(quantity(of: b))
    case .percentage(let value, let base): Quantity(fraction: try number(quantity(of: value)) / 100, of: base ?? axis)
    case .fraction(let value, let base): Quantity(fraction: try number(quantity(of: value)), of: base)
    case .absolute(let value): Quantity(points: try number(quantity(of: value)))
    case .call(_, let argument): try quantity(of: argument)
    }
  }

  private func sum(_ a: Quantity, _ b: Quantity) throws -> Quantity {
    guard a.coefficients.count * b.coefficients.count <= 3 * Self.mostCoefficients else {
      throw GalleyError("\(source.quoted) adds up too many uses of min and max")
    }
    return a.adding(b)
  }

  private func product(_ a: Quantity, _ b: Quantity) throws -> Quantity {
    try b.hasFractions ? b.scaled(*, by: number(a)) : a.scaled(*, by: number(b))
  }

  private func quotient(_ dividend: Quantity, _ divisor: Double) throws -> Quantity {
    guard divisor != 0 else { throw GalleyError("\(source.quoted) divides by zero") }
    return dividend.scaled(/, by: divisor)
  }

  private func number(_ quantity: Quantity) throws -> Double {
    guard let number = quantity.number else {
      throw GalleyError("\(source.quoted) has a percentage where only a plain number can be")
    }
    return number
  }
}

extension GalleyError {
  init(notFinite source: String) { self.init("\(source.quoted) is not a finite number") }
}
