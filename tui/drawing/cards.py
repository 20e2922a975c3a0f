"""The look that all cards share: a border that shows the cursor, a face and a back."""

from tui.drawing.canvas import Area
from tui.drawing.card_lines import outline_card
from tui.drawing.card_pictures import paint_card
from tui.drawing.faces import Face, Mark, Size


def put_card(
    area: Area, x: int, y: int, size: Size, face: Face, mark: Mark = "", *, key: str = "", turn: float = 1
) -> None:
    """Draw a card with its corner at a cell, as a picture or in lines. It may stick out of the area, and is cut there.

    With a `key` it is a spot. `turn` is the share of its width that shows as it turns over.
    """
    (paint_card if area.pictures else outline_card)(area, x, y, size, face, mark, turn)
    if key:
        area.part(max(x, 0), max(y, 0), size.width + min(x, 0), size.height + min(y, 0)).spot(key)
