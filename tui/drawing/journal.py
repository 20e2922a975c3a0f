"""The journal on the table, and the pages that open in front of it."""

from collections.abc import Callable, Iterator
from functools import cache, cached_property
from itertools import islice, takewhile
from typing import Final, TypeAlias

from tui.drawing.canvas import Area
from tui.drawing.notes import entry_lines, note_lines
from tui.drawing.pixels import box
from tui.drawing.text import Line, cut, width
from tui.table.journal import Entry
from tui.table.presenter import Presenter
from tui.table.prompts import Show
from tui.table.scene import Scene

_LOOK_BACK: Final = 30
"""In entries."""
_MOST_ASKED: Final = 4


class Log:
    def __init__(self, scene: Scene) -> None:
        self._scene = scene
        self._recent, self.rows_asked = cache(self._recent_lines), cache(self._rows_asked)

    def _rows_asked(self, columns: int) -> int:
        """The rows that the board should give up, if it must, for what no player may miss."""
        if self._scene.telling or self._scene.coaching:
            return 0
        entries = [entry for entry in self._urgent if entry.news] or self._urgent
        return min(sum(len(self._lines(entry, columns - 2)) for entry in entries), _MOST_ASKED)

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
            area.put(0, area.height - len(lines), "▲", "gold")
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

    def _point_to_earlier(self, rule: Area, is_partial: bool) -> None:
        if is_partial:
            x = rule.right(0, f" ▲ {self._scene.perspective.words('table-earlier')} ", "gold")
            rule.part(x, 0).spot("key:journal")

    @cached_property
    def _fresh(self) -> list[Entry]:
        """What has just happened, newest first. Only private news is looked for far back."""
        scene = self._scene
        entries = takewhile(lambda entry: entry.index >= scene.fresh, scene.journal.newest_first())
        return list(entries if scene.perspective.views else islice(entries, _LOOK_BACK))

    @cached_property
    def _urgent(self) -> list[Entry]:
        """The private news, then how the last fight ended, unless events are being told one by one."""
        fights = [] if self._scene.telling else [entry for entry in self._fresh if entry.told.fight]
        ending = [entry for entry in fights[:1] if entry.told.fight == "ends"]
        return [entry for entry in self._fresh if entry.news] + ending

    def _lines(self, entry: Entry, room: int) -> list[Line]:
        return entry_lines(entry, self._scene.perspective, room, "" if entry.index >= self._scene.fresh else "dim")

    def _recent_lines(self, room: int, rows: int) -> tuple[list[Line], bool]:
        """Whole entries from the end of the journal, the urgent ones first served; and whether a fresh one is cut."""
        latest = islice(self._scene.journal.newest_first(), rows)
        kept: dict[tuple[int, int], list[Line]] = {}
        left, urgent = rows, {entry.index for entry in self._urgent}
        for group in (self._urgent, [entry for entry in latest if entry.event is None or entry.index not in urgent]):
            for entry in group:
                lines = self._lines(entry, room)
                if len(lines) > left and kept:
                    break
                kept[entry.index, -len(kept)] = lines = _shortened(lines, room, left)
                left -= len(lines)
        fresh_rows = sum(len(self._lines(entry, room)) for entry in self._fresh[: rows + 1])
        return [line for place in sorted(kept) for line in kept[place]], fresh_rows > rows


def _shortened(lines: list[Line], room: int, rows: int) -> list[Line]:
    """An entry's first rows, ending in an ellipsis if it has more."""
    if not 0 < rows < len(lines):
        return lines[:rows]
    *margin, (text, style) = lines[rows - 1]
    room -= sum(width(each) for each, _ in margin)
    return [*lines[: rows - 1], [*margin, (cut(f"{text}…", room), style)]]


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

    def scroll(self, key: str) -> None:
        if key in ("home", "end"):
            self._from_end, self._offset, self._room = key == "end", 0, 0
        rows = {"up": -1, "down": 1, "page-up": 1 - self._height, "page-down": self._height - 1}.get(key, 0)
        self._offset = max(self._offset + (-rows if self._from_end else rows), 0)

    def draw(self, area: Area) -> None:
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


def open_page(kind: Show, scene: Scene, presenter: Presenter) -> Pager:
    perspective, journal = scene.perspective, scene.journal

    def journal_lines(room: int, from_end: bool) -> Iterator[Line]:
        for entry in journal.newest_first() if from_end else journal.oldest_first():
            yield from entry_lines(entry, perspective, room)[:: -1 if from_end else 1]

    title, notes = ("cards", presenter.cards) if kind is Show.CARDS else ("memory", presenter.memory)

    def notes_lines(room: int, from_end: bool) -> Iterator[Line]:
        yield from note_lines(notes(perspective), perspective, room)[:: -1 if from_end else 1]

    if kind is Show.JOURNAL:
        return Pager(kind, perspective.words("table-journal"), journal_lines, from_end=True)
    return Pager(kind, perspective.words(f"table-{title}"), notes_lines, from_end=False)
