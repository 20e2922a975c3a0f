"""The foot of the table: the question with its buttons and detail, or the event being told."""

from collections.abc import Sequence
from typing import Final

from tui.drawing.canvas import Area
from tui.drawing.focus import Focus
from tui.drawing.pixels import wash
from tui.drawing.text import Span, cut, flow, width, wrap, wrap_within
from tui.play.cursor import Cursor

PANEL_ROWS: Final = 5
"""What the board always leaves: the question, a row of buttons and three of detail."""


class Panel:
    """One question at one width. It is as tall as its longest detail, so that it keeps still as the cursor moves."""

    def __init__(self, cursor: Cursor, message: str, columns: int) -> None:
        room, prompt = columns - 2, cursor.prompt
        self._room, self._buttons = room, cursor.buttons
        self._question = wrap_within(prompt.question if prompt else message, room, 2 if prompt else 3)
        labels = (
            f"{number} {each.label}" if number < 10 else each.label for number, each in enumerate(self._buttons, 1)
        )
        self._labels = [cut(label, room - 2) for label in labels]
        choices = prompt.choices if prompt else ()
        drawn = [each for each in choices if each not in self._buttons] if self._buttons else []
        self._drawn = {each.key: cut(f"▲ {each.label}", room // 3) for each in drawn}
        """Beside buttons, the choices that are on the board: the row names the one that Enter would confirm."""
        lead = [max(map(width, self._drawn.values())) + 2] if drawn else []
        self._places = flow([*lead, *(width(label) + 2 for label in self._labels)], room + 1)[len(lead) :]
        self._button_rows = self._places[-1][1] + 1 if self._places else 0
        details = (len(wrap(each.why_not, room)) + len(wrap(each.detail, room)) for each in choices)
        self._head = len(self._question) + self._button_rows
        self.rows = max(self._head + max(details, default=1), 3)

    def rows_for(self, detail: Sequence[Span]) -> int:
        """The fewest that show this detail whole."""
        return self._head + sum(len(wrap(text, self._room)) for text, _ in detail)

    def rows_with(self, detail: Sequence[Span]) -> int:
        return max(self.rows_for(detail), self.rows)

    def draw(self, area: Area, focus: Focus, detail: Sequence[Span], silent: bool) -> None:
        """If `silent`, the event's words are not there yet."""
        wash(area, "panel")
        if silent:
            return
        area = area.part(0, area.height > self.rows_with(detail) + 1)
        for y, line in enumerate(self._question):
            area.put(1, y, line, "bold")
        y = len(self._question)
        y += self._draw_buttons(area.part(1, y, None, min(self._button_rows, max(area.height - y - 1, 1))), focus)
        lines, rows = [(line, style) for text, style in detail for line in wrap(text, self._room)], area.height - y
        if len(lines) > rows > 0:
            lines[rows - 1 :] = [(cut(" ".join(line for line, _ in lines[rows - 1 :]), self._room), lines[-1][1])]
        for row, (line, style) in enumerate(lines, y):
            area.put(1, row, line, style)

    def _draw_buttons(self, area: Area, focus: Focus) -> int:
        """They scroll to keep the cursor in view."""
        placed = list(zip(self._buttons, self._labels, self._places, strict=True))
        top = max(next((row for choice, _, (_, row) in placed if choice.key == focus.cursor), 0) - area.height + 1, 0)
        if focus.cursor in self._drawn:
            area.put(0, 0, f"[{self._drawn[focus.cursor]}]", "cursor")
        for choice, label, (x, row) in placed:
            if top <= row < top + area.height:
                area.put(x, row - top, focus.bracket(choice.key, label), focus.style(choice.key, "gold"), "weave")
                area.part(x, row - top, width(label) + 2, 1).spot(choice.key)
        return area.height
