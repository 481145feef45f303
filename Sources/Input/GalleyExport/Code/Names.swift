import Foundation

/// Makes Swift identifiers from a spec's names, each different from those before it.
struct Names {
  private static let keywords: Set<Substring> = Set(
    """
    any as associatedtype async await borrowing break case catch class consume consuming continue copy default defer \
    deinit discard do each else enum extension fallthrough false fileprivate for func guard if import in init inout \
    internal is let nil nonisolated operator precedencegroup private protocol public repeat rethrows return self \
    sending some static struct subscript super switch throw throws true try typealias unsafe var where while \
    Any Protocol Self Type
    """.split(separator: " "))

  private var taken: Set<String>

  init(reserving names: Set<String> = []) { taken = names }

  /// `wanted`, or with a number after it if it is taken.
  mutating func claim(_ wanted: String) -> String {
    var (name, count) = (wanted, 1)
    while Self.keywords.contains(name[...]) || !taken.insert(name).inserted {
      count += 1
      name = "\(wanted)\(count)"
    }
    return name
  }

  /// `wanted`, or with `suffix` after it if it is taken.
  mutating func claim(_ wanted: String, orAdding suffix: String) -> String {
    claim(taken.contains(wanted) || Self.keywords.contains(wanted[...]) ? wanted + suffix : wanted)
  }

  static func isTypeName(_ text: String) -> Bool {
    text.first?.isNumber == false && text != "_" && !keywords.contains(text[...])
      && text.allSatisfy { $0.isASCII && ($0.isLetter || $0.isNumber || $0 == "_") }
  }

  /// The ASCII letters and digits of `text` in camel case, after `fallback` if they would not start with a letter.
  static func identifier(_ text: String, fallback: String, capitalized: Bool = false) -> String {
    let plain = text.decomposedStringWithCanonicalMapping.unicodeScalars.filter {
      !$0.properties.isDiacritic || $0.isASCII
    }
    var words: [Substring] = String(plain).prefix(60).split { !$0.isASCII || !($0.isLetter || $0.isNumber) }
    if words.first?.first?.isLetter != true { words.insert(fallback[...], at: 0) }
    return words.enumerated().map { index, word in
      guard index == 0, !capitalized else { return word.prefix(1).uppercased() + word.dropFirst() }
      return word.contains(where: \.isLowercase) ? word.prefix(1).lowercased() + word.dropFirst() : word.lowercased()
    }.joined()
  }
}

extension String {
  /// A Swift string literal with this text.
  var swiftLiteral: String {
    let escaped: [String] = unicodeScalars.map { scalar in
      if scalar == "\"" || scalar == "\\" { return "\\\(scalar)" }
      return scalar.isPrintable ? String(scalar) : "\\u{\(String(scalar.value, radix: 16))}"
    }
    return "\"\(escaped.joined())\""
  }

  /// The text, short and on one line, for a `//` comment.
  var commentText: String { String(unicodeScalars.prefix(40).map { $0.isPrintable ? Character($0) : " " }) }
}

extension Unicode.Scalar {
  fileprivate var isPrintable: Bool {
    ![.control, .format, .lineSeparator, .paragraphSeparator].contains(properties.generalCategory)
  }
}
