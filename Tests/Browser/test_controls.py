"""Every control of the review page, at the width of a desktop and of a phone."""

import json
import re
from urllib.parse import urlencode

from PIL import Image
from playwright.sync_api import expect

import support

HOSTILE = "</script><img src=x onerror=alert(1)> {{data}} & \"quotes\" *stars* " + "long" * 30

SHOP = """
name: Shop
parameters: {columns: 2, top: 10, swipe: 0}
variants: {dense: {columns: 3}}
sections:
  - id: cards
    items: 5
    orthogonalScrolling: groupPaging
    scroll: $swipe
    effect: {scale: {min: 0.8}}
    group: {axis: horizontal, width: 100%, height: 200, subitems: [{width: 100%, height: 100%}]}
  - id: feed
    contentInsets: {top: $top}
    masonry: {columns: $columns, spacing: 16}
    items: [{id: a, height: 120}, {id: b, height: 300}, {id: c, height: 900}, {id: d, height: 90}]
"""


def hostile_spec():
    group = {"axis": "horizontal", "width": "60%", "height": 120, "subitems": [{"width": "100%", "height": "100%"}]}
    items = [{"title": HOSTILE}, {"title": "Two"}]
    section = {"id": HOSTILE, "cell": "overlay", "items": items, "orthogonalScrolling": "continuous", "group": group}
    return json.dumps({"name": HOSTILE, "parameters": {"p": 1}, "variants": {HOSTILE: {"p": HOSTILE}}, "sections": [section]})


