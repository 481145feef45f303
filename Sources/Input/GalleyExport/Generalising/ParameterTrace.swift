import GalleyLayout

/// Finds which numbers of a layout follow which parameters, by reading the spec again with each one changed a little.
///
/// A number can follow a parameter in proportion (`100% - 2 * $gap`) or inversely (`1 / $columns`).
struct ParameterTrace {
  /// A number that can be changed from outside the spec.
  enum Input: Hashable {
    case parameter(String)
    /// A fraction of the window, and its place among the spec's.
    case windowLength(Length, index: Int)
  }

  /// One input's share in one number.
  private struct Term {
    let input: Input
    let factor: Double
    let isInverse: Bool

    func value(at value: Double) -> Double { isInverse ? factor / value : factor * value }
  }

  /// A count must stay whole, and a fraction within its range.
  private static let steps: [Double] = [1, -1, 1.0 / 64, -1.0 / 64]

  private let code: Code
  private let numbers: [Code]
  /// The inputs' values in this reading.
  private let values: [Input: Double]
  /// For each number, in order.
  private var terms: [[Term]]
  /// The step by which each input that has been followed could move.
  private var moves: [Input: Double] = [:]
  /// The inputs that do something else to the layout.
  private(set) var lost: Set<Input> = []

  /// `read` gives the code with other values for some inputs, or `nil` if the spec does not allow them.
  init(_ code: Code, inputs: [(Input, Double)], read: ([Input: Double]) -> Code?) {
    (self.code, numbers, values) = (code, code.numbers, Dictionary(inputs) { $1 })
    terms = numbers.map { _ in [] }
    for (input, value) in inputs {
      let isFollowed = Self.steps.contains { follow(input, from: value, by: $0, read: read) }
      if !isFollowed { lost.insert(input) }
    }
  }

  /// The inputs that a count or a z index follows.
  var integerInputs: Set<Input> {
    Set(zip(numbers, terms).filter { $0.0.isInteger }.flatMap { $0.1.map(\.input) })
  }

  /// The code with formulas for its numbers. `reference` gives the code for an input, or `nil` to keep its value.
  func formulas(_ reference: (_ input: Input, _ value: Double, _ isInteger: Bool) -> Code?) -> Code {
    var rest = terms[...]
    return code.replacingNumbers { number in
      var constant = number.number ?? 0
      let parts: [Code] = (rest.popFirst() ?? []).compactMap { term in
        let value = values[term.input] ?? 0
        guard let name = reference(term.input, value, number.isInteger) else { return nil }
        constant -= term.value(at: value)
        return term.isInverse ? .number(term.factor) / name : .number(term.factor) * name
      }
      return parts.isEmpty ? number : Code(.sum, parts + [.number(constant)])
    }
  }

  private mutating func follow(_ input: Input, from value: Double, by step: Double, read: ([Input: Double]) -> Code?)
    -> Bool
  {
    guard let near = read([input: value + step]), near.hasShape(of: code) else { return false }
    if near == code { return true }
    guard let far = read([input: value + 2 * step]), far.hasShape(of: code) else { return false }
    var trial = self
    trial.moves[input] = step
    for (index, (near, far)) in zip(near.numbers, far.numbers).enumerated() {
      let changes: [Double] = [near, far].map { ($0.number ?? 0) - (numbers[index].number ?? 0) }
      guard changes != [0, 0] else { continue }
      let direct = Term(input: input, factor: changes[0] / step, isInverse: false)
      let inverse = Term(input: input, factor: changes[0] / (1 / (value + step) - 1 / value), isInverse: true)
      let fitting = [direct, inverse].first {
        abs($0.value(at: value + 2 * step) - $0.value(at: value) - changes[1]) < 1e-9
      }
      guard let term = fitting, !near.isInteger || !term.isInverse && term.factor == term.factor.rounded() else {
        return false
      }
      trial.terms[index].append(term)
    }
    guard trial.terms.allSatisfy({ $0.count < 2 }) || trial.holdsTogether(read) else { return false }
    self = trial
    return true
  }

  /// Whether the terms still add up when all the inputs move at once.
  private func holdsTogether(_ read: ([Input: Double]) -> Code?) -> Bool {
    let moved = values.filter { moves[$0.key] != nil }.merging(moves, uniquingKeysWith: +)
    guard let actual = read(moved), actual.hasShape(of: code) else { return false }
    return zip(actual.numbers, numbers.indices).allSatisfy { actual, index in
      let changes: [Double] = terms[index].map {
        $0.value(at: moved[$0.input] ?? 0) - $0.value(at: values[$0.input] ?? 0)
      }
      return abs(changes.reduce(numbers[index].number ?? 0, +) - (actual.number ?? 0)) < 1e-9
    }
  }
}

extension Code {
  fileprivate var isInteger: Bool { if case .integer = form { true } else { false } }

  fileprivate var numbers: [Code] { number == nil ? parts.flatMap(\.numbers) : [self] }

  /// Whether the two differ in their numbers alone.
  fileprivate func hasShape(of other: Code) -> Bool {
    if number != nil { return other.number != nil }
    return matches(other) && zip(parts, other.parts).allSatisfy { $0.hasShape(of: $1) }
  }

  fileprivate func replacingNumbers(_ replace: (Code) -> Code) -> Code {
    number == nil ? with(parts.map { $0.replacingNumbers(replace) }) : replace(self)
  }
}
