"""The end of the journal, on the table: a few rows above the question, or a box beside it."""

from functools import cache, cached_property
from itertools import islice, takewhile
from typing import Final

from tui.drawing.canvas import Area
from tui.drawing.notes import entry_lines
from tui.drawing.surfaces import box
from tui.drawing.text import Line, cut, width
from tui.scenes.journal import Entry
from tui.scenes.scene import Scene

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
