import GalleyScene

/// A word, a number or a price that starts on one line and ends on the next.
struct BrokenWord {
  private typealias Scalars = [Unicode.Scalar]

  /// What stands on the first line, and what on the second.
  let head, tail: String
  /// The space between a price's amount and its currency; empty when the break is inside a word.
  let separator: String

  /// The most of a word that is quoted on each side of the break.
  private static let quotedLength = 32

  init?(firstIn layout: TextLayout) {
    guard layout.lines.count > 1 else { return nil }
    let text = Scalars(layout.block.text.unicodeScalars)
    // A line's spans are in visual order, lack its last spaces and may have gained a hyphen. So a break is found by
    // counting the characters that are always drawn as they were written.
    let counted = text.indices.filter { text[$0].isAlwaysDrawn }
    var count = 0
    for line in layout.lines.dropLast() {
      for span in line.spans { count += span.run.text.unicodeScalars.count(where: \.isAlwaysDrawn) }
      guard count > 0, count < counted.count else { continue }
      let neighbours = (count - 2...count + 1).map { counted.indices.contains($0) ? text[counted[$0]] : " " }
      if let word = BrokenWord(in: text, gap: counted[count - 1] + 1..<counted[count], neighbours: neighbours) {
        self = word
        return
      }
    }
    return nil
  }

  /// `gap` holds what is not drawn at the break, and `neighbours` the two drawn characters on each side of it.
  private init?(in text: Scalars, gap: Range<Int>, neighbours: Scalars) {
    if text[gap].allSatisfy(\.forbidsBreak) {
      guard neighbours[1].belongsToWord, neighbours[2].belongsToWord else { return nil }
      separator = ""
    } else {
      guard text[gap].allSatisfy({ $0 == " " }), Self.partsPrice(neighbours) else { return nil }
      separator = " "
    }
    let before = text[..<gap.lowerBound].reversed().prefix { $0.continuesToken }.reversed()
    let after = text[gap.upperBound...].prefix { $0.continuesToken }
    // An address that is longer than a line has to break somewhere.
    let token = String(String.UnicodeScalarView(before + after))
    guard !token.contains("://"), !token.hasPrefix("www.") else { return nil }
    head = String(String.UnicodeScalarView(before.suffix(Self.quotedLength)))
    tail = String(String.UnicodeScalarView(after.prefix(Self.quotedLength)))
  }

  /// Whether the middle of four characters lies between an amount and its currency, which belongs to no other amount.
  private static func partsPrice(_ scalars: Scalars) -> Bool {
    if scalars[1].isDigit, scalars[2].isCurrency { return !scalars[3].isDigit }
    if scalars[1].isCurrency, scalars[2].isDigit { return !scalars[0].isDigit }
    return false
  }
}

extension Unicode.Scalar {
  /// Scripts whose lines may break between any two letters or syllables: Thai, Lao, Tibetan, Myanmar, Khmer, the Tai
  /// scripts, Balinese, Javanese, Yi, and those of China, Japan and Korea.
  private static let unspacedScripts: [ClosedRange<UInt32>] = [
    0x0E00...0x109F, 0x1100...0x11FF, 0x1780...0x17FF, 0x1950...0x1B7F, 0x2E80...0xA4CF, 0xA960...0xAADF,
    0xAC00...0xD7FF, 0xF900...0xFAFF, 0xFF00...0xFFEF, 0x1B000...0x1B2FF, 0x20000...0x3FFFF,
  ]

  private var isUnspaced: Bool { Self.unspacedScripts.contains { $0.contains(value) } }
  fileprivate var isDigit: Bool { properties.generalCategory == .decimalNumber }
  fileprivate var isCurrency: Bool { properties.generalCategory == .currencySymbol }
  fileprivate var continuesToken: Bool { forbidsBreak || !(properties.isWhitespace || isUnspaced) }

  /// No-break spaces and joiners.
  fileprivate var forbidsBreak: Bool { [0xA0, 0x200C, 0x200D, 0x202F, 0x2060].contains(value) }

  fileprivate var isAlwaysDrawn: Bool {
    self != "-" && !properties.isWhitespace && ![.control, .format].contains(properties.generalCategory)
  }

  fileprivate var belongsToWord: Bool {
    guard !isUnspaced, !properties.isVariationSelector else { return false }
    let isMark = [.nonspacingMark, .spacingMark].contains(properties.generalCategory)
    return properties.isAlphabetic || isMark || isDigit || isCurrency || ".,:'’%@_".unicodeScalars.contains(self)
  }
}
