"""A page that is a list to pick from, with a few lines on the row under the cursor."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Final, TypeVar

from tui.app.screens.page import Page
from tui.drawing.canvas import Area
from tui.drawing.text import cut, pad, width, wrap, wrap_within

DETAIL_ROWS: Final = 3

_T = TypeVar("_T")


@dataclass(frozen=True)
class Row:
    """With neither `run` nor `turn`, a row is a heading, which the cursor passes over."""

    label: str
    detail: str = ""
    value: str = ""
    """Written at the right."""
    run: Callable[[], object] | None = None
    turn: Callable[[int], object] | None = None
    """Changes the value to the one before (-1) or after (1)."""
    style: str = ""

    @property
    def is_heading(self) -> bool:
        return not (self.run or self.turn)


class ListPage(Page):
    WIDTH = 60

    def __init__(self, cursor: int = 0) -> None:
        super().__init__()
        self.cursor = cursor
        self._top = 0
        self._height = 1

    def rows(self) -> Sequence[Row]:
        """Asked for at each key. Only the rows on screen are read, so a long list may be lazy."""
        raise NotImplementedError

    def intro(self) -> str:
        """Written above the list."""
        return ""

    def draw(self, body: Area) -> None:
        size = min(self.WIDTH, body.width - 2)
        page = body.part((body.width - size) // 2, 0, size, body.height - DETAIL_ROWS - 1)
        rows, intro = self.rows(), wrap(self.intro(), size)
        above = len(intro) + bool(intro)
        y = max((page.height - above - len(rows)) // 3, int(bool(intro)))
        for row, line in enumerate(intro, y):
            page.put(0, row, line)
        self._draw_rows(page.part(0, y + above), rows)
        draw_detail(body, self.notice, rows[self.cursor].detail if rows else "")

    def footer(self) -> Sequence[str]:
        rows = self.rows()
        turns = bool(rows and rows[self.cursor].turn)
        return ["up:choose", "left:change" if turns else "confirm", "back"]

    def command(self, command: str) -> None:
        rows = self.rows()
        leaps = {"page-up": -self._height, "page-down": self._height, "home": -len(rows), "end": len(rows)}
        row = rows[self.cursor] if rows else Row("")
        if rows and command in ("up", "down", "inspect"):
            way = -1 if command == "up" else 1
            self._settle(rows, self.cursor + way, way)
        elif rows and command in leaps:
            self._settle(rows, max(min(self.cursor + leaps[command], len(rows) - 1), 0), 1)
        elif row.turn and command in ("left", "right", "confirm"):
            row.turn(-1 if command == "left" else 1)
        elif row.run and command == "confirm":
            row.run()
        else:
            super().command(command)

    def point(self, key: str) -> None:
        kind, _, number = key.partition(":")
        if kind == "row":
            self.cursor = int(number)

    def _settle(self, rows: Sequence[Row], start: int, way: int) -> None:
        """Put the cursor on the first row from `start` that is no heading."""
        places = ((start + way * step) % len(rows) for step in range(len(rows)))
        self.cursor = next((place for place in places if not rows[place].is_heading), 0)

    def _draw_rows(self, area: Area, rows: Sequence[Row]) -> None:
        if not rows:
            return
        self._settle(rows, min(self.cursor, len(rows) - 1), 1)
        scrolls = len(rows) > area.height
        shown = area.part(0, scrolls, None, area.height - 2 * scrolls)
        self._height = shown.height
        top = max(min(self._top, self.cursor - 1), self.cursor - shown.height + 1)
        self._top = top = max(min(top, len(rows) - shown.height), 0)
        for y, place in enumerate(range(top, min(top + shown.height, len(rows)))):
            draw_row(shown.part(0, y, None, 1), rows[place], f"row:{place}", place == self.cursor)
        for more, y, arrow, command in (
            (top, 0, "▲", "page-up"),
            (len(rows) - top - shown.height, area.height - 1, "▼", "page-down"),
        ):
            if more > 0:
                area.centre(y, f"{arrow} {more}", "dim")
                area.part(0, y, None, 1).spot(f"key:{command}")


def turned(values: Sequence[_T], value: _T, way: int) -> _T:
    """The value before (-1) or after (1) this one, in a ring."""
    return values[(values.index(value) + way) % len(values)]


def draw_row(area: Area, row: Row, key: str, has_cursor: bool) -> None:
    if row.is_heading:
        area.put(0, 0, cut(row.label, area.width), row.style or "gold bold")
        area.part(0, 0, area.width - 1).right(0, row.value, "dim")
        return
    value = cut(f"◀ {row.value} ▶" if row.turn else row.value, area.width * 3 // 5)
    label = pad(row.label, area.width - width(value) - 4)
    area.put(0, 0, f"{'▶' if has_cursor else ' '} {label} ", "cursor" if has_cursor else row.style)
    area.right(0, f"{value} ", "cursor" if has_cursor else "gold" if row.turn else "dim")
    area.spot(key)


def draw_detail(body: Area, notice: str, detail: str) -> None:
    """Along the bottom of a page: a notice if there is one, which may take more rows, or else the detail."""
    lines = wrap_within(notice or detail, body.width - 2, 2 * DETAIL_ROWS if notice else DETAIL_ROWS)
    panel = body.part(0, body.height - max(len(lines), DETAIL_ROWS) - 1)
    panel.fill(" ")
    panel.rule(0)
    for y, line in enumerate(lines, 1):
        panel.put(1, y, line, "bad bold" if notice else "")
