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
        driver = self._owner.app._driver
        link: Link | None = getattr(driver, "link", None)
        writer = getattr(driver, "_writer_thread", None)
        if not self._timer or (link and link.is_behind) or (writer and writer._queue.qsize()):
            return
        self._paint()
        if driver and link:
            driver.write(link.ask())
