"""Times the frames of a motion, and leaves out those that a slow terminal is not ready for.

The terminal is asked for a receipt after each frame. Over SSH nothing else would tell that it lags: the connection
takes megabytes before it makes a writer wait.
"""

from collections import deque
from collections.abc import Callable
from math import inf
from threading import Condition
from time import monotonic
from typing import Final

from textual.message_pump import MessagePump
from textual.timer import Timer

from tui.drawing.board import FRAME

QUESTION: Final = "\x1b[5n"
"""A device status report. A terminal answers it once it has read all that came before."""
ANSWER: Final = b"\x1b[0n"
_ON_THE_WAY: Final = 2
"""The frames that may be unanswered. So a distant terminal gets two for each round trip."""
_PATIENCE: Final = 2.0
"""The seconds after which an unanswered frame no longer holds back the next."""
_LAST_WAIT: Final = 8.0
"""On the way out, the seconds of silence after which a terminal that used to answer is given up."""


class Link:
    """The receipts that the terminal owes. One that has never answered is asked no more, and is never behind."""

    def __init__(self) -> None:
        self._write: Callable[[str], object] | None = None
        self._asked: deque[float] = deque()
        self._answers = False
        self._tail = b""
        self._changed = Condition()

    def open(self, write: Callable[[str], object]) -> None:
        """The first question goes before any frame, so that its answer is not held up."""
        with self._changed:
            self._write, self._asked = write, deque([monotonic()])
        write(QUESTION)

    def ask(self) -> None:
        with self._changed:
            write = self._write if self._answers else None
            if write:
                self._asked.append(monotonic())
        if write:
            write(QUESTION)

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
            return len(self._asked) >= _ON_THE_WAY and monotonic() - self._asked[-_ON_THE_WAY] < _PATIENCE

    def close(self) -> None:
        """Wait for all that the terminal has still to send, which would otherwise be typed at the shell."""
        self.ask()
        with self._changed:
            while self._asked:
                wait = _LAST_WAIT if self._answers else self._asked[0] + _PATIENCE - monotonic()
                if not self._changed.wait(wait):
                    break
        self.lose()

    def lose(self) -> None:
        """No answer can come any more."""
        with self._changed:
            self._write = None
            self._asked.clear()
            self._changed.notify_all()


class MotionClock:
    def __init__(self, owner: MessagePump, paint: Callable[[], object]) -> None:
        self._owner, self._paint = owner, paint
        self._scene: object = None
        self._began = -inf
        self._timer: Timer | None = None

    def elapsed(self, scene: object, seconds: float) -> float:
        """The time since a scene was first painted. Until it reaches `seconds`, the scene is painted at each frame."""
        now = monotonic()
        if scene is not self._scene:
            self._scene, self._began = scene, now
        if now - self._began >= seconds:
            self.finish()
        elif self._timer is None:
            self._timer = self._owner.set_interval(FRAME, self._tick)
        return now - self._began

    def finish(self) -> None:
        """Skip to the end of the motion."""
        if self._timer:
            self._timer.stop()
        self._began, self._timer = -inf, None

    def _tick(self) -> None:
        """Frames go by the clock, so one that the terminal is not ready for is left out, and never queued."""
        link: Link = self._owner.app.link  # type: ignore[attr-defined]
        if self._timer and not link.is_behind:
            self._paint()
            link.ask()
