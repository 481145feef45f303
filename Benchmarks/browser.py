"""browser.py OUT FILE.svg...: draws each SVG at 3x in one warm Chromium, and prints the seconds that they took."""

import re
import sys
import time
from pathlib import Path

from playwright.sync_api import sync_playwright

from measure import chromium


def screenshot(files, folder, scale=3):
    """Writes FOLDER/NAME.png for each file. The browser's start and a first drawing are not timed."""
    folder.mkdir(parents=True, exist_ok=True)
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=chromium())
        page = browser.new_page(device_scale_factor=scale)

        def draw(file):
            with file.open(encoding="utf-8") as svg:
                width, height = re.search(r'viewBox="0 0 ([\d.]+) ([\d.]+)"', svg.read(1000)).groups()
            size = {"width": round(float(width)), "height": round(float(height))}
            if page.viewport_size != size:
                page.set_viewport_size(size)
            page.goto(file.resolve().as_uri())
            page.screenshot(path=folder / f"{file.stem}.png")

        draw(files[0])
        start = time.perf_counter()
        for file in files:
            draw(file)
        seconds = time.perf_counter() - start
        browser.close()
    return seconds


if __name__ == "__main__":
    print(screenshot([Path(name) for name in sys.argv[2:]], Path(sys.argv[1])))
