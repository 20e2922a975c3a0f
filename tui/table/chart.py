"""What a review adds to a scene."""

from collections.abc import Sequence
from dataclasses import dataclass

from tui.table.presenter import Paragraph


@dataclass(frozen=True)
class Chart:
    """Every seat's chance of winning through a game, in place of the table."""

    title: str
    chances: Sequence[Sequence[float] | None]
    """At the start and after each move, where they are known yet."""
    marks: Sequence[int]
    notes: Sequence[Paragraph]
    """One for each player."""
