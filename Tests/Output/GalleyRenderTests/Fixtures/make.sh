#!/bin/sh
# Makes the pictures in this folder with ImageMagick and Pillow. Upright, each is 48 × 32: red and green above, blue
# and white below.
set -eu
cd "$(dirname "$0")"
convert -size 24x16 \( xc:red xc:lime +append \) \( xc:blue xc:white +append \) -append -strip PNG24:rgb.png
convert rgb.png -strip PNG8:paletted.png
convert rgb.png -strip PNG48:deep.png
convert rgb.png -strip -interlace PNG PNG24:interlaced.png
convert rgb.png -strip -transparent white PNG8:keyed.png
convert rgb.png -strip -quality 90 -sampling-factor 1x1 -interlace JPEG progressive.jpg
convert rgb.png -strip -quality 90 -colorspace CMYK cmyk.jpg
python3 - <<'PYTHON'
import struct, zlib
from PIL import Image

picture = Image.open("rgb.png")
picture.convert("L").save("grey.png")
picture.convert("L").save("grey.jpg", quality=90)
picture.save("lossy.webp", quality=90)
half = picture.convert("RGBA")
half.putalpha(128)
half.save("translucent.png")
half.save("translucent.webp", lossless=True)
picture.save("animated.webp", save_all=True, append_images=[picture.rotate(180)], lossless=True)

T = Image.Transpose
stored = [None, T.FLIP_LEFT_RIGHT, T.ROTATE_180, T.FLIP_TOP_BOTTOM, T.TRANSPOSE, T.ROTATE_90, T.TRANSVERSE, T.ROTATE_270]
for number, turn in enumerate(stored, 1):
    exif = Image.Exif()
    exif[0x112] = number
    turned = picture if turn is None else picture.transpose(turn)
    turned.save(f"exif-{number}.jpg", exif=exif, quality=90, subsampling=0, optimize=True)

# Display P3, from its primaries under D50 and the sRGB curve. These pictures are (200, 100, 50) all over.
def numbers(*values): return b"".join(struct.pack(">i", round(value * 65536)) for value in values)
def xyz(*values): return b"XYZ \0\0\0\0" + numbers(*values)
curve = b"para\0\0\0\0\0\3\0\0" + numbers(2.4, 1 / 1.055, 0.055 / 1.055, 1 / 12.92, 0.04045)
tags = {b"wtpt": xyz(0.9642, 1, 0.8249), b"rXYZ": xyz(0.51512, 0.24120, -0.00105), b"gXYZ": xyz(0.29198, 0.69225, 0.04189),
        b"bXYZ": xyz(0.15710, 0.06657, 0.78407), b"rTRC": curve, b"gTRC": curve, b"bTRC": curve}
table, data = struct.pack(">I", len(tags)), b""
for name, value in tags.items():
    table += name + struct.pack(">II", 132 + 12 * len(tags) + len(data), len(value))
    data += value
header = struct.pack(">I4xI12s12x4s28x", 128 + len(table + data), 0x04000000, b"mntrRGB XYZ ", b"acsp")
profile = (header + numbers(0.9642, 1, 0.8249)).ljust(128, b"\0") + table + data
for name in ["p3.png", "p3.jpg", "p3.webp"]:
    Image.new("RGB", (48, 32), (200, 100, 50)).save(name, icc_profile=profile, quality=95, lossless=True)

# One row for each of PNG's five filters, over the pixels (40 x + 7 y, 255 - 30 y, 90 x y mod 256).
def paeth(a, b, c): return min((a, b, c), key=lambda value: abs(a + b - c - value))
rows, above = b"", [0] * 15
for y in range(5):
    row = [part for x in range(5) for part in (40 * x + 7 * y, 255 - 30 * y, 90 * x * y % 256)]
    near = zip([0] * 3 + row, above, [0] * 3 + above)
    rows += bytes([y] + [(v - (0, a, b, (a + b) // 2, paeth(a, b, c))[y]) % 256 for v, (a, b, c) in zip(row, near)])
    above = row
def chunk(kind, body): return struct.pack(">I", len(body)) + kind + body + struct.pack(">I", zlib.crc32(kind + body))
def png(width, height):
    return (b"\x89PNG\r\n\x1a\n" + chunk(b"IHDR", struct.pack(">IIBB3x", width, height, 8, 2))
            + chunk(b"IDAT", zlib.compress(rows)) + chunk(b"IEND", b""))
open("filters.png", "wb").write(png(5, 5))
open("huge.png", "wb").write(png(60000, 60000))
PYTHON
