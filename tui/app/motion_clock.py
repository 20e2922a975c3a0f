"""Times the frames of a scene's motion. At rest no timer runs."""

from collections.abc import Callable
from math import inf
from time import monotonic

from textual.message_pump import MessagePump
from textual.timer import Timer

from tui.play.playback import FRAME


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
        if self._timer and not self._is_behind():
            self._paint()

    def _is_behind(self) -> bool:
        """Whether output is still waiting for the terminal. Frames go by the clock, so one left out is simply lost."""
        writer = getattr(self._owner.app._driver, "_writer_thread", None)
        return bool(writer and writer._queue.qsize())
