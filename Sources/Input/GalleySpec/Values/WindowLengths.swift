import GalleyLayout

/// The insets and spacings of a spec that are written as fractions of the window.
///
/// Reading turns each into points. An export finds where they end up by nudging them, as it does with parameters.
struct WindowLengths: Sendable {
  private static let limit = 64

  /// Points to add to a length, by its place in `lengths`.
  var nudges: [Int: Double] = [:]
  /// The first that were met, in order.
  private(set) var lengths: [(length: Length, position: FilePosition)] = []

  mutating func points(for length: Length, at position: FilePosition, in window: Size) -> Double {
    let index = lengths.firstIndex { $0 == (length, position) } ?? lengths.count
    if index == lengths.count, index < Self.limit { lengths.append((length, position)) }
    return length.resolved(in: window) + nudges[index, default: 0]
  }
}
