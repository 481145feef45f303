import CCairo
import CDrawing
import CHarfBuzz

/// The C libraries that decide what is drawn.
package enum Libraries {
  /// Each library's name and version, in a fixed order.
  package static var versions: [(name: String, version: String)] {
    let codecs = galley_codec_versions()
    return [
      ("Cairo", String(cString: cairo_version_string())),
      ("Pango", String(cString: galley_pango_version())),
      ("HarfBuzz", String(cString: hb_version_string())),
      ("FreeType", dotted(galley_freetype_version())),
      ("libdeflate", String(cString: codecs.deflate)),
      ("libpng", String(cString: codecs.png)),
      ("libjpeg-turbo", String(cString: codecs.jpeg)),
      ("libwebp", dotted(codecs.webp)),
      ("lcms2", dotted(codecs.littleCMS)),
    ]
  }

  private static func dotted(_ number: Int32) -> String { "\(number / 10000).\(number / 100 % 100).\(number % 100)" }
}
