import GalleyLayout
import GalleyScene
import GalleySupport

/// Divides a scene into pages that every viewer shows whole.
enum PDFPages {
  /// The longest side of a page that the PDF standard asks viewers to take. Acrobat cuts off the rest.
  private static let sideLimit = 14_400.0
  /// How far back from the limit a break moves to keep a line of text, or a picture, on one page.
  private static let slack = 1000.0
  /// A page under three units is refused too, and one of a few more would be hard to notice.
  private static let shortestSide = 72.0
  private static let countLimit = 500

  /// The part of the scene on each page, in rows from the top left.
  static func frames(for layers: [Layer], size: Size) throws -> [Rect] {
    guard max(size.width, size.height) > sideLimit else { return [Rect(size: size)] }
    let text = boxes(in: layers, of: textLines)
    let pictures = boxes(in: layers) { layer in
      if case .image = layer.node { [layer.bounds] } else { [] }
    }
    let columns = breaks(along: .horizontal, length: size.width, avoiding: [text + pictures, text])
    let rows = breaks(along: .vertical, length: size.height, avoiding: [text + pictures, text])
    let count = (columns.count - 1) * (rows.count - 1)
    guard count <= countLimit else { throw Failure("a PDF of \(count) pages is over the limit of \(countLimit)") }
    return zip(rows, rows.dropFirst()).flatMap { top, bottom in
      zip(columns, columns.dropFirst()).map { left, right in
        Rect(x: left, y: top, width: right - left, height: bottom - top)
      }
    }
  }

  /// The places from 0 to `length` where pages meet. Each is clear of the first of `choices` that leaves room for it.
  private static func breaks(along axis: Axis, length: Double, avoiding choices: [[Rect]]) -> [Double] {
    var places = [0.0]
    while let start = places.last, length - start > sideLimit {
      let latest = min(start + sideLimit, (length - shortestSide).rounded(.down))
      places.append(choices.lazy.compactMap { gap(before: latest, along: axis, between: $0) }.first ?? latest)
    }
    return places + [length]
  }

  /// The last whole point, up to `latest`, that no box lies across.
  private static func gap(before latest: Double, along axis: Axis, between boxes: [Rect]) -> Double? {
    let near = boxes.map { $0[axis] }.filter { $0.start < latest && $0.end > latest - slack }
    var place = latest
    for span in near.sorted(by: { $0.end > $1.end }) where span.start < place && place < span.end {
      place = span.start.rounded(.down)
    }
    return place >= latest - slack ? place : nil
  }

  private static func boxes(in layers: [Layer], of own: (Layer) -> [Rect]) -> [Rect] {
    layers.flatMap { own($0) + boxes(in: $0.children, of: own) }
  }

  private static func textLines(of layer: Layer) -> [Rect] {
    guard case .text(let text) = layer.node else { return [] }
    return text.layout.lines.flatMap { line in
      line.spans.map { span in
        let em = span.run.font.size
        let top = text.origin.y + line.baseline - em
        return layer.transform.apply(to: Rect(x: text.origin.x + span.x, y: top, width: span.width, height: 1.3 * em))
      }
    }
  }
}
