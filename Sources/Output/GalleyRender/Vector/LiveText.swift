import GalleyLayout
import GalleyScene

/// One `<text>` of an editable SVG: a line, or the part of one that has a single style and direction.
struct LiveText {
  /// From left to right.
  private var spans: [TextLayout.Span]
  private var origin: Point
  /// The most width that it can have without running into the next piece or out of its clip.
  private var room = Double.infinity

  /// `origin` is the top left corner of the text's box, and `limit` where the clip ends on the right.
  static func pieces(of line: TextLayout.Line, origin: Point, limit: Double) -> [LiveText] {
    var pieces: [LiveText] = []
    for span in line.spans {
      if let last = pieces.last?.spans.last, last.run.font == span.run.font, last.run.color == span.run.color,
        last.isRightToLeft == span.isRightToLeft
      {
        pieces[pieces.count - 1].spans.append(span)
      } else {
        pieces.append(LiveText(spans: [span], origin: Point(x: origin.x + span.x, y: origin.y + line.baseline)))
      }
    }
    for index in pieces.indices {
      let (piece, isLast) = (pieces[index], index == pieces.count - 1)
      // Text that the clip cuts anyway, such as a card's at the edge of the screen, has nothing to keep inside.
      let isCut = piece.origin.x + piece.width > limit + 0.01
      pieces[index].room = !isLast ? piece.width : isCut ? .infinity : limit - piece.origin.x
    }
    return pieces.filter { !$0.text.allSatisfy(\.isWhitespace) && $0.spans[0].run.color.alpha > 0 }
  }

  func markup(id: String) -> String {
    let run = spans[0].run
    // An emoji font has wide spaces and figures of its own, and a viewer finds emoji without being told.
    let lettered = spans.filter { !$0.face.family.contains("Emoji") }
    let face = lettered.max { $0.glyphs.count < $1.glyphs.count }?.face ?? spans[0].face
    var element = SVGElement("text", [("id", id), ("x", origin.x.svg), ("y", origin.y.svg)])
    element["font-family"] = Self.cssName(face.family).xmlEscaped
    element["font-size"] = run.font.size.svg
    element["font-weight"] = String((min(max(run.font.weight, 100), 900) + 50) / 100 * 100)
    if run.font.isItalic { element["font-style"] = "italic" }
    if InterAlternates.wouldAlter(text.unicodeScalars, in: run.font, face: face) {
      element["style"] = "font-variant-ligatures:no-contextual"
    }
    element.set("fill", to: run.color)
    if text.first == " " || text.last == " " || zip(text, text.dropFirst()).contains(where: { $0 == " " && $1 == " " })
    {
      element["xml:space"] = "preserve"
    }
    if untrackedWidth > room + 0.5 { element["transform"] = Transform(a: room / untrackedWidth).about(origin).svg }
    return element.holding(text.xmlEscaped)
  }

  private var width: Double { spans.reduce(0) { $0 + $1.width } }

  /// The width in a design tool, which ignores the tracking that makes Inter as narrow as San Francisco.
  private var untrackedWidth: Double {
    spans.reduce(width) { width, span in
      guard span.run.font.family == nil, span.face.family.hasPrefix("Inter") else { return width }
      let tracking = SystemFontMetrics.interTracking(for: span.run.font)
      return span.run.text.reduce(width) { $0 - tracking.after(String($1)) }
    }
  }

  /// In the order of reading. A right-to-left mark keeps punctuation at either end on its own side.
  private var text: String {
    guard spans[0].isRightToLeft else { return spans.map(\.run.text).joined() }
    let text = spans.reversed().map(\.run.text).joined()
    if text.allSatisfy(\.isWhitespace) { return text }
    return (text.first?.isLetter == true ? "" : "\u{200f}") + text + (text.last?.isLetter == true ? "" : "\u{200f}")
  }

  /// CSS needs quotes around a family unless each of its words could be an identifier.
  private static func cssName(_ family: String) -> String {
    let isPlain = family.split(separator: " ").allSatisfy { word in
      word.first?.isLetter == true && word.allSatisfy { $0.isLetter || $0.isNumber || $0 == "-" }
    }
    return isPlain ? family : "'\(family.filter { $0 != "'" && $0 != "\\" })'"
  }
}
