"""The real app with no terminal, and someone who presses its keys without haste."""

import asyncio
from contextlib import asynccontextmanager
from functools import wraps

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


async def settled(pilot):
    """Wait until all input has been handled, and the screen laid out."""
    async with asyncio.timeout(10):
        while pilot.app.typeahead.is_busy and not pilot.app.fault:
            await asyncio.sleep(0.001)
    await pilot.pause()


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
        return self.app.screen.table.dialogue.controller.session.match

    async def press(self, *keys):
        for key in keys:
            self.app.context.debounce = Debounce()
            await self.pilot.press(key)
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
        """The screen once it has stopped changing: a page may take more than one pass to be laid out."""
        before = None
        while (now := self.app.export_screenshot()) != before:
            before = now
            await self.pilot.pause(0.04)
        return now

    async def type(self, text):
        return await self.press(*text)

    async def click(self, phrase):
        """Point at some words on the screen, and click."""
        place = next((line.index(phrase), y) for y, line in enumerate(self.lines) if phrase in line)
        self.app.context.debounce = Debounce()
        await self.pilot.hover(offset=place)
        await self.pilot.click(offset=place)
        await settled(self.pilot)
        return self.text


@asynccontextmanager
async def visit(opening=None, **overrides):
    async with new_app(opening, **overrides).run_test(size=(80, 24)) as pilot:
        await settled(pilot)
        yield Visitor(pilot)
