"""Paragraphs that each follow a one-cell mark, such as a player's letter."""

from collections.abc import Sequence

from tui.drawing.canvas import Area
from tui.drawing.flow import share_rows
from tui.drawing.text import Span, wrap, wrap_within


def paragraph_rows(paragraphs: Sequence[tuple[Span, str]], room: int) -> int:
    return sum(len(wrap(text, room - 2)) for _, text in paragraphs)


def draw_paragraphs(area: Area, paragraphs: Sequence[tuple[Span, str]]) -> int:
    """The longest are cut short if rows are few. Returns the rows used."""
    y, wanted = 0, [paragraph_rows([paragraph], area.width) for paragraph in paragraphs]
    for (mark, text), rows in zip(paragraphs, share_rows(wanted, area.height), strict=True):
        for row, line in enumerate(wrap_within(text, area.width - 2, rows)):
            area.line(0, y, [("  ", "") if row else mark])
            area.put(2, y, line)
            y += 1
    return y
