import Foundation
import GalleyLayout

/// Reads a number or a length: `44`, `200pt`, `80 %`, `.fractionalWidth(1/3)`, `min((100% - 32) / 2, 320)`.
///
///     sum     = product (("+" | "-") product)*
///     product = factor (("*" | "/") factor)*
///     factor  = ("+" | "-")* (number | "(" sum ")" | name "(" sum ("," sum)* ")") ["%" | "%w" | "%h" | "pt"]
struct Formula {

  private static let functions = ["min", "max", "clamp", "absolute", "fractionalWidth", "fractionalHeight"]
  /// Each `min` or `max` in a sum doubles its size, so their number is held down.
  private static let mostCoefficients = 3 * 64

  private let source: String
  private let axis: Axis
  private var rest: ArraySlice<UInt8>

  /// Reads `text`, in which a bare `%` is of the container's length on `axis`.
  static func quantity(_ text: String, axis: Axis = .horizontal) throws -> Quantity {
    try call(text, to: [], axis: axis).argument
  }

  /// Reads a quantity that may be the argument of one of `names`, as in `estimated(44)`.
  static func call(_ text: String, to names: [String], axis: Axis) throws -> (name: String?, argument: Quantity) {
    var formula = try Formula(text, axis: axis)
    if let mistake = TypingMistakes.inDigits(formula.rest, typed: text) { throw GalleyError(mistake) }
    let start = formula.rest
    let word = formula.word()
    let name = word.isEmpty ? nil : names.first { $0.lowercased() == word }
    if name == nil {
      if formula.peek == "(" { try formula.checkFunction(word, among: names) }
      formula.rest = start
    } else if formula.peek != "(" {
      throw Mismatch()
    }
    let argument = try name == nil ? formula.sum() : formula.factor()
    guard formula.peek == nil else { throw formula.leftover }
    return (name, argument)
  }

  private init(_ text: String, axis: Axis) throws {
    guard text.utf8.count <= SpecLimits.formulaLength else {
      throw GalleyError("this value", hasMoreThan: SpecLimits.formulaLength, "characters")
    }
    (source, self.axis) = (text, axis)
    rest = ArraySlice((text.isASCII ? text : Self.plainSpelling(text)).lowercased().utf8)
  }

  /// Replaces full-width digits, no-break spaces and typographic signs.
  private static func plainSpelling(_ text: String) -> String {
    let signs: [Character: Character] = ["−": "-", "–": "-", "×": "*", "÷": "/", "⁄": "/"]
    return String(text.precomposedStringWithCompatibilityMapping.map { signs[$0] ?? $0 })
  }

  // MARK: Grammar

  private mutating func sum() throws -> Quantity {
    var total = try product()
    while peek == "+" || peek == "-" {
      let term = try product()
      guard total.coefficients.count * term.coefficients.count <= 3 * Self.mostCoefficients else {
        throw GalleyError("\(source.quoted) adds up too many uses of min and max")
      }
      total = try finite(total.adding(term))
    }
    return total
  }

  private mutating func product() throws -> Quantity {
    var result = try factor()
    while true {
      if take("*") {
        let other = try factor()
        result = try other.hasFractions ? other.scaled(*, by: number(result)) : result.scaled(*, by: number(other))
      } else if take("/") {
        let divisor = try number(factor())
        guard divisor != 0 else { throw GalleyError("\(source.quoted) divides by zero") }
        result = result.scaled(/, by: divisor)
      } else {
        return result
      }
      result = try finite(result)
    }
  }

  private mutating func factor() throws -> Quantity {
    var isNegative = false
    while peek == "+" || peek == "-" { if rest.removeFirst() == UInt8(ascii: "-") { isNegative.toggle() } }
    let value = try withUnit(operand())
    return isNegative ? value.scaled(*, by: -1) : value
  }

  private mutating func operand() throws -> Quantity {
    let name = word()
    if ["inf", "infinity", "nan"].contains(name) { throw notFinite }
    guard take("(") else {
      guard name.isEmpty else { throw Mismatch() }
      return try finite(Quantity(points: literal()))
    }
    try checkFunction(name, among: [])
    var arguments = [try sum()]
    while ["min", "max", "clamp"].contains(name), take(",") { arguments.append(try sum()) }
    guard take(")") else { throw leftover }
    return try apply(name, to: arguments)
  }

