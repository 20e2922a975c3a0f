"""All that depends on Textual's private parts. Go through this module, and no other, before raising its version."""

import os
import select
import sys
from collections.abc import Callable
from contextlib import suppress
from time import monotonic
from typing import IO, Any, Final, cast

from rich.console import Console
from textual._compositor import CompositorUpdate
from textual._xterm_parser import XTermParser
from textual.app import App
from textual.driver import Driver
from textual.widget import Widget
from textual.widgets import Input

from tui.screen.frame_throttle import Link
from tui.screen.tokenizer import InputDecoder
from tui.text.width import pinned

_ERASE: Final = "\x1b[0m\x1b[H\x1b[2K\x1b[2;1H\x1b[J\x1b[H"
"""With no alternate screen the last frame would stay, and it may hold a hand.

It goes in two parts, because GNU screen and tmux keep in their history a screen that is cleared all at once.
"""
_POLL: Final = 0.05
"""Seconds between two looks at whether the app is closing."""


def input_decoder() -> InputDecoder:
    return InputDecoder(XTermParser)


class BaseApp(App[None], inherit_bindings=False):
    """Runs on our driver, shows the caret, and keeps a crash to itself."""

    def __init__(self, **options: Any) -> None:
        super().__init__(**options)
        self.link = Link()
        self.fault: BaseException | None = None
        self._shows_caret = False

    def get_driver_class(self) -> type[Driver]:
        return _Driver

    def post_display_hook(self) -> None:
        """Put the terminal's own cursor at the caret of a text field: an input method draws there."""
        if not self._driver or self._exit or self._batch_count or not self.screen_stack:
            return
        if isinstance(field := self.screen.focused, Input) and field.region:
            x, y = field.cursor_screen_offset
            self._driver.write(f"\x1b[{y + 1};{x + 1}H\x1b[?25h")
            self._shows_caret = True
        elif self._shows_caret:
            self._driver.write("\x1b[?25l")
            self._shows_caret = False

    def panic(self, *renderables: object) -> None:
        """However Textual comes to give up, nothing of its report is shown."""
        self.fault = self.fault or sys.exception() or RuntimeError()
        super().panic()

    def _handle_exception(self, error: Exception) -> None:
        """Textual would print local variables, hands included."""
        self.fault = self.fault or getattr(error, "error", error)  # A worker's error comes wrapped.
        if self._exception is None:
            self._exception = error
            self._exception_event.set()
        self.panic()


def write_directly(widget: Widget, sequences: Callable[[], str]) -> bool:
    """Bypass the compositor, if the terminal shows this widget and nothing else. False if it does not."""
    if not widget.is_attached or not widget.screen.is_active or widget.app._batch_count:
        return False
    if widget.size != widget.app.size or len(widget.screen._compositor.visible_widgets) > 2:
        return False
    widget.app._display(widget.screen, _Update(sequences()))  # type: ignore[arg-type]
    return True


class _Update(CompositorUpdate):
    def __init__(self, sequences: str) -> None:
        self._sequences = sequences

    def render_segments(self, console: Console) -> str:
        return self._sequences


class _Output:
    """Drops what a closed window refuses. The error would end the writer thread, and the app would wait for it."""

    def __init__(self, file: IO[str]) -> None:
        self._file = file

    def write(self, text: str) -> None:
        with suppress(OSError):
            self._file.write(pinned(text))

    def flush(self) -> None:
        with suppress(OSError):
            self._file.flush()


if sys.platform == "win32":
    from textual.drivers import win32
    from textual.drivers.windows_driver import WindowsDriver

    class _Driver(WindowsDriver):
        def start_application_mode(self) -> None:
            self._file = cast(Any, _Output(cast(IO[str], sys.__stdout__)))
            # Textual's input thread makes its own parser, and offers no other way in.
            vars(win32)["XTermParser"] = lambda debug: input_decoder()
            super().start_application_mode()

        def stop_application_mode(self) -> None:
            self.write(_ERASE)  # Now, while the console still reads escape codes.
            super().stop_application_mode()

else:
    from textual.drivers.linux_driver import LinuxDriver

    class _Driver(LinuxDriver):
        @property
        def _link(self) -> Link:
            return cast(BaseApp, self._app).link

        def start_application_mode(self) -> None:
            self._file = cast(Any, _Output(cast(IO[str], sys.__stderr__)))
            super().start_application_mode()  # type: ignore[no-untyped-call]
            if self._key_thread and self._key_thread.is_alive():
                self._link.open(self.write)

        def stop_application_mode(self) -> None:
            self.write(_ERASE)
            self._disable_mouse_support()
            self._link.close()
            super().stop_application_mode()

        def _run_input_thread(self) -> None:
            try:
                self._read_input()
            except Exception as error:
                self._loop.call_soon_threadsafe(self._app._handle_exception, error)
            finally:
                self._link.lose()

        def _read_input(self) -> None:
            decoder = input_decoder()
            while not self.exit_event.is_set():
                deadline = decoder.tokenizer.deadline
                wait = _POLL if deadline is None else min(_POLL, max(0, deadline - monotonic()))
                if not select.select([self.fileno], [], [], wait)[0]:
                    messages = decoder.tick()
                elif data := self._read():
                    self._link.hear(data)
                    messages = decoder.feed(data)
                else:
                    self._loop.call_soon_threadsafe(self._app.exit)
                    return
                for message in messages:
                    self.process_message(message)

        def _read(self) -> bytes:
            """Nothing, once the window has been closed."""
            try:
                return os.read(self.fileno, 4096)
            except OSError:
                return b""
