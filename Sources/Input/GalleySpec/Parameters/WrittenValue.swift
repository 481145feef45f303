import Foundation
import GalleyLayout

/// A value of a spec before its parameters are filled in and its conditions are answered.
package enum WrittenValue {
  case absent
  case text([Piece])
  /// A whole value that is `$name`, or `$name.key`.
  case parameter(String)
  case list([WrittenValue])
  case mapping(Mapping)
  /// In the order in which they are tried.
  case adaptive([(conditions: [Condition], value: WrittenValue)])

  package enum Piece {
    case literal(String)
    case parameter(String)
  }

  package struct Mapping {
    let node: SpecNode
    let substitution: Substitution

    /// The value under a key, in any letter case.
    package subscript(key: String) -> WrittenValue {
      let entry = node.entries?.first { $0.key.folded == key.folded && !$0.value.isNull }
      return WrittenValue(entry?.value, substitution)
    }
  }

  package struct Condition {
    package let trait: Trait
    /// What a comparison compares with, if there is a parameter in it.
    package let bound: WrittenValue?
  }

  init(_ node: SpecNode?, _ substitution: Substitution) {
    guard let node, !node.isNull, !node.isInvalid else {
      self = .absent
      return
    }
    if let adaptive = AdaptiveValue(node) {
      self = .adaptive(
        adaptive.branches.map { (Self.conditions(of: $0, substitution), WrittenValue($0.entry.value, substitution)) })
    } else if node.entries != nil {
      self = .mapping(Mapping(node: node, substitution: substitution))
    } else if let elements = node.elements {
      self = .list(elements.map { WrittenValue($0, substitution) })
    } else {
      let pieces = substitution.writtenPieces(of: node.text ?? "", at: node.position)
      self = if pieces.count == 1, let name = pieces.parameters.first { .parameter(name) } else { .text(pieces) }
    }
  }

  /// What a key that takes `true` or `false` makes of `text`.
  package static func truth(of text: String) -> Bool? { Forms.truth(of: text) }

  /// What a key that takes a name makes of `text`.
  package static func name(from text: String) -> String { text.precomposedStringWithCanonicalMapping.trimmed }

  private static func conditions(of branch: AdaptiveValue.Branch, _ substitution: Substitution) -> [Condition] {
    if let traits = branch.traits { return traits.map { Condition(trait: $0, bound: nil) } }
    return branch.entry.key.split(separator: #/ and /#.ignoresCase()).compactMap { part in
      func node(_ text: Substring) -> SpecNode { SpecNode(.scalar(text.trimmed), at: branch.entry.position) }
      guard let trait = substitution.expand(node(part)).text.flatMap(Trait.init) else { return nil }
      let bound = part.split { "<=>".contains($0) }.dropFirst().last.map(node)
      return Condition(trait: trait, bound: bound?.hasDollar == true ? WrittenValue(bound, substitution) : nil)
    }
  }
}

extension [WrittenValue.Piece] {
  /// The names of the parameters among the pieces, in order.
  package var parameters: [String] { compactMap { if case .parameter(let name) = $0 { name } else { nil } } }
}
