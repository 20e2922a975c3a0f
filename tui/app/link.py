"""Tells whether the terminal keeps up, by asking it for a receipt after each frame of motion.

Over SSH nothing else would: the connection takes megabytes before it makes a writer wait.
"""

from collections import deque
from threading import Condition
from time import monotonic
from typing import Final

QUESTION: Final = "\x1b[5n"
"""A device status report. A terminal answers it once it has read all that came before."""
ANSWER: Final = b"\x1b[0n"
_ON_THE_WAY: Final = 2
"""The frames that may be unanswered. So a distant terminal gets two for each round trip."""
_PATIENCE: Final = 2.0
"""The seconds after which an answer is taken for lost."""


class Link:
    """A terminal that has never answered is never thought to be behind."""

    def __init__(self) -> None:
        self._asked: deque[float] = deque(maxlen=16)
        self._answers = False
        self._tail = b""
        self._changed = Condition()

    def ask(self) -> str:
        """Returns what to send."""
        with self._changed:
            self._asked.append(monotonic())
        return QUESTION

    def hear(self, data: bytes) -> None:
        """Given all the terminal's input, by the thread that reads it."""
        data = self._tail + data
        self._tail = data[1 - len(ANSWER) :]
        with self._changed:
            for _ in range(min(data.count(ANSWER), len(self._asked))):
                self._asked.popleft()
                self._answers = True
            self._changed.notify_all()

    @property
    def is_behind(self) -> bool:
        with self._changed:
            while self._asked and monotonic() - self._asked[0] > _PATIENCE:
                self._asked.popleft()
            return self._answers and len(self._asked) >= _ON_THE_WAY

    def settle(self) -> None:
        """Wait for the answers still due, which would otherwise be typed at the shell."""
        with self._changed:
            if self._answers and self._asked:
                self._changed.wait_for(lambda: not self._asked, self._asked[-1] + _PATIENCE - monotonic())
            self._asked.clear()
