"""From the seconds since an event began to be told, to the frame of its motion."""

from typing import Final

from tui.drawing.animation import Moment
from tui.play.board import Board
from tui.scenes.scene import Scene

FRAME: Final = 1 / 30
"""The seconds between frames."""
_SHARE: Final = 0.9
"""A motion is hurried so as to take no more than this share of its event's time on screen."""


class Playback:
    def __init__(self, scene: Scene, board: Board) -> None:
        telling = self._telling = scene.telling
        self._motion = board.motion(telling.event, scene.perspective) if telling else None
        self._whole = self._end = 0.0
        if telling and self._motion:
            waits = telling.seconds is None
            self._whole = min(self._motion.seconds, _SHARE * (telling.seconds or 60))
            self._end = self._motion.still if waits else 1

    @property
    def seconds(self) -> float:
        """After so long, nothing moves any more."""
        return self._whole * self._end

    def moment(self, elapsed: float | None) -> Moment | None:
        """With no time, the one frame that stands for the whole motion."""
        if not self._telling or not self._motion:
            return None
        if elapsed is None:
            time = self._motion.still
        else:
            time = self._end if elapsed >= self.seconds else elapsed // FRAME * FRAME / self._whole
        return Moment(self._telling.event, self._telling.before, time)

    def holds_words(self, moment: Moment | None) -> bool:
        """Whether it is too early to say what is happening."""
        return bool(moment and self._motion and moment.time < min(self._motion.words_at, self._motion.still))