  private func apply(_ name: String, to arguments: [Quantity]) throws -> Quantity {
    switch (name, arguments.count) {
    case ("", 1): arguments[0]
    case ("absolute", 1): Quantity(points: try number(arguments[0]))
    case ("fractionalwidth", 1): Quantity(fraction: try number(arguments[0]), of: .horizontal)
    case ("fractionalheight", 1): Quantity(fraction: try number(arguments[0]), of: .vertical)
    case ("min", 2...): arguments.dropFirst().reduce(arguments[0]) { $0.min($1) }
    case ("max", 2...): arguments.dropFirst().reduce(arguments[0]) { $0.max($1) }
    case ("clamp", 3): arguments[0].max(arguments[1].min(arguments[2]))
    default: throw GalleyError("min and max take two lengths or more, and clamp three: \(source.quoted)")
    }
  }

  private mutating func withUnit(_ value: Quantity) throws -> Quantity {
    let isPercentage = take("%")
    switch (isPercentage, word()) {
    case (false, ""), (false, "pt"), (false, "pts"), (false, "points"): return value
    case (false, "px"): throw GalleyError("\(source.quoted) is in pixels, and lengths are points; remove the px")
    case (true, ""): return Quantity(fraction: try number(value) / 100, of: axis)
    case (true, "w"): return Quantity(fraction: try number(value) / 100, of: .horizontal)
    case (true, "h"): return Quantity(fraction: try number(value) / 100, of: .vertical)
    default: throw Mismatch()
    }
  }

  // MARK: Tokens

  private var peek: Unicode.Scalar? {
    mutating get {
      while let byte = rest.first, byte == 0x20 || byte == 0x09 || byte == 0x0A { rest.removeFirst() }
      return rest.first.map(Unicode.Scalar.init)
    }
  }

  private mutating func take(_ symbol: Unicode.Scalar) -> Bool {
    guard peek == symbol else { return false }
    rest.removeFirst()
    return true
  }

  /// The letters that come next, without a leading dot.
  private mutating func word() -> String {
    let afterDot = peek == "." ? rest.dropFirst() : rest
    let letters = afterDot.prefix { (UInt8(ascii: "a")...UInt8(ascii: "z")).contains($0) }
    if !letters.isEmpty { rest = afterDot.dropFirst(letters.count) }
    return String(decoding: letters, as: UTF8.self)
  }

  private mutating func literal() throws -> Double {
    var end = rest.prefix { $0.isDigit || $0 == UInt8(ascii: ".") }.endIndex
    if rest[end...].first == UInt8(ascii: "e") {
      let exponent = rest[(end + 1)...].drop { $0 == UInt8(ascii: "+") || $0 == UInt8(ascii: "-") }
      end = exponent.prefix(while: \.isDigit).endIndex
    }
    guard let value = Double(String(decoding: rest[..<end], as: UTF8.self)) else { throw Mismatch() }
    rest = rest[end...]
    return value
  }

  // MARK: Problems

  private func number(_ quantity: Quantity) throws -> Double {
    guard let number = quantity.number else {
      throw GalleyError("\(source.quoted) has a percentage where only a plain number can be")
    }
    return number
  }

  private func finite(_ quantity: Quantity) throws -> Quantity {
    guard quantity.coefficients.allSatisfy(\.isFinite) else { throw notFinite }
    return quantity
  }

  private func checkFunction(_ name: String, among others: [String]) throws {
    guard !name.isEmpty, !Self.functions.contains(where: { $0.lowercased() == name }) else { return }
    guard let nearest = Spelling.nearest(to: name, among: others + Self.functions) else { throw Mismatch() }
    throw GalleyError("\(source.quoted) has an unknown function; did you mean \(nearest.quoted)?")
  }

  private var notFinite: GalleyError { GalleyError("\(source.quoted) is not a finite number") }

  private var leftover: any Error {
    guard rest.first == UInt8(ascii: ","), rest.dropFirst().first?.isDigit == true else { return Mismatch() }
    return GalleyError(TypingMistakes.comma(in: source))
  }
}
