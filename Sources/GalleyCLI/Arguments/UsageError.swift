/// A command line that makes no sense.
struct UsageError: Error, Equatable {
  var message: String
  /// The command whose help would explain, as it is typed.
  var command: String?

  init(_ message: String) { self.message = message }

  /// Adds the nearest of `names`, if `typed` looks like a slip for one.
  init(_ message: String, typed: String, among names: [String]) {
    self.init(message + (Self.nearest(to: typed, among: names).map { "; did you mean '\($0)'?" } ?? ""))
  }

  private static func nearest(to typed: String, among names: [String]) -> String? {
    let word = Array(typed.lowercased())
    let scored: [(name: String, distance: Int)] = names.map { ($0, distance(word, Array($0.lowercased()))) }
    if let best = scored.min(by: { $0.distance < $1.distance }), best.distance <= max(1, word.count / 3) {
      return best.name
    }
    return word.count > 3 ? names.first { $0.hasPrefix(typed) } : nil
  }

  private static func distance(_ a: [Character], _ b: [Character]) -> Int {
    b.difference(from: a).count / 2 + abs(a.count - b.count) / 2
  }
}
