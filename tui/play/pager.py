"""A page to scroll through in front of the table: the journal, or the memory aid."""

from collections.abc import Callable, Iterator
from itertools import islice

from tui.drawing.canvas import Area
from tui.drawing.text import Line


class Reader:
    def __init__(self, command: str, title: str, source: Callable[[int], Iterator[Line]], from_end: bool) -> None:
        """`source` gives the lines for a width: the last one first if the page opens `from_end`."""
        self.command = command
        self._title, self._source, self._from_end = title, source, from_end
        self._offset = 0
        self._height = 1
        self._room = 0
        self._lines: list[Line] = []
        self._rest: Iterator[Line] = iter(())

    def scroll(self, command: str) -> None:
        page = self._height - 1
        rows = {"up": -1, "down": 1, "page-up": -page, "page-down": page, "home": -(10**9), "end": 10**9}.get(
            command, 0
        )
        self._offset = max(self._offset + (-rows if self._from_end else rows), 0)

    def draw(self, area: Area) -> None:
        inside = area.frame("faint")
        area.put(2, 0, f" {self._title} ", "gold bold")
        page = inside.part(1, 0, inside.width - 2)
        self._height = page.height
        if page.width != self._room:
            self._room, self._lines, self._rest = page.width, [], self._source(page.width)
        self._lines += islice(self._rest, max(self._offset + page.height + 1 - len(self._lines), 0))
        self._offset = max(min(self._offset, len(self._lines) - page.height), 0)
        shown = self._lines[self._offset : self._offset + page.height]
        before, after = self._offset > 0, len(self._lines) > self._offset + page.height
        if self._from_end:
            shown, before, after = shown[::-1], after, before
        for y, line in enumerate(shown):
            page.line(0, y, line)
        for more, y, arrow, command in ((before, 0, " ▲ ", "page-up"), (after, area.height - 1, " ▼ ", "page-down")):
            if more:
                area.put(area.width - 6, y, arrow, "key")
                area.part(area.width - 6, y, 3, 1).spot(f"key:{command}")
