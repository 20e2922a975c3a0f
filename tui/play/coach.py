"""A lesson's coach: what it says, the things that it points at, and the numbers that it hides."""

from typing import Final

from tui.drawing.canvas import Area, Rect
from tui.drawing.pixels import HALF, wash
from tui.drawing.text import wrap_within
from tui.scenes.scene import Coaching

COACH_ROWS: Final = 4
"""A title, and three rows of text."""


def draw_coach(area: Area, coaching: Coaching) -> None:
    """Once the board is drawn."""
    wash(area, "panel")
    area.rule(0, coaching.title, "coach", "coach bold")
    for y, line in enumerate(wrap_within(coaching.text, area.width - 2, COACH_ROWS - 1), 1):
        area.put(1, y, line, "coach")
    screen = area.canvas.area
    for key in coaching.veiled:
        if rect := area.canvas.spots.get(key):
            _veil(screen.part(*rect))
    for key in coaching.pointed:
        if rect := area.canvas.spots.get(key):
            thing = screen.part(*rect)
            if rect.height > 2:
                _bracket(screen, rect)
            else:
                thing.part(0, 0, None, 1).restyle("coach lit")
                _flank(screen, rect)


def _bracket(screen: Area, rect: Rect) -> None:
    """Put marks beside a tall thing, or on its very edge where something is written beside it."""
    rows, end = (rect.y + rect.height // 2 - 1, rect.y + rect.height // 2), rect.x + rect.width
    for mark, beside, edge in (("»", rect.x - 1, rect.x), ("«", end, end - 1)):
        is_free = 0 <= beside < screen.width and all(screen.canvas.cells[y][beside] in (" ", HALF) for y in rows)
        for y in rows:
            screen.put(beside if is_free else edge, y, mark, "coach lit")


def _flank(screen: Area, rect: Rect) -> None:
    """Put a mark on each side of a thing written on one row, wherever there is a blank for it."""
    row, end = screen.canvas.cells[rect.y], rect.x + rect.width
    for mark, places in (("»", (rect.x, rect.x - 1)), ("«", (end - 1, end))):
        for x in [x for x in places if 0 <= x < len(row) and row[x] == " "][:1]:
            screen.put(x, rect.y, mark, "coach lit")


def _veil(thing: Area) -> None:
    """Write a question mark over each number, and take away the coins that could be counted instead."""
    for y, row in enumerate(thing.canvas.cells[thing.y : thing.y + thing.height]):
        cells = row[thing.x : thing.x + thing.width]
        digits = {x for x, cell in enumerate(cells) if cell.isdigit()}
        for x in digits:
            thing.put(x, y, " " if x - 1 in digits else "?", "coach lit")
        for x, cell in enumerate(cells):
            if cell == "●" and x + 1 not in digits:
                thing.put(x, y, " ")
