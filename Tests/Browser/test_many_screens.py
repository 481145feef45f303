"""A page of over 200 screens paints only what shows. The test prints its size and its times."""

import shutil
import time

from playwright.sync_api import expect

import support


class ManyScreens(support.BrowserTest):
    def timed(self, what, action):
        start = time.monotonic()
        action()
        print(f"\n  {what}: {time.monotonic() - start:.2f} s", end=" ", flush=True)

    def test_only_what_shows_is_painted(self):
        shutil.copy(support.CHECKOUT / "Specs/discover.yaml", self.folder)
        sweep = "spacing=" + ",".join(map(str, range(34)))
        settings = ("--device", "iphone-16,iphone-se,iphone-17-pro-max", "--appearance", "light,dark")
        self.timed("building", lambda: self.galley("review", "discover.yaml", "--sweep", sweep, *settings, "-o", "page"))
        print(f"\n  size: {(self.folder / 'page/index.html').stat().st_size / 1e6:.1f} MB", end="")
        cards = self.page.locator(".card")

        def painted(card):
            card.locator("svg").wait_for(state="attached")

        self.timed("opening", lambda: (self.open("page", "only.device=*&only.appearance=*"), painted(cards.first)))
        expect(cards).to_have_count(204)
        self.assertLess(self.page.locator(".card svg").count(), 40)
        self.timed("going to the end", lambda: (cards.last.scroll_into_view_if_needed(), painted(cards.last)))
        self.timed("opening a screen", lambda: (cards.last.click(), self.page.locator(".target").first.wait_for()))
        scrub = """async () => {
          const input = document.getElementById("scrubber-1");
          for (let stop = 0; stop < 60; stop++) {
            input.value = stop;
            input.dispatchEvent(new Event("input"));
            await new Promise(requestAnimationFrame);
          }
        }"""
        self.timed("scrubbing 60 frames", lambda: self.page.evaluate(scrub))
