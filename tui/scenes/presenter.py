"""The protocol that a game's screens fit. A module of functions fits it as well as an object does."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, Literal, Protocol, TypeAlias

from tui.drawing.canvas import Area
from tui.drawing.text import Line
from tui.scenes.perspective import AnyPerspective
from tui.scenes.prompts import Focus, Prompt

Board: TypeAlias = Callable[[Area, AnyPerspective, Focus], int]
"""Draws in an area, and returns the number of rows used."""
Prepare: TypeAlias = Callable[[str, list[str] | None], object]
"""Keeps the viewer's cards for an occasion, or with `None` forgets them."""


@dataclass(frozen=True)
class EventText:
    """An event in words."""

    text: str
    lit: tuple[str, ...] = ()
    """The keys of the things concerned."""
    seat: int | None = None
    """Who did it."""
    weight: Literal["brief", "plain", "grand", "heading"] = "plain"
    """How long it stays on screen. A heading opens a round or a turn, in the journal and in a replay."""


class Presenter(Protocol):
    def status(self, perspective: AnyPerspective, /) -> str:
        """For the title bar: the round, the phase."""

    def draw(self, area: Area, perspective: AnyPerspective, focus: Focus, /) -> int:
        """Draw the table and the secrets on show, in 80 by 15 cells or more (12 in a lesson); return the rows used."""

    def overview(self, perspective: AnyPerspective, /) -> Board | None:
        """While `draw` shows a fight of its own, the board that shows the whole table instead."""

    def landmarks(self, perspective: AnyPerspective, /) -> Sequence[str]:
        """The keys of what can be looked at. `draw` scrolls to whichever has the cursor."""

    def describe(self, perspective: AnyPerspective, key: str, /) -> str:
        """A landmark in about three lines."""

    def prompt(self, perspective: AnyPerspective, /) -> Prompt:
        """The decision of the seat to act, from the public view alone unless the perspective is that seat's."""

    def preparation(self, perspective: AnyPerspective, prepare: Prepare, /) -> Prompt | None:
        """How the viewer prepares cards, in a game where they can."""

    def tell(self, event: Any, perspective: AnyPerspective, /) -> EventText | None:
        """An event, already redacted, in words; `None` if it goes without saying. It may be long past."""

    def memory(self, perspective: AnyPerspective, room: int, /) -> Sequence[Line]:
        """The memory aid, in lines of at most `room` cells (36 or more)."""

    def results(self, area: Area, perspective: AnyPerspective, focus: Focus, /) -> int:
        """Draw the results of a finished game in 80 by 17 cells or more; return the rows used."""
