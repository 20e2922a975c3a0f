"""The menu's picture: a castle and a pirate ship at dusk, with the name between them."""

from functools import lru_cache
from random import Random
from typing import Final

from tui.drawing.canvas import Area
from tui.drawing.palette import define
from tui.drawing.pixels import block, paint
from tui.drawing.sheets import Sheet
from tui.drawing.sprites import CLEAR, Sprite, doubled, drawn, fitting, shadow_of, tinted
from tui.drawing.surfaces import gradient

_SPRITES: Final = Sheet.beside(__file__, "title")
_SKY: Final = [
    define(f"dusk-{place}", *pigment)
    for place, pigment in enumerate([
        ("#171a48", 17), ("#232058", 17), ("#352564", 53), ("#4b2a6c", 53), ("#67306e", 89),
        ("#883b6b", 89), ("#ab4c64", 131), ("#cf675a", 167), ("#ea8c52", 209), ("#f7b45c", 215),
    ])
]  # fmt: skip
_SEA: Final = [define("dusk-sea", "#24558a", 25), define("dusk-deep", "#183a68", 24)]


def draw_title_picture(area: Area) -> None:
    """Fill an area, best of 80×7 cells or more. Among line drawings it is the name alone."""
    if not area.pictures or area.height < 5:
        area.centre(area.height // 2, "É T E N D A R D", "gold bold")
        return
    width, height = area.width, 2 * area.height
    scale = 2 if width >= 150 and height >= 40 else 1
    castle, ship = (fitting(_SPRITES[name], 18 * scale, height) for name in ("castle", "pirate-ship"))
    cloud = _sized("cloud", scale)
    horizon = height - max(3 * scale, height // 6) + 2 * (height < 14)
    gradient(area, 0, horizon, _SKY)
    scatter = Random(5)
    for _ in range(width * horizon // 140):
        block(area, scatter.randrange(width), scatter.randrange(horizon // 2), 1, 1, scatter.choice(("iron", "plum")))
    rise = min(4 * scale, horizon - 12)
    paint(area, width // 2 - 8 * scale, horizon - rise, _sun(8 * scale, rise))
    for x, share in ((width // 5, 0.62), (width * 2 // 3, 0.7)) if height >= 26 else ():
        paint(area, x, round(horizon * share), tinted(cloud, _SKY[6], 0.5))
    gradient(area, horizon, height - horizon, _SEA)
    for _ in range(width * (height - horizon) // 24):
        x = scatter.randrange(width)
        colour = "yellow" if abs(x + 1 - width // 2) < 8 * scale else "navy"
        block(area, x, scatter.randrange(horizon, height), scatter.randint(2, 4), 1, colour)
    margin = max((width - 80 * scale) // 4, 0)
    ground = min(horizon + 3 * scale, height)
    land = 3 * scale if castle.height > 12 else 2
    block(area, 0, ground - land, margin + scale, land, "moss")
    block(area, 0, ground - land, margin + scale, scale, "green")
    paint(area, margin, ground - castle.height, castle)
    paint(area, width - margin - ship.width, min(horizon + 2 * scale, height) - ship.height, ship)
    name = _sized("lettering", scale)
    x, y = (width - name.width) // 2 + scale, max((horizon - 4 * scale - name.height) // 2 - scale, 0)
    paint(area, x + 1, y + 1, shadow_of(name))
    paint(area, x, y, name)


def _sized(name: str, scale: int) -> Sprite:
    return doubled(_SPRITES[name][0]) if scale == 2 else _SPRITES[name][0]


@lru_cache(maxsize=2)
def _sun(radius: int, height: int) -> Sprite:
    """The top of a disc."""
    return drawn(
        2 * radius,
        height,
        lambda x, y: "yellow" if (x + 0.5 - radius) ** 2 + (y + 0.5 - radius) ** 2 < radius**2 else CLEAR,
    )
