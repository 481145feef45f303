// Written by `make drawing-sources`. Run that after adding or renaming a file of the drawing code; a test asks for it.
// Clang lists each embedded file as a dependency, so editing one rebuilds this file.

#include "CDrawingSources.h"

#pragma clang diagnostic ignored "-Wc23-extensions"

static const unsigned char text[] = {
#if __has_embed("../CCodecs/deflate_runs.c")
#embed "../CCodecs/deflate_runs.c" suffix(,)
#endif
#if __has_embed("../CCodecs/include/CCodecs.h")
#embed "../CCodecs/include/CCodecs.h" suffix(,)
#endif
#if __has_embed("../CCodecs/internal.h")
#embed "../CCodecs/internal.h" suffix(,)
#endif
#if __has_embed("../CCodecs/jpeg.c")
#embed "../CCodecs/jpeg.c" suffix(,)
#endif
#if __has_embed("../CCodecs/picture.c")
#embed "../CCodecs/picture.c" suffix(,)
#endif
#if __has_embed("../CCodecs/png_inflate.c")
#embed "../CCodecs/png_inflate.c" suffix(,)
#endif
#if __has_embed("../CCodecs/png_read.c")
#embed "../CCodecs/png_read.c" suffix(,)
#endif
#if __has_embed("../CCodecs/png_write.c")
#embed "../CCodecs/png_write.c" suffix(,)
#endif
#if __has_embed("../CCodecs/profile.c")
#embed "../CCodecs/profile.c" suffix(,)
#endif
#if __has_embed("../CCodecs/versions.c")
#embed "../CCodecs/versions.c" suffix(,)
#endif
#if __has_embed("../CCodecs/webp.c")
#embed "../CCodecs/webp.c" suffix(,)
#endif
#if __has_embed("../CPixels/alpha.c")
#embed "../CPixels/alpha.c" suffix(,)
#endif
#if __has_embed("../CPixels/gradient.c")
#embed "../CPixels/gradient.c" suffix(,)
#endif
#if __has_embed("../CPixels/include/CPixels.h")
#embed "../CPixels/include/CPixels.h" suffix(,)
#endif
#if __has_embed("../CPixels/resample.c")
#embed "../CPixels/resample.c" suffix(,)
#endif
#if __has_embed("../CPixels/shadow.c")
#embed "../CPixels/shadow.c" suffix(,)
#endif
#if __has_embed("../CText/faces.c")
#embed "../CText/faces.c" suffix(,)
#endif
#if __has_embed("../CText/include/CText.h")
#embed "../CText/include/CText.h" suffix(,)
#endif
#if __has_embed("../CText/unicode.c")
#embed "../CText/unicode.c" suffix(,)
#endif
#if __has_embed("../GalleyLayout/Geometry/Axis+Lengths.swift")
#embed "../GalleyLayout/Geometry/Axis+Lengths.swift" suffix(,)
#endif
#if __has_embed("../GalleyLayout/Geometry/EdgeInsets.swift")
#embed "../GalleyLayout/Geometry/EdgeInsets.swift" suffix(,)
#endif
#if __has_embed("../GalleyLayout/Geometry/Numbers.swift")
#embed "../GalleyLayout/Geometry/Numbers.swift" suffix(,)
#endif
#if __has_embed("../GalleyLayout/Geometry/PixelGrid.swift")
#embed "../GalleyLayout/Geometry/PixelGrid.swift" suffix(,)
#endif
#if __has_embed("../GalleyLayout/Geometry/Rect.swift")
#embed "../GalleyLayout/Geometry/Rect.swift" suffix(,)
#endif
#if __has_embed("../GalleyLayout/Geometry/Span.swift")
#embed "../GalleyLayout/Geometry/Span.swift" suffix(,)
#endif
#if __has_embed("../GalleyLayout/Geometry/Transform.swift")
#embed "../GalleyLayout/Geometry/Transform.swift" suffix(,)
#endif
#if __has_embed("../GalleyRender/Files/AtomicFile.swift")
#embed "../GalleyRender/Files/AtomicFile.swift" suffix(,)
#endif
#if __has_embed("../GalleyRender/Files/InputFile.swift")
#embed "../GalleyRender/Files/InputFile.swift" suffix(,)
#endif
#if __has_embed("../GalleyRender/Fonts/FontLibrary.swift")
#embed "../GalleyRender/Fonts/FontLibrary.swift" suffix(,)
#endif
#if __has_embed("../GalleyRender/Fonts/FontSet+Fallback.swift")
#embed "../GalleyRender/Fonts/FontSet+Fallback.swift" suffix(,)
#endif
#if __has_embed("../GalleyRender/Fonts/FontSet.swift")
#embed "../GalleyRender/Fonts/FontSet.swift" suffix(,)
#endif
#if __has_embed("../GalleyRender/Fonts/SystemFontMetrics.swift")
#embed "../GalleyRender/Fonts/SystemFontMetrics.swift" suffix(,)
#endif
#if __has_embed("../GalleyRender/Fonts/SystemFonts.swift")
#embed "../GalleyRender/Fonts/SystemFonts.swift" suffix(,)
#endif
#if __has_embed("../GalleyRender/Fonts/Typeface+Glyphs.swift")
#embed "../GalleyRender/Fonts/Typeface+Glyphs.swift" suffix(,)
#endif
#if __has_embed("../GalleyRender/Fonts/Typeface.swift")
#embed "../GalleyRender/Fonts/Typeface.swift" suffix(,)
#endif
#if __has_embed("../GalleyRender/OutputFormat.swift")
#embed "../GalleyRender/OutputFormat.swift" suffix(,)
#endif
#if __has_embed("../GalleyRender/PNG/AnimatedPNG.swift")
#embed "../GalleyRender/PNG/AnimatedPNG.swift" suffix(,)
#endif
#if __has_embed("../GalleyRender/PNG/Bitmap.swift")
#embed "../GalleyRender/PNG/Bitmap.swift" suffix(,)
#endif
#if __has_embed("../GalleyRender/PNG/PNGWriter.swift")
#embed "../GalleyRender/PNG/PNGWriter.swift" suffix(,)
#endif
#if __has_embed("../GalleyRender/Painting/Canvas.swift")
#embed "../GalleyRender/Painting/Canvas.swift" suffix(,)
#endif
#if __has_embed("../GalleyRender/Painting/Geometry.swift")
#embed "../GalleyRender/Painting/Geometry.swift" suffix(,)
#endif
#if __has_embed("../GalleyRender/Painting/GlyphCache.swift")
#embed "../GalleyRender/Painting/GlyphCache.swift" suffix(,)
#endif
#if __has_embed("../GalleyRender/Painting/Layer.swift")
#embed "../GalleyRender/Painting/Layer.swift" suffix(,)
#endif
#if __has_embed("../GalleyRender/Painting/Painter.swift")
#embed "../GalleyRender/Painting/Painter.swift" suffix(,)
#endif
#if __has_embed("../GalleyRender/Painting/RasterPainter.swift")
#embed "../GalleyRender/Painting/RasterPainter.swift" suffix(,)
#endif
#if __has_embed("../GalleyRender/Painting/Rasterizer.swift")
#embed "../GalleyRender/Painting/Rasterizer.swift" suffix(,)
#endif
#if __has_embed("../GalleyRender/Painting/Surface.swift")
#embed "../GalleyRender/Painting/Surface.swift" suffix(,)
#endif
#if __has_embed("../GalleyRender/Pictures/DecodingCatalog.swift")
#embed "../GalleyRender/Pictures/DecodingCatalog.swift" suffix(,)
#endif
#if __has_embed("../GalleyRender/Pictures/PictureDecoder.swift")
#embed "../GalleyRender/Pictures/PictureDecoder.swift" suffix(,)
#endif
#if __has_embed("../GalleyRender/Pictures/PictureFormat.swift")
#embed "../GalleyRender/Pictures/PictureFormat.swift" suffix(,)
#endif
#if __has_embed("../GalleyRender/Pictures/PictureHeader.swift")
#embed "../GalleyRender/Pictures/PictureHeader.swift" suffix(,)
#endif
#if __has_embed("../GalleyRender/Pictures/PictureStore.swift")
#embed "../GalleyRender/Pictures/PictureStore.swift" suffix(,)
#endif
#if __has_embed("../GalleyRender/Pictures/PixelLimit.swift")
#embed "../GalleyRender/Pictures/PixelLimit.swift" suffix(,)
#endif
#if __has_embed("../GalleyRender/Renderer.swift")
#embed "../GalleyRender/Renderer.swift" suffix(,)
#endif
#if __has_embed("../GalleyRender/Support/Cache.swift")
#embed "../GalleyRender/Support/Cache.swift" suffix(,)
#endif
#if __has_embed("../GalleyRender/Support/Digest.swift")
#embed "../GalleyRender/Support/Digest.swift" suffix(,)
#endif
#if __has_embed("../GalleyRender/Support/Failure.swift")
#embed "../GalleyRender/Support/Failure.swift" suffix(,)
#endif
#if __has_embed("../GalleyRender/Support/Libraries.swift")
#embed "../GalleyRender/Support/Libraries.swift" suffix(,)
#endif
#if __has_embed("../GalleyRender/Support/String+Markup.swift")
#embed "../GalleyRender/Support/String+Markup.swift" suffix(,)
#endif
#if __has_embed("../GalleyRender/Support/Workers.swift")
#embed "../GalleyRender/Support/Workers.swift" suffix(,)
#endif
#if __has_embed("../GalleyRender/Text/Cluster.swift")
#embed "../GalleyRender/Text/Cluster.swift" suffix(,)
#endif
#if __has_embed("../GalleyRender/Text/LabelTypesetter.swift")
#embed "../GalleyRender/Text/LabelTypesetter.swift" suffix(,)
#endif
#if __has_embed("../GalleyRender/Text/LineBreaker.swift")
#embed "../GalleyRender/Text/LineBreaker.swift" suffix(,)
#endif
#if __has_embed("../GalleyRender/Text/Script.swift")
#embed "../GalleyRender/Text/Script.swift" suffix(,)
#endif
#if __has_embed("../GalleyRender/Text/Shaper.swift")
#embed "../GalleyRender/Text/Shaper.swift" suffix(,)
#endif
#if __has_embed("../GalleyScene/Scene/Outline.swift")
#embed "../GalleyScene/Scene/Outline.swift" suffix(,)
#endif
#if __has_embed("../GalleyScene/Scene/Paint.swift")
#embed "../GalleyScene/Scene/Paint.swift" suffix(,)
#endif
#if __has_embed("../GalleyScene/Scene/Resources.swift")
#embed "../GalleyScene/Scene/Resources.swift" suffix(,)
#endif
#if __has_embed("../GalleyScene/Scene/Scene.swift")
#embed "../GalleyScene/Scene/Scene.swift" suffix(,)
#endif
#if __has_embed("../GalleyScene/Scene/Shorthands.swift")
#embed "../GalleyScene/Scene/Shorthands.swift" suffix(,)
#endif
#if __has_embed("../GalleyScene/Scene/Text.swift")
#embed "../GalleyScene/Scene/Text.swift" suffix(,)
#endif
  0};

GalleySources galley_drawing_sources(void) { return (GalleySources){text, sizeof text - 1}; }
