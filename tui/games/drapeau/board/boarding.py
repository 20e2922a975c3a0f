"""A boarding: the two fleets, the bar of their totals, each member's cards, and what is at stake."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Final, NamedTuple

from drapeau import events
from drapeau.boarding import losing_captain, side_behind
from drapeau.events import Committed
from drapeau.state import Boarding, Share, Side
from tui.drawing.animation import along, between, burst, eased, phase
from tui.drawing.canvas import Area
from tui.drawing.cards import Size
from tui.drawing.notes import Bit, Item, colour, draw_item, item_width
from tui.drawing.palette import livery
from tui.drawing.pixels import block, figures, paint, wash
from tui.drawing.text import cut, width, wrap
from tui.games.drapeau.board.art import SEA, WATER
from tui.games.drapeau.board.cards import TURNED_AT, cut_name, laid_worth, put_laid, put_slot, turned_for
from tui.games.drapeau.board.draw_context import DrawContext
from tui.games.drapeau.board.seascape import (
    DINGHY,
    ISLE_KEY,
    LEAST_SEA,
    Vessel,
    draw_backdrop,
    draw_ship,
    hull,
    rig_within,
    waterline,
)
from tui.games.drapeau.board.ship_panels import draw_holds, facts, plate_width, put_plate
from tui.games.drapeau.text.lookups import (
    SIDES,
    DrapeauPerspective,
    card_name,
    laid_cards,
    laid_key,
    source_name,
    strength,
    total_key,
)
from tui.table.presenter import letter

_STAGES: Final = ("flight", "rally", "cards", "combat", "loot")
_ALLY_COLUMNS: Final = 11
TALL_BAR: Final = 5
"""The rows of a bar with large figures."""


def draw_fleets(area: Area, context: DrawContext, boarding: Boarding) -> None:
    """The captains meet in the middle, with their allies astern. For three rows or more."""
    astern = _ALLY_COLUMNS * max(len(boarding.members(side)) - 1 for side in SIDES)
    rig = rig_within(min(area.width // 3, (area.width // 2 - astern) * 5 // 6), area.height)
    keel, horizon = waterline(area, rig)
    draw_backdrop(area, horizon, area.width // 2)
    area.part(area.width - 8, keel - 1, 6, 1).spot(ISLE_KEY)
    size, table = hull(rig).width, context.perspective.table
    reach = size // 2 + max(size // 5, 3)
    for way, side in zip((-1, 1), SIDES, strict=True):
        captain, *allies = boarding.members(side)
        open_water = area.width // 2 - reach - size // 2
        small = max(rig_within(open_water // max(len(allies), 1), area.height), min(rig + 1, DINGHY))
        step = min(hull(small).width + 4, open_water // max(len(allies), 1))
        places = [(seat, small, reach + size // 2 + step * n + (step + 1) // 2) for n, seat in enumerate(allies)]
        for seat, own, distance in (*reversed(places), (captain, rig, reach)):
            is_fleeing = seat == boarding.defender and _flees(context, boarding)
            arrived = eased(context.time_of(events.Rallied, seat=seat) * context.time_of(events.BoardingBegan))
            if is_fleeing:
                arrived = 1 - 0.55 * eased(context.time_of(events.FlightChosen))
            middle = area.width // 2 + way * between(area.width // 2 + size // 2, distance, arrived)
            ship = Vessel(seat, own, seat == table.flag, heads_left=way > 0 and not is_fleeing)
            is_beaten = boarding.winner is not None and seat == losing_captain(boarding)
            time = context.time_of(events.BoardingEnded) if is_beaten else 0
            draw_ship(area, middle, keel, ship, between(0, hull(own).height // 7, time))
            if time > 0.3:
                fire = SEA["fire"][min(own, 2)]
                paint(area, middle - way * size // 4 - fire.width // 2, 2 * keel - 2 - fire.height, fire)
    _draw_cannonball(area, context, reach, 2 * keel - hull(rig).height // 4)


def draw_bar(area: Area, context: DrawContext, boarding: Boarding) -> None:
    """In one row, or in `TALL_BAR`."""
    totals, share = _totals(context)
    y, ends = area.height // 2, []
    wash(area, "panel")
    area = area.middle(150)
    for side, total in zip(SIDES, totals, strict=True):
        leads = side != side_behind(*totals)
        item = [Bit(_label(context, boarding, side, totals), "good bold" if leads else "bad", total_key(side))]
        size = max(item_width(item), 22)
        draw_item(area, size - item_width(item) if side == "attack" else area.width - size, y, item, context.focus)
        if area.height >= TALL_BAR:
            number = figures(str(total), colour(boarding.members(side)[0]))
            paint(
                area,
                size + (12 - number.width) // 2 if side == "attack" else area.width - size - 6 - number.width // 2,
                2,
                number,
            )
            size += 13
        ends.append(size)
    bar = area.part(ends[0], 0, area.width - sum(ends))
    split, thick = round(share * (bar.width - 1)), 4 if area.height >= TALL_BAR else 1
    for x, size, seat, texture in ((0, split, boarding.attacker, "█"), (split, bar.width, boarding.defender, "░")):
        block(bar, x, 2 * y - thick // 4, size, thick, f"{livery(seat)}-{'body' if y else 'light'}")
        if not area.pictures:
            bar.put(x, y, texture * size, colour(seat))
    block(bar, bar.width // 2, 2 * y - thick // 4, 1, thick, "panel")
    block(bar, split, 2 * y - thick // 2, 1, thick + 2, "yellow")
    if not area.pictures:
        bar.put(split, y, "|", "gold bold")


def _label(context: DrawContext, boarding: Boarding, side: Side, totals: tuple[int, int]) -> str:
    leads = side != side_behind(*totals)
    standing = ("won" if leads else "lost") if boarding.winner else "ahead" if leads else "behind"
    standing = "tie" if standing == "ahead" and totals[0] == totals[1] else standing
    words = context.perspective.words
    return words(f"drapeau-total-{standing}", side=words(f"drapeau-side-{side}"), total=totals[SIDES.index(side)])


def _totals(context: DrawContext) -> tuple[tuple[int, int], float]:
    """As they count up, and the attack's share of the bar. They wait for a card to turn over."""
    after = context.perspective.table.totals
    assert after is not None
    before, time = after, 1.0
    if context.moment:
        before = context.moment.before.table.totals or after
        time = eased(phase(context.moment.time, TURNED_AT * isinstance(context.event, events.Turned), 1))
    start, end = (
        0.5 + (attack - defence) / (2 * (abs(attack) + abs(defence)) + 2) for attack, defence in (before, after)
    )
    return (between(before[0], after[0], time), between(before[1], after[1], time)), start + (end - start) * time


