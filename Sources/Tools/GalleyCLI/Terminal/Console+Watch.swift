import Foundation
import GalleyKit

extension Option {
  static let watch = Option("watch", help: "Draw again whenever a file is saved, and keep an open page up to date.")
}

extension Console {
  /// Runs a watch until the process is stopped, and says how each round went.
  func follow(_ watch: Watch) throws -> Never {
    var watch = watch
    report(try watch.update())
    print("Open \(URL(fileURLWithPath: watch.page).standardizedFileURL.absoluteString)")
    note("Watching for changes; Ctrl-C stops.", ink: .dim)
    while true {
      watch.wait()
      forgetDiagnostics()
      report(try watch.update())
      note(count(of: .error) > 0 ? "Waiting for the errors to be mended." : "Updated.", ink: .dim)
    }
  }
}
