"""The Textual app: joins the router and the themes to the terminal."""

import asyncio
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from textual import events
from textual.app import App
from textual.filter import LineFilter, Monochrome
from textual.message import Message
from textual.screen import Screen

from tui.drawing.palette import COLOURS, Palette
from tui.match.settings import Settings
from tui.menus import context as to
from tui.menus import navigation
from tui.menus.context import Context, Destination, Opening
from tui.menus.form import Form
from tui.menus.main_menu import MainMenu
from tui.menus.navigation import Router, Step
from tui.menus.previews import CardList
from tui.menus.saved_games import SavedGamesList
from tui.menus.setup import Picking, SetupForm
from tui.menus.standings import Evening, StandingsList
from tui.screen.forms import FormScreen, MenuScreen, Page
from tui.screen.terminal import TerminalApp
from tui.screen.themes import AsciiFilter, NoColourFilter, theme_of
from tui.screen.typeahead import TypeAhead
from tui.text.problems import Problem


class EtendardApp(TerminalApp):
    CSS_PATH = "app.tcss"
    TITLE = "Étendard"

    @dataclass
    class Go(Message):
        destination: Destination

    def __init__(
        self, opening: Opening, settings: Settings, overrides: Mapping[str, Any], notice: Problem | None = None
    ) -> None:
        """`overrides` are settings for this run only."""
        super().__init__()
        self.context = Context(settings, overrides, lambda to: self.post_message(self.Go(to)), self._apply_settings)
        self.context.loop, self.context.post = asyncio.get_running_loop, self._answer_phone
        self.typeahead = TypeAhead(self, self.context, super().on_event)
        self.router = Router(self.context)
        self._opening, self._notice = opening, notice
        self.animation_level = "none"
        for name in COLOURS:
            self.register_theme(theme_of(Palette(name, self.console.color_system == "256")))
        # Assigning the theme would have the stylesheet parsed a second time.
        self.set_reactive(App.theme, self.context.settings.theme)
        self.stylesheet.set_variables(self.get_css_variables())
        self._apply_settings()

    def get_line_filters(self) -> Sequence[LineFilter]:
        return [*(each for each in super().get_line_filters() if not isinstance(each, Monochrome)), *self._own_filters]

    async def hide_secrets(self) -> None:
        """Drop the curtain over each table, and only then uncover the top one."""
        tables = [screen for screen in self.screen_stack if hasattr(screen, "hide_unseen")]
        for table in tables:
            table.hide_unseen()
        while tables and self.screen is not tables[-1]:
            await self._go(to.Back())
        self.typeahead.discard()

    def exit_messages(self) -> list[str]:
        return self.router.leave(self.fault)

    async def on_event(self, event: events.Event) -> None:
        if not self.typeahead.takes(event):
            await super().on_event(event)

    async def on_mount(self) -> None:  # type: ignore[override]
        await self._go(self._opening, self._notice.word(self.words) if self._notice else "")

    async def on_etendard_app_go(self, message: Go) -> None:
        await self._go(message.destination)

    def _answer_phone(self, call: Callable[[], bool]) -> None:
        """The phones' server shares this loop, so its calls are made at once."""
        if call():
            self.call_later(lambda: getattr(self.screen, "redraw", lambda: None)())

    async def _go(self, destination: Destination, notice: str = "") -> None:
        """Show a destination with a notice, or else say on the current screen why it cannot be shown."""
        if isinstance(destination, to.Hide):
            await self.hide_secrets()
        elif isinstance(destination, to.Quit):
            self.exit(return_code=destination.status)
        else:
            try:
                await self._show(self.router.go(destination, notice))
            except Problem as problem:
                if not self.router.stack:
                    await self._show(self.router.go(to.Menu()))
                _tell(self.screen, problem.word(self.words))

    async def _show(self, step: Step) -> None:
        """A page over a private screen is marked as private too, since closing it shows the hand again."""
        screen = self.screen_stack[-2] if step.kind == "pop" else self._screen_for(step.page)
        if step.notice:
            _tell(screen, step.notice)
        if not isinstance(screen, Page) and len(self.screen_stack) > 1:
            self.typeahead.discard()
        if step.kind == "pop":
            if paint := getattr(screen, "paint", None):
                paint()  # So that no frame comes back from before it was covered.
            await self.pop_screen()
            return
        if isinstance(screen, Page) and step.kind == "push":
            screen.private_badge = getattr(self.screen, "private_badge", None)
        await (self.push_screen(screen) if step.kind == "push" else self.switch_screen(screen))

    def _screen_for(self, page: navigation.Page) -> Screen[None]:
        """Each is imported when first shown, so that the menu waits for none of them."""
        context = self.context
        match page:
            case MainMenu():
                return MenuScreen(context, page)
            case SetupForm():
                from tui.screen.setup import SetupScreen

                return SetupScreen(context, page)
            case Picking():
                from tui.screen.setup import PickingScreen

                return PickingScreen(context, page)
            case StandingsList():
                from tui.screen.standings import StandingsScreen

                return StandingsScreen(context, page)
            case Evening():
                from tui.screen.standings import EveningScreen

                return EveningScreen(context, page)
            case SavedGamesList():
                from tui.screen.previews import SavedGamesScreen

                return SavedGamesScreen(context, page)
            case CardList():
                from tui.screen.previews import CardsScreen

                return CardsScreen(context, page)
            case Form() if context.phones and context.phones.lobby.code:
                from tui.screen.joining import Joining, JoiningScreen

                assert isinstance(page, Joining)
                return JoiningScreen(context, page)
            case Form():
                return FormScreen(context, page)
            case to.Help():
                from tui.screen.help import HelpScreen

                return HelpScreen(context, page)
        from tui.screen.table import TableScreen

        return TableScreen(context, page)

    def _apply_settings(self) -> None:
        self.words, settings = self.context.words, self.context.settings
        self.theme = settings.theme
        self._own_filters = [*[NoColourFilter(settings.theme)] * self.no_color, *[AsciiFilter()] * settings.ascii]


def _tell(screen: object, notice: str) -> None:
    if hasattr(screen, "tell"):
        screen.tell(notice)


def run(opening: Opening, settings: Settings, overrides: Mapping[str, Any], notice: Problem | None) -> int:
    """Run the app, leave no secret on the terminal, and return the exit status."""
    return EtendardApp(opening, settings, overrides, notice).run_in_terminal()
