"""The foot of the table: the question with its buttons and detail, or the curtain."""

from collections.abc import Sequence
from typing import Final

from tui.drawing.canvas import Area
from tui.drawing.focus import Focus
from tui.drawing.seats import colour
from tui.drawing.text import Span, cut, flow, width, wrap, wrap_within
from tui.play.cursor import Cursor
from tui.scenes.prompts import Choice
from tui.scenes.scene import Scene

PANEL_ROWS: Final = 6
"""A rule, the question, a row of buttons and three of detail. It takes more if it needs them and they are there."""


def draw_panel(area: Area, scene: Scene, cursor: Cursor, focus: Focus, detail: Sequence[Span]) -> int:
    """Draw against the bottom of the area, and return the rows used."""
    room, prompt, buttons = area.width - 2, cursor.prompt, cursor.buttons
    question = wrap_within(prompt.question if prompt else scene.message, room, 2 if prompt else 3)
    labels = [cut(_numbered(number, choice), room - 2) for number, choice in enumerate(buttons, 1)]
    places = flow([width(label) + 2 for label in labels], room + 1)
    button_rows = places[-1][1] + 1 if places else 0
    paragraphs = detail or ([] if prompt else [(scene.aside, "dim")])
    lines = [(line, style) for text, style in paragraphs for line in wrap(text, room)]
    needed = 1 + len(question) + button_rows + len(lines)
    rows = min(max(needed, PANEL_ROWS - (scene.results and not scene.coaching)), area.height)
    panel = area.part(0, area.height - rows)
    y = 0
    if needed <= rows:
        panel.rule(0)
        y = 1
    for line in question:
        panel.put(1, y, line, "bold")
        y += 1
    shown_rows = min(button_rows, max(rows - y - 1, 1))
    at = next((row for choice, (_, row) in zip(buttons, places, strict=True) if choice.key == focus.cursor), 0)
    top = max(at - shown_rows + 1, 0)
    for choice, label, (x, row) in zip(buttons, labels, places, strict=True):
        if top <= row < top + shown_rows:
            panel.put(x + 1, y + row - top, focus.bracket(choice.key, label), focus.style(choice.key, "gold"))
            panel.part(x + 1, y + row - top, width(label) + 2, 1).spot(choice.key)
    y += shown_rows
    if len(lines) > rows - y > 0:
        lines[rows - y - 1 :] = [(cut(" ".join(line for line, _ in lines[rows - y - 1 :]), room), lines[-1][1])]
    for row, (line, style) in enumerate(lines, y):
        panel.put(1, row, line, style)
    return rows


def draw_curtain(area: Area, scene: Scene, seat: int, detail: Sequence[Span]) -> int:
    """Draw against the bottom of the area, and return the rows used. A detail takes the place of the last line."""
    said = [(scene.message, f"{colour(seat)} bold"), (scene.perspective.words("table-lift"), "gold bold")]
    said += detail[:1] or [(scene.aside, "dim")]
    lines = [(line, style) for text, style in said for line in wrap(text, area.width - 8)]
    rows = min(len(lines) + 2, area.height)
    inside = area.part(0, area.height - rows).frame(colour(seat), "heavy")
    for x in (0, inside.width - 2):
        inside.part(x, 0, 2).fill("▒", colour(seat))
    for y, (line, style) in enumerate(lines):
        inside.centre(y, line, style)
    return rows


def _numbered(number: int, choice: Choice) -> str:
    return f"{number} {choice.label}" if number < 10 else choice.label
