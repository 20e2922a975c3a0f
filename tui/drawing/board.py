"""The protocol that a game's drawing fits, and the playback of an event's motion."""

from collections.abc import Sequence
from typing import Any, Final, Protocol

from tui.drawing.animation import Moment, Motion
from tui.drawing.canvas import Area, Focus
from tui.table.presenter import AnyPerspective
from tui.table.scene import Scene


class Board(Protocol):
    """Each drawing returns the number of rows that it used."""

    def shows(self, key: str, /) -> bool:
        """Whether the choice with this key is a thing on the table, which needs no button."""

    def draw(self, area: Area, perspective: AnyPerspective, focus: Focus, /) -> int:
        """The table and the secrets on show, in 80 by 15 cells (12 if room is short), with the cursor in view."""

    def motion(self, event: Any, perspective: AnyPerspective, /) -> Motion | None:
        """How a redacted event plays out, if anything moves."""

    def animate(self, area: Area, perspective: AnyPerspective, focus: Focus, moment: Moment, /) -> int:
        """As `draw`, at one moment of an event's motion. The perspective is the one after the event."""

    def draw_overview(self, area: Area, perspective: AnyPerspective, focus: Focus, /) -> int:
        """The whole table, even while `draw` shows one part of it."""

    def card_keys(self, perspective: AnyPerspective, /) -> Sequence[str]:
        """The keys of what `draw_cards` shows, in order."""

    def draw_cards(self, area: Area, perspective: AnyPerspective, focus: Focus, /) -> int:
        """Every card of this game, with its picture and what it does."""

    def draw_results(self, area: Area, perspective: AnyPerspective, focus: Focus, /) -> int:
        """The results of a finished game, in 80 by 17 cells or more."""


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
