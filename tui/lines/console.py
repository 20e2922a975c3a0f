"""Lines out and lines in, and the wiping of what was private."""

import io
import os
import shutil
import sys
import time
from collections.abc import Callable, Iterable
from contextlib import suppress
from functools import partial
from types import ModuleType
from typing import Final

from tui.lines.signals import Changed, Leave, Signals
from tui.menus.context import Context
from tui.text.sanitize import GLYPHS, clean

WIPE: Final = "\x1b[H\x1b[2J\x1b[3J"
"""The screen first, since some terminals move it to the scrollback."""
_FLUSH: Final = "\x1b[999H\x1b[1m \x1b[m\x1b[2J"
_HISTORY: Final = 50_000
"""GNU screen cannot be asked to clear its history, so this many blank lines are pushed into it, a screen at a time.

The bold space keeps them from being left out as empty.
"""
_EDITING: Final = (
    "Control-l: redraw-current-line",  # Clearing the screen would move it to the scrollback.
    "Control-y: redraw-current-line",  # Text that was cut cannot be forgotten, so it cannot be pasted.
    "set convert-meta off",
    "set input-meta on",
    "set output-meta on",
)
"""Settings of `readline`. The last three let accents through in any locale."""
_POLL: Final = 0.05
"""Seconds between two looks for posted calls, where no alarm announces them."""
LINE_LIMIT: Final = 4096
"""Characters in a typed line."""


