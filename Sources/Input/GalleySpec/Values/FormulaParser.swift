import Foundation
import GalleyLayout

/// Parses a number or a length: `44`, `200pt`, `80 %`, `.fractionalWidth(1/3)`, `min((100% - 32) / 2, 320)`.
///
///     sum     = product (("+" | "-") product)*
///     product = factor (("*" | "/") factor)*
///     factor  = ("+" | "-")* (number | "$" | "(" sum ")" | name "(" sum ("," sum)* ")") ["%" | "%w" | "%h" | "pt"]
struct FormulaParser {
  private static let functions = ["min", "max", "clamp", "absolute", "fractionalWidth", "fractionalHeight"]

  private let source: String
  private var rest: ArraySlice<UInt8>
  /// What each `$` that is still to come stands for.
  private var parameters: ArraySlice<String>

  /// Parses `text`, which as a whole may be the argument of one of `names`, as in `estimated(44)`.
  static func parse(_ text: String, within names: [String], parameters: [String] = []) throws -> Formula {
    var parser = try FormulaParser(text, parameters: parameters)
    if let mistake = TypingMistakes.inDigits(parser.rest, typed: text) { throw GalleyError(mistake) }
    let start = parser.rest
    let word = parser.word()
    let formula: Formula
    if let name = names.first(where: { !word.isEmpty && $0.lowercased() == word }) {
      guard parser.peek == "(" else { throw Mismatch() }
      formula = .call(name, try parser.factor())
    } else {
      if parser.peek == "(" { try parser.checkFunction(word, among: names) }
      parser.rest = start
      formula = try parser.sum()
    }
    guard parser.peek == nil else { throw parser.leftover }
    return formula
  }

  private init(_ text: String, parameters: [String]) throws {
    guard text.utf8.count <= SpecLimits.formulaLength else {
      throw GalleyError("this value", hasMoreThan: SpecLimits.formulaLength, "characters")
    }
    source = text
    rest = ArraySlice((text.isASCII ? text : Self.plainSpelling(text)).lowercased().utf8)
    self.parameters = parameters[...]
  }

  /// Replaces full-width digits, no-break spaces and typographic signs.
  private static func plainSpelling(_ text: String) -> String {
    let signs: [Character: Character] = ["−": "-", "–": "-", "×": "*", "÷": "/", "⁄": "/"]
    return String(text.precomposedStringWithCompatibilityMapping.map { signs[$0] ?? $0 })
  }

  // MARK: Grammar

  /// A minus sign is left to the term that follows it.
  private mutating func sum() throws -> Formula {
    var total = try product()
    while peek == "+" || peek == "-" { total = .sum(total, try product()) }
    return total
  }

  private mutating func product() throws -> Formula {
    var result = try factor()
    while true {
      if take("*") {
        result = .product(result, try factor())
      } else if take("/") {
        result = .quotient(result, try factor())
      } else {
        return result
      }
    }
  }

  private mutating func factor() throws -> Formula {
    var isNegative = false
    while peek == "+" || peek == "-" { if rest.removeFirst() == UInt8(ascii: "-") { isNegative.toggle() } }
    let value = try withUnit(operand())
    return isNegative ? .product(value, .number(-1)) : value
  }

  private mutating func operand() throws -> Formula {
    if !parameters.isEmpty, take("$") { return .parameter(parameters.removeFirst()) }
    let name = word()
    if ["inf", "infinity", "nan"].contains(name) { throw GalleyError(notFinite: source) }
    guard take("(") else {
      guard name.isEmpty else { throw Mismatch() }
      return .number(try literal())
    }
    try checkFunction(name, among: [])
    var arguments = [try sum()]
    while ["min", "max", "clamp"].contains(name), take(",") { arguments.append(try sum()) }
    guard take(")") else { throw leftover }
    return try apply(name, to: arguments)
  }

  private func apply(_ name: String, to arguments: [Formula]) throws -> Formula {
    switch (name, arguments.count) {
    case ("", 1): arguments[0]
    case ("absolute", 1): .absolute(arguments[0])
    case ("fractionalwidth", 1): .fraction(arguments[0], of: .horizontal)
    case ("fractionalheight", 1): .fraction(arguments[0], of: .vertical)
    case ("min", 2...): arguments.dropFirst().reduce(arguments[0], Formula.min)
    case ("max", 2...): arguments.dropFirst().reduce(arguments[0], Formula.max)
    case ("clamp", 3): .max(arguments[0], .min(arguments[1], arguments[2]))
    default: throw GalleyError("min and max take two lengths or more, and clamp three: \(source.quoted)")
    }
  }

  private mutating func withUnit(_ value: Formula) throws -> Formula {
    let isPercentage = take("%")
    switch (isPercentage, word()) {
    case (false, ""), (false, "pt"), (false, "pts"), (false, "points"): return value
    case (false, "px"): throw GalleyError("\(source.quoted) is in pixels, and lengths are points; remove the px")
    case (true, ""): return .percentage(value, of: nil)
    case (true, "w"): return .percentage(value, of: .horizontal)
    case (true, "h"): return .percentage(value, of: .vertical)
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

  private func checkFunction(_ name: String, among others: [String]) throws {
    guard !name.isEmpty, !Self.functions.contains(where: { $0.lowercased() == name }) else { return }
    guard let nearest = Spelling.nearest(to: name, among: others + Self.functions) else { throw Mismatch() }
    throw GalleyError("\(source.quoted) has an unknown function; did you mean \(nearest.quoted)?")
  }

  private var leftover: any Error {
    guard rest.first == UInt8(ascii: ","), rest.dropFirst().first?.isDigit == true else { return Mismatch() }
    return GalleyError(TypingMistakes.comma(in: source))
  }
}
