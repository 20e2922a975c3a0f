"""A grid of cells to paint on, which remembers where each thing was drawn, and what should stand out on it."""

from collections.abc import Callable, Hashable, Iterator
from dataclasses import dataclass
from functools import lru_cache
from itertools import groupby
from typing import Final, NamedTuple

from tui.drawing.text import Line, cells, width

FRAMES: Final = {"plain": "╭─╮│╰╯", "heavy": "╔═╗║╚╝", "dashed": "┌╌┐╎└┘"}


class Rect(NamedTuple):
    x: int
    y: int
    width: int
    height: int

    def contains(self, x: int, y: int) -> bool:
        return self.x <= x < self.x + self.width and self.y <= y < self.y + self.height


class Canvas:
    """The whole screen. Without `pictures` it takes text and line drawings alone, all on the theme's paper."""

    def __init__(self, width: int, height: int, pictures: bool = False) -> None:
        self.width = width
        self.height = height
        self.pictures = pictures
        self.cells = [[" "] * width for _ in range(height)]
        self.styles = [[""] * width for _ in range(height)]
        self.papers = [["paper"] * width for _ in range(height)]
        """The colour behind each cell."""
        self.spots: dict[str, Rect] = {}
        """Where each thing with a key was drawn."""

    @property
    def area(self) -> "Area":
        return Area(self, 0, 0, self.width, self.height)

    def spot_at(self, x: int, y: int) -> str | None:
        """The key of what was drawn last at a cell."""
        return next((key for key, rect in reversed(self.spots.items()) if rect.contains(x, y)), None)

    def spans(self, y: int) -> Iterator[tuple[str, str, str]]:
        """One row, as runs of text with one style and one paper."""
        row, x = self.cells[y], 0
        for (style, paper), run in groupby(zip(self.styles[y], self.papers[y], strict=True)):
            end = x + len(list(run))
            yield "".join(row[x:end]), style, paper
            x = end

    def row(self, y: int) -> tuple[list[str], list[str], list[str]]:
        """The cells, styles and papers of one row."""
        return self.cells[y], self.styles[y], self.papers[y]

    def __str__(self) -> str:
        return "\n".join("".join(row).rstrip() for row in self.cells)


