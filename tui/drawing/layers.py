"""Parts of a screen that are drawn once and then copied, since a key or a frame of motion leaves them as they are."""

from collections.abc import Callable, Hashable
from functools import lru_cache

from tui.drawing.canvas import Area, Canvas


def layer(area: Area, draw: Callable[..., int], *arguments: Hashable) -> int:
    """As `draw(area, *arguments)` on blank paper. It must depend on nothing else, and return the rows that it used."""
    drawn, rows = _drawn(area.width, area.height, area.pictures, draw, arguments)
    for y in range(min(rows, area.height)):
        for target, source in zip(area.canvas.row(area.y + y), drawn.row(y), strict=True):
            target[area.x : area.x + area.width] = source
    for key, rect in drawn.spots.items():
        area.part(*rect).spot(key)
    return rows


@lru_cache(maxsize=6)
def _drawn(
    width: int, height: int, pictures: bool, draw: Callable[..., int], arguments: tuple[Hashable, ...]
) -> tuple[Canvas, int]:
    canvas = Canvas(width, height, pictures)
    return canvas, draw(canvas.area, *arguments)