def _flees(context: DrawContext, boarding: Boarding) -> bool:
    if boarding.stage != "flight":
        return False
    for event in reversed(context.perspective.events):
        if isinstance(event, events.FlightChosen | events.BoardingBegan):
            return isinstance(event, events.FlightChosen) and event.flees
    return False


def _draw_cannonball(area: Area, context: DrawContext, reach: int, y: int) -> None:
    """A turned card fires a ball at the other captain."""
    centre = area.width // 2
    burst(area, (centre, y), context.time_of(events.CombatBegan))
    if isinstance(context.event, events.Turned):
        way, time = 1 if context.event.side == "attack" else -1, context.time_of(events.Turned)
        target = centre + way * reach, y
        if 0 < (travel := phase(time, TURNED_AT, 0.7)) < 1:
            x, top = along((centre - way * reach // 2, y), target, travel, lift=y // 3)
            block(area, x, top, 2, 2, "black")
        burst(area, target, phase(time, 0.7, 1))


_SIZES: Final = (
    *(Size(34, 19), Size(21, 12), Size(16, 11), Size(17, 7), Size(15, 7), Size(12, 7)),
    *(Size(15, 6), Size(12, 6), Size(10, 6), Size(15, 5), Size(12, 5), Size(10, 5)),
)
_MIDDLE: Final = 3
"""The least room between the two sides."""


class Crews(NamedTuple):
    """How the members are laid out. Without a `size` of card they are listed, a row for each."""

    rows: int
    size: Size | None = None
    widths: tuple[tuple[int, ...], ...] = ()
    """For each side, from its captain."""


def plan_crews(perspective: DrapeauPerspective, boarding: Boarding, columns: int, rows: int) -> Crews:
    sides = [boarding.members(side) for side in SIDES]
    slots = {seat: _slots(perspective, boarding, seat) for members in sides for seat in members}
    for size in _SIZES:
        notes = min(rows - size.height - 1, 1 + (rows > 16))
        for in_full in (True, False) if notes >= (size.height > 7) else ():
            widths = tuple(
                tuple(_width(perspective, seat, slots[seat] * (size.width + 1), in_full) for seat in members)
                for members in sides
            )
            if sum(sum(each) + len(each) - 1 for each in widths) + _MIDDLE <= columns:
                return Crews(1 + notes + size.height, size, widths)
    return Crews(max(map(len, sides)))


def draw_crews(area: Area, context: DrawContext, boarding: Boarding, crews: Crews) -> None:
    """The attack on the left and the defence on the right, with their captains nearest the middle."""
    if crews.size is None:
        _draw_lists(area, context, boarding)
        return
    needed = sum(sum(each) + len(each) - 1 for each in crews.widths) + _MIDDLE
    gap = 1 + min((area.width - needed) // 8, 3)
    left, right = (sum(each) + gap * len(each) for each in crews.widths)
    centre = min(max(area.width // 2 + 1, left + 1), area.width - right)
    for y in range(crews.size.height):
        area.put(centre - 1, y, *(("×", "gold bold") if y == crews.size.height // 2 else ("│", "faint")))
    for way, side, widths in zip((-1, 1), SIDES, crews.widths, strict=True):
        x = centre + way * gap - (way < 0)
        for seat, columns in zip(boarding.members(side), widths, strict=True):
            place = area.part(max(x - columns * (way < 0), 0), 0, columns, crews.rows)
            _draw_member(place, context, boarding, seat, crews.size)
            x += way * (columns + gap)


def _width(perspective: DrapeauPerspective, seat: int, cards: int, in_full: bool) -> int:
    """Of a member whose cards take so many columns."""
    return max(cards - 1, plate_width(perspective, seat, in_full) + width(_sum(perspective, seat)))


def _slots(perspective: DrapeauPerspective, boarding: Boarding, seat: int) -> int:
    table, is_captain = perspective.table, seat in (boarding.attacker, boarding.defender)
    return max(min(1 + is_captain + table.abilities(seat).perks["boarding_cards"], 3), len(table.ships[seat].laid))


def _shares(perspective: DrapeauPerspective, seat: int) -> Sequence[Share]:
    """Once the boarding is decided, what counted in it: the loot may have moved a permanent since."""
    if not (perspective.table.boarding and perspective.table.boarding.winner):
        return strength(perspective, seat)
    began = next(event for event in reversed(perspective.events) if isinstance(event, events.CombatBegan))
    return [share for share in began.shares if share.seat == seat]


def _sum(perspective: DrapeauPerspective, seat: int) -> str:
    """What the ship adds before any card, with what it takes from the enemy in brackets."""
    shares = _shares(perspective, seat)
    against = sum(share.amount for share in shares if share.to_enemy)
    return f"{sum(share.amount for share in shares if not share.to_enemy):+}{f' ({against:+})' * bool(against)} "


def _draw_member(area: Area, context: DrawContext, boarding: Boarding, seat: int, size: Size) -> None:
    """The cards, over the name and the strength."""
    perspective, columns = context.perspective, area.width
    put_plate(area.part(0, size.height, columns), context, seat, _sum(perspective, seat))
    for row, line in enumerate(_reasons(perspective, seat, columns, area.height - size.height - 1), size.height + 1):
        area.put(0, row, line, "dim")
    area = area.part(0, 0, None, size.height)
    laid = len(perspective.table.ships[seat].laid)
    slots = _slots(perspective, boarding, seat) if boarding.stage in _STAGES[:3] else laid
    x = (columns + 1 - slots * (size.width + 1)) // 2
    for number in range(1, slots + 1):
        if number <= laid:
            put_laid(area, x, 0, size, context, seat, number)
        else:
            put_slot(area, x, 0, size)
        x += size.width + 1


def _reasons(perspective: DrapeauPerspective, seat: int, room: int, rows: int) -> Sequence[str]:
    """Where a pirate's strength comes from, or failing that all but the pirate's own share."""
    if rows < 1:
        return ()
    sources = {perspective.table.ships[seat].pirate: 0}
    for share in _shares(perspective, seat):
        sources[share.source] = sources.get(share.source, 0) + share.amount
    names = [source_name(perspective, source) for source in sources]
    parts = [f"{name}\u00a0{amount:+}" for name, amount in zip(names, sources.values(), strict=True)]
    options = (wrap(", ".join(each), room) for each in (parts, parts[1:]))
    return next((lines for lines in options if len(lines) <= rows), [cut(", ".join(parts[1:]), room)])


def _draw_lists(area: Area, context: DrawContext, boarding: Boarding) -> None:
    """A row for each member. The names of the cards are cut before those of the players."""
    perspective, sides = context.perspective, [boarding.members(side) for side in SIDES]
    plates = [max(_width(perspective, seat, 0, in_full=False) + 1 for seat in members) for members in sides]
    for room in (20, 12, 8, 0):
        items = [[_listed(context, seat, room) for seat in members] for members in sides]
        cards = [max(map(item_width, each)) for each in items]
        if (spare := area.width - 1 - sum(plates) - sum(cards)) >= 0:
            break
    plates = [max(plate + min(spare // 2, max(26 - plate, 0)), 12) for plate in plates]
    x = max(min(area.width // 2, area.width - 1 - plates[1] - cards[1]) - plates[0] - cards[0], 0)
    for members, plate, rows, size in zip(sides, plates, items, cards, strict=True):
        for y, (seat, item) in enumerate(zip(members, rows, strict=True)):
            put_plate(area.part(x, y, plate), context, seat, _sum(perspective, seat))
            draw_item(area, x + plate, y, item, context.focus)
        x += plate + size + 1


def _listed(context: DrawContext, seat: int, room: int) -> Item:
    """A pirate's cards on one row, with names of at most `room` cells; until they lay one, the size of their hand."""
    perspective, item = context.perspective, []
    laid = laid_cards(perspective, seat)
    if not laid and room and perspective.table.boarding and perspective.table.boarding.stage in _STAGES[:3]:
        return [Bit(f" {facts(context.still(), seat).hand} ", "dim")]
    is_arriving = context.time_of(Committed, seat=seat) < 0.5
    for number, (card, up) in enumerate(laid, 1):
        if turned_for(context, seat, number) < 1:
            card, up = None, False
        name = f" {cut_name(card_name(perspective, card), room)}".rstrip() if card else ""
        order = "" if up else perspective.words("drapeau-laid-order", number=number)
        if card:
            text = f"{order * bool(room)} {laid_worth(perspective, seat, number, up):+}{name}".strip()
        else:
            text = f"{order}{' ░░' * bool(room)}"
        if is_arriving and number == len(laid):
            text = " " * width(text)
        item.append(Bit(text, "bold" if up else colour(seat), laid_key(seat, number)))
    return item


def draw_boarding(area: Area, context: DrawContext, boarding: Boarding) -> int:
    """Return the rows used. Spare rows go to the holds, the ships, then the captains' permanents."""
    perspective = context.perspective
    crews = _plan(context.still(), area.width - 2, area.height)
    left = area.height - 2 - crews.rows
    holds = left > 0
    bar = TALL_BAR if left >= 19 and area.pictures and area.width >= 120 else 1
    stakes = left - holds not in (0, LEAST_SEA, LEAST_SEA + 1) and holds
    stakes &= bool(_at_risk(perspective, boarding))
    sea = min(left + 1 - bar - stakes - holds, 30 if area.pictures else 8)
    sea *= sea >= LEAST_SEA
    _draw_heading(area.part(0, 0, None, 1), perspective, boarding)
    if sea:
        draw_fleets(area.part(0, 1, None, sea), context, boarding)
    draw_bar(area.part(0, 1 + sea, None, bar), context, boarding)
    y = 1 + sea + bar
    wash(area.part(0, y, None, crews.rows + stakes), WATER)
    draw_crews(area.part(1, y, area.width - 2, crews.rows), context, boarding, crews)
    y += crews.rows
    _draw_stakes(area.part(0, y, None, stakes).middle(150), context, boarding)
    draw_holds(area.part(0, y + stakes, None, holds), context)
    return y + stakes + holds


@lru_cache(maxsize=4)
def _plan(context: DrawContext, columns: int, rows: int) -> Crews:
    """The ships come before larger cards, and on a small screen before the places of cards that are not laid."""
    boarding = context.perspective.table.boarding
    assert boarding is not None
    is_bare = boarding.stage != "cards" and not any(ship.laid for ship in context.perspective.table.ships)
    if is_bare and (rows < 20 or boarding.stage in _STAGES[3:]):
        return plan_crews(context.perspective, boarding, columns, 0)
    return plan_crews(context.perspective, boarding, columns, min(rows - 3 - LEAST_SEA, max(rows // 2 - 1, 8)))


def _draw_heading(area: Area, perspective: DrapeauPerspective, boarding: Boarding) -> None:
    """The stages on the left, or the present one alone if those who are on neither side need the room."""
    stages = [
        (f"[{name}]", "gold bold") if stage == boarding.stage else (f" {name} ", "dim")
        for stage in _STAGES
        for name in [perspective.words(f"drapeau-stage-{stage}")]
    ]
    wash(area, "panel")
    options = [
        (line, text)
        for line in (stages, [stages[_STAGES.index(boarding.stage)]])
        for text in _others(perspective, boarding)
    ]
    fits = (each for each in options if sum(width(text) + 1 for text, _ in each[0]) + width(each[1]) + 2 <= area.width)
    shown, others = next(fits, options[-1])
    x = 1
    for place, stage in enumerate(shown):
        x = area.line(x, 0, [("▸" * bool(place), "faint"), stage])
    area.right(0, cut(others, area.width - x - 2) + " ", "dim")


def _others(perspective: DrapeauPerspective, boarding: Boarding) -> list[str]:
    """Who is on neither side, by name and by letter."""
    seats = len(perspective.table.ships)
    placed = {boarding.attacker, boarding.defender, *boarding.abstained, *(seat for seat, _ in boarding.allies)}
    waiting = [seat for step in range(seats) if (seat := (boarding.attacker + step) % seats) not in placed]
    groups = (("drapeau-undecided", waiting), ("drapeau-stayed-out", boarding.abstained))
    return [
        "   ".join(perspective.words(key, names=", ".join(map(name, group))) for key, group in groups if group)
        for name in (perspective.name, letter)
    ]


def _draw_stakes(area: Area, context: DrawContext, boarding: Boarding) -> None:
    """The permanents that could be looted from each captain."""
    perspective, half = context.perspective, area.width // 2
    for x, seat in zip((0, half), (boarding.attacker, boarding.defender), strict=True):
        fittings, name = facts(context.still(), seat).fittings, perspective.name(seat)
        texts = [perspective.words("drapeau-at-stake", name=name, cards=each) for each in fittings]
        if seat in _at_risk(perspective, boarding):
            area.part(x, 0, half).centre(0, cut(texts[width(texts[0]) >= half], half - 1), "good")


def _at_risk(perspective: DrapeauPerspective, boarding: Boarding) -> list[int]:
    captains = [losing_captain(boarding)] if boarding.winner else [boarding.attacker, boarding.defender]
    return [seat for seat in captains if perspective.table.ships[seat].permanents]
