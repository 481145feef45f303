/// Lays the code of many readings of a spec over one another, and writes a condition wherever they differ.
struct CodeMerger {
  /// The code of one reading, and whether each condition holds for it.
  struct Sample {
    var answers: [Bool]
    var code: Code
  }

  /// Any two samples with different code differ in their answer to one of these.
  let conditions: [Code]

  /// One piece of code that gives each sample's, where a statement can choose between them.
  func merge(_ samples: [Sample]) -> Code { overlay(samples) ?? choose(samples) }

  /// The samples' common shape, with conditions inside it; `nil` if they have none.
  private func overlay(_ samples: [Sample]) -> Code? {
    let first = samples[0].code
    if samples.allSatisfy({ $0.code == first }) { return first }
    guard samples.allSatisfy({ $0.code.matches(first) }) else { return nil }
    var parts: [Code] = []
    for index in first.parts.indices {
      let part = merge(samples.map { Sample(answers: $0.answers, code: $0.code.parts[index]) })
      guard !part.isChoice || part.isExpression && !first.isClosure || first.hasStatement(forPart: index) else {
        return nil
      }
      parts.append(part)
    }
    return first.with(parts)
  }

  /// Parts the samples by the condition that leaves the fewest different values on its two sides.
  private func choose(_ samples: [Sample]) -> Code {
    var values: [Code: Int] = [:]
    let labels: [Int] = samples.map { sample in
      let label = values[sample.code] ?? values.count
      values[sample.code] = label
      return label
    }
    let scores: [(condition: Int, score: Int)] = conditions.indices.compactMap { condition in
      let sides: [Set<Int>] = [true, false].map { side in
        Set(samples.indices.filter { samples[$0].answers[condition] == side }.map { labels[$0] })
      }
      // Of two equal splits, the one that settles its first branch reads as a chain of `else if`.
      return sides.contains([]) ? nil : (condition, (sides[0].count + sides[1].count) * values.count + sides[0].count)
    }
    guard let best = scores.min(by: { $0.score < $1.score })?.condition else { return samples[0].code }
    let (yes, no) = (samples.filter { $0.answers[best] }, samples.filter { !$0.answers[best] })
    return Code(.choice, [conditions[best], merge(yes), merge(no)])
  }
}

extension Code {
  fileprivate var isClosure: Bool { if case .closure = form { true } else { false } }

  /// Whether the part is written as a statement of its own, which an `if` can surround.
  fileprivate func hasStatement(forPart index: Int) -> Bool {
    switch form {
    case .object: index > 0
    case .section, .variable: true
    default: false
    }
  }
}
