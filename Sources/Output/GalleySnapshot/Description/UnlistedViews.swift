import GalleyLayout

/// A stretch of a long section, whose frames and drawings are known only by their digest.
struct UnlistedViews: Equatable, Sendable {
  /// What one digit of a view's place in the stretch counts, in the order of `marks`.
  private static let placeValues = [100, 10, 1]
  private static let markLength = 4

  var family: ViewFamily
  var indices: Range<Int>
  var digest: String
  /// Thirty short digests, which tell where a change lies: one of each hundred, one of the views with each digit in the
  /// tens, and one of those with each last digit. Format 1 has none.
  var marks = ""

  /// Gathers the views of one stretch, in their order.
  struct Builder {
    private var whole = Fingerprint()
    private var marks = [Fingerprint](repeating: Fingerprint(), count: 10 * placeValues.count)
    private var count = 0

    mutating func add(_ view: ViewDescription) {
      var own = Fingerprint()
      own.add(placeOf: view)
      own.add(view.drawing ?? "")
      whole.add(own)
      for (row, value) in placeValues.enumerated() { marks[10 * row + count / value % 10].add(own) }
      count += 1
    }

    func finished(family: ViewFamily, end: Int) -> UnlistedViews {
      UnlistedViews(
        family: family, indices: end - count..<end, digest: whole.text,
        marks: marks.map { $0.shortText.prefix(markLength) }.joined())
    }
  }

  /// The fewest views that are known to include one that differs from `old`.
  func indices(differingFrom old: UnlistedViews) -> Range<Int> {
    let before = Array(old.marks.utf8)
    let after = Array(marks.utf8)
    guard old.indices == indices, !after.isEmpty, before.count == after.count else { return indices }
    var range = indices
    for (row, value) in Self.placeValues.enumerated() {
      let digits = (0..<10).filter { digit in
        let start = (10 * row + digit) * Self.markLength
        return before.dropFirst(start).prefix(Self.markLength) != after.dropFirst(start).prefix(Self.markLength)
      }
      guard let start = digits.first.map({ range.lowerBound + $0 * value }), range.contains(start) else { break }
      range = start..<min(start + value, range.upperBound)
      // The next digit could be that of a change elsewhere.
      if digits.count > 1 { break }
    }
    return range
  }
}
