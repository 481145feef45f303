/// Which members of an earlier sequence are which members of a later one.
struct Alignment {
  typealias Pair = (old: Int, new: Int)

  /// The members that both have, in the new order.
  private(set) var pairs: [Pair] = []
  /// Those of `pairs` that changed places.
  private(set) var reordered: [Pair] = []
  private(set) var removed: [Int] = []
  private(set) var added: [Int] = []

  /// How alike two members with different keys are.
  enum Likeness {
    /// They cannot be the same member.
    case distinct
    /// They are the same member if each stands in the other's place.
    case possible
    /// They are the same member if they stand between the same neighbours.
    case likely
  }

  /// Pairs equal keys first, and then what is left between the same neighbours, which counts as edited.
  init<Key: Hashable>(old: [Key], new: [Key], likeness: (_ old: Int, _ new: Int) -> Likeness) {
    let anchors = Self.longestCommonRun(old, new)
    var gaps: [(old: [Int], new: [Int])] = []
    var previous: Pair = (-1, -1)
    for anchor in anchors + [(old.count, new.count)] {
      let gap = (old: Array(previous.old + 1..<anchor.old), new: Array(previous.new + 1..<anchor.new))
      if !gap.old.isEmpty || !gap.new.isEmpty { gaps.append(gap) }
      previous = anchor
    }

    var leavers = Dictionary(grouping: gaps.flatMap(\.old), by: { old[$0] })
    for index in gaps.flatMap(\.new) {
      if leavers[new[index]]?.isEmpty == false, let source = leavers[new[index]]?.removeFirst() {
        reordered.append((source, index))
      }
    }
    pairs = anchors + reordered
    let (left, arrived) = (Set(reordered.map(\.old)), Set(reordered.map(\.new)))
    for gap in gaps {
      pairEdited(gap.old.filter { !left.contains($0) }, gap.new.filter { !arrived.contains($0) }, likeness: likeness)
    }
    pairs.sort { $0.new < $1.new }
  }

  private mutating func pairEdited(_ old: [Int], _ new: [Int], likeness: (Int, Int) -> Likeness) {
    if old.count == new.count, zip(old, new).allSatisfy({ likeness($0, $1) != .distinct }) {
      pairs += zip(old, new).map { ($0, $1) }
      return
    }
    var candidates = new[...]
    for index in old {
      guard let match = candidates.firstIndex(where: { likeness(index, $0) == .likely }) else {
        removed.append(index)
        continue
      }
      added += candidates[..<match]
      pairs.append((index, candidates[match]))
      candidates = candidates[(match + 1)...]
    }
    added += candidates
  }

  /// A longest common subsequence. Among equally long ones it prefers that which keeps members in their places.
  private static func longestCommonRun<Key: Hashable>(_ old: [Key], _ new: [Key]) -> [Pair] {
    let head = zip(old, new).prefix { $0 == $1 }.count
    let tail = zip(old[head...].reversed(), new[head...].reversed()).prefix { $0 == $1 }.count
    let (oldMiddle, newMiddle) = (head..<old.count - tail, head..<new.count - tail)

    // Keys that only one side has cannot be common, and the search is quadratic in their number.
    let (oldKeys, newKeys) = (Set(old[oldMiddle]), Set(new[newMiddle]))
    var oldIndices = oldMiddle.filter { newKeys.contains(old[$0]) }
    var newIndices = newMiddle.filter { oldKeys.contains(new[$0]) }
    for change in newIndices.map({ new[$0] }).difference(from: oldIndices.map { old[$0] }) {
      switch change {
      case .remove(let offset, _, _): oldIndices[offset] = -1
      case .insert(let offset, _, _): newIndices[offset] = -1
      }
    }
    var middle: [Pair] = zip(oldIndices.filter { $0 >= 0 }, newIndices.filter { $0 >= 0 }).map { ($0, $1) }
    if old.count == new.count {
      let inPlace: [Pair] = oldMiddle.filter { old[$0] == new[$0] }.map { ($0, $0) }
      if inPlace.count >= middle.count { middle = inPlace }
    }
    let start: [Pair] = (0..<head).map { ($0, $0) }
    let end: [Pair] = (0..<tail).map { (oldMiddle.upperBound + $0, newMiddle.upperBound + $0) }
    return start + middle + end
  }
}
