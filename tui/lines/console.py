"""Lines out and lines in, and the signals, which take effect only during a wait and so never before a save."""

import io
import os
import signal
import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from typing import Any, Final

from tui.menus.context import Context
from tui.text.sanitize import GLYPHS, clean

_STATUSES: Final = {"SIGINT": 0, "SIGBREAK": 0, "SIGTERM": 0, "SIGHUP": 0, "SIGQUIT": 131}


class Leave(BaseException):
    """The end of the input, or a signal to stop."""

    def __init__(self, status: int = 0) -> None:
        self.status = status


class Suspend(BaseException):
    """Ctrl+Z: the secrets must be hidden before the process stops."""


class Signals:
    def __init__(self) -> None:
        self._pending: Leave | Suspend | None = None
        self._is_waiting = False

    @contextmanager
    def listening(self) -> Iterator[None]:
        before: dict[int, Any] = {}
        with suppress(ValueError):  # Not the main thread, which alone gets signals.
            for name in (*_STATUSES, "SIGTSTP"):
                if (number := getattr(signal, name, None)) and signal.getsignal(number) is not signal.SIG_IGN:
                    before[number] = signal.signal(number, self._receive)
        try:
            yield
        finally:
            for number, handler in before.items():
                signal.signal(number, handler)

    @contextmanager
    def waiting(self) -> Iterator[None]:
        """A block that may be cut short at any point. Raises `Leave` or `Suspend`."""
        self._is_waiting = True
        try:
            self._raise_pending()
            yield
        finally:
            self._is_waiting = False

    def stop_process(self) -> None:
        """Returns once the shell has brought it back."""
        if sys.platform != "win32":
            signal.signal(signal.SIGTSTP, signal.SIG_DFL)
            os.kill(os.getpid(), signal.SIGTSTP)
            signal.signal(signal.SIGTSTP, self._receive)

    def _receive(self, number: int, frame: object) -> None:
        name = signal.Signals(number).name
        self._pending = Leave(_STATUSES[name]) if name in _STATUSES else self._pending or Suspend()
        if self._is_waiting:
            self._raise_pending()

    def _raise_pending(self) -> None:
        pending, self._pending = self._pending, None
        if pending:
            self._is_waiting = False
            raise pending


WIPE: Final = "\x1b[H\x1b[2J\x1b[3J"
"""The screen first, since some terminals move it to the scrollback."""
LINE_LIMIT: Final = 4096
"""Characters in a typed line."""


class Console:
    def __init__(self, context: Context, can_wipe: bool) -> None:
        self.can_wipe = can_wipe
        self.signals = Signals()
        self._context = context
        self._recent: set[str] = set()
        """What has been said since the last line typed."""
        self._explained: set[str] = set()
        self._shown: tuple[int, ...] = ()
        """The seats whose secrets have been written since the last wipe."""
        self._is_private = False
        self._is_typed = bool(sys.stdin) and sys.stdin.isatty()
        if isinstance(sys.stdin, io.TextIOWrapper):
            with suppress(io.UnsupportedOperation):
                sys.stdin.reconfigure(errors="replace")

    def say(self, *texts: str) -> None:
        """Each on a line of its own, unwrapped: a screen reader would pause at every break."""
        self._recent.update(texts)
        lines = (self._printable(line) for text in texts for line in text.splitlines())
        self._write("".join(f"{line}\n" for line in lines if line))

    def add(self, texts: Iterable[str]) -> None:
        """Say those that have not just been said."""
        self.say(*(text for text in dict.fromkeys(texts) if text not in self._recent))

    def explain(self, text: str) -> None:
        """Say it once in a run."""
        if text not in self._explained:
            self._explained.add(text)
            self.say(text)

    def read(self) -> str:
        """The next line typed. Raises `Leave` or `Suspend`."""
        marked = self._is_typed and bool(sys.stdout) and sys.stdout.isatty()
        self._recent.clear()
        while True:
            self._write("> " * marked)
            try:
                with self.signals.waiting():
                    line = rest = _next_line()
                    while len(rest) > LINE_LIMIT and not rest.endswith("\n"):
                        rest = _next_line()
            except BaseException:
                with suppress(OSError):
                    self._write("\n" * marked)
                raise
            if len(line.rstrip("\n")) <= LINE_LIMIT:
                return line.strip().removeprefix("\ufeff")
            self.say(self._context.words("lines-too-long", limit=LINE_LIMIT))

    def drop_input(self) -> None:
        """Forget what was typed ahead. A pipe's lines are all meant, and are kept."""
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

    def end_visit(self) -> None:
        if self._is_private:
            self.turn_to((), shared=True)

    def _wipe(self) -> None:
        self.drop_input()
        self._recent.clear()
        self._write(WIPE * self.can_wipe)

    def _printable(self, line: str) -> str:
        return clean(line.translate(GLYPHS) if self._context.words.ascii_only else line)

    def _write(self, text: str) -> None:
        if text:
            print(text, end="", flush=True)


def _next_line() -> str:
    line = ""
    with suppress(OSError):  # The window was closed.
        line = sys.stdin.readline(LINE_LIMIT + 1) if sys.stdin else ""
    if not line:
        raise Leave
    return line
