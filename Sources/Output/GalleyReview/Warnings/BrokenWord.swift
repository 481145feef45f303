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
      guard count < counted.count else { continue }
      if let word = BrokenWord(signEnding: line, before: counted[count], in: text) {
        self = word
        return
      }
      guard count > 0 else { continue }
      let neighbours = (count - 2...count + 1).map { counted.indices.contains($0) ? text[counted[$0]] : " " }
      if let word = BrokenWord(in: text, gap: counted[count - 1] + 1..<counted[count], neighbours: neighbours) {
        self = word
        return
      }
    }
    return nil
  }

  /// A sign at the end of a line, without which the amount at `next` reads as another.
  private init?(signEnding line: TextLayout.Line, before next: Int, in text: Scalars) {
    guard next > 0, text[next - 1].isSign, text[next].isDigit || text[next].isCurrency,
      next == 1 || text[next - 2].properties.isWhitespace,
      line.spans.contains(where: { $0.run.text.unicodeScalars.last == text[next - 1] })
    else { return nil }
    head = String(text[next - 1])
    tail = String(String.UnicodeScalarView(text[next...].prefix { $0.continuesToken }.prefix(Self.quotedLength)))
    separator = ""
  }

  /// `gap` holds what is not drawn at the break, and `neighbours` the two drawn characters on each side of it.
  private init?(in text: Scalars, gap: Range<Int>, neighbours: Scalars) {
    let before = Scalars(text[..<gap.lowerBound].reversed().prefix { $0.continuesToken }.reversed())
    let after = Scalars(text[gap.upperBound...].prefix { $0.continuesToken })
    if text[gap].allSatisfy(\.forbidsBreak) {
      guard neighbours[1].belongsToWord, neighbours[2].belongsToWord else { return nil }
      separator = ""
    } else {
      guard text[gap].allSatisfy({ $0 == " " }), Self.partsPrice(neighbours) || Self.partsPrice(before, after) else {
        return nil
      }
      separator = " "
    }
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

  /// Whether one of two words is an amount, and the other a currency that is written in letters.
  private static func partsPrice(_ first: Scalars, _ second: Scalars) -> Bool {
    func isCurrency(_ word: Scalars) -> Bool {
      currencyWords.contains(String(String.UnicodeScalarView(word.prefix { $0.properties.isAlphabetic })))
    }
    return (first.last?.isDigit == true && isCurrency(second)) || (isCurrency(first) && second.first?.isDigit == true)
  }

  /// The ISO 4217 codes of widely used currencies, and the abbreviations of those that have no symbol of their own.
  private static let currencyWords: Set<String> = [
    "AED", "ARS", "AUD", "BGN", "BRL", "CAD", "CHF", "CLP", "CNY", "COP", "CZK", "DKK", "EGP", "EUR", "GBP", "HKD",
    "HUF",
    "IDR", "ILS", "INR", "ISK", "JPY", "KES", "KRW", "KWD", "MAD", "MXN", "MYR", "NGN", "NOK", "NZD", "PEN", "PHP",
    "PKR",
    "PLN", "QAR", "RON", "RSD", "RUB", "SAR", "SEK", "SGD", "THB", "TRY", "TWD", "UAH", "USD", "VND", "ZAR",
    "Fr", "Ft", "Kč", "kr", "lei", "RM", "Rp", "Rs", "TL", "zł", "грн", "лв", "руб",
  ]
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
  fileprivate var isSign: Bool { self == "-" || self == "−" || self == "+" }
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
