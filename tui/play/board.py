"""The protocol that a game's drawing fits. A module of functions fits it as well as an object does."""

from typing import Any, Protocol

from tui.drawing.animation import Moment, Motion
from tui.drawing.canvas import Area
from tui.drawing.focus import Focus
from tui.scenes.perspective import AnyPerspective


class Board(Protocol):
    """Each drawing returns the number of rows that it used."""

    def shows(self, key: str, /) -> bool:
        """Whether the choice with this key is a thing on the table, which needs no button."""

    def draw(self, area: Area, perspective: AnyPerspective, focus: Focus, /) -> int:
        """The table and the secrets on show, in 80 by 16 cells or more (12 in a lesson), with the cursor in view."""

    def motion(self, event: Any, perspective: AnyPerspective, /) -> Motion | None:
        """How a redacted event plays out, if anything moves."""

    def animate(self, area: Area, perspective: AnyPerspective, focus: Focus, moment: Moment, /) -> int:
        """As `draw`, at one moment of an event's motion. The perspective is the one after the event."""

    def draw_overview(self, area: Area, perspective: AnyPerspective, focus: Focus, /) -> int:
        """The whole table, even while `draw` shows one part of it."""

    def draw_results(self, area: Area, perspective: AnyPerspective, focus: Focus, /) -> int:
        """The results of a finished game, in 80 by 17 cells or more."""
