import CWebFiles

/// The HTML, CSS and JavaScript files under Sources/Output/CWebFiles/Web, which are compiled into the library.
package enum WebFile {
  /// The text of the files with these names, such as `Review/page.html`, one after another.
  package static func text(_ names: String...) -> String { text(names) }

  package static func text(_ names: [String]) -> String {
    names.map { name in
      guard let text = galley_web_file(name) else { preconditionFailure("\(name) is not listed in web_files.c") }
      return String(cString: text)
    }.joined()
  }

  /// A file with each `{{name}}` replaced by its value, as it is. Values are not searched for further names.
  package static func text(_ name: String, filling values: [String: String]) -> String {
    let pieces = text(name).split(separator: "{{", omittingEmptySubsequences: false)
    return pieces.dropFirst().reduce(into: String(pieces[0])) { result, piece in
      let key = piece.prefix { $0 != "}" }
      result += values[String(key)].map { $0 + piece[key.endIndex...].dropFirst(2) } ?? "{{" + piece
    }
  }
}
