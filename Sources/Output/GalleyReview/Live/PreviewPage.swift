import Foundation
import GalleyRender
import GalleyWeb

/// The page that shows picture files while they are drawn again and again.
package struct PreviewPage {
  private let title: String
  private let files: [String]

  package init(title: String, files: [String]) { (self.title, self.files) = (title, files) }

  package func html(live: LiveStatus) -> String {
    let figures = files.map { file in
      // The query keeps the browser from showing the picture of an earlier build.
      let (address, name) = ("\(URL(fileURLWithPath: file).absoluteString)?\(live.build)".xmlEscaped, file.xmlEscaped)
      let picture =
        OutputFormat(path: file) == .pdf
        ? "<iframe src=\"\(address)\" title=\"\(name)\"></iframe>" : "<img src=\"\(address)\" alt=\"\(name)\">"
      return "<figure>\(picture)<figcaption>\(name)</figcaption></figure>\n"
    }
    return WebFile.text(
      "Live/preview.html",
      filling: [
        "title": title.xmlEscaped, "style": "<style>\n\(WebFile.text("Review/base.css", "Live/preview.css"))</style>",
        "pictures": figures.joined(),
        "scripts": "<script>\n\(WebFile.text("Live/preview.js"))</script>\n" + live.markup,
      ])
  }
}
