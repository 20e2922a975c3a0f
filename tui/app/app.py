"""The Textual app: settings, themes and the way out. Each screen is imported when first shown."""

import asyncio
import signal
import sys
import traceback
from collections import Counter
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any, ClassVar

from msgspec.structs import replace
from textual.app import App
from textual.binding import Binding, BindingType
from textual.filter import LineFilter

from tui.app.routes import follow, open_first
from tui.app.themes import THEMES, AsciiFilter
from tui.match.players import Player
from tui.play.debounce import Debounce
from tui.play.launch import Opening
from tui.storage.settings import Settings, language_of, save_settings
from tui.text.catalogue import Words
from tui.text.problems import Problem

_WIPE = "\x1b[?1049h\x1b[2J\x1b[H\x1b[?1049l"
"""Clears the alternate screen; on a terminal that has none, the last frame, which may hold a hand."""


class EtendardApp(App[None], inherit_bindings=False):
    CSS_PATH = "app.tcss"
    TITLE = "Étendard"
    ENABLE_COMMAND_PALETTE = False  # It could save a hand as a picture.
    ALLOW_SELECT = False
    BINDINGS: ClassVar[list[BindingType]] = [Binding("ctrl+c", "quit", priority=True, id="quit")]

    def __init__(
        self, opening: Opening, settings: Settings, overrides: Mapping[str, Any], notice: Problem | None = None
    ) -> None:
        """`overrides` are settings for this run only."""
        super().__init__()
        self.tally: Counter[str] = Counter()
        """The evening's wins, by name."""
        self.players: Sequence[Player] = ()
        """Those of the last game, who will probably play the next."""
        self.debounce = Debounce()
        """One for all screens, since a key can be held from one to the next."""
        self.context: Any = self
        self.fault: BaseException | None = None
        self._opening, self._notice = opening, notice
        self._stored, self._overrides = settings, dict(overrides)
        self._ascii_filter = AsciiFilter()
        self.animation_level = "none"
        for theme in THEMES.values():
            self.register_theme(theme)
        self._apply_settings()

    def change_settings(self, **changes: Any) -> Problem | None:
        """Apply and keep settings; returns why they could not be kept, if so."""
        self._stored = replace(self._stored, **changes)
        self._overrides = {key: value for key, value in self._overrides.items() if key not in changes}
        self._apply_settings()
        return save_settings(self._stored)

    def go(self, destination: Any) -> None:
        follow(self, destination)

    def get_line_filters(self) -> Sequence[LineFilter]:
        return [*super().get_line_filters(), *[self._ascii_filter] * self.settings.ascii]

    def on_mount(self) -> None:
        if sys.platform != "win32" and not self.is_headless:
            for number in (signal.SIGTERM, signal.SIGHUP):
                asyncio.get_running_loop().add_signal_handler(number, self.exit)
        open_first(self, self._opening, self._notice)

    def _apply_settings(self) -> None:
        self.settings = replace(self._stored, **self._overrides)
        self.words = Words(language_of(self.settings), self.settings.ascii)
        self.theme = THEMES[self.settings.theme].name

    def _handle_exception(self, error: Exception) -> None:
        """Textual would print local variables, hands included."""
        self.fault = self.fault or getattr(error, "error", error)  # A worker's error comes wrapped.
        self._return_code = 1
        if self._exception is None:
            self._exception = error
            self._exception_event.set()
        self.panic()


def run(opening: Opening, settings: Settings, overrides: Mapping[str, Any], notice: Problem | None) -> int:
    """Run the app, leave no secret on the terminal, and return the exit status."""
    app = EtendardApp(opening, settings, overrides, notice)
    try:
        app.run()
    except Exception as error:
        app.fault = error
    try:
        print(_WIPE, end="", file=sys.stderr, flush=True)
        if app.fault:
            print(_crash_report(app.words, app.fault), file=sys.stderr)
    except OSError:  # The window has been closed.
        pass
    return 1 if app.fault else app.return_code or 0


def _crash_report(words: Words, fault: BaseException) -> str:
    """The kind of fault and its place, but not its message, which may name a card."""
    frames = traceback.extract_tb(fault.__traceback__)
    place = f"{Path(frames[-1].filename).name}:{frames[-1].lineno}" if frames else "?"
    return words("common-crash", kind=type(fault).__name__, place=place)
