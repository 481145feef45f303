#!/bin/sh
# Makes the colour fonts in this folder with fontTools. Their only outline is a square of half an em.
set -eu
cd "$(dirname "$0")"
SOURCE_DATE_EPOCH=946684800 python3 - <<'PYTHON'
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.ttLib import newTable

def font():
    pen = TTGlyphPen(None)
    pen.moveTo((0, 0))
    for corner in [(0, 500), (500, 500), (500, 0)]:
        pen.lineTo(corner)
    pen.closePath()
    glyphs = {name: TTGlyphPen(None).glyph() for name in [".notdef", "quarters", "faded", "loop"]}
    glyphs["square"] = pen.glyph()
    builder = FontBuilder(1000)
    builder.setupGlyphOrder(list(glyphs))
    builder.setupCharacterMap({0x1F600: "quarters", 0x1F601: "faded", 0x1F602: "loop"})
    builder.setupGlyf(glyphs)
    builder.setupHorizontalMetrics({name: (1000, 0) for name in glyphs})
    builder.setupHorizontalHeader(ascent=1000, descent=0)
    builder.setupNameTable({"familyName": "Paints", "styleName": "Regular"})
    builder.setupOS2()
    builder.setupPost()
    return builder

RED, BLUE, TEXT = 0, 1, 0xFFFF
def solid(color, alpha=1): return {"Format": 2, "PaletteIndex": color, "Alpha": alpha}
def square(paint): return {"Format": 10, "Glyph": "square", "Paint": paint}
def moved(paint, dx, dy): return {"Format": 14, "Paint": paint, "dx": dx, "dy": dy}
def glyph(name): return {"Format": 11, "Glyph": name}
line = {"ColorStop": [(0, RED), (1, BLUE)]}
linear = {"Format": 4, "ColorLine": line, "x0": 0, "y0": 0, "x1": 500, "y1": 0, "x2": 0, "y2": 500}
radial = {"Format": 6, "ColorLine": line, "x0": 0, "y0": 0, "r0": 0, "x1": 0, "y1": 0, "r1": 200}

# From the bottom left, anticlockwise: red, red to blue rightwards, red to blue outwards, and the text's colour.
quarters = [square(solid(RED)), moved(square(linear), 500, 0), moved(square(moved(radial, 250, 250)), 500, 500),
            {"Format": 26, "Paint": square(solid(TEXT)), "angle": 180, "centerX": 250, "centerY": 500}]
paints = font()
paints.setupCOLR({
    "quarters": {"Format": 1, "Layers": quarters},
    "faded": {"Format": 32, "CompositeMode": "src_in", "SourcePaint": glyph("quarters"), "BackdropPaint": solid(RED, 0.5)},
    "loop": {"Format": 1, "Layers": [glyph("loop"), glyph("loop")]},
})
paints.setupCPAL([[(1, 0, 0, 1), (0, 0, 1, 1)]])
paints.save("paints.ttf")

only_svg = font()
only_svg.font["SVG "] = newTable("SVG ")
only_svg.font["SVG "].docList = [('<svg xmlns="http://www.w3.org/2000/svg"><circle id="glyph1" r="500"/></svg>', 1, 1)]
only_svg.save("only-svg.ttf")
PYTHON
