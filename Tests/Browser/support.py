"""What the browser tests share: a scratch folder, the galley command and a Chromium page that may log no error."""

import os
import shutil
import subprocess
import tempfile
import unittest
from pathlib import Path

from playwright.sync_api import expect, sync_playwright

CHECKOUT = Path(__file__).resolve().parents[2]
GALLEY = Path(os.environ.get("GALLEY", CHECKOUT / ".build/release/galley")).resolve()
DESKTOP = {"width": 1280, "height": 860}
PHONE = {"width": 375, "height": 720}


class BrowserTest(unittest.TestCase):
    viewport = DESKTOP

    @classmethod
    def setUpClass(cls):
        cls.folder = Path(cls.enterClassContext(tempfile.TemporaryDirectory()))
        playwright = cls.enterClassContext(sync_playwright())
        chromium = os.environ.get("CHROMIUM") or shutil.which("chromium")
        cls.browser = cls.enterClassContext(playwright.chromium.launch(executable_path=chromium))
        expect.set_options(timeout=20_000)

    def setUp(self):
        context = self.enterContext(self.browser.new_context(viewport=self.viewport, offline=True))
        self.page = context.new_page()
        problems = []
        self.page.on("console", lambda message: message.type in ("error", "warning") and problems.append(message.text))
        self.page.on("pageerror", lambda error: problems.append(str(error)))
        self.page.on("dialog", lambda dialog: (problems.append(dialog.message), dialog.dismiss()))
        self.addCleanup(lambda: self.assertEqual(problems, []))

    @classmethod
    def write(cls, name, text):
        """Saves as many editors do, by renaming."""
        path = cls.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        temporary = path.with_name(f".{path.name}.tmp")
        temporary.write_text(text)
        temporary.replace(path)

    @classmethod
    def run_here(cls, *command):
        result = subprocess.run(command, cwd=cls.folder, capture_output=True, text=True, check=False)
        assert result.returncode == 0, result.stderr
        return result.stdout

    @classmethod
    def galley(cls, *arguments):
        return cls.run_here(GALLEY, *arguments)

    def open(self, folder, fragment=""):
        self.page.goto("about:blank")
        self.page.goto(f"{(self.folder / folder / 'index.html').as_uri()}#{fragment}")

    def choose(self, menu, option):
        self.page.get_by_role("combobox", name=menu, exact=True).select_option(label=option)

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    def download(self, name):
        with self.page.expect_download() as download:
            self.button(name).click()
        return download.value
