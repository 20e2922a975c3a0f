"""Runs the line mode: goes from page to page until the input ends, and leaves no secret behind."""

from collections import deque
from collections.abc import Mapping
from contextlib import suppress
from typing import Any

from tui.lines.console import Console, Leave, Suspend
from tui.lines.forms import FormPage, Page
from tui.match.saves import Save
from tui.match.settings import Settings
from tui.menus import context as to
from tui.menus.context import Context, Menu, Opening, Play
from tui.menus.form import Form
from tui.menus.main_menu import MainMenu
from tui.menus.navigation import OpenTable, crash_line, lies_over, open_place, parting_line
from tui.menus.setup import SetupForm
from tui.text.problems import Problem


class LinesApp:
    def __init__(self, settings: Settings, overrides: Mapping[str, Any], can_wipe: bool) -> None:
        self._wanted: deque[to.Destination] = deque()
        # Every event gets its sentence, and the reader sets the pace.
        self.context = Context(settings, {**overrides, "pace": "step"}, self._wanted.append, spoken=True)
        self.console = Console(self.context, can_wipe)
        self.pages: list[Page] = []
        self._last_save: Save | None = None
        self._plays_once = False
        """`play` was asked for, and the menu has not been seen since."""
        self._resume = "etendard resume" if settings.plain else "etendard resume --plain"

    def run(self, opening: Opening, notice: Problem | None) -> int:
        """Returns the exit status. A failure to write is raised, once the game is closed."""
        self._plays_once = isinstance(opening, Play)
        self._wanted.append(opening)
        with self.console.signals.listening():
            try:
                self.console.say(notice.word(self.context.words) if notice else "")
                while True:
                    self._step()
            except Leave as leave:
                status, fault = leave.status, None
            except OSError:
                raise
            except Exception as error:
                status, fault = 1, crash_line(error)
            finally:
                self._close_all()
            parting = self._last_save and parting_line(self._last_save, self._resume)
            with suppress(OSError):
                self.console.say(*(line.word(self.context.words) for line in (fault, parting) if line))
        return status

    def _step(self) -> None:
        try:
            if self._wanted:
                self._go(self._wanted.popleft())
            else:
                self.pages[-1].step()
        except Suspend:
            self._hide()
            self.console.signals.stop_process()
        except Problem as problem:
            self.console.say(problem.word(self.context.words))
        if not self.pages and not self._wanted:
            self._wanted.append(Menu())

    def _go(self, destination: to.Destination) -> None:
        match destination:
            case to.Quit(status):
                raise Leave(status)
            case to.Hide():
                self._hide()
            case to.Back():
                self.pages.pop().close()
                for page in self.pages[-1:]:
                    page.repeat()
            case _:
                opened = open_place(self.context, destination)
                if self.pages and not lies_over(destination):
                    self.pages.pop().close()
                self.pages.append(self._page(opened))

    def _page(self, opened: Form | OpenTable | to.Help) -> Page:
        context, console = self.context, self.console
        if isinstance(opened, OpenTable):
            from tui.lines.table_page import TablePage

            self._last_save = opened.save or self._last_save
            return TablePage(context, console, opened, self._plays_once)
        if isinstance(opened, to.Help):
            from tui.lines.forms import RulesList

            return FormPage(context, console, RulesList(context, opened), lambda: opened)
        if isinstance(opened, SetupForm):
            from tui.lines.forms import SetupList

            return FormPage(context, console, SetupList(context, opened), opened.help)
        self._plays_once = self._plays_once and not isinstance(opened, MainMenu)
        return FormPage(context, console, opened)

    def _hide(self) -> None:
        """Whoever brings a suspended game back may not be the player who left it."""
        self.console.end_visit()
        for page in self.pages:
            page.hide()
            page.repeat()

    def _close_all(self) -> None:
        while self.pages:
            with suppress(OSError):  # The window may have been closed.
                self.pages.pop().close()


def run_lines(
    opening: Opening, settings: Settings, overrides: Mapping[str, Any], notice: Problem | None, can_wipe: bool
) -> int:
    """`overrides` are settings for this run only. `can_wipe` tells whether the output takes escape codes."""
    return LinesApp(settings, overrides, can_wipe).run(opening, notice)