class Console:
    def __init__(self, context: Context, can_wipe: bool) -> None:
        self.can_wipe = can_wipe
        self.signals = Signals()
        self._context = context
        self._recent: dict[str, None] = {}
        """What has been said since the last line typed, in order."""
        self._explained: set[tuple[str, str | None]] = set()
        self._shown: tuple[int, ...] = ()
        """The seats whose secrets have been written since the last wipe."""
        self.unfinished = ""
        """What was being typed when a posted call cut in. It comes back at the next prompt."""
        self._is_private = self._has_wiped = False
        self._is_typed = bool(sys.stdin) and sys.stdin.isatty()
        self._is_terminal = self._is_typed and bool(sys.stdout) and sys.stdout.isatty()
        self._readline = _line_editor() if self._is_terminal else None
        if isinstance(sys.stdin, io.TextIOWrapper):
            with suppress(io.UnsupportedOperation):
                sys.stdin.reconfigure(errors="replace")

    @property
    def unanswered(self) -> int:
        """The words said since the last line typed."""
        return sum(len(text.split()) for text in self._recent)

    def say(self, *texts: str) -> None:
        """Each on a line of its own, unwrapped: a screen reader would pause at every break."""
        self._recent |= dict.fromkeys(texts)
        lines = (self._printable(line) for text in texts for line in text.splitlines())
        self._write("".join(f"{line}\n" for line in lines if line))

    def add(self, texts: Iterable[str]) -> None:
        """Say those that have not just been said."""
        self.say(*(text for text in dict.fromkeys(texts) if not any(said.endswith(text) for said in self._recent)))

    def explain(self, text: str) -> None:
        """Say it once in a run."""
        if self.is_new(text):
            self.say(text)

    def is_new(self, topic: str, listener: str | None = None) -> bool:
        """True once in a run, for a player or, with `None`, for the table. A player hears what the table does."""
        is_new = self._explained.isdisjoint({(topic, listener), (topic, None)})
        self._explained.add((topic, listener))
        return is_new

    def ring(self) -> None:
        self._write("\a" * self._is_terminal)

    def read(self) -> str:
        """The next line typed. Raises `Leave`, `Suspend` or `Changed`."""
        self._recent.clear()
        while True:
            try:
                with self.signals.waiting():
                    line = self._next_line()
            except BaseException:
                with suppress(OSError):
                    self._write("\n" * self._is_terminal)
                raise
            if len(line) <= LINE_LIMIT:
                return line.strip().removeprefix("\ufeff")
            self.say(self._context.words("lines-too-long", limit=LINE_LIMIT))

    def sleep(self, seconds: float) -> None:
        """Raises as `read` does. It may return early."""
        with self.signals.waiting():
            time.sleep(min(seconds, _POLL) if sys.platform == "win32" else seconds)

    def post(self, call: Callable[[], bool]) -> None:
        """From any thread, have the main one make a call at its next wait. If it returns true, the wait is given up."""
        self.signals.post(call)

    def drop_input(self) -> None:
        """Forget what was typed ahead. A pipe's lines are all meant, and are kept."""
        self.unfinished = ""
        if not self._is_typed:
            return
        if sys.platform == "win32":
            import msvcrt

            while msvcrt.kbhit():
                msvcrt.getwch()
        else:
            import termios

            with suppress(termios.error):
                termios.tcflush(sys.stdin, termios.TCIFLUSH)

    def turn_to(self, seats: tuple[int, ...], shared: bool) -> bool:
        """What follows holds these seats' secrets. True if that has ended a private visit.

        A lone player's secrets are wiped too, once there is someone to keep them from.
        """
        ended = self._is_private and seats != self._shown
        if ended or (shared and self._shown and seats != self._shown):
            self._wipe()
        self._shown, self._is_private = seats, shared and bool(seats)
        return ended

    def start_sharing(self) -> None:
        """Wipe, the first time, what an earlier run may have left: a hand that was shown to a lone player."""
        if self.can_wipe and not self._has_wiped:
            unread = list(self._recent)
            self._wipe()
            self.say(*unread)

    def end_visit(self) -> None:
        if self._is_private:
            self.turn_to((), shared=True)

    def _wipe(self) -> None:
        self.drop_input()
        self._recent.clear()
        if self._readline:
            self._readline.clear_history()
        if self.can_wipe:
            self._has_wiped = True
            screens = _HISTORY // shutil.get_terminal_size().lines if is_gnu_screen() else 0
            self._write(_FLUSH * screens + WIPE)

    def _next_line(self) -> str:
        """Raises `Leave` at the end of the input, or if the window was closed."""
        with suppress(EOFError, OSError):
            if self._is_terminal:
                return self._typed_line()
            line = rest = sys.stdin.readline(LINE_LIMIT + 1) if sys.stdin else ""
            while len(rest) > LINE_LIMIT and not rest.endswith("\n"):
                rest = sys.stdin.readline(LINE_LIMIT + 1)
            if line:
                return line.rstrip("\n")
        raise Leave

    def _typed_line(self) -> str:
        if sys.platform == "win32":
            import msvcrt

            self._write("> ")
            while not msvcrt.kbhit():
                time.sleep(_POLL)
                self.signals.attend()
            return input()
        if not (readline := self._readline):
            return input("> ")
        start, self.unfinished = self.unfinished, ""
        readline.set_startup_hook(partial(readline.insert_text, start))
        try:
            return input("> ")
        except Changed:
            self.unfinished = readline.get_line_buffer()
            raise

    def _printable(self, line: str) -> str:
        return clean(line.translate(GLYPHS) if self._context.words.ascii_only else line)

    def _write(self, text: str) -> None:
        if text:
            print(text, end="", flush=True)


def is_gnu_screen() -> bool:
    """Over SSH only `TERM` tells, and tmux sometimes goes by the same name."""
    return "STY" in os.environ or (os.environ.get("TERM", "").startswith("screen") and "TMUX" not in os.environ)


def _line_editor() -> ModuleType | None:
    """Once `readline` is imported, `input` takes the arrows and recalls lines. Windows' console does that itself."""
    if sys.platform != "win32":
        with suppress(ImportError):
            import readline

            for setting in _EDITING if "GNU" in (readline.__doc__ or "GNU") else ():
                readline.parse_and_bind(setting)
            return readline
    return None
