"""The curtain: drapes and a banner in the next player's colours, around the words that call them."""

from collections.abc import Sequence
from typing import Final

from tui.drawing.banners import banner, drape
from tui.drawing.canvas import Area
from tui.drawing.palette import livery, mix
from tui.drawing.pixels import block, paint, wash
from tui.drawing.sprites import mirrored
from tui.drawing.text import Span, width, wrap
from tui.scenes.scene import Scene

CURTAIN_ROWS: Final = 6


def curtain_rows(room: int, log: int) -> int:
    """How many of the rows under the board it takes. Some are left to the log, which asks for so many."""
    return min(max(min(room * 3 // 5, room - log), CURTAIN_ROWS), 14, room)


def draw_curtain(area: Area, scene: Scene, seat: int, detail: Sequence[Span]) -> None:
    """A detail takes the place of the last line."""
    owner = livery(seat)
    inks = ("white bold", "yellow bold", "steel") if area.pictures else (f"{owner} bold", "gold bold", "dim")
    last = (detail[0][0], "white" if area.pictures else detail[0][1]) if detail else (scene.aside, inks[2])
    said = [(scene.message, inks[0]), (scene.perspective.words("table-lift"), inks[1]), last]
    page = _paint(area, seat, [text for text, _ in said]) if area.pictures else _outline(area, owner)
    spaced = page.height >= 9
    lines = [(line, style) for text, style in said for line in (*wrap(text, page.width), *[""] * spaced)]
    for y, (line, style) in enumerate(lines, max((page.height - len(lines) + 1) // 2, 0)):
        page.centre(y, line, style)


def _paint(area: Area, seat: int, texts: Sequence[str]) -> Area:
    """Returns the area for the words. If they are many, the banner makes room for them, and then the drapes."""
    owner, height = livery(seat), 2 * area.height
    wash(area, mix(f"{owner}-deep", "black", 0.5))
    side, flag = min(height * 3 // 4, area.width // 8), min(max(height - 4, 12), 18)

    def fits(room: int) -> bool:
        return sum(len(wrap(text, room)) for text in texts) <= area.height

    if not fits(area.width - 2 * side - flag - 4):
        flag = 0
        side = side if fits(area.width - 2 * side - 4) else 2
    paint(area, 0, 0, drape(seat, side, height))
    paint(area, area.width - side, 0, mirrored(drape(seat, side, height)))
    block(area, 0, 0, area.width, 1, "brass")
    room = min(area.width - 2 * side - flag - 4, max(map(width, texts)))
    left = (area.width - room - flag - 2) // 2
    if flag:
        paint(area, left, 0, banner(seat, flag, min(height - 1, flag + 6)))
    return area.part(left + flag + 2, 0, room)


def _outline(area: Area, owner: str) -> Area:
    inside = area.frame(owner, "heavy")
    for x in (0, inside.width - 2):
        inside.part(x, 0, 2).fill("▒", owner)
    return inside.part(3, 0, inside.width - 6)
