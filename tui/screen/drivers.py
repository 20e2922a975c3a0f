"""Textual's drivers, reading their input through `InputDecoder` and wiping the screen as they give it back."""

import os
import select
import sys
from functools import cached_property
from time import monotonic
from typing import Final

from tui.screen.tokenizer import InputDecoder

_WIPE: Final = "\x1b[0m\x1b[2J\x1b[H"
"""On a terminal with no alternate screen the last frame would stay, and it may hold a hand."""
_POLL: Final = 0.05
"""Seconds between two looks at whether the app is closing."""

if sys.platform == "win32":
    from textual.drivers import win32
    from textual.drivers.windows_driver import WindowsDriver

    class TerminalDriver(WindowsDriver):
        def start_application_mode(self) -> None:
            # Textual's input thread makes its own parser, and offers no other way in.
            vars(win32)["XTermParser"] = lambda debug: InputDecoder()
            super().start_application_mode()

        def stop_application_mode(self) -> None:
            self.write(_WIPE)  # Now, while the console still reads escape codes.
            super().stop_application_mode()

else:
    from textual.drivers.linux_driver import LinuxDriver

    from tui.screen.frame_throttle import Link

    class TerminalDriver(LinuxDriver):
        @cached_property
        def link(self) -> Link:
            return Link()

        def disable_input(self) -> None:
            self.link.settle()
            super().disable_input()

        def stop_application_mode(self) -> None:
            self.write(_WIPE)
            super().stop_application_mode()

        def _run_input_thread(self) -> None:
            try:
                self._read_input()
            except Exception as error:
                self._loop.call_soon_threadsafe(self._app._handle_exception, error)

        def _read_input(self) -> None:
            decoder = InputDecoder()
            while not self.exit_event.is_set():
                deadline = decoder.tokenizer.deadline
                wait = _POLL if deadline is None else min(_POLL, max(0, deadline - monotonic()))
                if not select.select([self.fileno], [], [], wait)[0]:
                    messages = decoder.tick()
                elif data := self._read():
                    self.link.hear(data)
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
