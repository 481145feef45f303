import GalleySupport
import GalleyWeb

/// What an open page learns under `--watch`, from a small script that lies beside it and that it loads again and again.
package struct LiveStatus: Sendable {
  package static let fileName = "galley-status.js"

  /// Names the page that is on disk. An open page of another build reloads.
  package var build: String
  /// What is wrong with the files as they are now.
  package var error: String?

  package init(build: String) { self.build = build }

  /// The status file.
  package var script: String {
    let status: JSON = ["version": JSON(1), "build": JSON(build), "error": JSON(error)]
    return "galleyStatus(\(status.text(.script)));\n"
  }

  /// What a page of this build needs in order to follow the status file.
  var markup: String {
    "<style>\n\(WebFile.text("Live/live.css"))</style>\n"
      + "<script data-build=\"\(build)\" data-status=\"\(Self.fileName)\">\n\(WebFile.text("Live/live.js"))</script>\n"
  }
}
