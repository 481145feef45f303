import GalleyLayout
import GalleySpec

/// The code for a value, and what it measures.
struct Amount {
  enum Unit: Hashable {
    /// Points, a count, or no number at all.
    case plain
    /// A fraction of the container, on the key's own axis if `nil`.
    case fraction(Axis?)
    /// Points in a function that gives them another meaning: `estimated`.
    case argument(of: String)
  }

  let code: Code
  let unit: Unit

  init(_ code: Code, _ unit: Unit = .plain) {
    self.code = code
    self.unit = unit
  }

  var selfSizes: Bool { if case .argument = unit { true } else { false } }
}

/// What the percentages of a formula are of.
struct FormulaContext {
  static let window = FormulaContext(container: .window, axis: .horizontal)

  var container: Extent
  var axis: Axis
  /// Whether the formula adds up a count.
  var isCount = false

  func points(_ amount: Amount) -> Code {
    guard case .fraction(let base) = amount.unit else { return amount.code }
    return amount.code * container[base ?? axis]
  }
}

extension Value {
  /// A length whose percentages are of the window.
  func points() throws -> Code? { try read(.number).map(FormulaContext.window.points) }

  func points(or fallback: Double) throws -> Code { try branching { try points() ?? .number(fallback) } }

  func inset(_ edge: Edge) throws -> Code { try self.edge(edge) { try $0.points() } }

  /// A number that may be written as a percentage.
  func proportion() throws -> Code? {
    let context = FormulaContext(container: Extent(width: .number(1), height: .number(1)), axis: .horizontal)
    return try read(.number, in: context).map(context.points)
  }

  /// An `Int`.
  func integer() throws -> Code? {
    try read(.number, in: FormulaContext(container: .window, axis: .horizontal, isCount: true))?.code.asInteger
  }

  func integer(or fallback: Int) throws -> Code { try branching { try integer() ?? .integer(fallback) } }

  /// A length along `axis`. A fraction in the result names its axis.
  func dimension(_ axis: Axis, in container: Extent) throws -> Amount? {
    let amount = try read(.number, in: FormulaContext(container: container, axis: axis))
    return amount.map { $0.unit == .fraction(nil) ? Amount($0.code, .fraction(axis)) : $0 }
  }

  func formula(_ pieces: [WrittenValue.Piece]) throws -> Formula {
    if let formula = Formula(pieces) { return formula }
    // A parameter can also stand for some digits of a number, or for a sign.
    let text = try text(writingInBecause: "is only part of a number or of a function's name", asArithmetic: true)
    guard let formula = Formula([.literal(text ?? "")]) else { throw Conditions.NoLayout() }
    return formula
  }

  func amount(of formula: Formula, in context: FormulaContext) throws -> Amount {
    func part(_ formula: Formula) throws -> Amount { try amount(of: formula, in: context) }
    func points(_ formula: Formula) throws -> Code { context.points(try part(formula)) }

    switch formula {
    case .number(let value): return Amount(.number(value))
    case .parameter(let name): return try parameters.read(name, as: .number, in: context) ?? Amount(.zero)
    case .absolute(let number): return try part(number)
    case .percentage(let number, let axis): return Amount(try part(number).code / .number(100), .fraction(axis))
    case .fraction(let number, let axis): return Amount(try part(number).code, .fraction(axis))
    case .min(let a, let b): return Amount(try .min(points(a), points(b)))
    case .max(let a, let b): return Amount(try .max(points(a), points(b)))
    case .sum(let a, let b):
      let terms = try [part(a), part(b)]
      if terms[0].unit == terms[1].unit { return Amount(terms[0].code + terms[1].code, terms[0].unit) }
      let ownAxis: [Amount.Unit] = [.fraction(nil), .fraction(context.axis)]
      guard terms.allSatisfy({ ownAxis.contains($0.unit) }) else {
        return Amount(context.points(terms[0]) + context.points(terms[1]))
      }
      return Amount(terms[0].code + terms[1].code, .fraction(context.axis))
    case .product(let a, let b):
      let factors = try [part(a), part(b)]
      return Amount(factors[0].code * factors[1].code, factors[0].unit == .plain ? factors[1].unit : factors[0].unit)
    case .quotient(let a, let b):
      var inner = context
      inner.isCount = false
      let dividend = try amount(of: a, in: inner)
      let divisor = try amount(of: b, in: inner).code
      guard divisor != .zero else { throw Conditions.NoLayout() }
      return Amount(dividend.code / divisor, dividend.unit)
    case .call(let name, let argument):
      let window = FormulaContext(container: .window, axis: context.axis)
      return Amount(window.points(try amount(of: argument, in: window)), name == "fixed" ? .plain : .argument(of: name))
    }
  }
}
