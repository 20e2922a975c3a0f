"""Phones as real browsers: Chromium through Playwright, with a context for each phone and touch."""

import shutil
from contextlib import contextmanager
from pathlib import Path

import pytest

SMALL, LARGE, SIDEWAYS = (320, 568), (390, 844), (568, 320)
PATIENCE = 40_000
"""Milliseconds. It only bounds a failure."""
_PLAIN_HTTP = """
delete Navigator.prototype.wakeLock;
delete Crypto.prototype.randomUUID;
window.buzzes = 0;
navigator.vibrate = () => ++window.buzzes;
"""
"""Loopback counts as secure, so what a phone lacks over plain HTTP is taken away. Vibrations are counted."""


@contextmanager
def chromium():
    """The system's, or else the one that `playwright install chromium` has fetched."""
    from playwright.sync_api import expect, sync_playwright

    expect.set_options(timeout=PATIENCE)
    with sync_playwright() as playwright:
        path = shutil.which("chromium") or shutil.which("chromium-browser") or playwright.chromium.executable_path
        if not Path(path).exists():
            pytest.skip("no browser for the phones' pages: install Chromium, or run `playwright install chromium`")
        browser = playwright.chromium.launch(executable_path=path, args=["--disable-gpu"])
        yield browser
        browser.close()


class Mobile:
    def __init__(self, browser, language="en", size=LARGE, **options):
        self.context = browser.new_context(
            viewport={"width": size[0], "height": size[1]}, locale=language, has_touch=True, is_mobile=True, **options
        )
        self.context.set_default_timeout(PATIENCE)
        self.context.add_init_script(_PLAIN_HTTP)
        self.faults = []
        """Errors of the script, and breaches of the content security policy."""
        self.page = self.new_tab()

    def new_tab(self):
        page = self.context.new_page()
        page.on("pageerror", lambda error: self.faults.append(str(error)))
        page.on("console", lambda line: "Content Security Policy" in line.text and self.faults.append(line.text))
        return page

    @property
    def text(self):
        return " ".join(self.page.inner_text("body").split())

    @property
    def is_turn(self):
        return bool(self.page.locator("[name=confirm]").count())

    def resize(self, size):
        self.page.set_viewport_size({"width": size[0], "height": size[1]})

    def sees(self, text):
        self.page.get_by_text(text).filter(visible=True).first.wait_for()

    def tap(self, target):
        """A selector or a locator. Returns once the page has changed."""
        version = self.page.get_attribute("html", "data-version")
        (self.page.locator(target).first if isinstance(target, str) else target).tap()
        self.page.wait_for_selector(f"html:not([data-version='{version}'])", state="attached")
        while self.page.evaluate("typeof isPosting === 'boolean' && isPosting"):  # Other news came first.
            self.page.wait_for_timeout(20)

    def join(self, address, name):
        self.page.goto(address)
        self.tap(self.page.get_by_role("button", name=name, exact=True))
        return self

    def offered(self):
        return self.page.locator("main .offered, .choices button:not(.barred)")

    def choose(self, pick=lambda count: 0):
        """Tap choices until a move can be confirmed."""
        self.page.wait_for_selector("[name=confirm]")
        while self.page.is_disabled("[name=confirm]"):
            self.tap(self.offered().nth(pick(self.offered().count())))

    def confirm(self):
        """Deliberately: the script takes a tap that comes hard upon a new question for half of a double tap."""
        self.page.evaluate("askedAt = -Infinity")
        self.tap("[name=confirm]")

    def play(self, pick=lambda count: 0):
        self.choose(pick)
        self.confirm()
