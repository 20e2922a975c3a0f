"""The end of the journal, on the table: a few rows above the question, or a box beside it."""

from functools import cache

from tui.drawing.canvas import Area
from tui.drawing.notes import entry_lines
from tui.drawing.surfaces import box
from tui.drawing.text import Line, cut, width
from tui.scenes.scene import Scene


class Log:
    def __init__(self, scene: Scene) -> None:
        self._scene = scene
        self._recent = cache(self._recent_lines)

    def draw_rows(self, area: Area) -> None:
        """Against the bottom of the area, under a rule if there is room for one."""
        titled = area.height > 2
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

    def _recent_lines(self, room: int, rows: int) -> tuple[list[Line], bool]:
        """The end of the journal, and whether some news is left out. Private news comes before anything else."""
        scene = self._scene
        blocks: list[tuple[bool, list[Line]]] = []
        count = fresh_rows = 0
        for entry in scene.journal.newest_first():
            fresh = entry.index >= scene.fresh
            if not fresh and count >= rows:
                break
            if count < rows or entry.news:
                lines = entry_lines(entry, scene.perspective, room, "" if fresh else "dim")
                blocks.append((fresh and entry.news, lines))
                count += len(lines)
                fresh_rows += fresh * len(lines)
                continue
            fresh_rows += 1
            if not scene.perspective.views or count > 4 * rows:
                break
        return _fit(blocks, room, rows), fresh_rows > rows


def _fit(blocks: list[tuple[bool, list[Line]]], room: int, rows: int) -> list[Line]:
    """Whole entries, given newest first, in at most `rows` lines and in their order; the urgent ones first served."""
    kept: dict[int, list[Line]] = {}
    for urgent in (True, False):
        for place, (is_urgent, lines) in enumerate(blocks):
            if is_urgent == urgent:
                if len(lines) > rows and kept:
                    break
                kept[place] = _shortened(lines, room, rows)
                rows -= len(kept[place])
    return [line for place in sorted(kept, reverse=True) for line in kept[place]]


def _shortened(lines: list[Line], room: int, rows: int) -> list[Line]:
    """An entry's first rows, ending in an ellipsis if it has more."""
    if not 0 < rows < len(lines):
        return lines[:rows]
    *margin, (text, style) = lines[rows - 1]
    room -= sum(width(each) for each, _ in margin)
    return [*lines[: rows - 1], [*margin, (cut(f"{text}…", room), style)]]
