"""`--watch` keeps an open page up to date. Each test prints how long a save took to show."""

import re
import subprocess
import time

from PIL import Image
from playwright.sync_api import expect

import support

SPEC = """
include: _tokens.yaml
sections:
  - {id: feed, masonry: {columns: $columns}, items: [{id: a, image: _picture.png}, {id: b, height: 2000}]}
"""


class Watch(support.BrowserTest):
    def watch(self, *arguments):
        self.write("specs/a.yaml", SPEC)
        self.write("specs/_tokens.yaml", "parameters: {columns: 1}")
        self.paint("#ff0000")
        command = [support.GALLEY, *arguments, "--watch"]
        process = subprocess.Popen(command, cwd=self.folder, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True)
        self.enterContext(process)
        self.addCleanup(process.terminate)
        self.addCleanup(self.page.close)
        self.page.goto(process.stdout.readline().removeprefix("Open ").strip())

    def paint(self, color):
        Image.new("RGB", (1200, 1200), color).save(self.folder / "specs/_picture.png")

    def reloads_after(self, what, save):
        with self.page.expect_event("load"):
            start = time.monotonic()
            save()
        print(f"\n  {what} showed after {time.monotonic() - start:.2f} s", end=" ", flush=True)

    def assert_error_shows_over(self, picture):
        self.write("specs/a.yaml", SPEC.replace("masonry", "masonri"))
        expect(self.page.get_by_role("alert")).to_contain_text(re.compile(r"specs/a.yaml:4:\d+: error: .*masonri"))
        expect(picture).to_be_visible()
        self.reloads_after("a mended spec", lambda: self.write("specs/a.yaml", SPEC))
        expect(self.page.get_by_role("alert")).to_be_hidden()

    def test_review_keeps_its_state(self):
        self.watch("review", "specs", "-o", "page")
        self.page.locator(".card").click()
        self.choose("Appearance", "Dark")
        self.button("feed, cell 0").click()
        self.page.get_by_role("slider", name="Screen").fill("4")
        self.page.get_by_role("textbox", name="Note").fill("Half a thou")
        self.reloads_after("an include", lambda: self.write("specs/_tokens.yaml", "parameters: {columns: 3}"))
        expect(self.page.locator("#element")).to_contain_text("131 × 131 at 0, 35")
        expect(self.page.get_by_role("combobox", name="Appearance")).to_have_value("dark")
        expect(self.page.get_by_role("textbox", name="Note")).to_have_value("Half a thou")
        expect(self.page.get_by_role("textbox", name="Note")).to_be_focused()
        picture = self.page.locator("#stage image").get_attribute("id")
        self.reloads_after("a picture", lambda: self.paint("#0000ff"))
        expect(self.page.locator("#stage image")).not_to_have_attribute("id", picture)
        self.assert_error_shows_over(self.button("feed, cell 0"))

    def test_render(self):
        self.watch("render", "specs/a.yaml", "-o", "a #1.png")
        self.page.get_by_label("Fit to window").uncheck()
        self.page.evaluate("scrollTo(0, 300)")
        self.reloads_after("a picture", lambda: self.paint("#0000ff"))
        self.assertEqual(self.page.evaluate("[scrollY, document.images[0].naturalWidth]"), [300, 1179])
        with Image.open(self.folder / "a #1.png") as picture:
            self.assertEqual(picture.convert("RGB").getpixel((500, 500)), (0, 0, 255))
        self.assert_error_shows_over(self.page.get_by_role("img"))

    def test_compare(self):
        self.watch("compare", "specs", "-o", "sheet.png")
        width = self.page.evaluate("document.images[0].naturalWidth")
        self.reloads_after("a new spec", lambda: self.write("specs/b.yaml", SPEC))
        self.addCleanup((self.folder / "specs/b.yaml").unlink)
        self.assertGreater(self.page.evaluate("document.images[0].naturalWidth"), width)
        self.assert_error_shows_over(self.page.get_by_role("img"))
