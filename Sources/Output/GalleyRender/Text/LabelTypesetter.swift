import GalleyLayout
import GalleyScene
import GalleySupport

/// Sets text as `UILabel` does, in one screen's fonts. It is safe on any number of threads.
final class LabelTypesetter: Typesetter {
  private let fonts: FontSet
  private let caches: TextCaches

  init(fonts: FontSet, caches: TextCaches) { (self.fonts, self.caches) = (fonts, caches) }

  func layout(_ block: TextBlock, maxWidth: Double) -> TextLayout {
    let key = TextCaches.LayoutKey(fonts: fonts, block: block, maxWidth: maxWidth.isNaN ? .infinity : maxWidth)
    return caches.layouts.value(for: key) {
      let shaper = Shaper(block.runs, fonts: fonts)
      let paragraphs = caches.paragraphs.value(for: .init(fonts: fonts, runs: block.runs), make: shaper.paragraphs)
      let breaker = LineBreaker(shaper: shaper, maxWidth: key.maxWidth)
      let (lines, isTruncated) = breaker.lines(of: paragraphs, limit: block.lineLimit, truncation: block.truncation)
      var layout = Self.stack(lines, of: block, styles: shaper.styles)
      layout.isTruncated = isTruncated
      layout.missingFamilies = shaper.styles.compactMap(\.missingFamily).uniqued()
      layout.missingCharacters =
        lines.flatMap { $0.clusters.filter { $0.glyphs.contains { $0.index == 0 } } }.map(\.text).uniqued()
      return layout
    }
  }

  /// Places lines under one another. As on iOS, a fallback font does not make its line taller.
  private static func stack(_ lines: [Paragraph], of block: TextBlock, styles: [ResolvedFont]) -> TextLayout {
    let width = lines.map(\.clusters.width).max() ?? 0
    let isFlushRight = (block.alignment == .trailing) == (block.direction == .ltr)
    let share: Double = block.alignment == .center ? 0.5 : isFlushRight ? 1 : 0
    var placed: [TextLayout.Line] = []
    var (bottom, gap) = (0.0, 0.0)
    for line in lines {
      var (ascent, descent, lineGap) = (0.0, 0.0, 0.0)
      for run in line.clusters.isEmpty ? [line.run] : line.clusters.map(\.run) {
        (ascent, descent) = (max(ascent, styles[run].ascent), max(descent, styles[run].descent))
        lineGap = max(lineGap, styles[run].lineGap)
      }
      var baseline = bottom + gap + ascent
      if let previous = placed.last, let leading = block.leading { baseline = previous.baseline + leading }
      let spans = spans(of: line.clusters.inVisualOrder, from: (width - line.clusters.width) * share, runs: block.runs)
      placed.append(TextLayout.Line(baseline: baseline, spans: spans))
      (bottom, gap) = (baseline + descent, lineGap)
    }
    return TextLayout(block: block, lines: placed, size: Size(width: width, height: bottom))
  }

  private static func spans(of clusters: [Cluster], from left: Double, runs: [TextRun]) -> [TextLayout.Span] {
    var spans: [TextLayout.Span] = []
    var (rest, x) = (clusters[...], left)
    while let first = rest.first {
      let part = rest.prefix { $0.run == first.run && $0.typeface === first.typeface && $0.level == first.level }
      var span = TextLayout.Span(run: runs[first.run], face: first.typeface.face, x: x, width: 0)
      span.isRightToLeft = first.isRightToLeft
      span.run.text = first.isRightToLeft ? part.reversed().map(\.text).joined() : part.map(\.text).joined()
      for cluster in part {
        for var glyph in cluster.glyphs {
          glyph.offset.x += span.width
          span.glyphs.append(glyph)
        }
        span.width += cluster.advance
      }
      spans.append(span)
      (rest, x) = (rest[part.endIndex...], x + span.width)
    }
    return spans
  }
}

/// Recent text, for all the typesetters of a batch. Self-sizing asks for the same text at several widths.
struct TextCaches: Sendable {
  struct ParagraphKey: Hashable {
    var fonts: FontSet
    var runs: [TextRun]
  }

  struct LayoutKey: Hashable {
    var fonts: FontSet
    var block: TextBlock
    var maxWidth: Double
  }

  // Costs are rough counts of bytes.
  let paragraphs = Cache<ParagraphKey, [Paragraph]>(budget: 4 << 20) {
    $0.reduce(256) { $0 + 64 + 128 * $1.clusters.count }
  }
  let layouts = Cache<LayoutKey, TextLayout>(budget: 4 << 20) {
    $0.block.runs.reduce(1024) { $0 + 32 * $1.text.utf8.count }
  }
}
