import GalleyLayout

@testable import GalleySpec

/// Damages files and trees, the same way for the same seed.
struct Mutator: RandomNumberGenerator {
  private var state: UInt64

  init(seed: Int) { state = UInt64(truncatingIfNeeded: seed) }

  /// SplitMix64.
  mutating func next() -> UInt64 {
    state &+= 0x9E37_79B9_7F4A_7C15
    let mixed = (state ^ state >> 30) &* 0xBF58_476D_1CE4_E5B9
    let again = (mixed ^ mixed >> 27) &* 0x94D0_49BB_1331_11EB
    return again ^ again >> 31
  }

  private static let numbers = [
    "0", "-0", "1", "-1", "2", "0.5", "1e-9", "1e-320", "999", "1000000", "-1000000", "1e9", "9223372036854775808",
    "1e308",
    ".nan", "0%", "100%", "0.001%", "5000%h", "estimated(0)", "estimated(50)", "uniformAcrossSiblings(9)",
    "flexible(0)",
    "100% - 9999", "1:1000", "end", "true", "",
  ]

  private static let fragments =
    numbers + [
      "{", "}", "[", "]", ",", ";", ":", ": ", "- ", "\n", "\r", "\t", "  ", "\"", "'", "\\", "#", "&a ", "*a", "<<: ",
      "? ", "|",
      "---\n", "!!str ", "$", "$$", "$gap", "$brand.", "{title}", "{{", "null", "(", ")", "min(", "clamp(1,", "*", "/",
      "%", "pt",
      "e", ".", "\\ud83d", "\\ude00", "//", "\u{FEFF}", "\u{A0}", "\u{301}", "😀", "\0", "../", "sep=", "{compact: 1}",
      " and ", ">=", "/*", "*/", "1.200", "```",
    ]

  mutating func number(below limit: Int) -> Int { Int(next() % UInt64(max(limit, 1))) }

  mutating func pick<Element>(_ elements: [Element]) -> Element { elements[number(below: elements.count)] }

  mutating func damage(_ original: [UInt8]) -> [UInt8] {
    var bytes = original
    for _ in 0...number(below: 3) {
      let start = number(below: bytes.count + 1)
      let range = start..<min(bytes.count, start + number(below: 12))
      switch number(below: 12) {
      case 0: bytes.removeLast(bytes.count - start)
      case 1: bytes.insert(UInt8(truncatingIfNeeded: next()), at: start)
      case 2, 3: bytes.removeSubrange(range)
      case 4, 5: bytes.insert(contentsOf: Array(bytes[range]), at: number(below: bytes.count + 1))
      case 6, 7: bytes.replaceSubrange(range, with: pick(Self.fragments).utf8)
      default: bytes.insert(contentsOf: pick(Self.fragments).utf8, at: start)
      }
    }
    return bytes
  }

  /// Changes one value, mostly to one that its key might take, so that many damaged specs reach the solver.
  mutating func damage(_ node: SpecNode, donors: [SpecNode]) -> SpecNode {
    let children = node.children
    if !children.isEmpty, number(below: 25) > 0 {
      var ticket = number(below: children.reduce(0) { $0 + Int($1.weight) })
      let index = children.firstIndex { child in
        ticket -= Int(child.weight)
        return ticket < 0
      }
      return node.replacingChild(index ?? 0, with: damage(children[index ?? 0], donors: donors))
    }
    switch number(below: 8) {
    case 0: return SpecNode(.null, at: node.position)
    case 1: return pick(donors)
    case 2:
      return SpecNode(
        .scalar(String(decoding: damage(Array((node.text ?? "").utf8)), as: UTF8.self)), at: node.position)
    case 3:
      return SpecNode(.scalar((0...number(below: 6)).map { _ in pick(Self.fragments) }.joined()), at: node.position)
    default: return SpecNode(.scalar(pick(Self.numbers)), at: node.position)
    }
  }
}
