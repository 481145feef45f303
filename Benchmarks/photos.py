"""photos.py FOLDER WIDTH HEIGHT COUNT: seeded JPEGs with detail at every scale, which compress as photos do."""

import random
import sys
from pathlib import Path

from PIL import Image, ImageOps


def photo(width, height, seed):
    generator = random.Random(seed)

    def noise(grain, mode):
        size = (width // grain + 1, height // grain + 1)
        pixels = generator.randbytes(size[0] * size[1] * len(mode))
        return Image.frombytes(mode, size, pixels).resize((width, height), Image.BICUBIC).convert("RGB")

    picture = noise(width // 3, "RGB")
    for grain, share in [(width // 12, 0.3), (width // 50, 0.16), (width // 200, 0.1), (2, 0.05)]:
        picture = Image.blend(picture, noise(grain, "L"), share)
    return ImageOps.autocontrast(picture)


if __name__ == "__main__":
    folder, (width, height, count) = Path(sys.argv[1]), map(int, sys.argv[2:])
    folder.mkdir(parents=True, exist_ok=True)
    for seed in range(count):
        photo(width, height, seed).save(folder / f"{seed}.jpg", quality=85)
