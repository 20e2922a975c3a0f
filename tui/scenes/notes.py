"""Things to read beside the game, such as the memory aid, as paragraphs and grids."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import TypeAlias


@dataclass(frozen=True)
class Paragraph:
    text: str
    seat: int | None = None
    """The player whose name goes before it."""
    quiet: bool = False
    """It explains the rest."""


@dataclass(frozen=True)
class Cell:
    text: str = ""
    """A few characters; none if nothing is known."""
    seat: int | None = None
    """The player that it stands for."""


@dataclass(frozen=True)
class Grid:
    title: str
    columns: Sequence[str]
    rows: Sequence[tuple[str, Sequence[Cell]]]


Note: TypeAlias = Paragraph | Grid
