/// A stretch of one axis.
package struct Span {
  package var start, length: Double

  package init(start: Double, length: Double) { (self.start, self.length) = (start, length) }
  init(from start: Double, to end: Double) { self.init(start: start, length: end - start) }

  package var end: Double { start + length }
  var middle: Double { start + length / 2 }

  func moved(by distance: Double) -> Span { Span(start: start + distance, length: length) }
  func union(_ other: Span) -> Span { Span(from: min(start, other.start), to: max(end, other.end)) }
}

/// Finds by bisection which of a list of spans can reach into another. They may overlap and be out of order.
struct SpanIndex {
  /// The furthest end up to each span, and the nearest start from each span on: both ascend.
  private var ends: [Double] = []
  private var starts: [Double] = []

  init(_ spans: some Sequence<Span>) {
    for span in spans {
      ends.append(max(span.end, ends.last ?? span.end))
      starts.append(span.start)
    }
    for index in starts.indices.dropLast().reversed() { starts[index] = min(starts[index], starts[index + 1]) }
  }

  /// The indices outside which no span touches `span`; all of them for `nil`.
  func candidates(in span: Span?) -> Range<Int> {
    guard let span else { return ends.indices }
    let first = ends.partitionPoint { $0 >= span.start }
    return first..<max(first, starts.partitionPoint { $0 > span.end })
  }
}

extension Array {
  /// The first index from which `isPast` holds to the end.
  func partitionPoint(where isPast: (Element) -> Bool) -> Int {
    var (low, high) = (0, count)
    while low < high {
      let middle = (low + high) / 2
      if isPast(self[middle]) { high = middle } else { low = middle + 1 }
    }
    return low
  }
}

extension Double {
  /// The slack that lets lengths which add up on paper also fit in floating point.
  static let tolerance = 1e-6

  /// The nearest value in `range`; its lower bound for NaN.
  package func limited(to range: ClosedRange<Double>) -> Double {
    self > range.lowerBound ? Swift.min(self, range.upperBound) : range.lowerBound
  }
}
