"""The sea: the ships, the flag, the island and the piles, over what is written of each ship."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import chain
from typing import Final

from drapeau.events import FlagMoved
from tui.drawing.canvas import Area, layer
from tui.drawing.notes import Bit, draw_item, item_width
from tui.drawing.pixels import wash
from tui.drawing.text import Line, cut
from tui.games.drapeau.board.art import WATER
from tui.games.drapeau.board.draw_context import DrawContext
from tui.games.drapeau.board.seascape import (
    LEAST_SEA,
    Vessel,
    draw_backdrop,
    draw_island,
    draw_ship,
    hull,
    rig_within,
    waterline,
)
from tui.games.drapeau.board.ship_panels import (
    PIRATES_KEY,
    Entry,
    Panel,
    draw_panel,
    draw_roster,
    facts,
    flag_texts,
    line_width,
    panel_options,
    plate_width,
    roster_options,
)
from tui.games.drapeau.text.cards import shared_rules, shared_texts
from tui.games.drapeau.text.lookups import FLAG_KEY, PILES, pile_key, ship_key

_WIDEST_PANEL: Final = 60
_WIDEST_ROSTER: Final = 160
_LOW_SEA: Final = 5
"""Up to so many rows, the flag and the piles are written beside the ships rather than above them."""


def draw_sea(area: Area, context: DrawContext) -> int:
    """Return the rows used."""
    flag_is_up = context.shows(FLAG_KEY) and context.time_of(FlagMoved) == 1
    return layer(area, _draw_sea, context.still("ship:", "pile:", "flag:"), flag_is_up)


def _draw_sea(area: Area, context: DrawContext, flag_is_up: bool) -> int:
    seats = len(context.perspective.table.ships)
    step = min(area.width // seats, _WIDEST_PANEL)
    panels = _panels(context.still(), step - 1, area.height, area.pictures) if area.width >= 100 else ()
    entries = () if panels else _roster(context.still(), min(area.width, _WIDEST_ROSTER), area.height)
    below = max(panel.rows for panel in panels) if panels else sum(len(entry.lines) for entry in entries)
    spare = area.height - below
    rules = _shared_rules(context, area.width - 2, spare - (LEAST_SEA if spare >= LEAST_SEA else 1))
    above = spare - len(rules)
    above = min(above, 28 if area.pictures else 9) if above >= LEAST_SEA else 1
    is_low = LEAST_SEA <= above <= _LOW_SEA and not panels
    taken = _draw_supply(area.part(0, 0, None, above if is_low else 1), context)
    sea = area.part(0, 0, area.width - taken, above) if is_low else area.part(0, 1, None, above - 1)
    step = step if panels else min(sea.width // seats, _WIDEST_PANEL)
    left = (sea.width - seats * step) // 2
    if sea.height:
        _draw_fleet(sea, context, left, step, flag_is_up)
    wash(area.part(0, above, None, below + len(rules)), WATER)
    draw_roster(area.part(0, above).middle(_WIDEST_ROSTER), context, entries)
    for seat, panel in enumerate(panels):
        column = area.part(left + seat * step + 1, 1, step - 1, above - 1 + below)
        draw_panel(column.part(0, above - 1), context, seat, panel)
        full, abridged = facts(context.still(), seat).warnings
        warning = full if line_width(full) <= column.width else abridged
        sign = column.part(column.width - line_width(warning), above - 2, None, 1)
        wash(sign, "panel")
        sign.line(0, 0, warning)
        column.spot(ship_key(seat))
    for y, line in enumerate(rules if context.shows(PIRATES_KEY) else (), above + below):
        area.line((area.width - line_width(line)) // 2, y, line)
    return above + below + len(rules)


@lru_cache(maxsize=4)
def _panels(context: DrawContext, columns: int, rows: int, pictures: bool) -> Sequence[Panel]:
    """The richest panels that leave the ships their share of the rows; none if the ships must be listed."""
    if columns < max(plate_width(context.perspective, seat) for seat in range(len(context.perspective.table.ships))):
        return ()
    most = rows - 2 - max(rows // 3, 4)
    return next((each for each in panel_options(context, columns, pictures) if max(b.rows for b in each) <= most), ())


@lru_cache(maxsize=4)
def _roster(context: DrawContext, columns: int, rows: int) -> Sequence[Entry]:
    """The fullest entries that leave room for the ships. Rather than cut an entry short, the ships give up theirs."""
    options = roster_options(context, columns, (3, 2))
    for level, sea in ((0, 7), (1, 5)):
        if sum(len(each[level].lines) for each in options) + sea <= rows:
            return [each[level] for each in options]
    entries, spare = [], rows - 1 - len(options)
    for double, single in roster_options(context, columns, (2, 1)):
        is_doubled = single.is_cut and spare > 0
        entries.append(double if is_doubled else single)
        spare -= len(entries[-1].lines) - 1
    return entries


def _shared_rules(context: DrawContext, room: int, rows: int) -> list[Line]:
    """The powers that every pirate has, in at most so many rows. Their names go before their words are cut."""
    words, deck = context.perspective.words, context.perspective.table.deck
    rules, title = shared_rules(words, deck), (words("drapeau-every-ship"), "dim")
    named = [[(f" {name}", "bold"), (f"{' · ' * bool(name)}{text} ", "dim")] for name, text in rules]
    joined, bare = [*chain(*named)], (" " + " · ".join(text for _, text in rules), "dim")
    whole = (" ".join(shared_texts(words, deck)), "dim")
    options: list[list[Line]] = [
        [[whole]],
        [[title, *joined]],
        [joined],
        [[title, *each] for each in named],
        [[title, bare]],
    ]
    options.append([[(cut(bare[0], room), "dim")]])
    return next((each for each in options if rules and len(each) <= rows and max(map(line_width, each)) <= room), [])


def _draw_supply(area: Area, context: DrawContext) -> int:
    """The flag and the piles, across one row or on a panel at the right. Return the columns taken."""
    words, table = context.perspective.words, context.perspective.table
    counts = (table.adventure_pile, len(table.discard), table.treasure_pile, table.island)
    piles = [
        Bit(f"{words(f'drapeau-{pile}')} {n}", "dim", pile_key(pile)) for pile, n in zip(PILES, counts, strict=True)
    ]
    first = max(item_width(piles[:1]), item_width(piles[2:3]))
    room = area.width - item_width(piles) if area.height == 1 else 36
    by_name, by_letter = (Bit(text, "bold", FLAG_KEY) for text in flag_texts(context.perspective))
    flag = by_name if item_width([by_name]) <= room else by_letter
    if area.height == 1:
        gap = min((room - item_width([flag])) // 5, 6)
        left = (room - item_width([flag]) - 4 * gap) // 2
        places = [(left + item_width([flag, *piles][:n]) + n * gap, 0) for n in range(5)]
    else:
        second = max(item_width(piles[1:2]), item_width(piles[3:]))
        area = area.part(area.width - max(first + second, item_width([flag])), 0)
        top = area.height // 5
        places = [(0, top), *((n % 2 * first, top + 1 + (area.height > 3) + n // 2) for n in range(4))]
    wash(area, "panel")
    for bit, (x, y) in zip((flag, *piles), places, strict=True):
        if context.shows(bit.key):
            draw_item(area, x, y, [bit], context.focus)
    return area.width


def _draw_fleet(area: Area, context: DrawContext, left: int, step: int, flag_is_up: bool) -> None:
    """A ship every `step` columns."""
    table, rig = context.perspective.table, rig_within(step, area.height)
    keel, horizon = waterline(area, rig)
    middles = [left + step * seat + (step + 1) // 2 for seat in range(len(table.ships))]
    draw_backdrop(area, horizon)
    draw_island(area, middles[-1] - step // 2, horizon, step - hull(rig).width - 4, table.island > 0)
    for seat in sorted(range(len(middles)), key=table.flag.__eq__):
        draw_ship(area, middles[seat], keel, Vessel(seat, rig, flag_is_up and seat == table.flag))
