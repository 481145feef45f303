import Foundation

/// One of an app's Swift files, read closely enough to find its declarations. It is not parsed.
struct SwiftSource {
  /// A line with its comments and the insides of its strings blanked out.
  struct Line {
    let number: Int
    let code: String
    /// The text before each brace that is open at the start of the line, outermost first.
    let scopes: [String]
  }

  /// The path, as the user would type it.
  let path: String
  private(set) var lines: [Line] = []

  init(path: String, text: String) {
    self.path = path
    var scopes: [String] = []
    var head = ""
    let texts = Self.blanked(Array(text.unicodeScalars)).split(
      omittingEmptySubsequences: false, whereSeparator: \.isNewline)
    for (index, code) in texts.enumerated() {
      lines.append(Line(number: index + 1, code: String(code), scopes: scopes))
      // A declaration goes on in the next line after a comma or a colon, and before a brace that stands alone.
      if !code.drop(while: \.isWhitespace).hasPrefix("{"), !",:".contains(head.last ?? " ") { head = "" }
      for character in code {
        if character == "{" { scopes.append(head) } else if character == "}" { _ = scopes.popLast() }
        if character == "{" || character == "}" { head = "" } else { head.append(character) }
      }
    }
  }

  /// The text with a space for each character of a comment or a string, so that lines and columns stay.
  private static func blanked(_ text: [Unicode.Scalar]) -> String {
    var result = text
    var index = 0
    func matches(_ token: String, at start: Int) -> Bool { text[start...].starts(with: token.unicodeScalars) }
    func end(of opener: String, closer: String, nests: Bool, escapes: Bool) -> Int {
      var (next, depth) = (index + opener.count, 1)
      while next < text.count {
        if matches(closer, at: next) {
          (next, depth) = (next + closer.count, depth - 1)
          if depth == 0 { break }
        } else if nests, matches(opener, at: next) {
          (next, depth) = (next + opener.count, depth + 1)
        } else if closer == "\"", text[next] == "\n" {
          break
        } else {
          next += escapes && text[next] == "\\" ? 2 : 1
        }
      }
      return min(next, text.count)
    }
    let spans = [("//", "\n"), ("/*", "*/"), ("\"\"\"", "\"\"\""), ("#\"", "\"#"), ("\"", "\"")]
    while index < text.count {
      guard "/\"#".unicodeScalars.contains(text[index]),
        let (opener, closer) = spans.first(where: { matches($0.0, at: index) })
      else {
        index += 1
        continue
      }
      let stop = end(of: opener, closer: closer, nests: opener == "/*", escapes: opener.first == "\"")
      for place in index..<stop where text[place] != "\n" && text[place] != "\r" { result[place] = " " }
      index = stop
    }
    return String(String.UnicodeScalarView(result))
  }
}

/// A regular expression that is written in Galley's own source.
struct SourcePattern {
  private let expression: NSRegularExpression?

  init(_ pattern: String) { expression = try? NSRegularExpression(pattern: pattern) }

  /// The column of the first match, and the text of each of its groups, the whole match first.
  func firstMatch(in text: String) -> (column: Int, groups: [String])? {
    guard let match = expression?.firstMatch(in: text, range: NSRange(text.startIndex..., in: text)) else { return nil }
    let groups = (0..<match.numberOfRanges).map { Range(match.range(at: $0), in: text).map { String(text[$0]) } ?? "" }
    return (match.range.location + 1, groups)
  }

  func matches(_ text: String) -> Bool { firstMatch(in: text) != nil }
}
