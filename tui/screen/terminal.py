"""A Textual app that can be trusted with secrets and with any terminal: signals, suspension and the way out."""

import asyncio
import inspect
import os
import signal
import sys
from collections.abc import Awaitable, Callable, Mapping
from contextlib import suppress
from typing import Any, ClassVar

from textual.app import App
from textual.binding import Binding, BindingType
from textual.driver import Driver

from tui.text.catalogue import Words

Handlers = Mapping[str, Callable[[], object]]
"""By the signal's name."""


def listen(handlers: Handlers) -> None:
    if sys.platform != "win32":
        for name, handler in handlers.items():
            asyncio.get_running_loop().add_signal_handler(signal.Signals[name], handler)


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


class TerminalApp(App[None], inherit_bindings=False):
    """A subclass sets `words`, overrides `hide_secrets` and `exit_messages`, and is run by `run_in_terminal`."""

    ENABLE_COMMAND_PALETTE = False  # It could save a hand as a picture.
    ALLOW_SELECT = False
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("ctrl+c,ctrl+backslash", "quit", priority=True, show=False),
        Binding("ctrl+z", "suspend", priority=True, show=False),
    ]

    words: Words

    def __init__(self, **options: Any) -> None:
        if os.environ.get("NO_COLOR") == "":  # By the convention, empty means unset.
            del os.environ["NO_COLOR"]
        _forget_exported_size()
        super().__init__(**options)
        self.fault: BaseException | None = None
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

    def get_driver_class(self) -> type[Driver]:
        from tui.screen.drivers import TerminalDriver

        return TerminalDriver

    def on_mount(self) -> None:
        if not self.is_headless:
            listen(self._signal_handlers)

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

    def _handle_exception(self, error: Exception) -> None:
        """Textual would print local variables, hands included."""
        self.fault = self.fault or getattr(error, "error", error)  # A worker's error comes wrapped.
        if self._exception is None:
            self._exception = error
            self._exception_event.set()
        self.panic()

    def panic(self, *renderables: object) -> None:
        """However Textual comes to give up, nothing of its report is shown and the status is not 0."""
        self.fault = self.fault or sys.exception() or RuntimeError()
        self._return_code = 1
        super().panic()


def _forget_exported_size() -> None:
    """Textual believes `COLUMNS` and `LINES` before the terminal, though they never follow a resize."""
    with suppress(OSError):
        if all(os.get_terminal_size()):
            os.environ.pop("COLUMNS", None)
            os.environ.pop("LINES", None)