class Area:
    """A rectangle of a canvas, with coordinates of its own. What falls outside it is not drawn."""

    __slots__ = ("canvas", "height", "width", "x", "y")

    def __init__(self, canvas: Canvas, x: int, y: int, width: int, height: int) -> None:
        self.canvas, self.x, self.y, self.width, self.height = canvas, x, y, max(width, 0), max(height, 0)

    @property
    def pictures(self) -> bool:
        return self.canvas.pictures

    def part(self, x: int, y: int, width: int | None = None, height: int | None = None) -> "Area":
        """A rectangle of this one; without a size, all that lies right of and below the corner."""
        width = self.width - x if width is None else min(width, self.width - x)
        height = self.height - y if height is None else min(height, self.height - y)
        return Area(self.canvas, self.x + x, self.y + y, width, height)

    def middle(self, width: int) -> "Area":
        """The centred part of this one that is at most so wide."""
        return self.part(max((self.width - width) // 2, 0), 0, width)

    def put(self, x: int, y: int, text: str, style: str = "", on: str = "") -> int:
        """Write text, on a colour or on what is there, and return the column after it."""
        drawn = cells(text)
        end = x + len(drawn)
        if not 0 <= y < self.height or max(x, 0) >= min(end, self.width):
            return end
        if x < 0:
            drawn, x = (drawn[-x] or " ", *drawn[1 - x :]), 0
        if end > self.width:
            room = self.width - x
            drawn = drawn[:room] if drawn[room] else (*drawn[: room - 1], " ")
        row, left = self.canvas.cells[self.y + y], self.x + x
        right = left + len(drawn)
        if not row[left]:  # Half of a wide character cannot stay.
            row[left - 1] = " "
        if right < len(row) and not row[right]:
            row[right] = " "
        row[left:right] = drawn
        self.canvas.styles[self.y + y][left:right] = [style] * len(drawn)
        if on and self.canvas.pictures:
            self.canvas.papers[self.y + y][left:right] = [on] * len(drawn)
        return end

    def line(self, x: int, y: int, line: Line) -> int:
        """Write spans one after another, and return the column after them."""
        for text, style in line:
            x = self.put(x, y, text, style)
        return x

    def centre(self, y: int, text: str, style: str = "") -> None:
        self.put(max((self.width - width(text)) // 2, 0), y, text, style)

    def right(self, y: int, text: str, style: str = "") -> int:
        """Write against the right edge, and return the column where the text starts."""
        x = max(self.width - width(text), 0)
        self.put(x, y, text, style)
        return x

    def rule(self, y: int, title: str = "", style: str = "faint", title_style: str = "dim") -> None:
        """A line across the area, with a title near its left end."""
        self.put(0, y, "─" * self.width, style)
        if title:
            self.put(1, y, f" {title} ", title_style)

    def fill(self, char: str, style: str = "", on: str = "") -> None:
        for y in range(self.height):
            self.put(0, y, char * self.width, style, on)

    def frame(self, style: str = "", kind: str = "plain") -> "Area":
        """Draw a border of one of the `FRAMES` along the edge, and return the area inside it."""
        top_left, across, top_right, side, bottom_left, bottom_right = tuple(FRAMES[kind])
        inner = self.width - 2
        self.put(0, 0, top_left + across * inner + top_right, style)
        for y in range(1, self.height - 1):
            self.put(0, y, side + " " * inner + side, style)
        self.put(0, self.height - 1, bottom_left + across * inner + bottom_right, style)
        return self.part(1, 1, inner, self.height - 2)

    def spot(self, key: str) -> None:
        """Say that this area is the thing with this key."""
        if self.width and self.height:
            self.canvas.spots[key] = Rect(self.x, self.y, self.width, self.height)

    def restyle(self, style: str) -> None:
        """Add a style to all that is written here."""
        for row in self.canvas.styles[self.y : self.y + self.height]:
            row[self.x : self.x + self.width] = [f"{old} {style}" for old in row[self.x : self.x + self.width]]


def layer(area: Area, draw: Callable[..., int], *arguments: Hashable) -> int:
    """As `draw(area, *arguments)` on blank paper. It must depend on nothing else, and return the rows that it used."""
    drawn, rows = _drawn(area.width, area.height, area.pictures, draw, arguments)
    for y in range(min(rows, area.height)):
        for target, source in zip(area.canvas.row(area.y + y), drawn.row(y), strict=True):
            target[area.x : area.x + area.width] = source
    for key, rect in drawn.spots.items():
        area.part(*rect).spot(key)
    return rows


@lru_cache(maxsize=6)
def _drawn(
    width: int, height: int, pictures: bool, draw: Callable[..., int], arguments: tuple[Hashable, ...]
) -> tuple[Canvas, int]:
    canvas = Canvas(width, height, pictures)
    return canvas, draw(canvas.area, *arguments)


@dataclass(frozen=True)
class Focus:
    """What the board should make stand out, by key. Each mark needs a shape as well as a colour."""

    cursor: str | None = None
    chosen: frozenset[str] = frozenset()
    """Picked in earlier steps of this move."""
    offered: frozenset[str] = frozenset()
    barred: frozenset[str] = frozenset()
    lit: frozenset[str] = frozenset()
    """Concerned by the event being told."""
    withheld: frozenset[str] = frozenset()
    """Left out, until a lesson introduces them."""

    def style(self, key: str, otherwise: str = "") -> str:
        """The style of a thing written on one line."""
        if key == self.cursor:
            return "cursor"
        if key in self.chosen:
            return "gold bold"
        if key in self.lit:
            return f"{otherwise} lit"
        return "barred" if key in self.barred else otherwise

    def bracket(self, key: str, text: str) -> str:
        """The text between marks that show the cursor or an earlier pick; two cells wider in every case."""
        marks = "[]" if key == self.cursor else "<>" if key in self.chosen else "()" if key in self.barred else "  "
        return marks[0] + text + marks[1]
