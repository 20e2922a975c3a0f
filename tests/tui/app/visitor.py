"""The real app with no terminal, and someone who presses its keys without haste."""

import asyncio
from contextlib import asynccontextmanager
from functools import wraps

from tests.tui.tables import prose
from tui.app.app import EtendardApp
from tui.play import launch
from tui.play.debounce import Debounce
from tui.saves.save import Save
from tui.storage.locations import saves_folder
from tui.storage.settings import load_settings


def synchronous(test):
    @wraps(test)
    def run(*args, **kwargs):
        asyncio.run(test(*args, **kwargs))

    return run


def new_app(opening=None, **overrides):
    settings, notice = load_settings()
    return EtendardApp(opening or launch.Menu(), settings, {"pace": "instant", **overrides}, notice)


def saved(match):
    """The path of a match among the saved games."""
    save = Save.create(match, saves_folder())
    save.close()
    return save.path


class Visitor:
    def __init__(self, pilot):
        self.pilot, self.app = pilot, pilot.app

    @property
    def text(self):
        return prose(str(self.app.screen.canvas))

    @property
    def match(self):
        return self.app.screen.table.dialogue.controller.session.match

    async def press(self, *keys):
        for key in keys:
            self.app.debounce = Debounce()
            await self.pilot.press(key)
        return self.text

    async def type(self, text):
        return await self.press(*text)

    async def click(self, phrase):
        """Point at some words on the screen, and click."""
        lines = str(self.app.screen.canvas).splitlines()
        place = next((line.index(phrase), y) for y, line in enumerate(lines) if phrase in line)
        self.app.debounce = Debounce()
        await self.pilot.hover(offset=place)
        await self.pilot.click(offset=place)
        await self.pilot.pause()
        return self.text


@asynccontextmanager
async def visit(opening=None, **overrides):
    async with new_app(opening, **overrides).run_test(size=(80, 24)) as pilot:
        await pilot.pause()
        yield Visitor(pilot)
