#!/bin/sh
# Makes the pictures in this folder that name their colours in other ways than an RGB profile. Run it after make.sh.
set -eu
cd "$(dirname "$0")"
convert -size 48x32 gradient:'#c83c28-#2050e0' -swirl 200 -depth 8 -strip PNG24:gamma.png
convert gamma.png -strip -quality 80 -sampling-factor 2x2 subsampled.jpg
python3 - <<'PYTHON'
import struct, zlib
from pathlib import Path

def chunk(kind, body):
    return struct.pack(">I", len(body)) + kind + body + struct.pack(">I", zlib.crc32(kind + body))

def insert(source, offset, data, target):
    file = Path(source).read_bytes()
    Path(target).write_bytes(file[:offset] + data + file[offset:])

# Display P3: by its code points, and by its primaries with a gamma of 1.8.
insert("gamma.png", 33, chunk(b"cICP", bytes([12, 13, 0, 1])), "code-points.png")
primaries = struct.pack(">8I", 31270, 32900, 68000, 32000, 26500, 69000, 15000, 6000)
insert("gamma.png", 33, chunk(b"gAMA", struct.pack(">I", 55556)) + chunk(b"cHRM", primaries), "gamma.png")

# A grey profile with a gamma of 1.8. It is stored uncompressed, since libpng takes no iCCP that is very short.
d50 = struct.pack(">3i", 63190, 65536, 54061)
white, curve = b"XYZ \0\0\0\0" + d50, b"curv" + struct.pack(">4xIH2x", 1, round(1.8 * 256))
table = struct.pack(">I4sII4sII", 2, b"wtpt", 156, len(white), b"kTRC", 156 + len(white), len(curve))
header = struct.pack(">I4xI12s12x4s28x", 156 + len(white + curve), 0x02100000, b"mntrGRAYXYZ ", b"acsp")
profile = (header + d50).ljust(128, b"\0") + table + white + curve
insert("grey.png", 33, chunk(b"iCCP", b"Grey\0\0" + zlib.compress(profile, 0)), "grey-profile.png")
segment = b"ICC_PROFILE\0\1\1" + profile
insert("grey.jpg", 20, b"\xff\xe2" + struct.pack(">H", len(segment) + 2) + segment, "grey-profile.jpg")
PYTHON
