"""The look that all cards share: a border that shows the cursor, a face and a back."""

from collections.abc import Sequence

from tui.drawing.canvas import Area
from tui.drawing.text import Span, cut
from tui.scenes.prompts import Focus


def draw_card(area: Area, key: str, focus: Focus, style: str, kind: str = "plain") -> Area:
    """Draw a card's border, doubled under the cursor or when it is picked or lit; return the area inside it."""
    area.spot(key)
    if key == focus.cursor or key in focus.chosen:
        return area.frame("gold bold", "heavy")
    if key in focus.lit:
        return area.frame(f"{style} bold", "heavy")
    return area.frame("barred" if key in focus.barred else style, kind)


def draw_face(inside: Area, rows: Sequence[Span]) -> None:
    """Centre rows of text on a card."""
    for y, (text, style) in enumerate(rows, max((inside.height - len(rows)) // 2, 0)):
        inside.centre(y, cut(text, inside.width), style)


def draw_back(inside: Area, style: str) -> None:
    inside.fill("░", style)
