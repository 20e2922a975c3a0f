"""Signals take effect only while the line mode waits, so that none falls between a move and its save."""

import os
import signal
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import Any, Final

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
