"""What the table shows in one frame. At rest that is the view; a motion moves cards and holds totals back."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import NamedTuple, TypeAlias

from oriflamme.views import SeenPiece
from tui.drawing.canvas import Area
from tui.drawing.faces import Mark
from tui.games.oriflamme.text.lookups import OriflammePerspective, stack_at

Piles: TypeAlias = dict[int, tuple[SeenPiece, ...]]
"""Stacks from left to right, by the number of their slot."""


class Pose(NamedTuple):
    """A top card that is off its pile."""

    towards: str = ""
    """The key of a thing on the table."""
    share: float = 0
    """How far it is on the way there."""
    drop: float = 0
    """How far it has fallen, up to 1 at the foot of the board; below 0, the rows by which it is lifted."""
    turn: float = 1
    mark: Mark = "lit"


@dataclass
class Staging:
    piles: Piles
    influence: list[int]
    other: Piles | None = None
    """Another arrangement of the Line, which the piles slide to or from."""
    share: float = 0
    """How far they are on the way to it."""
    poses: dict[int, Pose] = field(default_factory=dict)
    effects: list[Callable[[Area], object]] = field(default_factory=list)
    """Drawn last, over the whole board."""


def at_rest(perspective: OriflammePerspective) -> Staging:
    table = perspective.table
    return Staging({slot: stack_at(perspective, slot) for slot in range(1, len(table.line) + 1)}, [*table.influence])


def without_tops(piles: Piles, *slots: int) -> Piles:
    return {slot: kept for slot, stack in piles.items() if (kept := stack[:-1] if slot in slots else stack)}
