extension Code {
  /// swift-format's default of 100, less the column that it keeps for an array's trailing comma.
  static let lineLength = 99

  /// The expression on one line. Its constants and objects must have been given names.
  var inline: String {
    switch form {
    case .number(let value): return Self.literal(value)
    case .text(let pieces): return zip(pieces, parts.map(\.operand) + [""]).map { $0 + $1 }.joined()
    case .call(let name, _):
      return "\(name)(\(labelledParts.map { $0.label + $0.value.inline }.joined(separator: ", ")))"
    case .method: return asCall.inline
    case .array: return "[\(parts.map(\.inline).joined(separator: ", "))]"
    case .sum: return parts.dropFirst().reduce(parts[0].operand) { "\($0) \($1.signedTerm)" }
    case .product: return productText
    case .quotient: return "\(parts[0].factor) / \(parts[1].divisor)"
    case .choice where parts[0].isUnwrapping: return "\(mappedOptional) ?? \(parts[2].operand)"
    case .unwrapping(let property, let name): return "let \(name) = \(property)"
    case .choice: return "\(parts[0].inline) ? \(parts[1].operand) : \(parts[2].inline)"
    case .constant(let name, _), .variable(let name, _), .object(let name, _, _): return name
    case .closure, .unset, .section, .sections: return ""
    }
  }

  /// The expression between `prefix` and `suffix`, with an argument to a line if it is too long for one.
  func lines(indent: String, prefix: String = "", suffix: String = "") -> [String] {
    let inner = indent + "  "
    if case .closure(let parameters) = form {
      return ["\(indent)\(prefix){ \(parameters) in"] + parts.map { inner + $0.inline } + ["\(indent)}\(suffix)"]
    }
    let line = indent + prefix + inline + suffix
    guard line.count > Self.lineLength else { return [line] }
    switch form {
    case .method: return asCall.lines(indent: indent, prefix: prefix, suffix: suffix)
    case .call(let name, _):
      let arguments: [String] = labelledParts.enumerated().flatMap { index, part in
        part.value.lines(indent: inner, prefix: part.label, suffix: index == parts.count - 1 ? "" : ",")
      }
      return ["\(indent)\(prefix)\(name)("] + arguments + ["\(indent))\(suffix)"]
    case .array:
      let elements: [String] = parts.flatMap { $0.lines(indent: inner, suffix: parts.count == 1 ? "" : ",") }
      return ["\(indent)\(prefix)["] + elements + ["\(indent)]\(suffix)"]
    case _ where prefix.hasSuffix("= "):
      return [indent + prefix.dropLast()] + brokenLines(first: inner, others: inner, suffix: suffix)
    default:
      return brokenLines(first: indent + prefix, others: inner, suffix: suffix)
    }
  }

  /// Breaks before the operators of a choice or a sum.
  private func brokenLines(first: String, others: String, suffix: String) -> [String] {
    let line = first + inline + suffix
    guard line.count > Self.lineLength else { return [line] }
    switch form {
    case .choice where parts[0].isUnwrapping:
      return [first + mappedOptional] + parts[2].operandLines(indent: others, prefix: "?? ", suffix: suffix)
    case .choice:
      return [first + parts[0].inline] + parts[1].operandLines(indent: others, prefix: "? ", suffix: "")
        + parts[2].lines(indent: others, prefix: ": ", suffix: suffix)
    case .sum:
      let terms: [String] = parts.dropFirst().map { others + $0.signedTerm }
      return [first + parts[0].operand] + terms.dropLast() + terms.suffix(1).map { $0 + suffix }
    default: return [line]
    }
  }

  private func operandLines(indent: String, prefix: String, suffix: String) -> [String] {
    guard form == .choice else { return lines(indent: indent, prefix: prefix, suffix: suffix) }
    return lines(indent: indent, prefix: prefix + "(", suffix: ")" + suffix)
  }

  /// Of a choice on an optional property, what stands before `??`: `gap`, or `gap.map { 2 * $0 }`.
  private var mappedOptional: String {
    guard case .unwrapping(let property, let name) = parts[0].form else { return "" }
    let body = parts[1].inline
    if body == name { return property }
    if body.contains("{") { return "\(property).map { \(name) in \(body) }" }
    return "\(property).map { \(parts[1].replacing(.text([name]), with: "$0").inline) }"
  }

  private func replacing(_ old: Form, with new: Code) -> Code {
    form == old ? new : with(parts.map { $0.replacing(old, with: new) })
  }

  private var asCall: Code {
    guard case .method(let name, let labels) = form else { return self }
    return Code(.call("\(parts[0].inline).\(name)", labels: labels), Array(parts.dropFirst()))
  }

  private var labelledParts: [(label: String, value: Code)] {
    guard case .call(_, let labels) = form else { return [] }
    return zip(labels, parts).map { ($0.isEmpty ? "" : "\($0): ", $1) }
  }

  private var operand: String { form == .choice ? "(\(inline))" : inline }
  private var factor: String { form == .sum ? "(\(inline))" : operand }
  private var divisor: String { form == .product || form == .quotient ? "(\(inline))" : factor }

  /// `+ 8` or `- 2 * gap`.
  private var signedTerm: String {
    factored.factor < 0 ? "- \((Code.number(-1) * self).factor)" : "+ \(operand)"
  }

  /// `-gap`, `2 * gap` or `width / 3`.
  private var productText: String {
    guard parts[0].number != nil, case (let number, let rest?) = factored else {
      return parts.map(\.factor).joined(separator: " * ")
    }
    let divisor = (1 / abs(number)).tidied
    let sign = number < 0 ? "-" : ""
    if divisor == 1 { return sign + rest.factor }
    let readsAsQuotient = divisor < 10 || Self.literal(number).contains("/")
    if divisor == divisor.rounded(), readsAsQuotient { return "\(sign)\(rest.factor) / \(Self.literal(divisor))" }
    return "\(Self.literal(number)) * \(rest.factor)"
  }

  /// `44`, `0.3` or `1.0 / 3.0`.
  private static func literal(_ value: Double) -> String {
    guard abs(value) < 1e12, let (numerator, denominator) = value.asFraction else { return value.description }
    let isDecimal = (1e6 / denominator).rounded() == 1e6 / denominator
    return isDecimal ? value.text(places: 6) : "\(numerator) / \(denominator)"
  }
}
