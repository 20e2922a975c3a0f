"""Sky, sea, ships and the island. Here `y` counts pixels, except where a name says rows."""

from random import Random
from typing import Final, NamedTuple

from tui.drawing.canvas import Area, layer
from tui.drawing.notes import colour
from tui.drawing.palette import livery, mix
from tui.drawing.pixels import block, gradient, paint
from tui.drawing.sprites import Sprite, fitting, mirrored, owned, tinted
from tui.games.drapeau.board import art
from tui.games.drapeau.board.art import CLOUD, FOAM, KEEL, SEA, SKY, STAR, WATER, WAVES

GALLEON, FRIGATE, SLOOP, SKIFF = RIGS = range(4)
"""The sizes of a ship, as places in its sprite."""
ISLE_KEY: Final = "isle:"


class Vessel(NamedTuple):
    seat: int
    rig: int
    flies: str = "pennant"
    """Or `flag`, or `next-flag`."""
    cargo: str = ""
    """The marks of its hold, written on the hull."""
    heads_left: bool = False


def mast_key(seat: int) -> str:
    return f"mast:{seat}"


def hull(rig: int) -> Sprite:
    return SEA["ship"][rig]


def rig_within(columns: int, rows: int) -> int:
    """The largest that fits, or else the smallest."""
    return next((rig for rig in RIGS if hull(rig).width <= columns and hull(rig).height <= 2 * rows), SKIFF)


def waterline(area: Area, rig: int) -> tuple[int, int]:
    """The row under the ships' keels, and the horizon."""
    keel = area.height - min((area.height - hull(rig).height // 2 + 1) // 3, 3) * area.pictures
    return keel, 2 * keel - (7, 5, 3, 2)[rig]


def draw_backdrop(area: Area, horizon: int, sun: int | None = None) -> None:
    """`sun` is the column where it sets."""
    layer(area, _draw_backdrop, horizon, sun)


def draw_ship(area: Area, middle: int, keel: int, vessel: Vessel, sunk: int = 0) -> None:
    """A ship centred on a column, above the row `keel`. It lies `sunk` pixels lower in the water."""
    area, sprite = area.part(0, 0, None, keel), hull(vessel.rig)
    x, y = middle - sprite.width // 2, 2 * keel - sprite.height + sunk
    if area.pictures:
        turn = mirrored if vessel.heads_left else lambda each: each
        paint(area, x, y, turn(owned(sprite, livery(vessel.seat))))
        flag, mast = turn(owned(SEA[vessel.flies][vessel.rig], livery(vessel.seat))), sprite.rows[0].index("bark")
        left = x + sprite.width - 1 - mast - flag.width if vessel.heads_left else x + mast + 1
        paint(area, left, y, flag)
        for side in (x - 1, x + sprite.width - 2):
            block(area, side, 2 * keel - 1, 3, 1, FOAM)
    else:
        rows = art.SHIPS[vessel.rig > FRIGATE]
        x, y = middle - len(rows[0]) // 2, 2 * (keel - len(rows))
        for row, text in enumerate(rows, y // 2):
            area.put(x, row, text, colour(vessel.seat))
        left = x + rows[0].index("|") + 1
        area.put(left, y // 2, *art.FLAGS.get(vessel.flies, ("", "")))
    area.part(max(left, 0), max(y // 2, 0), 4, 1).spot(mast_key(vessel.seat))
    cargo = " ".join(vessel.cargo) if vessel.rig <= FRIGATE else vessel.cargo
    shift = (1 if vessel.heads_left else -1) * (vessel.rig <= FRIGATE) * area.pictures
    area.put(middle - (len(cargo) + 1) // 2 + shift, keel - 1, cargo, "yellow" if area.pictures else "gold", KEEL)


def draw_island(area: Area, middle: int, horizon: int, room: int, is_stocked: bool) -> None:
    """On the horizon, if it fits in `room` columns. A chest shows that something has washed up."""
    sprite = next((each for each in SEA["island"] if each.width <= room and each.height <= horizon + 1), None)
    if sprite is None:
        return
    x, y = middle - sprite.width // 2, horizon + 1 - sprite.height
    paint(area, x, y, sprite)
    if is_stocked:
        chest = SEA["chest"][SEA["island"].index(sprite)]
        paint(area, x + sprite.width - chest.width - 1, horizon - chest.height, chest)
    for row, text in enumerate(() if area.pictures else art.ISLAND, area.height - len(art.ISLAND)):
        area.put(middle - len(text) // 2, row, text, "good")
    area.part(x, max(horizon // 2 - 1, 0), sprite.width, 2).spot(ISLE_KEY)


def _draw_backdrop(area: Area, horizon: int, sun: int | None) -> int:
    width, depth, scatter = area.width, 2 * area.height - horizon, Random(7)
    if not area.pictures:
        area.put(0, area.height - 1, "≈ " * width, "sea")
        return area.height
    gradient(area, 0, horizon, SKY if horizon >= 10 else SKY[:6])
    for _ in range(width * horizon // 160 if horizon > 12 else 0):
        block(area, scatter.randrange(width), scatter.randrange(horizon // 4), 1, 1, STAR)
    for x in range(scatter.randrange(8), width, 37) if horizon >= 12 else ():
        cloud, y = SEA["cloud"][horizon < 24 or x % 2], scatter.randrange(horizon // 6, horizon // 2)
        paint(area, x, y, tinted(cloud, mix(CLOUD, SKY[y * len(SKY) // horizon], 0.35), 1))
    gradient(area, horizon, depth, [*WAVES, WATER] if depth > 5 else WAVES[: depth - 1])
    for _ in range(width * depth // (30 if depth > 3 else 50)):
        x, y = scatter.randrange(width), scatter.randrange(max(depth - 1, 1))
        block(area, x, horizon + y, scatter.randint(2, 3 + y // 2), 1, FOAM if y < depth // 2 + 1 else WAVES[0])
    if sun is not None:
        disc = fitting(SEA["sun"], width, horizon // 3)
        paint(area, sun - disc.width // 2, horizon - disc.height, disc)
        for y in range(0, depth * 2 // 3, 2):
            glint = max(disc.width - 2 - 2 * y, 2)
            block(area, sun - glint // 2 + y % 4 // 2, horizon + y, glint, 1, mix("yellow", WAVES[0], 0.2 + y / 20))
    return area.height
