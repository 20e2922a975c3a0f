"""The real app with no terminal, and someone who presses its keys without haste."""

import asyncio
from contextlib import asynccontextmanager
from functools import wraps
from unittest.mock import patch

from textual import events

from tests.tui.tables import prose
from tui.match.saves import Save
from tui.match.settings import load_settings, saves_folder
from tui.menus import context
from tui.menus.debounce import Debounce
from tui.screen.app import EtendardApp
from tui.screen.forms import Page


def synchronous(test):
    @wraps(test)
    def run(*args, **kwargs):
        asyncio.run(test(*args, **kwargs))

    return run


def new_app(opening=None, **overrides):
    settings, notice = load_settings()
    return EtendardApp(opening or context.Menu(), settings, {"pace": "instant", **overrides}, notice)


def saved(match):
    """The path of a match among the saved games."""
    save = Save.create(match, saves_folder())
    save.close()
    return save.path


async def idle(*limits):
    """Run whatever can run. The pilot's own wait sleeps for 20 ms at a time, several times a key."""
    loop = asyncio.get_running_loop()
    await asyncio.sleep(0)
    while loop._ready:
        await asyncio.sleep(0)


async def settled(pilot):
    """Wait until all input has been handled, and the screen laid out."""
    async with asyncio.timeout(10):
        while pilot.app.typeahead.is_busy and not pilot.app.fault:
            await asyncio.sleep(0.001)
    for _ in range(3):  # Laying a screen out can call for laying it out again.
        await idle()
        pilot.app.screen._on_timer_update()
    await idle()


class Visitor:
    def __init__(self, pilot):
        self.pilot, self.app = pilot, pilot.app

    @property
    def lines(self):
        return [strip.text for strip in self.app.screen._compositor.render_strips()]

    @property
    def text(self):
        """Without the sides of a page's panels."""
        text = "\n".join(self.lines)
        return prose(text.replace("│", " ") if isinstance(self.app.screen, Page) else text)

    @property
    def match(self):
        return self.app.screen.table.dialogue.controller.table.match

    async def press(self, *keys):
        for key in keys:
            self.app.context.debounce = Debounce()
            await self.app._press_keys([key])
            await settled(self.pilot)
        return self.text

    async def resize(self, *size):
        """Textual tells the screen of a new size by a timer, which the pilot does not wait for."""
        await self.pilot.resize_terminal(*size)
        async with asyncio.timeout(10):
            while self.app._resize_event or self.app.screen.outer_size != size:
                await asyncio.sleep(0.01)
        await settled(self.pilot)

    async def screenshot(self):
        """Every cell with its style, once the screen has stopped changing."""
        before = None
        while (now := tuple(tuple(strip) for strip in self.app.screen._compositor.render_strips())) != before:
            before = now
            await settled(self.pilot)
        return tuple((text, style and style.clear_meta_and_links()) for row in now for text, style, _ in row)

    async def paste(self, text):
        """Much quicker than typing."""
        self.app.post_message(events.Paste(text))
        await idle()
        await settled(self.pilot)
        return self.text

    async def type(self, text):
        return await self.press(*text)

    async def click(self, phrase):
        """Point at some words on the screen, and click."""
        place = next((line.index(phrase), y) for y, line in enumerate(self.lines) if phrase in line)
        self.app.context.debounce = Debounce()
        if not isinstance(self.app.screen, Page):  # The table confirms only what it has previewed.
            await self.pilot.hover(offset=place)
        await self.pilot.click(offset=place)
        await settled(self.pilot)
        return self.text


@asynccontextmanager
async def visit(opening=None, size=(80, 24), **overrides):
    with patch("textual.app.wait_for_idle", idle), patch("textual.pilot.wait_for_idle", idle):
        async with new_app(opening, **overrides).run_test(size=size) as pilot:
            await settled(pilot)
            yield Visitor(pilot)
        pilot.app.router.leave(None)
