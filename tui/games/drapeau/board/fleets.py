"""A boarding's picture: two fleets that face each other, and the bar that swings between their totals."""

from typing import Final

from drapeau import events
from drapeau.combat import losing_captain, side_behind
from drapeau.state import Boarding, Side
from tui.drawing.animation import along, between, burst, eased, phase
from tui.drawing.canvas import Area
from tui.drawing.flow import Bit, draw_item, item_width
from tui.drawing.palette import livery
from tui.drawing.pixels import block, paint, wash
from tui.drawing.seats import colour
from tui.drawing.surfaces import figures
from tui.games.drapeau.board.laid import TURNED_AT
from tui.games.drapeau.board.pictures import SEA
from tui.games.drapeau.board.plates import vessel
from tui.games.drapeau.board.seascape import ISLE_KEY, SKIFF, draw_backdrop, draw_ship, hull, rig_within, waterline
from tui.games.drapeau.board.shot import Shot
from tui.games.drapeau.text.lookups import SIDES, total_key

_ALLY_COLUMNS: Final = 11
TALL_BAR: Final = 5
"""The rows of a bar with large figures."""


def draw_fleets(area: Area, shot: Shot, boarding: Boarding) -> None:
    """The captains meet in the middle, with their allies astern. For four rows or more."""
    astern = _ALLY_COLUMNS * max(len(boarding.members(side)) - 1 for side in SIDES)
    rig = rig_within(min(area.width // 3, (area.width // 2 - astern) * 5 // 6), area.height)
    keel, horizon = waterline(area, rig)
    draw_backdrop(area, horizon, area.width // 2)
    area.part(area.width - 8, keel - 1, 6, 1).spot(ISLE_KEY)
    size, table = hull(rig).width, shot.perspective.table
    reach = size // 2 + max(size // 5, 3)
    for way, side in zip((-1, 1), SIDES, strict=True):
        captain, *allies = boarding.members(side)
        open_water = area.width // 2 - reach - size // 2
        small = max(rig_within(open_water // max(len(allies), 1), area.height), min(rig + 1, SKIFF))
        step = min(hull(small).width + 4, open_water // max(len(allies), 1))
        places = [(seat, small, reach + size // 2 + step * n + (step + 1) // 2) for n, seat in enumerate(allies)]
        for seat, own, distance in (*reversed(places), (captain, rig, reach)):
            is_fleeing = seat == boarding.defender and _flees(shot, boarding)
            arrived = eased(shot.time_of(events.Rallied, seat=seat) * shot.time_of(events.BoardingBegan))
            if is_fleeing:
                arrived = 1 - 0.55 * eased(shot.time_of(events.FlightChosen))
            middle = area.width // 2 + way * between(area.width // 2 + size // 2, distance, arrived)
            ship = vessel(table, seat, own, heads_left=way > 0 and not is_fleeing)
            is_beaten = boarding.winner is not None and seat == losing_captain(boarding)
            time = shot.time_of(events.BoardingEnded) if is_beaten else 0
            draw_ship(area, middle, keel, ship, between(0, hull(own).height // 7, time))
            if time > 0.3:
                fire = SEA["fire"][min(own, 2)]
                paint(area, middle - way * size // 4 - fire.width // 2, 2 * keel - 2 - fire.height, fire)
    _draw_shot(area, shot, reach, 2 * keel - hull(rig).height // 4)


def draw_bar(area: Area, shot: Shot, boarding: Boarding) -> None:
    """In one row, or in `TALL_BAR`."""
    totals, share = _totals(shot)
    y, ends = area.height // 2, []
    wash(area, "panel")
    area = area.middle(150)
    for side, total in zip(SIDES, totals, strict=True):
        leads = side != side_behind(*totals)
        item = [Bit(_label(shot, boarding, side, totals), "good bold" if leads else "bad", total_key(side))]
        size = max(item_width(item), 22)
        draw_item(area, size - item_width(item) if side == "attack" else area.width - size, y, item, shot.focus)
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


def _label(shot: Shot, boarding: Boarding, side: Side, totals: tuple[int, int]) -> str:
    leads = side != side_behind(*totals)
    standing = ("won" if leads else "lost") if boarding.winner else "ahead" if leads else "behind"
    standing = "tie" if standing == "ahead" and totals[0] == totals[1] else standing
    words = shot.perspective.words
    return words(f"drapeau-total-{standing}", side=words(f"drapeau-side-{side}"), total=totals[SIDES.index(side)])


def _totals(shot: Shot) -> tuple[tuple[int, int], float]:
    """As they count up, and the attack's share of the bar. They wait for a card to turn over."""
    after = shot.perspective.table.totals
    assert after is not None
    before, time = after, 1.0
    if shot.moment:
        before = shot.moment.before.table.totals or after
        time = eased(phase(shot.moment.time, TURNED_AT * isinstance(shot.event, events.Turned), 1))
    start, end = (
        0.5 + (attack - defence) / (2 * (abs(attack) + abs(defence)) + 2) for attack, defence in (before, after)
    )
    return (between(before[0], after[0], time), between(before[1], after[1], time)), start + (end - start) * time


def _flees(shot: Shot, boarding: Boarding) -> bool:
    if boarding.stage != "flight":
        return False
    for event in reversed(shot.perspective.events):
        if isinstance(event, events.FlightChosen | events.BoardingBegan):
            return isinstance(event, events.FlightChosen) and event.flees
    return False


def _draw_shot(area: Area, shot: Shot, reach: int, y: int) -> None:
    """A turned card fires a ball at the other captain."""
    centre = area.width // 2
    burst(area, (centre, y), shot.time_of(events.CombatBegan))
    if isinstance(shot.event, events.Turned):
        way, time = 1 if shot.event.side == "attack" else -1, shot.time_of(events.Turned)
        target = centre + way * reach, y
        if 0 < (flight := phase(time, TURNED_AT, 0.7)) < 1:
            x, top = along((centre - way * reach // 2, y), target, flight, lift=y // 3)
            block(area, x, top, 2, 2, "black")
        burst(area, target, phase(time, 0.7, 1))
