extension Code {
  /// swift-format's default of 100, less the column that it keeps for an array's trailing comma.
  static let lineLength = 99

  /// The expression on one line. Its constants and objects must have been given names.
  var inline: String {
    switch form {
    case .number(let value): return Self.literal(value)
    case .integer(let value): return String(value)
    case .text(let pieces): return zip(pieces, parts.map(\.operand) + [""]).map { $0 + $1 }.joined()
    case .call(let name, _):
      return "\(name)(\(labelledParts.map { $0.label + $0.value.inline }.joined(separator: ", ")))"
    case .array: return "[\(parts.map(\.inline).joined(separator: ", "))]"
    case .sum: return parts.dropFirst().reduce(parts[0].operand) { "\($0) \($1.signedTerm)" }
    case .product: return productText
    case .quotient: return "\(parts[0].factor) / \(parts[1].parts.isEmpty ? parts[1].inline : parts[1].divisor)"
    case .choice: return "\(parts[0].inline) ? \(parts[1].operand) : \(parts[2].inline)"
    case .constant(let name, _), .variable(let name, _), .object(let name, _, _): return name
    case .closure, .section, .sections: return ""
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
    case .choice:
      let (yes, no) = (parts[1].isChoice ? Code.call("", of: parts[1]) : parts[1], parts[2])
      return [first + parts[0].inline] + yes.lines(indent: others, prefix: "? ")
        + no.lines(indent: others, prefix: ": ", suffix: suffix)
    case .sum:
      let terms: [String] = parts.dropFirst().map { others + $0.signedTerm }
      return [first + parts[0].operand] + terms.dropLast() + terms.suffix(1).map { $0 + suffix }
    default: return [line]
    }
  }

  var isChoice: Bool { form == .choice }

  private var labelledParts: [(label: String, value: Code)] {
    guard case .call(_, let slots) = form else { return [] }
    return zip(slots, parts).map { ($0.name.isEmpty ? "" : "\($0.name): ", $1) }
  }

  private var operand: String { isChoice ? "(\(inline))" : inline }
  private var factor: String { form == .sum ? "(\(inline))" : operand }
  private var divisor: String { form == .product || form == .quotient ? "(\(inline))" : factor }

  /// `+ 8` or `- 2 * gap`.
  private var signedTerm: String {
    factored.factor < 0 ? "- \((Code.number(-1) * self).simplified.factor)" : "+ \(operand)"
  }

  /// `-gap`, `2 * gap` or `width / 3`.
  private var productText: String {
    guard parts[0].number != nil, case (let number, let rest?) = factored else {
      return parts.map(\.factor).joined(separator: " * ")
    }
    let divisor = (1 / abs(number)).tidied
    let sign = number < 0 ? "-" : ""
    if divisor == 1 { return sign + rest.factor }
    if divisor == divisor.rounded(), divisor < 10 { return "\(sign)\(rest.factor) / \(Self.literal(divisor))" }
    return "\(Self.literal(number)) * \(rest.factor)"
  }

  /// `44`, `0.3` or `1.0 / 3.0`.
  private static func literal(_ value: Double) -> String {
    guard abs(value) < 1e12, let (numerator, denominator) = value.asFraction else { return value.description }
    let isDecimal = (1e6 / denominator).rounded() == 1e6 / denominator
    return isDecimal ? value.text(places: 6) : "\(numerator) / \(denominator)"
  }
}
