"""The sea: every ship over its panel, the flag, the island and the piles, with as much as there is room for."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Final

from drapeau.events import FlagMoved
from tui.drawing.canvas import Area, layer
from tui.drawing.notes import Bit, draw_item, item_width
from tui.drawing.pixels import paint, wash
from tui.drawing.text import cut, width
from tui.games.drapeau.board.art import SEA, WATER
from tui.games.drapeau.board.draw_context import Shot
from tui.games.drapeau.board.seascape import (
    FRIGATE,
    GALLEON,
    SKIFF,
    SLOOP,
    draw_backdrop,
    draw_island,
    draw_ship,
    hull,
    rig_within,
    waterline,
)
from tui.games.drapeau.board.ship_panels import (
    Berth,
    Beside,
    Style,
    draw_berth,
    draw_beside,
    draw_roster,
    plan_berth,
    vessel,
)
from tui.games.drapeau.text.lookups import FLAG_KEY, PILES, pile_key, ship_key
from tui.table.presenter import letter

PICTURED_ROWS: Final = 3
_ICON: Final = 6


def draw_supply(area: Area, shot: Shot) -> None:
    """In one row, or with a picture beside each in `PICTURED_ROWS`."""
    words, table = shot.perspective.words, shot.perspective.table
    flag = words("drapeau-flag", holder=letter(table.flag), next=letter(table.next_flag))
    counts = (table.adventure_pile, len(table.discard), table.treasure_pile, table.island)
    bits = [Bit(f"◆ {flag}", "bold", FLAG_KEY)]
    bits += [Bit(f"{words(f'drapeau-{pile}')} {n}", "", pile_key(pile)) for pile, n in zip(PILES, counts, strict=True)]
    icon = _ICON * (area.height >= PICTURED_ROWS and area.pictures)
    needed = item_width(bits) + icon * len(bits)
    gap = min(max(area.width - needed, 0) // len(bits), 8)
    x, y = max(area.width - needed - gap * (len(bits) - 1), 0) // 2, area.height // 2
    wash(area, "panel")
    if not area.pictures:
        area.put(0, y, "≈" * area.width, "sea")
    for name, bit in zip(("flag", *PILES), bits, strict=True):
        place = area.part(x, 0, icon + item_width([bit]))
        if shot.shows(bit.key):
            paint(place.part(0, 0, icon), 0, 0, SEA[f"pile-{name}"][0])
            draw_item(place, icon, y, [bit], shot.focus)
            place.spot(bit.key)
        x += place.width + gap


_WIDEST_BERTH: Final = 56
_CROWDED: Final[Sequence[tuple[Beside, int]]] = (
    ("", 3),
    ("", 2),
    ("figures", 2),
    ("", 1),
    ("all", 1),
    ("all", 2),
    ("figures", 1),
)
_STYLES: Final = (
    *(Style(rig, 12, True, cards) for rig in (GALLEON, FRIGATE) for cards in (8, 6, 5)),
    *(Style(FRIGATE, portrait, True, 0, rows) for portrait in (12, 8) for rows in (2, 1)),
    *(Style(SLOOP, portrait, True, 0, rows) for portrait in (8, 0) for rows in (2, 1, 3)),
    *(Style(rig, side, False, 0, rows) for rig in (SLOOP, SKIFF) for side in (8, 0) for rows in (2, 1, 3, 4)),
    *(
        Style(SKIFF, permanent_rows=rows, beside=beside, cuts=cuts)
        for cuts in (False, True)
        for beside, rows in _CROWDED
    ),
)
"""From the richest."""


def draw_sea(area: Area, shot: Shot) -> int:
    """Return the rows used."""
    flag_is_up = shot.shows(FLAG_KEY) and shot.time_of(FlagMoved) == 1
    return layer(area, _draw_sea, shot.still("ship:", "pile:", "flag:"), flag_is_up)


def _draw_sea(area: Area, shot: Shot, flag_is_up: bool) -> int:
    count = len(shot.perspective.table.ships)
    step = min(area.width // count, _WIDEST_BERTH)
    left, gap = (area.width - count * step) // 2, 1 + (step >= 30)
    berths = _plan(shot.still(), step - gap, area.height - 1, area.pictures)
    below = max(berth.rows for berth in berths) if berths else count + 1
    rig = berths[0].style.rig if berths else rig_within(step, area.height - 1 - below)
    ships = hull(rig).height // 2 * (area.height > below + hull(rig).height // 2)
    spare = area.height - ships - below - 1
    quay = PICTURED_ROWS if spare >= 5 and area.pictures and area.width >= 110 else 1
    margin = spare >= 3
    ships += max(min(spare + 1 - quay - margin, ships if area.pictures else 1), 0)
    wash(area.part(0, ships, None, below + margin), WATER)
    is_crowded = bool(berths and berths[0].style.beside)
    columns = [
        area.part(left + seat * step + (gap + 1 - is_crowded) // 2, 0, step - gap, ships + below)
        for seat in range(count)
    ]
    if ships:
        middles = [each.x - area.x + (hull(rig).width if is_crowded else each.width) // 2 for each in columns]
        room = 0 if is_crowded else step - hull(rig).width + 4
        _draw_fleet(area.part(0, 0, None, ships), shot, rig, middles, room, flag_is_up)
    keel, _ = waterline(area.part(0, 0, None, ships), rig)
    for berth, column in zip(berths, columns, strict=False):
        draw_berth(column.part(0, ships), shot, berth)
        draw_beside(area.part(column.x - area.x + hull(SKIFF).width, 0, step - hull(SKIFF).width, keel), shot, berth)
        _mark(column, shot, berth.seat, ships)
    if not berths:
        draw_roster(area.part(0, ships, None, below).middle(120), shot)
    draw_supply(area.part(0, ships + below + margin, None, quay), shot)
    return ships + below + margin + quay


@lru_cache(maxsize=4)
def _plan(shot: Shot, columns: int, rows: int, pictures: bool) -> Sequence[Berth]:
    """The berths in the richest style that suits them all; none if the ships must be listed."""
    for style in _STYLES:
        berths, left = [], rows - hull(style.rig).height // 2
        for seat in range(len(shot.perspective.table.ships)) if left > style.portrait // 2 + style.cards else ():
            berth = plan_berth(shot.perspective, seat, columns, style, pictures)
            if berth is None or berth.rows > left:
                break
            berths.append(berth)
        if len(berths) == len(shot.perspective.table.ships):
            return berths
    return ()


def _draw_fleet(area: Area, shot: Shot, rig: int, middles: Sequence[int], room: int, flag_is_up: bool) -> None:
    """`room` is the width that the island may take between two ships."""
    table = shot.perspective.table
    keel, horizon = waterline(area, rig)
    step = middles[1] - middles[0]
    draw_backdrop(area, horizon, middles[0] + (step // 2 if len(middles) > 2 else -step // 3) if room > 8 else None)
    draw_island(area, middles[-1] - step // 2, horizon, room, table.island > 0)
    for seat, middle in enumerate(middles):
        ship = vessel(table, seat, rig)
        draw_ship(area, middle, keel, ship if flag_is_up else ship._replace(flies="pennant"))


def _mark(column: Area, shot: Shot, seat: int, ships: int) -> None:
    """The whole column is the ship's spot."""
    if seat in shot.perspective.table.stalled:
        text = cut(shot.perspective.words("drapeau-ship-stalled"), column.width)
        column.put((column.width - width(text)) // 2, ships // 2, text, "bad lit")
    column.canvas.spots.pop(ship_key(seat))
    column.spot(ship_key(seat))
