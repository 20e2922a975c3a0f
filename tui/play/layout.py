"""Paints a scene: the board on top, what has happened below it, then the coach and the question."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cache
from itertools import islice
from typing import Final

from tui.drawing.canvas import Area, Canvas, Rect
from tui.drawing.focus import Focus
from tui.drawing.notes import entry_lines, note_lines
from tui.drawing.text import Line, Span, wrap_within
from tui.play import chrome, footer
from tui.play.board import Board
from tui.play.cursor import Cursor
from tui.play.pager import Pager
from tui.play.panel import PANEL_ROWS, draw_curtain, draw_panel
from tui.scenes.presenter import Presenter
from tui.scenes.scene import Coaching, Scene

COACH_ROWS: Final = 3
_SIDE_FROM: Final = 130
"""The width from which the journal stays open beside the board."""


@dataclass(frozen=True, kw_only=True)
class Overlay:
    """What the keys have made of a scene."""

    cursor: Cursor
    focus: Focus
    detail: Sequence[Span]
    """What to say under the question: paragraphs, each with its style."""
    pager: Pager | None
    overview: bool
    in_step: bool
    """A question is open over the scene's own."""
    warning: str


class Layout:
    """Paints one scene, again at each move of the cursor. What cannot change meanwhile is worked out once."""

    def __init__(self, scene: Scene, presenter: Presenter, board: Board) -> None:
        self.scene, self._board = scene, board
        self._memory = cache(lambda room: note_lines(presenter.memory(scene.perspective), scene.perspective, room))
        self._journal = cache(self._journal_end)
        self._recent = cache(self._recent_lines)

    def paint(self, columns: int, rows: int, overlay: Overlay) -> Canvas:
        canvas = Canvas(columns, rows)
        screen, scene, words = canvas.area, self.scene, self.scene.perspective.words
        if chrome.is_too_small(columns, rows):
            chrome.draw_too_small(screen, words)
            return canvas
        chrome.draw_title(screen.part(0, 0, None, 1), words, scene.title, chrome.badge(scene))
        body = screen.part(0, 1, None, rows - 2)
        if overlay.warning:
            body = body.part(0, chrome.draw_warning(body, overlay.warning))
        if overlay.pager:
            overlay.pager.draw(body)
        else:
            self._draw_body(body, overlay)
        chrome.draw_footer(screen.part(0, rows - 1), words, self._keys(overlay))
        return canvas

    def _keys(self, overlay: Overlay) -> list[footer.Hint]:
        if overlay.pager:
            return footer.page_keys(self.scene)
        if overlay.cursor.inspected:
            return footer.inspection_keys(self.scene)
        return footer.step_keys(self.scene) if overlay.in_step else footer.scene_keys(self.scene, overlay.overview)

    def _draw_body(self, body: Area, overlay: Overlay) -> None:
        scene, board = self.scene, self._board
        full = scene.results and not scene.coaching
        beside = body.width >= _SIDE_FROM and not full
        if beside:
            side = min(max(body.width // 4, 40), 56)
            self._draw_side(body.part(body.width - side, 0))
            body = body.part(0, 0, body.width - side - 1)
        coach_rows = COACH_ROWS + 1 if scene.coaching else 0
        most = body.height - PANEL_ROWS - coach_rows + full
        draw = board.draw_results if scene.results else board.draw_overview if overlay.overview else board.draw
        used = min(draw(body.part(0, 0, None, most), scene.perspective, overlay.focus), most)
        panel = body.part(0, used + coach_rows)
        if scene.curtain is not None and not overlay.cursor.prompt:
            rows = draw_curtain(panel, scene, scene.curtain, overlay.detail)
        else:
            rows = draw_panel(panel, scene, overlay.cursor, overlay.focus, overlay.detail)
        spare = panel.height - rows
        self._draw_log(body.part(0, used, None, spare), only_news=beside)
        if scene.coaching:
            coaching = replace(scene.coaching, pointed=()) if overlay.overview else scene.coaching
            _draw_coach(body.part(0, used + spare, None, coach_rows), coaching)

    def _draw_log(self, area: Area, only_news: bool) -> None:
        titled = area.height > 2
        page = area.part(1, int(titled), area.width - 2)
        lines, is_partial = self._recent(page.width, page.height, only_news)
        if titled and lines:
            rule = area.part(0, area.height - len(lines) - 1, None, 1)
            rule.rule(0, self.scene.log_title)
            if is_partial:
                rule.part(rule.right(0, f" ▲ {self.scene.perspective.words('table-earlier')} ", "gold"), 0).spot(
                    "key:journal"
                )
        elif lines and is_partial:
            area.put(0, area.height - len(lines), "▲", "gold")
        for y, line in enumerate(lines, page.height - len(lines)):
            page.line(0, y, line)

    def _draw_side(self, area: Area) -> None:
        perspective = self.scene.perspective
        aid = self._memory(area.width - 4) if perspective.memory_aid else ()
        if aid and len(aid) + 2 <= area.height * 3 // 5:
            _draw_box(area.part(0, 0, None, len(aid) + 2), perspective.words("table-memory"), aid)
            area = area.part(0, len(aid) + 2)
        _draw_box(area, perspective.words("table-journal"), self._journal(area.width - 4, area.height - 2))

    def _journal_end(self, room: int, rows: int) -> list[Line]:
        scene = self.scene
        blocks = (
            entry_lines(each, scene.perspective, room, "" if each.index >= scene.fresh else "dim")
            for each in scene.journal.newest_first()
        )
        return _fit([(False, lines) for lines in islice(blocks, rows)], rows)

    def _recent_lines(self, room: int, rows: int, only_news: bool) -> tuple[list[Line], bool]:
        """The end of the journal, and whether some news is left out. Private news comes before anything else."""
        scene = self.scene
        blocks: list[tuple[bool, list[Line]]] = []
        count = fresh_rows = 0
        for entry in scene.journal.newest_first():
            fresh = entry.index >= scene.fresh
            if not fresh and (only_news or count >= rows):
                break
            if count < rows or entry.news:
                blocks.append(
                    (fresh and entry.news, entry_lines(entry, scene.perspective, room, "" if fresh else "dim"))
                )
                count += len(blocks[-1][1])
                fresh_rows += fresh * len(blocks[-1][1])
                continue
            fresh_rows += 1
            if not scene.perspective.views or count > 4 * rows:
                break
        return _fit(blocks, rows), fresh_rows > rows


def _fit(blocks: list[tuple[bool, list[Line]]], rows: int) -> list[Line]:
    """Whole entries, given newest first, in at most `rows` lines and in their order; the urgent ones first served."""
    kept: dict[int, list[Line]] = {}
    for urgent in (True, False):
        for place, (is_urgent, lines) in enumerate(blocks):
            if is_urgent == urgent:
                if len(lines) > rows and kept:
                    break
                kept[place] = lines[:rows]
                rows -= len(kept[place])
    return [line for place in sorted(kept, reverse=True) for line in kept[place]]


def _draw_box(area: Area, title: str, lines: Sequence[Line]) -> None:
    page = area.frame("faint").part(1, 0)
    area.put(2, 0, f" {title} ", "dim")
    for y, line in enumerate(lines):
        page.line(0, y, line)


def _draw_coach(area: Area, coaching: Coaching) -> None:
    area.rule(0, coaching.title, "coach", "coach bold")
    for y, line in enumerate(wrap_within(coaching.text, area.width - 2, COACH_ROWS), 1):
        area.put(1, y, line, "coach")
    screen = area.canvas.area
    for key in coaching.veiled:
        if rect := area.canvas.spots.get(key):
            _veil(screen.part(*rect))
    for key in coaching.pointed:
        if rect := area.canvas.spots.get(key):
            thing = screen.part(*rect)
            if rect.height > 2:
                thing.put((rect.width - 1) // 2, 0, "▼", "coach lit")
                thing.put((rect.width - 1) // 2 + 1, 0, "▼", "coach lit")
            else:
                thing.restyle("coach lit")
                _flank(screen, rect)


def _flank(screen: Area, rect: Rect) -> None:
    """Put a mark on each side of a thing written on one row, wherever there is a blank for it."""
    row, end = screen.canvas.cells[rect.y], rect.x + rect.width
    for mark, places in (("»", (rect.x, rect.x - 1)), ("«", (end - 1, end))):
        for x in [x for x in places if 0 <= x < len(row) and row[x] == " "][:1]:
            screen.put(x, rect.y, mark, "coach lit")


def _veil(thing: Area) -> None:
    """Write a question mark over each number."""
    for y, row in enumerate(thing.canvas.cells[thing.y : thing.y + thing.height]):
        digits = {x for x in range(thing.width) if row[thing.x + x].isdigit()}
        for x in digits:
            thing.put(x, y, " " if x - 1 in digits else "?", "coach bold")
