"""The large pictures: a seat's banner, the curtain's drapes, the podium and the menu's title."""

from collections.abc import Sequence
from functools import lru_cache
from random import Random
from typing import Final, NamedTuple

from tui.drawing.canvas import Area
from tui.drawing.palette import define, livery
from tui.drawing.pixels import block, figures, gradient, paint
from tui.drawing.sprites import (
    CLEAR,
    COMMON,
    Sheet,
    Sprite,
    crest,
    doubled,
    drawn,
    fitting,
    layered,
    owned,
    shadow_of,
    tinted,
)
from tui.drawing.text import cut, width


@lru_cache(maxsize=16)
def banner(seat: int, width: int, height: int) -> Sprite:
    """A swallow-tailed banner on its rod, with the crest; 10×10 pixels or more."""
    tail = min(width // 4, (height - 6) // 3)

    def colour_at(x: int, y: int) -> str:
        from_side = min(x, width - 1 - x)
        if y == 0:
            return "wood" if from_side else "yellow"
        hem = height - 1 - round(tail * max(from_side - 1, 0) / (width / 2 - 2))
        if not from_side or y > hem:
            return CLEAR
        if y == hem:
            return "yellow"
        return "owner-light" if x == 1 else "owner-dark" if x == width - 2 or y == 1 else "owner-body"

    room = height - tail - 2
    badge = fitting(crest(seat), width - 4, room)
    left, top = (width - badge.width) // 2, 1 + (room - badge.height + 1) // 2
    layers = [(badge.recoloured(lambda _: "owner-dark"), left + 1, top + 1), (badge, left, top)]
    return owned(layered(width, height, [(drawn(width, height, colour_at), 0, 0), *layers]), livery(seat))


@lru_cache(maxsize=8)
def drape(seat: int, width: int, height: int) -> Sprite:
    """The left half of a curtain, drawn back by a cord."""
    cord = height * 2 // 3

    def colour_at(x: int, y: int) -> str:
        reach = width * (1 - 0.6 * (y / cord) ** 2 if y <= cord else 0.4 + 0.2 * (y - cord) / (height - cord))
        if x >= reach:
            return CLEAR
        if y in (cord, height - 1):
            return "yellow" if x % 2 or y == cord else "brass"
        folds = max(width // 5, 2)
        return ("owner-dark", "owner-body", "owner-light", "owner-body")[int(x / reach * folds * 4) % 4]

    return owned(drawn(width, height, colour_at), livery(seat))


class Standing(NamedTuple):
    seat: int
    name: str
    score: int
    wins: bool


def draw_podium(area: Area, standings: Sequence[Standing]) -> None:
    """As many of the standings, given from the best, as fit. The best stands in the middle. For 8 rows or more."""
    if not area.pictures:
        return
    size = 28 if area.height >= 28 else 18 if area.height >= 17 else 12
    shown = standings[: max(area.width // (size + 1), 1)]
    scatter = Random(3)
    for _ in range(area.width * area.height // 28):
        x, y = scatter.randrange(area.width), int(2 * area.height * scatter.random() ** 2)
        block(area, x, y, 1, 1, scatter.choice(("yellow", "pink", "blue", "green", "brass")))
    scores = sorted({each.score for each in standings if not each.wins}, reverse=True)
    left = (area.width - len(shown) * (size + 1) + 1) // 2
    for place, standing in enumerate([*reversed(shown[1::2]), *shown[::2]]):
        rank = 0 if standing.wins else 1 + scores.index(standing.score)
        _draw_step(area.part(left + place * (size + 1), 0, size), standing, rank)


def _draw_step(area: Area, standing: Standing, rank: int) -> None:
    size, bottom = area.width, 2 * area.height
    crown = fitting(COMMON["crown"], size - 4, bottom // 4 - 1)
    least = 5 if size > 12 else 1
    tallest = max(area.height - (crown.height + size + 1) // 2, least)
    tallest = min(tallest, 9 if size > 12 else 4)
    rows = max(tallest - rank * max((tallest - least) // 3, 1), least)
    top = bottom - 2 * rows
    height = min(size + 4, bottom - 2 * tallest - crown.height) - (rank > 0 and rows == tallest)
    paint(area, 0, top - height, banner(standing.seat, size, height))
    if standing.wins:
        paint(area, (size - crown.width) // 2, top - height - crown.height, crown)
    block(area, 0, top, size, 2 * rows, "yellow" if standing.wins else "steel")
    step = area.part(0, area.height - rows)
    if rows >= 5:
        block(area, size - 1, top, 1, 2 * rows, "brass" if standing.wins else "iron")
        score = figures(str(standing.score), "black")
        paint(area, (size - score.width) // 2, top + 2, score)
        step.centre(0, cut(standing.name, size - 2), "black bold")
    else:
        total = f" {standing.score}"
        step.centre(0, cut(standing.name, size - width(total)) + total, "black bold")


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
