"""Signals, and calls from other threads. Both take effect only during a wait, and so never before a save."""

import os
import signal
import sys
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from threading import Lock
from typing import Any, Final

_STATUSES: Final = {"SIGINT": 0, "SIGBREAK": 0, "SIGTERM": 0, "SIGHUP": 0, "SIGQUIT": 131}
_AGAIN: Final = 0.05
"""Seconds between two alarms for a posted call: one that comes just before the keyboard is read goes unnoticed."""


class Leave(BaseException):
    """The end of the input, or a signal to stop."""

    def __init__(self, status: int = 0) -> None:
        self.status = status


class Suspend(BaseException):
    """Ctrl+Z: the secrets must be hidden before the process stops."""


class Changed(BaseException):
    """A posted call has changed what is being shown."""


class Signals:
    def __init__(self) -> None:
        self._pending: Leave | Suspend | None = None
        self._raised: BaseException | None = None
        self._posted: deque[Callable[[], bool]] = deque()
        self._is_waiting = self._is_listening = False
        self._lock = Lock()

    @contextmanager
    def listening(self) -> Iterator[None]:
        before: dict[int, Any] = {}
        with suppress(ValueError):  # Not the main thread, which alone gets signals.
            for name in (*_STATUSES, "SIGTSTP", "SIGALRM"):
                if (number := getattr(signal, name, None)) and signal.getsignal(number) is not signal.SIG_IGN:
                    before[number] = signal.signal(number, self._receive)
        self._is_listening = bool(before)
        try:
            yield
        finally:
            with self._lock:
                self._set_alarm(0)
                self._is_listening = False
            for number, handler in before.items():
                signal.signal(number, handler)

    @contextmanager
    def waiting(self) -> Iterator[None]:
        """A block that may be cut short at any point. Raises `Leave`, `Suspend` or `Changed`."""
        try:
            self.attend()
            yield
        except (SystemError, KeyboardInterrupt) as error:
            # On its way out, `input` runs the handlers again. A second signal then spoils the exception of the first.
            raise self._raised or error from None
        finally:
            self._is_waiting, self._raised = False, None

    def post(self, call: Callable[[], bool]) -> None:
        with self._lock:
            self._posted.append(call)
            self._set_alarm(0.0001)

    def attend(self) -> None:
        """During a wait, deal with whatever has come. A posted call is never cut short."""
        self._is_waiting = True
        while self._pending or self._posted:
            self._is_waiting = False
            if pending := self._pending:
                self._pending, self._raised = None, pending
                raise pending
            if self._posted.popleft()():
                self._raised = Changed()
                raise self._raised
            self._is_waiting = True

    def stop_process(self) -> None:
        """Returns once the shell has brought it back."""
        if sys.platform != "win32":
            signal.signal(signal.SIGTSTP, signal.SIG_DFL)
            os.kill(os.getpid(), signal.SIGTSTP)
            signal.signal(signal.SIGTSTP, self._receive)

    def _receive(self, number: int, frame: object) -> None:
        name = signal.Signals(number).name
        if name in _STATUSES:
            self._pending = Leave(_STATUSES[name])
        elif name == "SIGTSTP":
            self._pending = self._pending or Suspend()
        elif not self._posted:
            self._set_alarm(0)
            if self._posted:  # It came just before the alarm was stopped.
                self._set_alarm(_AGAIN)
        if self._is_waiting:
            self.attend()

    def _set_alarm(self, seconds: float) -> None:
        if sys.platform != "win32" and self._is_listening:
            signal.setitimer(signal.ITIMER_REAL, seconds, _AGAIN)
