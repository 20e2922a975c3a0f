"""The journal on the table, and the pages that open in front of it."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import replace
from functools import cache, cached_property
from itertools import islice
from typing import Final, TypeAlias

from tui.drawing.board import Board
from tui.drawing.canvas import Area, Rect
from tui.drawing.cursor import ARROWS, Cursor
from tui.drawing.notes import entry_lines, note_lines
from tui.drawing.pixels import box
from tui.drawing.text import Line, cut, width
from tui.table.journal import Entry
from tui.table.presenter import AnyPerspective, EventText, Presenter
from tui.table.prompts import Show
from tui.table.scene import Scene

_LOOK_BACK: Final = 80, 200
"""The fewest and the most events to recap."""
_ROWS: Final = 3, 6
"""The rows that the recap always asks for, and the most."""
_WORTH: Final = {"plain": 3, "grand": 4}
"""Of a line, by its weight, when some must be left out. One that names the reader is worth 2 more."""


class Log:
    """The recap: what has happened since the reader last looked, and dimly what came before if there is room."""

    def __init__(self, scene: Scene) -> None:
        self._scene = scene
        self._recent, self.rows_asked = cache(self._recent_lines), cache(self._rows_asked)

    def _rows_asked(self, columns: int) -> int:
        """The rows that the board should give up, if it must."""
        if self._scene.coaching:
            return 0
        fresh = [] if self._scene.telling or self._scene.awaits_bot else self._recap[1]
        return max(_ROWS[0], min(sum(len(self._lines(told, columns - 2)) for told in fresh), _ROWS[1]))

    def draw_rows(self, area: Area) -> None:
        """Against the bottom of the area, under a rule if there is room for one."""
        titled = area.height > max(2, self.rows_asked(area.width))
        page = area.part(1, int(titled), area.width - 2)
        lines, is_partial = self._recent(page.width, page.height)
        if titled and lines:
            rule = area.part(0, area.height - len(lines) - 1, None, 1)
            rule.rule(0, self._scene.log_title)
            self._point_to_earlier(rule, is_partial)
        elif lines and is_partial:
            self._point_to_earlier(
                area.part(1 + sum(width(text) for text, _ in lines[0]), area.height - len(lines)), True
            )
        for y, line in enumerate(lines, page.height - len(lines)):
            page.line(0, y, line)

    def draw_box(self, area: Area) -> None:
        page = box(area, self._scene.log_title or self._scene.perspective.words("table-journal"))
        lines, is_partial = self._recent(page.width, page.height)
        if is_partial:
            area.put(1, 1, "▲", "gold")
        area.spot("key:journal")
        for y, line in enumerate(lines):
            page.line(0, y, line)

    def _point_to_earlier(self, row: Area, is_partial: bool) -> None:
        """At the right of a row, in words if they fit."""
        text = f" ▲ {self._scene.perspective.words('table-earlier')} "
        if is_partial:
            row.part(row.right(0, text if width(text) <= row.width else "▲", "gold"), 0, None, 1).spot("key:journal")

    @cached_property
    def _recap(self) -> tuple[list[EventText], list[EventText]]:
        """The earlier lines, but for a first that may start in the middle of a turn; and the fresh ones."""
        journal, since, reader = self._scene.journal, self._scene.fresh, self._scene.reader
        if reader is not None:
            since = min(since, journal.presenter.last_turn(journal.perspective, reader))
        earliest, since = journal.length - _LOOK_BACK[0], max(since, journal.length - _LOOK_BACK[1])
        start = max(min(earliest, since), 0)
        lines = journal.recap(start, notes_since=since)[0 < start < since :]
        split = max(len(lines) - len(journal.recap(since, notes_since=since)), 0) if start < since else 0
        return lines[:split], lines[split:]

    def _lines(self, told: EventText, room: int, style: str = "") -> list[Line]:
        return entry_lines(Entry(0, told), self._scene.perspective, room, style)

    def _recent_lines(self, room: int, rows: int) -> tuple[list[Line], bool]:
        """The lines, and whether some fresh news is left out. The last comes first, then those that matter most."""
        (earlier, fresh), reader = self._recap, self._scene.reader
        name = "" if reader is None else self._scene.perspective.name(reader)

        def rank(place: int) -> tuple[bool, int, int]:
            told = fresh[place]
            return place == len(fresh) - 1, _WORTH.get(told.weight, 0) + 2 * (name in told.text), place

        kept: dict[int, list[Line]] = {}
        left, is_partial = rows, False
        for place in sorted(range(len(fresh)), key=rank, reverse=True):
            lines = self._lines(fresh[place], room)
            is_partial |= len(lines) > left
            if not kept:
                lines = _shortened(lines, room, left)
            elif len(lines) > left:
                lines = self._ending(fresh[place], room, left) if left > 1 else []
            kept[place], left = lines, left - len(lines)
        shown = [line for place in sorted(kept) for line in kept[place]]
        if is_partial:
            return shown, True
        for told in reversed(earlier):
            if len(shown) + len(lines := self._lines(told, room, "dim")) > rows:
                break
            shown[:0] = lines
        return shown, False

    def _ending(self, told: EventText, room: int, rows: int) -> list[Line]:
        """As many of a line's last sentences as fit: they say what came of the turn."""
        sentences = told.text.split(". ")
        endings = (replace(told, text=f"… {'. '.join(sentences[first:])}") for first in range(1, len(sentences)))
        return next((lines for each in endings if len(lines := self._lines(each, room)) <= rows), [])


