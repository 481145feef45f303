import CHarfBuzz
import GalleyLayout
import GalleyScene

/// How a glyph is drawn, in ems from its origin on the baseline.
enum GlyphArt {
  /// Outlines from back to front, in the text's colour unless they have their own.
  case outlines([(path: [PathSegment], color: Color?)])
  /// A PNG, as colour emoji are stored.
  case picture([UInt8], frame: Rect)
  /// Groups and filled shapes, as colour glyphs with gradients are stored.
  case drawing(Group)
}

extension Typeface {
  func art(of glyph: UInt32, textColor: Color) -> GlyphArt {
    guard hasColor else { return .outlines([(outline(of: glyph), nil)]) }
    if let picture = picture(of: glyph) { return picture }
    if let paintTable, let nodes = PaintGraph.nodes(of: glyph, in: paintTable, typeface: self, textColor: textColor) {
      return .drawing(Group("", transform: Transform(a: unit, d: -unit), children: nodes))
    }
    let source = hb_font_get_face(font)
    var count = hb_ot_color_glyph_get_layers(source, glyph, 0, nil, nil)
    guard count > 0 else { return .outlines([(outline(of: glyph), nil)]) }
    var layers = [hb_ot_color_layer_t](repeating: hb_ot_color_layer_t(), count: Int(count))
    hb_ot_color_glyph_get_layers(source, glyph, 0, &count, &layers)
    return .outlines(layers.map { (outline(of: $0.glyph), paletteColor($0.color_index)) })
  }

  /// `nil` for the index that stands for the text's colour.
  func paletteColor(_ index: UInt32) -> Color? {
    var (bgra, count): (hb_color_t, UInt32) = (0, 1)
    hb_ot_color_palette_get_colors(hb_font_get_face(font), 0, index, &count, &bgra)
    return count == 1 ? Color(bgra.byteSwapped, alpha: Double(bgra & 255) / 255) : nil
  }

  private func picture(of glyph: UInt32) -> GlyphArt? {
    let blob = hb_ot_color_glyph_reference_png(font, glyph)
    defer { hb_blob_destroy(blob) }
    var (length, extents) = (UInt32(0), hb_glyph_extents_t())
    guard let start = hb_blob_get_data(blob, &length), length > 0, hb_font_get_glyph_extents(font, glyph, &extents) != 0
    else { return nil }
    let frame = Rect(
      x: Double(extents.x_bearing) * unit, y: -Double(extents.y_bearing) * unit, width: Double(extents.width) * unit,
      height: -Double(extents.height) * unit)
    return .picture(Array(UnsafeRawBufferPointer(start: start, count: Int(length))), frame: frame)
  }

  private func outline(of glyph: UInt32) -> [PathSegment] {
    outlineInUnits(of: glyph).map { $0.applying(Transform(a: unit, d: -unit)) }
  }

  /// As the font has it, with y growing upwards.
  func outlineInUnits(of glyph: UInt32) -> [PathSegment] {
    // HarfBuzz turns quadratic curves into cubic ones for a pen that has no function for them.
    let pen = hb_draw_funcs_create()
    defer { hb_draw_funcs_destroy(pen) }
    hb_draw_funcs_set_move_to_func(pen, { _, path, _, x, y, _ in add(.move(point(x, y)), to: path) }, nil, nil)
    hb_draw_funcs_set_line_to_func(pen, { _, path, _, x, y, _ in add(.line(point(x, y)), to: path) }, nil, nil)
    hb_draw_funcs_set_cubic_to_func(
      pen, { _, path, _, x1, y1, x2, y2, x, y, _ in add(.curve(point(x1, y1), point(x2, y2), point(x, y)), to: path) },
      nil, nil)
    hb_draw_funcs_set_close_path_func(pen, { _, path, _, _ in add(.close, to: path) }, nil, nil)
    var path: [PathSegment] = []
    withUnsafeMutablePointer(to: &path) { galley_draw_glyph(font, glyph, pen, $0) }
    return path
  }
}

private func point(_ x: Float, _ y: Float) -> Point { Point(x: Double(x), y: Double(y)) }

private func add(_ segment: PathSegment, to path: UnsafeMutableRawPointer?) {
  path?.assumingMemoryBound(to: [PathSegment].self).pointee.append(segment)
}
