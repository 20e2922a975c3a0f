"""The Textual app: joins the context, the routes and the themes to the terminal."""

import gc
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from textual import events
from textual.app import App
from textual.filter import LineFilter, Monochrome
from textual.message import Message
from textual.widgets import Input

from tui.app.routes import Routes
from tui.app.terminal import TerminalApp
from tui.app.themes import AsciiFilter, NoColourFilter, theme_of
from tui.app.typeahead import TypeAhead
from tui.drawing.palette import COLOURS, Palette
from tui.forms.context import Context
from tui.forms.destinations import Destination
from tui.play.launch import Opening
from tui.storage.settings import Settings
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