def _shortened(lines: list[Line], room: int, rows: int) -> list[Line]:
    """An entry's first rows, ending in an ellipsis if it has more."""
    if not 0 < rows < len(lines):
        return lines[:rows]
    *margin, (text, style) = lines[rows - 1]
    room -= sum(width(each) for each, _ in margin)
    return [*lines[: rows - 1], [*margin, (cut(f"{text}…", room), style)]]


_PAGE_WIDTH: Final = 120
Source: TypeAlias = Callable[[int, bool], Iterator[Line]]
"""Gives the lines for a width; if asked, from the last one back."""


class Pager:
    """It reads from whichever end was last jumped to, and only as far as it shows, so its length costs nothing."""

    def __init__(self, kind: Show, title: str, source: Source, from_end: bool) -> None:
        self.kind, self._title, self._source, self._from_end = kind, title, source, from_end
        self._offset = self._room = 0
        self._height = 1
        self._lines: list[Line] = []
        self._rest: Iterator[Line] = iter(())

    def point(self, key: str | None) -> bool:
        """Nothing on it can be pointed at."""
        return False

    def scroll(self, key: str) -> None:
        if key in ("home", "end"):
            self._from_end, self._offset, self._room = key == "end", 0, 0
        rows = {"up": -1, "down": 1, "page-up": 1 - self._height, "page-down": self._height - 1}.get(key, 0)
        self._offset = max(self._offset + (-rows if self._from_end else rows), 0)

    def draw(self, area: Area) -> None:
        area = area.middle(_PAGE_WIDTH)
        inside = area.frame("faint")
        area.put(2, 0, f" {self._title} ", "gold bold")
        page = inside.part(1, 0, inside.width - 2)
        self._height = page.height
        if page.width != self._room:
            self._room, self._lines, self._rest = page.width, [], self._source(page.width, self._from_end)
        self._lines += islice(self._rest, max(self._offset + page.height + 1 - len(self._lines), 0))
        self._offset = max(min(self._offset, len(self._lines) - page.height), 0)
        shown = self._lines[self._offset : self._offset + page.height]
        before, after = self._offset > 0, len(self._lines) > self._offset + page.height
        if self._from_end:
            shown, before, after = shown[::-1], after, before
        for y, line in enumerate(shown):
            page.line(0, y, line)
        for more, y, arrow, key in ((before, 0, " ▲ ", "page-up"), (after, area.height - 1, " ▼ ", "page-down")):
            if more:
                area.put(area.width - 6, y, arrow, "key")
                area.part(area.width - 6, y, 3, 1).spot(f"key:{key}")


class CardsPage:
    """The cards of this game, with their pictures. The one under the cursor is given in full."""

    def __init__(self, kind: Show, perspective: AnyPerspective, board: Board) -> None:
        self.kind, self._perspective, self._board = kind, perspective, board
        self._cursor = Cursor(None, (), board.card_keys(perspective))
        self._cursor.toggle_inspection()
        self._spots: Mapping[str, Rect] = {}

    def point(self, key: str | None) -> bool:
        """True if the cursor has moved."""
        before = self._cursor.key
        self._cursor.point(key)
        return self._cursor.key != before

    def scroll(self, key: str) -> None:
        keys, here = self._cursor.landmarks, self._cursor.key
        shown = [each for each in keys if each in self._spots]
        if key in ARROWS:
            self._cursor.step(*ARROWS[key], self._spots)
        elif key in ("home", "end"):
            self._cursor.point_at_end(-(key == "end"))
        if self._cursor.key in (here, None) and shown and key in ("up", "down", "page-up", "page-down"):
            beyond = keys.index(shown[0]) - 1 if key.endswith("up") else keys.index(shown[-1]) + 1
            self._cursor.point(keys[beyond] if 0 <= beyond < len(keys) else here)
        self._cursor.inspected = self._cursor.inspected or here

    def draw(self, area: Area) -> None:
        title = "table-tonight" if self.kind is Show.TONIGHT else "table-cards"
        area.rule(0, self._perspective.words(title), "faint", "gold bold")
        self._board.draw_cards(area.part(0, 1), self._perspective, self._cursor.focus())
        self._spots = area.canvas.spots


Page: TypeAlias = Pager | CardsPage


def open_page(kind: Show, scene: Scene, presenter: Presenter, board: Board) -> Page:
    perspective, journal = scene.perspective, scene.journal

    def journal_lines(room: int, from_end: bool) -> Iterator[Line]:
        for entry in journal.newest_first() if from_end else journal.oldest_first():
            yield from entry_lines(entry, perspective, room)[:: -1 if from_end else 1]

    def memory_lines(room: int, from_end: bool) -> Iterator[Line]:
        yield from note_lines(presenter.memory(perspective), perspective, room)[:: -1 if from_end else 1]

    if kind is Show.JOURNAL:
        return Pager(kind, perspective.words("table-journal"), journal_lines, from_end=True)
    if kind is Show.MEMORY:
        return Pager(kind, perspective.words("table-memory"), memory_lines, from_end=False)
    return CardsPage(kind, perspective, board)
