"""What a review adds to a scene: the chart of everyone's chances, its remarks, and the moves to mark on the table."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Final, Literal, TypeAlias

from tui.table.presenter import Paragraph

Role: TypeAlias = Literal["played", "better", "tried", "sound"]
"""The first is a move of the game beside another, and the last is one by itself."""

VERDICT: Final = "verdict:"
"""With a seat, the key of its line in the summary."""
MOMENT: Final = "moment:"
"""How the key of a column of the chart starts. Its moment comes next."""


@dataclass(frozen=True)
class Remark(Paragraph):
    role: Role | None = None
    """That of the move which it is about."""
    keys: Sequence[str] = ()
    """The things on the table that show that move."""


@dataclass(frozen=True, kw_only=True)
class Chart:
    title: str
    notes: Sequence[Remark] = ()
    """In the summary there is one for each player."""
    chances: Sequence[Sequence[float] | None] = ()
    """At the start and after each move, where they are known yet. A variation has none."""
    axis: str = ""
    rounds: Mapping[int, int] = field(default_factory=dict)
    """The number of each round or turn, by its first moment."""
    marks: Sequence[int] = ()
    """The moments of the turning points."""
    cursor: int | None = None
    """The moment whose table is shown. The summary has none, and shows no table."""
    is_explored: bool = False
    """The chart is shown beside the table, however little room there is."""
