"""A Textual app that can be trusted with secrets and with any terminal: signals, suspension and the way out."""

import asyncio
import inspect
import os
import signal
import sys
from collections.abc import Awaitable, Callable, Mapping
from contextlib import suppress
from typing import Any, ClassVar, Final

from textual.binding import Binding, BindingType

from tui.lines.console import is_gnu_screen
from tui.screen.internals import BaseApp
from tui.text.catalogue import Words

Handlers = Mapping[str, Callable[[], object]]
"""By the signal's name."""


_ENDINGS: Final = ("SIGTERM", "SIGHUP", "SIGQUIT")
_GRACE: Final = 10
"""The seconds in which the app must end after one of those. A frozen terminal would make it wait for ever."""
_FULL_COLOUR: Final = ("alacritty", "contour", "foot", "ghostty", "kitty", "rio", "wezterm", "direct")
"""Words of `TERM` that mean 24-bit colour."""


def listen(handlers: Handlers) -> None:
    if sys.platform != "win32":
        for name, handler in handlers.items():
            asyncio.get_running_loop().add_signal_handler(signal.Signals[name], handler)
        for name in _ENDINGS:  # The loop is still told. This runs even while the loop is blocked, and the alarm kills.
            signal.signal(signal.Signals[name], lambda *_: signal.alarm(_GRACE))


def stop_process(handlers: Handlers, whole_job: bool) -> None:
    """Stop, and return once in the foreground again. Meanwhile, `kill` ends the process as it would any other.

    Ctrl+Z stops the `whole_job`, with any launcher that started us. The system ignores that where no shell could
    bring the job back.
    """
    if sys.platform != "win32":
        import termios

        for name in handlers:
            asyncio.get_running_loop().remove_signal_handler(signal.Signals[name])
        if whole_job:
            os.killpg(0, signal.SIGTSTP)
        else:
            os.kill(os.getpid(), signal.SIGSTOP)
        with suppress(termios.error):
            termios.tcdrain(0)  # After `bg`, this stops us again until `fg`.
        listen(handlers)


class TerminalApp(BaseApp, inherit_bindings=False):
    """A subclass sets `words`, overrides `hide_secrets` and `exit_messages`, and is run by `run_in_terminal`."""

    ENABLE_COMMAND_PALETTE = False  # It could save a hand as a picture.
    ALLOW_SELECT = False
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("ctrl+c,ctrl+backslash", "quit", priority=True, show=False),
        Binding("ctrl+z", "suspend", priority=True, show=False),
        Binding("ctrl+l", "repaint", priority=True, show=False),
    ]

    words: Words

    def __init__(self, **options: Any) -> None:
        if os.environ.get("NO_COLOR") == "":  # By the convention, empty means unset.
            del os.environ["NO_COLOR"]
        _forget_exported_size()
        _correct_colours()
        super().__init__(**options)
        self._signal_handlers: Handlers = {
            "SIGTERM": self.exit,
            "SIGHUP": self.exit,
            "SIGQUIT": lambda: self.exit(return_code=131),
            "SIGTSTP": lambda: self.call_later(self.action_suspend, whole_job=False),
            "SIGCONT": lambda: self.call_later(self._retake_terminal),
        }

    def hide_secrets(self) -> Awaitable[None] | None:
        """Drop the curtain: whoever brings a suspended game back may not be the player who left it."""
        return None

    def exit_messages(self) -> list[str]:
        """Close whatever is open, and say how things stand."""
        return []

    def run_in_terminal(self) -> int:
        """Run the app, say how it ended, and return the exit status."""
        try:
            self.run()
        except Exception as error:
            self.fault = self.fault or error
        with suppress(OSError):  # The window may have been closed.
            for line in self.exit_messages():
                print(line, file=sys.stderr, flush=True)
        return 1 if self.fault else self.return_code or 0

    def on_mount(self) -> None:
        if not self.is_headless:
            listen(self._signal_handlers)

    def action_repaint(self) -> None:
        self.screen.refresh()

    async def action_suspend(self, whole_job: bool = True) -> None:
        await self._hide()
        if sys.platform != "win32" and not self.is_headless:
            with self.suspend():
                stop_process(self._signal_handlers, whole_job)

    async def _retake_terminal(self) -> None:
        """After a stop that could not be caught, the shell has had the terminal."""
        await self._hide()
        with self.suspend():
            pass

    async def _hide(self) -> None:
        if inspect.isawaitable(hiding := self.hide_secrets()):
            await hiding


def _forget_exported_size() -> None:
    """Textual believes `COLUMNS` and `LINES` before the terminal, though they never follow a resize."""
    with suppress(OSError):
        if all(os.get_terminal_size()):
            os.environ.pop("COLUMNS", None)
            os.environ.pop("LINES", None)


def _correct_colours() -> None:
    """Rich goes by `COLORTERM`. SSH does not pass it on, and GNU screen does, though it garbles 24-bit colour."""
    if is_gnu_screen():
        os.environ.pop("COLORTERM", None)
    elif any(word.rstrip("0123456789") in _FULL_COLOUR for word in os.environ.get("TERM", "").split("-")):
        os.environ["COLORTERM"] = "truecolor"
