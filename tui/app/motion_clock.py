"""Times the frames of a scene's motion. At rest no timer runs."""

from collections.abc import Callable
from math import inf
from time import monotonic

from textual.message_pump import MessagePump
from textual.timer import Timer

from tui.app.link import Link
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
        """Frames go by the clock, so one that the terminal is not ready for is left out, and never queued."""
        driver = self._owner.app._driver
        link: Link | None = getattr(driver, "link", None)
        writer = getattr(driver, "_writer_thread", None)
        if not self._timer or (link and link.is_behind) or (writer and writer._queue.qsize()):
            return
        self._paint()
        if driver and link:
            driver.write(link.ask())
