import GalleySupport

/// What goes on a review page besides its screens.
package struct ReviewOptions: Hashable, Sendable {
  /// The heading.
  package var title: String
  /// A git revision, such as `main`. Each screen is set beside its version there, with what has changed.
  package var revision: String?

  /// Creates options.
  package init(title: String = "Design review", against revision: String? = nil) {
    (self.title, self.revision) = (title, revision)
  }
}

extension Galley {
  /// Writes the review page, `index.html` in `folder`: one file that needs no other. Returns the warnings.
  ///
  /// Throws a `GalleyError` with every problem of every spec, and then writes nothing.
  @discardableResult
  package func review(_ selection: ScreenSelection, to folder: String, options: ReviewOptions = ReviewOptions()) throws
    -> [Diagnostic]
  {
    var builder = ReviewBuilder(selection, options: options, galley: self)
    let diagnostics = try builder.update()
    guard !diagnostics.contains(where: { $0.severity == .error }) else { throw GalleyError(diagnostics) }
    try AtomicFile.write(Array(builder.page.html().utf8), to: Self.page(in: folder))
    return diagnostics
  }

  /// The path of the page in a folder.
  package static func page(in folder: String) -> String { folder + (folder.hasSuffix("/") ? "" : "/") + "index.html" }
}
