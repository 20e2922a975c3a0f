"""A page to scroll through in front of the table: the journal, the memory aid, or the cards in play."""

from collections.abc import Callable, Iterator
from itertools import islice
from typing import TypeAlias

from tui.drawing.canvas import Area
from tui.drawing.notes import entry_lines, note_lines
from tui.drawing.text import Line
from tui.scenes.actions import Show
from tui.scenes.presenter import Presenter
from tui.scenes.scene import Scene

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