class Desktop(support.BrowserTest):
    @classmethod
    def setUpClass(cls):
        super().setUpClass()
        cls.write("specs/shop.yaml", SHOP)
        cls.write("specs/<odd> & name.json", hostile_spec())
        cls.galley("review", "specs", "--title", HOSTILE, "-o", "page")
        cls.run_here("git", "init", "-q")
        cls.run_here("git", "add", "specs")
        cls.run_here("git", "-c", "user.name=a", "-c", "user.email=a@example.com", "commit", "-qm", "first")
        cls.write("specs/shop.yaml", SHOP.replace("top: 10", "top: 14").replace("[{id: a", "[{id: new, height: 50}, {id: a"))
        cls.galley("review", "specs", "--against", "HEAD", "--device", "iphone-16", "-o", "later")
        cls.write("specs/shop.yaml", SHOP)

    def open_shop(self, folder="page", **state):
        self.open(folder, urlencode({"spec": "specs/shop.yaml", **state}))
        expect(self.page.locator(".target").first).to_be_visible()

    def fact(self, name):
        return self.page.locator(f"#element dt:text-is('{name}') + dd")

    def assert_fits(self):
        self.assertLessEqual(self.page.evaluate("document.documentElement.scrollWidth"), self.viewport["width"])

    def test_gallery_searches_and_filters(self):
        self.open("page")
        cards = self.page.locator(".card")
        expect(cards).to_have_count(4)
        expect(cards.first.locator("svg #content > g").first).to_be_attached()
        self.assert_fits()
        self.page.keyboard.press("/")
        self.page.keyboard.type("shop feed")
        expect(cards).to_have_count(2)
        expect(cards.last).to_contain_text("columns 2 → 3")
        self.choose("Device", "All")
        self.choose("Appearance", "Dark")
        self.choose("Variant", "dense")
        expect(cards).to_have_text([re.compile(f"{name} · Dark") for name in ("iPhone 16", "iPhone SE", "17 Pro Max")])
        self.button("Guides").click()
        expect(cards.first.locator(".guides .outline").first).to_be_attached()
        cards.nth(1).click()
        expect(self.page.get_by_role("combobox", name="Device")).to_have_value("iphone-se")
        self.page.get_by_role("link", name="All screens").click()
        expect(cards.nth(1)).to_be_focused()
        self.page.go_back()
        expect(self.page.get_by_role("heading", level=1)).to_have_text("Shop")
        self.page.go_back()
        self.page.get_by_role("searchbox").fill("nothing like it")
        expect(self.page.get_by_text("No screen matches.")).to_be_visible()

    def test_switches_change_the_screen(self):
        self.open_shop(element="feed/cell/a")
        expect(self.fact("Frame")).to_have_text("188.67 × 120 at 0, 210")
        self.choose("Device", "iPhone SE")
        self.choose("Variant", "dense")
        expect(self.fact("Frame")).to_have_text(re.compile(r"^114(\.5)? × 120"))
        self.choose("Appearance", "Dark")
        expect(self.page.locator("#stage svg > rect")).to_have_attribute("fill", "#000000")
        self.button("Guides").click()
        expect(self.page.locator(".guides .label", has_text="16").first).to_be_visible()
        self.page.keyboard.press("g")
        expect(self.page.locator(".guides .label")).to_have_count(0)

    def test_two_variants_side_by_side_under_a_slider_and_as_onion_skin(self):
        self.open_shop()
        self.choose("Compare with", "dense")
        expect(self.page.locator("#changes")).to_have_text("columns 2 → 3")
        expect(self.page.locator("#figures .differs").first).to_be_visible()
        first, second = (self.page.locator("#stage .screen").nth(index) for index in (0, 1))
        self.assertGreater(second.bounding_box()["x"], first.bounding_box()["x"] + first.bounding_box()["width"])
        self.assert_fits()
        self.choose("Show as", "Slider")
        self.page.locator(".divider").hover()
        box = first.bounding_box()
        self.assertEqual(box, second.bounding_box())
        self.page.mouse.down()
        self.page.mouse.move(box["x"] + box["width"] / 4, box["y"] + 50)
        self.page.mouse.up()
        expect(self.page.get_by_role("slider", name="Divider")).to_have_value("25")
        expect(self.page.locator("#stage .other")).to_have_css("clip-path", re.compile("25%"))
        self.choose("Show as", "Onion skin")
        self.page.get_by_role("slider", name="Opacity of dense").fill("80")
        expect(self.page.locator("#stage .other")).to_have_css("opacity", "0.8")

    def test_scrubbers_show_what_galley_computes(self):
        self.open_shop(element="cards/cell/#0")
        scrubber = self.page.get_by_role("slider", name="cards")
        scrubber.fill("9")
        expect(scrubber).to_have_attribute("aria-valuetext", "54 of 1572 pt")
        frames = json.loads(self.galley("frames", "specs/shop.yaml", "--set", "swipe=54"))
        x, y, width, height = frames["elements"][0]["screenFrame"]
        shown = map(float, re.findall(r"-?[\d.]+", self.fact("On screen").text_content()))
        for actual, expected in zip(shown, (width, height, x, y), strict=True):
            self.assertAlmostEqual(actual, expected, delta=0.02)
        expect(self.fact("Scale")).to_have_text("0.863")
        self.button("Next rest position: cards").click()
        expect(scrubber).to_have_attribute("aria-valuetext", "393 of 1572 pt")
        expect(self.fact("On screen")).to_have_text("out of view")
        self.button("Previous rest position: cards").click()
        expect(self.fact("Scale")).to_have_text("1")
        screen = self.page.get_by_role("slider", name="Screen")
        self.button("Play: Screen").click()
        expect(screen).to_have_attribute("aria-valuetext", re.compile(r"^([\d.]+) of \1 pt"))
        expect(self.button("Play: Screen")).to_have_attribute("aria-pressed", "false")
        self.page.locator("#stage .screen").hover()
        self.page.mouse.wheel(0, -2000)
        expect(screen).to_have_value("0")

    def test_inspecting_and_measuring_by_pointer_and_by_keyboard(self):
        self.open_shop()
        self.button("feed, cell 0").click()
        expect(self.fact("Spec line")).to_have_text(re.compile(r"^specs/shop.yaml:1\d$"))
        expect(self.fact("Insets")).to_have_text("none")
        self.button("cards, cell 0").hover()
        expect(self.page.locator("#distance")).to_have_text("To cards, cell 0: 10 pt vertical")
        self.page.keyboard.press("ArrowRight")
        expect(self.page.locator("#distance")).to_have_text(re.compile(r"To feed, cell 1: 16(\.33)? pt horizontal"))
        self.page.keyboard.press("Enter")
        expect(self.page.locator("#element-name")).to_have_text("feed, cell 1")
        self.page.keyboard.press("Escape")
        expect(self.page.locator("#element-hint")).to_be_visible()
        self.page.keyboard.press("Escape")
        expect(self.page.get_by_role("searchbox")).to_be_visible()

    def test_a_warning_leads_to_its_element(self):
        self.open_shop()
        expect(self.page.locator("#warnings")).to_contain_text("nothing peeks in")
        self.button("Show cards, cell 1").click()
        expect(self.fact("On screen")).to_have_text("393 × 200 at 0, 59")

    def test_notes_are_kept_follow_their_item_and_export(self):
        self.open_shop(element="feed/cell/b")
        self.page.get_by_role("textbox", name="Note").fill("Too <b>tall</b>\n# really")
        self.button("Pin note").click()
        expect(self.page.locator("#stage .pin")).to_have_text("1")
        markdown = self.download("Export notes").path().read_text()
        self.assertIn("## Shop\n\n1. **feed, cell 1** (default · iPhone 16 · Light, specs/shop.yaml:", markdown)
        self.assertIn("Too \\<b\\>tall\\</b\\>\\\n   \\# really", markdown)
        self.open_shop("later", **{"with": "none"})
        self.button("Show feed, cell 2").click()
        expect(self.page.locator("#notes")).to_contain_text("Too <b>tall</b>")
        self.button("Delete note 1").click()
        expect(self.page.locator("#stage .pin")).to_have_count(0)
        expect(self.button("Export notes")).to_be_disabled()

    def test_downloads(self):
        self.open_shop()
        png = self.download("PNG")
        self.assertEqual(png.suggested_filename, "shop-default-iphone-16-light.png")
        with Image.open(png.path()) as picture:
            self.assertEqual(picture.size, (1179, 2556))
        self.assertIn('viewBox="0 0 393 852"', self.download("SVG").path().read_text())

    def test_the_address_holds_the_state(self):
        self.open_shop()
        self.choose("Appearance", "Dark")
        self.choose("Compare with", "dense")
        self.choose("Show as", "Onion skin")
        self.button("feed, cell 0").click()
        self.page.get_by_role("slider", name="Screen").fill("5")
        self.button("Guides").click()
        self.page.wait_for_url(re.compile("guides=on"))
        before = self.page.locator("#viewer").aria_snapshot()
        self.open("page", self.page.url.split("#")[1])
        expect(self.fact("Frame")).to_be_visible()
        self.assertEqual(self.page.locator("#viewer").aria_snapshot(), before)
        self.open_shop(variant="gone", device="%", scroll="NaN", mix="1e9", mode="x", element="x", **{"with": "variant:x"})

    def test_against_a_revision(self):
        self.open("later")
        expect(self.page.get_by_role("status")).to_contain_text("4 changed since HEAD")
        self.choose("Since HEAD", "Changed or new")
        expect(self.page.locator(".card")).to_have_count(4)
        self.page.locator(".card").first.click()
        expect(self.page.locator("#stage figcaption")).to_have_text(["HEAD", "Now"])
        expect(self.page.locator("#changes")).to_contain_text("top inset 10 → 14")

    def test_hostile_text_stays_text(self):
        self.open("page")
        expect(self.page.get_by_role("heading", level=1)).to_have_text(HOSTILE)
        self.page.locator(".card").nth(1).click(position={"x": 50, "y": 50})
        self.choose("Compare with", "default")
        self.page.locator(".target").first.click()
        expect(self.page.locator("#element-name")).to_contain_text(HOSTILE)
        self.page.get_by_role("slider", name=HOSTILE).fill("3")
        self.page.get_by_role("textbox", name="Note").fill(HOSTILE)
        self.button("Pin note").click()
        self.assertNotRegex(self.download("Export notes").path().read_text(), r"[^\\]<")
        self.assertNotIn("/", self.download("SVG").suggested_filename)
        expect(self.page.locator("img")).to_have_count(0)
        self.assert_fits()

    def test_every_control_has_a_name(self):
        self.open_shop(element="feed/cell/a", mode="slider", **{"with": "variant:dense"})
        self.assertNotRegex(self.page.locator("body").aria_snapshot(), r"(?m)- (button|slider|combobox|textbox|link)(:|$| \[)")


class Phone(Desktop):
    viewport = support.PHONE
