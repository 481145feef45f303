"""viewers.py GALLEY OUT SPEC...: checks that other programs show Galley's vector formats as its PNG looks.

Each spec is drawn plain and with guides. The pictures stay in OUT.
"""

import shutil
import sys
from pathlib import Path

from PIL import Image, ImageChops

from browser import screenshot
from measure import peer, run

SCALE = 2
# Viewers soften edges in different ways, so pictures are compared by the mean of each square of two points.
SQUARE = 2 * SCALE
LEVELS = 48
# The share of squares that may differ by more than LEVELS.
SHARE = 0.001
# The specimen's live text has emoji, which librsvg draws in black, and lines whose spaces a viewer takes from another
# font. Those lines end where the PNG's do, but their letters drift in between.
SHARES = {("editable", "specimen"): 0.01}


def differing_share(expected, actual):
    """`actual` may be a pixel larger, as some viewers round a page up."""
    expected, actual = (picture.convert("RGB").crop((0, 0, *expected.size)) for picture in (expected, actual))
    red, green, blue = ImageChops.difference(expected.reduce(SQUARE), actual.reduce(SQUARE)).split()
    counts = ImageChops.lighter(ImageChops.lighter(red, green), blue).histogram()
    return sum(counts[LEVELS + 1 :]) / sum(counts)


def show(folder, kind):
    """Draws every file of one kind in each of its viewers, and returns the folders of the pictures by viewer."""
    files = sorted((folder / kind).iterdir())
    viewers = {name: folder / f"{kind}-{name}" for name in (["Poppler"] if kind == "pdf" else ["librsvg", "Chromium"])}
    for output in viewers.values():
        output.mkdir()
    for file in files:
        if kind == "pdf":
            # Poppler moves glyphs to whole pixels, so it gets finer ones. Its pdftoppm also shifts an enlarged picture.
            run([peer("pdftocairo"), "-png", "-singlefile", "-r", 72 * SCALE * 3, file, folder / "page"])
            Image.open(folder / "page.png").reduce(3).save(viewers["Poppler"] / f"{file.stem}.png")
        else:
            run([peer("rsvg-convert"), "-z", SCALE, file, "-o", viewers["librsvg"] / f"{file.stem}.png"])
    if "Chromium" in viewers:
        screenshot(files, viewers["Chromium"], SCALE)
    return viewers


def check(galley, folder, specs, options):
    """Returns how many pictures differ."""
    kinds = {"png": [], "svg": ["--format", "svg"], "pdf": ["--format", "pdf"], "editable": ["--editable"]}
    for kind, flags in kinds.items():
        run([galley, "render", *specs, "--scale", SCALE, "-o", folder / kind, *flags, *options])
    failures = 0
    for kind in list(kinds)[1:]:
        viewers = show(folder, kind)
        shares = {viewer: {} for viewer in viewers}
        for png in sorted((folder / "png").iterdir()):
            expected = Image.open(png).convert("RGB")
            for viewer, output in viewers.items():
                actual = Image.open(output / png.name).convert("RGB")
                shares[viewer][png.stem] = differing_share(expected, actual)
        for viewer, by_name in shares.items():
            failed = [name for name, share in by_name.items() if share > SHARES.get((kind, name), SHARE)]
            verdict = "differs: " + ", ".join(failed) if failed else "matches"
            print(f"{folder.name:7}{kind:9}{viewer:9} at worst {max(by_name.values()):.3%}  {verdict}", flush=True)
            failures += len(failed)
    return failures


if __name__ == "__main__":
    galley, output, specs = sys.argv[1], Path(sys.argv[2]), sys.argv[3:]
    modes = {"plain": [], "guides": ["--guides"]}
    for mode in modes:
        shutil.rmtree(output / mode, ignore_errors=True)
    sys.exit(1 if sum(check(galley, output / mode, specs, options) for mode, options in modes.items()) else 0)
