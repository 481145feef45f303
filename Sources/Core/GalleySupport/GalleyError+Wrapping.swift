import Foundation

extension GalleyError {
  /// `error` itself if it is Galley's, and otherwise the system's words for it.
  package init(wrapping error: any Error) {
    self = error as? GalleyError ?? GalleyError((error as? CocoaError)?.localizedDescription ?? "\(error)")
  }
}
