import GalleyKit

/// A command line that makes no sense.
struct UsageError: Error, Equatable {
  var message: String
  /// The command whose help would explain, as it is typed.
  var command: String?

  init(_ message: String) { self.message = message }

  /// Adds the nearest of `names`, if `typed` looks like a slip for one.
  init(_ message: String, typed: String, among names: [String]) {
    self.init(message + (Spelling.nearest(to: typed, among: names).map { "; did you mean '\($0)'?" } ?? ""))
  }
}
