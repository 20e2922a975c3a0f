"""The look that all cards share: a border that shows the cursor, a face and a back."""

from collections.abc import Sequence

from tui.drawing.canvas import Area
from tui.drawing.card_lines import outline_card
from tui.drawing.card_pictures import paint_card
from tui.drawing.faces import Face, Mark, Size
from tui.drawing.focus import Focus
from tui.drawing.text import Span, cut


def put_card(
    area: Area, x: int, y: int, size: Size, face: Face, mark: Mark = "", *, key: str = "", turn: float = 1
) -> None:
    """Draw a card with its corner at a cell, as a picture or in lines. It may stick out of the area, and is cut there.

    With a `key` it is a spot. `turn` is the share of its width that shows as it turns over.
    """
    (paint_card if area.pictures else outline_card)(area, x, y, size, face, mark, turn)
    if key:
        area.part(max(x, 0), max(y, 0), size.width + min(x, 0), size.height + min(y, 0)).spot(key)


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
