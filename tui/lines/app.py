"""Runs the line mode: goes from page to page until the input ends, and leaves no secret behind."""

from collections import deque
from collections.abc import Mapping
from contextlib import suppress
from typing import Any

from tui.lines.console import Console
from tui.lines.forms import FormPage
from tui.lines.page import Page
from tui.lines.signals import Changed, Leave, Suspend
from tui.match.settings import Settings
from tui.menus import context as to
from tui.menus import navigation
from tui.menus.context import Context, Menu, Opening, Play
from tui.menus.form import Form
from tui.menus.main_menu import MainMenu
from tui.menus.navigation import Router, Step
from tui.menus.setup import SetupForm
from tui.text.problems import Problem


class LinesApp:
    def __init__(self, settings: Settings, overrides: Mapping[str, Any], can_wipe: bool) -> None:
        self._wanted: deque[to.Destination] = deque()
        # Every event gets its sentence, and the reader sets the pace.
        self.context = Context(settings, {**overrides, "pace": "step"}, self._wanted.append, spoken=True)
        self.console = Console(self.context, can_wipe)
        self.context.post = self.console.post
        self.pages: list[Page] = []
        self.router = Router(self.context)
        self._plays_once = False
        """`play` was asked for, and the menu has not been seen since."""
        self._resume = "etendard resume" if settings.plain else "etendard resume --plain"

    def run(self, opening: Opening, notice: Problem | None) -> int:
        """Returns the exit status. A failure to write is raised, once the game is closed."""
        self._plays_once = isinstance(opening, Play)
        self._wanted.append(opening)
        fault: Exception | None = None
        with self.console.signals.listening():
            try:
                self.console.say(notice.word(self.context.words) if notice else "")
                while True:
                    self._step()
            except Leave as leave:
                status = leave.status
            except OSError:
                raise
            except Exception as error:
                status, fault = 1, error
            finally:
                parting = self.router.leave(fault, self._resume)
                with suppress(OSError):  # The window may have been closed.
                    self.console.end_visit()
            with suppress(OSError):
                self.console.say(*parting)
        return status

    def _step(self) -> None:
        try:
            if self._wanted:
                self._go(self._wanted.popleft())
            else:
                self.pages[-1].step()
        except Changed:
            pass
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
            case _:
                self._show(self.router.go(destination))

    def _show(self, step: Step) -> None:
        if step.kind != "push":
            self.pages.pop().close()
        self.console.say(step.notice)
        if step.kind == "pop":
            self.pages[-1].repeat()
        else:
            self.pages.append(self._page(step.page))

    def _page(self, opened: navigation.Page) -> Page:
        context, console = self.context, self.console
        if not isinstance(opened, Form | to.Help):
            from tui.lines.table_page import TablePage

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


def run_lines(
    opening: Opening, settings: Settings, overrides: Mapping[str, Any], notice: Problem | None, can_wipe: bool
) -> int:
    """`overrides` are settings for this run only. `can_wipe` tells whether the output takes escape codes."""
    return LinesApp(settings, overrides, can_wipe).run(opening, notice)
