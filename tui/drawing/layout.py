"""Paints a scene: the board on top, then the log, the coach and the question. A wide table has its log beside them."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Final

from tui.drawing import chrome
from tui.drawing.animation import Moment
from tui.drawing.board import Board, Playback
from tui.drawing.canvas import Area, Canvas, Focus
from tui.drawing.chart import draw_review
from tui.drawing.cursor import Cursor
from tui.drawing.journal import Log, Page
from tui.drawing.panels import COACH_ROWS, CURTAIN_ROWS, PANEL_ROWS, Panel, curtain_rows, draw_coach, draw_curtain
from tui.drawing.text import Span, wrap
from tui.table.scene import Scene

_LARGEST: Final = (240, 70)
"""On a larger terminal, the table is centred."""
_WIDE: Final = (120, 30)
"""The size of the body from which the log lies beside the question."""
_TALLEST_FOOT: Final = 14
_USUAL_FOOT: Final = 7
"""The recap and the question. The board keeps still between two scenes that need no more."""
_LEAST_BOARD: Final = 13
"""The rows that the board keeps, whatever the log asks for. It gives two more to a coach."""


@dataclass(frozen=True, kw_only=True)
class Overlay:
    """What the keys have made of a scene."""

    cursor: Cursor
    focus: Focus
    detail: Sequence[Span]
    """What to say under the question: paragraphs, each with its style."""
    has_tip: bool
    """The first paragraph is a hint, for which the board and the coach give up their spare rows."""
    pager: Page | None
    overview: bool
    in_step: bool
    """A question is open over the scene's own."""
    warning: str


class Layout:
    """Paints one scene, again at each key and frame. What cannot change meanwhile is worked out once."""

    def __init__(self, scene: Scene, board: Board) -> None:
        self.scene, self._board = scene, board
        self.playback = Playback(scene, board)
        self._log = Log(scene)
        self._panel = lru_cache(maxsize=2)(Panel)

    def paint(self, canvas: Canvas, overlay: Overlay, elapsed: float | None) -> None:
        scene, words = self.scene, self.scene.perspective.words
        if chrome.is_too_small(canvas.width, canvas.height):
            chrome.draw_too_small(canvas.area, words)
            return
        screen = canvas.area.middle(_LARGEST[0]).part(0, max(canvas.height - _LARGEST[1], 0) // 2, None, _LARGEST[1])
        chrome.draw_title(screen.part(0, 0, None, 1), words, scene.title, chrome.badge(scene))
        body = screen.part(0, 1, None, screen.height - 2)
        if overlay.warning:
            body = body.part(0, chrome.draw_warning(body, overlay.warning))
        if overlay.pager:
            overlay.pager.draw(body)
        elif scene.chart:
            self._draw_review(body, overlay)
        else:
            self._draw_body(body, overlay, self.playback.moment(elapsed))
        chrome.draw_footer(screen.part(0, screen.height - 1), words, self._keys(overlay))

    def _keys(self, overlay: Overlay) -> list[chrome.Hint]:
        if overlay.pager:
            return chrome.page_keys(self.scene, overlay.pager.kind)
        if overlay.cursor.inspected:
            return chrome.inspection_keys(self.scene)
        return chrome.step_keys(self.scene) if overlay.in_step else chrome.scene_keys(self.scene, overlay.overview)

    def _draw_body(self, body: Area, overlay: Overlay, moment: Moment | None) -> None:
        scene = self.scene
        is_wide = body.width >= _WIDE[0] and body.height >= _WIDE[1]
        margin = 1 + max(body.width - 180, 0) // 4 if is_wide else 0
        columns = max((body.width - 2 * margin) * 3 // 5, chrome.MINIMUM[0]) if is_wide else body.width
        panel = self._panel(overlay.cursor, scene.message, columns)
        coach_rows = COACH_ROWS if scene.coaching else 0
        curtain = None if overlay.cursor.prompt else scene.curtain
        log_rows = 0 if is_wide or scene.results else self._log.rows_asked(columns)
        aside = [(scene.aside, "" if overlay.cursor.prompt else "dim")] if scene.aside and curtain is None else []
        detail = overlay.detail or aside
        needed = max(panel.rows_with(aside), panel.rows_for(detail[:1]) * overlay.has_tip)
        foot = coach_rows + max(needed, 0 if scene.results else PANEL_ROWS)
        if is_wide:
            foot = max(foot, body.height // 5, coach_rows + PANEL_ROWS + 3)
        elif log_rows:
            foot = max(log_rows + (needed if curtain is None else CURTAIN_ROWS), _USUAL_FOOT)
        foot = min(foot, body.height - (_LEAST_BOARD - 2 if scene.coaching else _LEAST_BOARD))
        if scene.coaching and coach_rows + needed > foot:
            coach_rows = min(coach_rows, 1 + len(wrap(scene.coaching.text, columns - 2)))
        used = self._draw_board(body.part(0, 0, None, body.height - foot), overlay, moment)
        below = body.part(margin, used + is_wide, columns)
        room = below.height - coach_rows
        if curtain is not None:
            rows = min(room, _TALLEST_FOOT) if is_wide else curtain_rows(room, log_rows)
            draw_curtain(below.part(0, below.height - rows), scene, curtain, overlay.detail)
        else:
            least = foot - coach_rows - 1 if is_wide else min(room - log_rows, PANEL_ROWS) * bool(log_rows)
            rows = min(max(panel.rows_with(detail), least), room)
            panel.draw(below.part(0, below.height - rows), overlay.focus, detail, self.playback.holds_words(moment))
            if not body.pictures and not coach_rows and room > rows + max(log_rows, 1):
                rows += 1
                below.rule(below.height - rows)
        if is_wide:
            x, height = margin + columns + 1, min(below.height, max(_TALLEST_FOOT, foot - 1))
            self._log.draw_box(body.part(x, body.height - height, body.width - x - margin))
        else:
            self._log.draw_rows(below.part(0, 0, None, room - rows))
        if scene.coaching:
            coaching = replace(scene.coaching, pointed=()) if overlay.overview else scene.coaching
            draw_coach(below.part(0, room - rows, None, coach_rows), coaching)

    def _draw_review(self, body: Area, overlay: Overlay) -> None:
        panel, is_asked = self._panel(overlay.cursor, "", body.width), overlay.cursor.prompt or overlay.detail
        rows = panel.rows_for(overlay.detail) if self.scene.landmarks else panel.rows_with(overlay.detail)
        top = body.height - (rows if is_asked else 0)
        draw_review(
            body.part(0, 0, None, top),
            self.scene,
            overlay.focus,
            lambda area, focus: self._draw_board(area, replace(overlay, focus=focus), None),
        )
        panel.draw(body.part(0, top), overlay.focus, overlay.detail, False)

    def _draw_board(self, area: Area, overlay: Overlay, moment: Moment | None) -> int:
        scene, board = self.scene, self._board
        if moment and not overlay.overview:
            return min(board.animate(area, scene.perspective, overlay.focus, moment), area.height)
        draw = board.draw_results if scene.results else board.draw_overview if overlay.overview else board.draw
        return min(draw(area, scene.perspective, overlay.focus), area.height)
