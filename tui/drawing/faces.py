"""What a card shows and how it is marked, whether it is then painted or drawn in lines."""

from typing import Literal, NamedTuple, TypeAlias

from tui.drawing.focus import Focus
from tui.drawing.sprites import Sprite
from tui.drawing.text import width, wrap
from tui.scenes.perspective import letter

Mark: TypeAlias = Literal["", "cursor", "chosen", "lit", "barred", "dim", "ghost", "struck"]


class Size(NamedTuple):
    """In cells. Any size can be drawn; these are those that the pictures were made for."""

    width: int
    height: int


HUGE = Size(28, 19)
"""The large picture doubled, a name and text."""
LARGE = Size(16, 12)
"""A picture of 12×12, a name and three rows of text."""
MEDIUM = Size(14, 8)
"""A picture of 12×12 and a name."""
SMALL = Size(10, 6)
"""A picture of 8×8 and a name. It can lose one row, and be as narrow as 3 cells: the picture's middle is kept."""


class Face(NamedTuple):
    """One side of a card. With no name and no picture it is the back, which bears its owner's crest."""

    seat: int | None = None
    name: str = ""
    picture: tuple[Sprite, ...] = ()
    """In its sizes, from the largest."""
    text: str = ""
    """Shown on a card that is large enough."""
    emblems: tuple[tuple[str, ...], ...] = ()
    """The picture's stand-ins among line drawings, as rows of ASCII, from the largest."""
    short_names: tuple[str, ...] = ()
    """For a card too narrow for its name: that name broken into rows by spaces, then, for line drawings, initials."""
    corner: str = ""
    """A value, written in the top left corner, or in the right one if the owner's letter is there."""
    secret: bool = False
    """The card lies face down, and only its owner sees this side."""
    lettered: bool = True
    """Whether it bears its owner's letter."""
    livery: str = ""
    """Other colours than its owner's."""

    @property
    def letter(self) -> str:
        return letter(self.seat) if self.seat is not None and self.lettered else ""

    @property
    def is_back(self) -> bool:
        return not self.name and not self.picture

    def name_rows(self, room: int, rows: int) -> tuple[str, ...]:
        """The whole name in at most so many rows, or nothing: a name is never cut."""
        rows = rows if room >= 7 else min(rows, 1)
        for name in (self.name, *self.short_names[:1])[:rows]:
            lines = wrap(name, room)
            if " ".join(lines) == name and 0 < len(lines) <= rows and max(map(width, lines)) <= room:
                return lines
        return ()


def mark_of(key: str, focus: Focus) -> Mark:
    if key == focus.cursor:
        return "cursor"
    return "chosen" if key in focus.chosen else "lit" if key in focus.lit else "barred" if key in focus.barred else ""
