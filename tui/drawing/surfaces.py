"""What things lie on, and large figures. Among line drawings a surface is a rule or a frame, or nothing."""

from collections.abc import Sequence
from functools import lru_cache

from tui.drawing.canvas import Area
from tui.drawing.palette import livery
from tui.drawing.pixels import block, wash
from tui.drawing.sheets import COMMON
from tui.drawing.sprites import Sprite, layered
from tui.scenes.perspective import letter


def cloth(area: Area, rails: bool) -> None:
    """A table cloth. Its wooden rails take the outer pixel of the first row and of the last."""
    wash(area, "cloth")
    if rails:
        block(area, 0, 0, area.width, 1, "rail")
        block(area, 0, 2 * area.height - 1, area.width, 1, "rail")


def box(area: Area, title: str, title_style: str = "gold bold") -> Area:
    """A panel with a title; returns the area for its text."""
    if area.pictures:
        wash(area, "panel")
        area.put(2, 0, title, title_style)
    else:
        area.frame("faint")
        area.put(1, 0, f" {title} ", "dim")
    return area.part(2, 1, area.width - 4, area.height - 2 + area.pictures)


def gradient(area: Area, y: int, height: int, colours: Sequence[str]) -> None:
    """Level bands of equal height, from a pixel down: a sky, a sea."""
    for place, colour in enumerate(colours):
        top, bottom = (y + height * each // len(colours) for each in (place, place + 1))
        block(area, 0, top, area.width, bottom - top, colour)


def put_letter(area: Area, x: int, y: int, seat: int, padded: bool = False) -> int:
    """Write a seat's letter on its colour, and return the column after it."""
    text, owner = letter(seat).center(3 if padded else 1), livery(seat)
    if area.pictures:
        return area.put(x, y, text, f"{owner}-ink bold", f"{owner}-body")
    return area.put(x, y, text, f"{owner} lit")


@lru_cache(maxsize=64)
def figures(text: str, colour: str, small: bool = False) -> Sprite:
    """Digits, `+`, `-` and `?` as a sprite 7 pixels high, or 5 if small."""
    glyphs = [COMMON[f"figure-{char}"][small].recoloured(lambda _: colour) for char in text]
    step = glyphs[0].width + 1
    layers = [(glyph, place * step, 0) for place, glyph in enumerate(glyphs)]
    return layered(len(glyphs) * step - 1, glyphs[0].height, layers)
