import GalleyLayout
import GalleyScene
import GalleySupport

/// Glyphs as pixels, each drawn once for a size and a quarter of a pixel.
///
/// They come from outlines and not from Cairo's fonts, which are not safe on many threads with many font files.
final class GlyphCache: Sendable {
  /// The largest size in pixels that is kept.
  static let sizeLimit = 256.0

  enum Image: Sendable {
    case blank
    case mask(Mask)
    case picture(Bitmap, corner: Point)
  }

  /// An image, and the pixel that its own coordinates start from.
  struct Stamp {
    var image: Image
    var origin: Point
  }

  private struct Key: Hashable {
    var typeface: Typeface
    var glyph: UInt32
    var size: Double
    var phase: Point
    /// The text's, which a colour glyph can have in some of its parts.
    var color: Color?
  }

  let fonts: FontLibrary
  private let images = Cache<Key, Image?>(budget: 8 << 20) { image in
    switch image {
    case .mask(let mask): 160 + mask.coverage.count
    case .picture(let bitmap, _): 160 + 4 * bitmap.pixels.count
    case .blank, nil: 128
    }
  }

  init(fonts: FontLibrary) { self.fonts = fonts }

  /// A glyph of `size` pixels to the em with its origin at `point`; `nil` if it must be drawn from its art.
  func stamp(of glyph: UInt32, in typeface: Typeface, size: Double, color: Color, at point: Point) -> Stamp? {
    // The nudge keeps a tie from going different ways in two bands.
    let (x, y) = ((point.x + 1e-6).roundedToPixel(4), (point.y + 1e-6).roundedToPixel(4))
    let origin = Point(x: x.rounded(.down), y: y.rounded(.down))
    var key = Key(typeface: typeface, glyph: glyph, size: size, phase: Point(x: x - origin.x, y: y - origin.y))
    if typeface.paintTable != nil { key.color = color }
    return images.value(for: key) { Self.draw(key) }.map { Stamp(image: $0, origin: origin) }
  }

  private static func draw(_ key: Key) -> Image? {
    let ems = Transform(a: key.size, d: key.size, tx: key.phase.x, ty: key.phase.y)
    let limit = Rect.zero.outset(by: 16 * sizeLimit)
    switch key.typeface.art(of: key.glyph, textColor: key.color ?? .black) {
    case .outlines(let outlines):
      guard outlines.count == 1, outlines[0].color == nil else { return nil }
      let outline = Outline.path(outlines[0].path)
      guard let box = ems.apply(to: outline.bounds).intersection(limit).flatMap(PixelBox.init(covering:)),
        !outline.bounds.isEmpty
      else { return .blank }
      let mask = Mask(box: box) {
        Canvas(Surface(coverage: $0, width: box.width, height: box.height))
          .fill(outline, ems.then(.translation(-Double(box.x), -Double(box.y))))
      }
      return .mask(mask)
    case .picture(let png, let frame):
      guard let rect = ems.apply(to: frame).intersection(limit) else { return .blank }
      let (width, height) = (max(Int(rect.width.rounded()), 1), max(Int(rect.height.rounded()), 1))
      guard let bitmap = try? Bitmap(png: png).resampled(width: width, height: height) else { return .blank }
      return .picture(bitmap, corner: Point(x: rect.x.rounded(), y: rect.y.rounded()))
    case .drawing(let group):
      guard let box = group.layer(under: ems, within: limit).flatMap({ PixelBox(covering: $0.bounds) }) else {
        return .blank
      }
      let bitmap = Bitmap(width: box.width, height: box.height) {
        $0.initialize(repeating: 0, count: box.width * box.height)
        Canvas(Surface(pixels: $0, width: box.width, height: box.height))
          .paint(glyph: group, ems.then(.translation(-Double(box.x), -Double(box.y))))
      }
      return .picture(bitmap, corner: box.rect.origin)
    }
  }
}
