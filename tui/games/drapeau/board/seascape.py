"""Sky, sea, ships and the island. Here `y` counts pixels, except where a name says rows."""

from random import Random
from typing import Final, NamedTuple

from tui.drawing.canvas import Area, layer
from tui.drawing.notes import colour
from tui.drawing.palette import livery, mix
from tui.drawing.pixels import block, gradient, paint, put_letter
from tui.drawing.sprites import CLEAR, Sprite, fitting, mirrored, owned, tinted
from tui.games.drapeau.board import art
from tui.games.drapeau.board.art import CLOUD, FOAM, SEA, SKY, STAR, STORM, WATER, WAVES

GALLEON, FRIGATE, SLOOP, SKIFF, DINGHY = RIGS = range(5)
"""The sizes of a ship, as places in its sprite."""
LEAST_SEA: Final = 3
"""The rows of the smallest ship."""
ISLE_KEY: Final = "isle:"


class Vessel(NamedTuple):
    seat: int
    rig: int
    flies_flag: bool = False
    heads_left: bool = False


def mast_key(seat: int) -> str:
    return f"mast:{seat}"


def hull(rig: int) -> Sprite:
    return SEA["ship"][rig]


def rig_within(columns: int, rows: int) -> int:
    """The largest that fits, or else the smallest."""
    return next((rig for rig in RIGS if hull(rig).width <= columns and hull(rig).height <= 2 * rows), DINGHY)


def waterline(area: Area, rig: int) -> tuple[int, int]:
    """The row under the ships' keels, and the horizon."""
    keel = area.height - min((area.height - hull(rig).height // 2 + 1) // 3, 3) * area.pictures
    return keel, 2 * keel - (7, 5, 3, 2, 1)[rig]


def draw_backdrop(area: Area, horizon: int, sun: int | None = None, is_stormy: bool = False) -> None:
    """`sun` is the column where it sets."""
    layer(area, _draw_backdrop, horizon, sun, is_stormy)


def draw_ship(area: Area, middle: int, keel: int, vessel: Vessel, sunk: int = 0) -> None:
    """A ship centred on a column, above the row `keel`. It lies `sunk` pixels lower in the water."""
    area, sprite, (seat, rig, flies_flag, heads_left) = area.part(0, 0, None, keel), hull(vessel.rig), vessel
    if area.pictures:
        x, y, mast = middle - sprite.width // 2, 2 * keel - sprite.height + sunk, sprite.rows[0].index("bark")
        mast = x + (sprite.width - 1 - mast if heads_left else mast)
        paint(area, x, y, mirrored(owned(sprite, livery(seat))) if heads_left else owned(sprite, livery(seat)))
        if flies_flag:
            _draw_flag(area, mast, y, rig)
        for side in (x - 1, x + sprite.width - 2) if rig < DINGHY else ():
            block(area, side, 2 * keel - 1, 3, 1, FOAM)
    else:
        rows = art.drawing("sloop" if rig > FRIGATE else "galleon")[-keel:]
        x, y = middle - len(rows[0]) // 2, 2 * (keel - len(rows))
        for row, text in enumerate(rows, y // 2):
            area.put(x, row, text, colour(seat))
        mast = middle - 2
        area.put(mast, y // 2, art.FLAG * flies_flag, "ink lit")
    area.part(max(mast - 2, 0), max(y // 2, 0), 4, 1).spot(mast_key(seat))
    put_letter(area, middle if rig == DINGHY else middle - 2 + heads_left, keel - 1, seat, padded=rig < DINGHY)


def _draw_flag(area: Area, mast: int, top: int, rig: int) -> None:
    """At the masthead, or lower where the sky has no room. It is never cut.

    The smallest ship has it squarely over its hull, since beside it would be its neighbour.
    """
    bare = top + next(y for y, row in enumerate(hull(rig).rows) if row.count(CLEAR) < len(row) - 1)
    flags = SEA["flag"][min(rig, 2) :][:2]
    flag = next((each for each in flags if each.height <= bare), flags[-1])
    y = max(bare - flag.height, 0)
    block(area, mast, y, 1, flag.height, "bark")
    paint(area, mast - flag.width // 2 if rig == DINGHY else min(mast + 1, area.width - flag.width), y, flag)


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
    lines = () if area.pictures else art.drawing("island")
    for row, text in enumerate(lines, area.height - len(lines)):
        area.put(middle - len(text) // 2, row, text, "good")
    area.part(x, max(horizon // 2 - 1, 0), sprite.width, 2).spot(ISLE_KEY)


def _draw_backdrop(area: Area, horizon: int, sun: int | None, is_stormy: bool) -> int:
    width, depth, scatter = area.width, 2 * area.height - horizon, Random(7)
    if not area.pictures:
        area.put(0, area.height - 1, "≈ " * width, "sea")
        return area.height
    sky = STORM if is_stormy else SKY if horizon >= 14 else SKY[2:8]
    gradient(area, 0, horizon, sky)
    for _ in range(width * horizon // 160 if horizon > 12 else 0):
        block(area, scatter.randrange(width), scatter.randrange(horizon // 4), 1, 1, STAR)
    for x in range(scatter.randrange(8), width, 37) if horizon >= 12 else ():
        cloud, y = SEA["cloud"][horizon < 24 or x % 2], scatter.randrange(horizon // 6, horizon // 2)
        paint(area, x, y, tinted(cloud, mix(CLOUD, sky[y * len(sky) // horizon], 0.35), 1))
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
