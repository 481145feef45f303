import GalleyLayout

/// The positions at which the page can show the screen, or one of its carousels.
struct Track {
  /// The carousel's section; `nil` for the screen.
  let section: Int?
  let axis: Axis
  /// How far it scrolls in all.
  let length: Double
  /// Ascending.
  let offsets: [Double]
  let rests: [Double]
  /// The index of the offset that the spec asks for.
  let start: Int

  /// How many times its own length a track covers, at most.
  static let reach = 12.0
  /// Stops are at least this far apart, and further if there would be more than `stopLimit`.
  private static let step = 8.0
  private static let stopLimit = 160.0

  init(section: Int?, axis: Axis, range: ClosedRange<Double>, rests: [Double], start: Double, window: Double) {
    let span = min(range.length, window * Self.reach)
    let first = (start - span / 2).rounded().limited(
      to: range.lowerBound...max(range.lowerBound, range.upperBound - span))
    let covered = first...first + span
    let step = max(Self.step, (span / Self.stopLimit).rounded(.up))
    self.rests = Array(rests.lazy.filter(covered.contains).prefix(Int(Self.stopLimit)))
    let exact = [start, first, covered.upperBound] + self.rests
    let even = (0...Int(span / step)).map { first + Double($0) * step }
    var offsets: [Double] = []
    for offset in exact + even where !offsets.contains(where: { abs($0 - offset) < 0.5 }) { offsets.append(offset) }
    (self.section, self.axis, length, self.offsets) = (section, axis, range.upperBound, offsets.sorted())
    self.start = self.offsets.firstIndex(of: start) ?? 0
  }

  /// How far the track goes from its start, in the direction in which it goes further.
  var extent: Double { max(offsets[start] - offsets[0], offsets[offsets.count - 1] - offsets[start]) }

  /// `value` at every stop, worked out only where it can change: a value that is the same at two stops is taken to
  /// hold between them. That is true of bars, which only fold away, and of page dots, which only advance.
  func sampled<Value: Equatable>(_ value: (Double) throws -> Value) throws -> [Value] {
    func between(_ low: (index: Int, value: Value), _ high: (index: Int, value: Value)) throws -> [Value] {
      let count = high.index - low.index - 1
      guard count > 0, low.value != high.value else { return Array(repeating: low.value, count: count) }
      let index = (low.index + high.index) / 2
      let middle = (index: index, value: try value(offsets[index]))
      return try between(low, middle) + [middle.value] + between(middle, high)
    }
    let (first, last) = (try value(offsets[0]), offsets.count - 1)
    guard last > 0 else { return [first] }
    let final = try value(offsets[last])
    return try [first] + between((0, first), (last, final)) + [final]
  }
}
