"""The Textual app: joins the router and the themes to the terminal."""

import gc
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from textual import events
from textual.app import App
from textual.filter import LineFilter, Monochrome
from textual.message import Message
from textual.screen import Screen
from textual.widgets import Input

from tui.drawing.palette import COLOURS, Palette
from tui.games.registry import GAMES
from tui.match.saves import Save
from tui.match.settings import Settings
from tui.menus import context as to
from tui.menus.context import Context, Destination, Opening
from tui.menus.form import Form
from tui.menus.main_menu import MainMenu
from tui.menus.navigation import OpenTable, lies_over, open_place
from tui.menus.setup import Picking, SetupForm
from tui.screen.forms import FormScreen, MenuScreen, Page
from tui.screen.terminal import TerminalApp
from tui.screen.themes import AsciiFilter, NoColourFilter, theme_of
from tui.screen.typeahead import TypeAhead
from tui.text.problems import Problem


class Routes:
    def __init__(self, app: App[None], context: Context, before_table: Callable[[], object]) -> None:
        self._app, self._context, self._before_table = app, context, before_table
        self.last_save: Save | None = None

    async def go(self, destination: to.Destination, notice: str = "") -> None:
        """Show a destination with a notice, or else say on the current screen why it cannot be shown."""
        try:
            match destination:
                case to.Back():
                    await self._back()
                case to.Hide():
                    await self.hide()
                case to.Quit(status):
                    self._app.exit(return_code=status)
                case _:
                    screen = self._screen(open_place(self._context, destination, notice))
                    await self._show(screen, lies_over(destination), notice)
        except Problem as problem:
            if len(self._app.screen_stack) == 1:
                await self._show(self._screen(MainMenu(self._context)))
            _tell(self._app.screen, problem.word(self._context.words))

    async def hide(self) -> None:
        """Drop the curtain over each table, and only then uncover the top one."""
        tables = [screen for screen in self._app.screen_stack if hasattr(screen, "hide_unseen")]
        for table in tables:
            table.hide_unseen()
        self._before_table()
        while tables and self._app.screen is not tables[-1]:
            await self._app.pop_screen()

    def _screen(self, opened: Form | OpenTable | to.Help) -> Screen[None]:
        context = self._context
        if isinstance(opened, OpenTable):
            return self._table(opened)
        if isinstance(opened, to.Help):
            from tui.screen.help import HelpScreen

            return HelpScreen(context, opened)
        if isinstance(opened, MainMenu):
            return MenuScreen(context, opened)
        if isinstance(opened, SetupForm):
            from tui.screen.setup import SetupScreen

            return SetupScreen(context, opened)
        if isinstance(opened, Picking):
            from tui.screen.setup import PickingScreen

            return PickingScreen(context, opened)
        return FormScreen(context, opened)

    def _table(self, opened: OpenTable) -> Screen[None]:
        from tui.drawing.table_view import TableView
        from tui.screen.table import TableScreen

        self.last_save = opened.save or self.last_save
        table = TableView(opened.controller, GAMES[opened.game].board())
        if opened.announcement:
            table.dialogue.ask(opened.announcement)
            table.follow()
        return TableScreen(self._context, table, opened.close)

    async def _show(self, screen: Screen[None], over: bool = False, notice: str = "") -> None:
        """A page over a private screen is marked as private too, since closing it shows the hand again."""
        app, is_first = self._app, len(self._app.screen_stack) == 1
        if isinstance(screen, Page):
            screen.private_badge = getattr(app.screen, "private_badge", None) if over else None
        elif not is_first:
            self._before_table()
        if notice and (over or isinstance(screen, Page)):
            _tell(screen, notice)
        await (app.push_screen(screen) if over or is_first else app.switch_screen(screen))

    async def _back(self) -> None:
        stack = self._app.screen_stack
        if len(stack) <= 2:
            await self._show(self._screen(MainMenu(self._context)))
            return
        if not isinstance(stack[-2], Page):
            self._before_table()
        await self._app.pop_screen()


def _tell(screen: object, notice: str) -> None:
    if hasattr(screen, "tell"):
        screen.tell(notice)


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
        self.typeahead = TypeAhead(self, self.context, super().on_event)
        self._routes = Routes(self, self.context, self.typeahead.discard)
        self._opening, self._notice = opening, notice
        self._shows_cursor = False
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
        await self._routes.hide()

    async def on_event(self, event: events.Event) -> None:
        if not self.typeahead.takes(event):
            await super().on_event(event)

    async def on_mount(self) -> None:  # type: ignore[override]
        await self._go(self._opening, self._notice.word(self.words) if self._notice else "")

    async def on_etendard_app_go(self, message: Go) -> None:
        await self._go(message.destination)

    def post_display_hook(self) -> None:
        """Put the terminal's own cursor at the caret of a text field: an input method draws there."""
        if not self._driver or self._exit or self._batch_count or not self.screen_stack:
            return
        if isinstance(field := self.screen.focused, Input) and field.region:
            x, y = field.cursor_screen_offset
            self._driver.write(f"\x1b[{y + 1};{x + 1}H\x1b[?25h")
            self._shows_cursor = True
        elif self._shows_cursor:
            self._driver.write("\x1b[?25l")
            self._shows_cursor = False

    async def _go(self, destination: Destination, notice: str = "") -> None:
        await self._routes.go(destination, notice)
        self.last_save = self._routes.last_save

    def _apply_settings(self) -> None:
        self.words, settings = self.context.words, self.context.settings
        self.theme = settings.theme
        self._own_filters = [*[NoColourFilter(settings.theme)] * self.no_color, *[AsciiFilter()] * settings.ascii]


def run(opening: Opening, settings: Settings, overrides: Mapping[str, Any], notice: Problem | None) -> int:
    """Run the app, leave no secret on the terminal, and return the exit status."""
    gc.freeze()  # The modules stay: collections need not go through them.
    return EtendardApp(opening, settings, overrides, notice).run_in_terminal()
