import GalleyLayout
import GalleyScene
import Testing

@testable import GalleyReview

struct BrokenWordTests {
  private func layout(_ text: String, width: Double) throws -> TextLayout {
    try renderer.typesetter().layout(TextBlock([TextRun(text, font: Font(size: 20), color: .black)]), maxWidth: width)
  }

  /// The breaks of `text` that are faults, at every width from `narrowest` up to that of one line.
  private func breaks(in text: String, narrowest: Double = 24) throws -> Set<String> {
    let widths = try stride(from: narrowest, to: layout(text, width: .infinity).size.width, by: 2)
    let words = try widths.compactMap { try BrokenWord(firstIn: layout(text, width: $0)) }
    return Set(words.map { "\($0.head)/\($0.tail)" })
  }

  @Test(arguments: [
    ("$24.00", "$24.0/0"), ("Die Datenschutzerklärung", "Datenschutzerklär/ung"), ("Уведомления", "Уведом/ления"),
    ("מימין לשמאלנים", "לשמאלני/ם"), ("Nur 24,00 €", "24,00/€"), ("ab € 1299", "€/1299"), ("-$24.00", "-/$24.00"),
    ("Refund −$24.00", "−/$24.00"), ("CHF 24.00", "CHF/24.00"), ("129,00 kr.", "129,00/kr."),
    ("24.00 USD", "24.00/USD"),
    ("well-known co\u{ad}op Extraordinarily", "Extraordinaril/y"), ("新しいiPhoneです", "iPhon/e"),
  ])
  func aBreakInsideAWordOrAPriceIsFound(text: String, fault: String) throws {
    #expect(try breaks(in: text).contains(fault))
  }

  @Test(arguments: [
    "a few tiny words in a row", "well-to-do and/or far—off", "Da\u{ad}ten\u{ad}satz", "one\ntwo\n\nsix",
    "buy 3 $5 pens", "top 10 DIY kits", "aged 5-10 or 7-9", "5€ 10€ 15€ 20€", "吾輩は猫である。名前はまだ無い。", "这是一个没有空格的很长的句子",
    "ภาษาไทยไม่มีช่องว่างระหว่างคำ",
    "대한민국의수도는서울입니다", "ភាសាខ្មែរគ្មានដកឃ្លា", "https://example.com/averyveryverylongpath", "❤️❤️❤️❤️❤️❤️❤️",
  ])
  func anOrdinaryBreakIsNoFault(text: String) throws {
    #expect(try breaks(in: text, narrowest: 64) == [])
  }

  @Test func theWarningQuotesTheBreakAtTheItemsLine() throws {
    let spec = """
      cells: {price: {text: "{title}", size: 20}}
      sections:
        - cell: price
          items: [$24.00]
          \(group("55", "60"))
      """
    let warnings = try DesignAudit(solve(spec), renderer: renderer).warnings().map(\.diagnostic)
    #expect(warnings.map(\.rule) == ["brokenWord"])
    #expect(warnings.first?.position?.line == 4)
    #expect(warnings.first?.message.contains(#""$24.00" is broken across lines, as "$24.0 / 0""#) == true)
    #expect(try DesignAudit(solve("ignoreWarnings: [brokenWord]\n" + spec), renderer: renderer).warnings().isEmpty)
  }
}
