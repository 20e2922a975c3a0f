"""Who fights in a boarding: each pirate with their strength and their cards, side by side or listed."""

from collections.abc import Sequence
from typing import Final, NamedTuple

from drapeau.events import Committed
from drapeau.state import Boarding
from tui.drawing.canvas import Area
from tui.drawing.faces import LARGE, MEDIUM, SMALL, Size
from tui.drawing.flow import Bit, Item, draw_item, item_width
from tui.drawing.seats import colour
from tui.drawing.text import cut, width, wrap
from tui.games.drapeau.board.faces import put_slot
from tui.games.drapeau.board.laid import put_laid, turned_for, worth
from tui.games.drapeau.board.plates import plate_width, put_plate
from tui.games.drapeau.board.shot import Shot
from tui.games.drapeau.text.lookups import (
    SIDES,
    DrapeauPerspective,
    card_name,
    laid_cards,
    laid_key,
    pirate_name,
    source_name,
    strength,
    value_of,
)

_SIZES: Final = (LARGE, MEDIUM, Size(12, 6), SMALL, Size(12, 5), Size(10, 5), Size(8, 5), Size(7, 5))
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
    for size in _SIZES:
        notes = min(rows - size.height - 1, 1 + (size.height > 6 and rows > 16))
        for in_full in (True, False) if notes >= (size.height > 6) else ():
            widths = tuple(
                tuple(_width(perspective, boarding, seat, size, in_full) for seat in members) for members in sides
            )
            if sum(sum(each) + len(each) - 1 for each in widths) + _MIDDLE <= columns:
                return Crews(1 + notes + size.height, size, widths)
    return Crews(max(map(len, sides)))


def draw_crews(area: Area, shot: Shot, boarding: Boarding, crews: Crews) -> None:
    """The attack on the left and the defence on the right, with their captains nearest the middle."""
    if crews.size is None:
        half = min(area.width // 2, 60)
        for x, side in zip((area.width // 2 - half, area.width // 2 + 1), SIDES, strict=True):
            _draw_list(area.part(x, 0, half - 1), shot, boarding.members(side), side == "attack")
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
            _draw_member(place, shot, boarding, seat, crews.size)
            x += way * (columns + gap)


def _width(perspective: DrapeauPerspective, boarding: Boarding, seat: int, size: Size, in_full: bool) -> int:
    plate = plate_width(perspective, seat, in_full) + width(_sum(perspective, seat))
    return max(_slots(perspective, boarding, seat) * (size.width + 1) - 1, plate)


def _slots(perspective: DrapeauPerspective, boarding: Boarding, seat: int) -> int:
    table, is_captain = perspective.table, seat in (boarding.attacker, boarding.defender)
    return max(min(1 + is_captain + table.abilities(seat).perks["boarding_cards"], 3), len(table.ships[seat].laid))


def _sum(perspective: DrapeauPerspective, seat: int) -> str:
    """What the ship adds before any card, with what it takes from the enemy in brackets."""
    shares = strength(perspective, seat)
    against = sum(share.amount for share in shares if share.to_enemy)
    return f"{sum(share.amount for share in shares if not share.to_enemy)}{f' ({against:+})' * bool(against)} "


def _draw_member(area: Area, shot: Shot, boarding: Boarding, seat: int, size: Size) -> None:
    """The cards, over the name and the strength."""
    perspective, columns = shot.perspective, area.width
    put_plate(area.part(0, size.height, columns), shot, seat, _sum(perspective, seat))
    for row, line in enumerate(_reasons(perspective, seat, columns, area.height - size.height - 1), size.height + 1):
        area.put(0, row, line, "dim")
    area = area.part(0, 0, None, size.height)
    laid = len(perspective.table.ships[seat].laid)
    slots = _slots(perspective, boarding, seat) if boarding.stage in ("flight", "rally", "cards") else laid
    x = (columns + 1 - slots * (size.width + 1)) // 2
    for number in range(1, slots + 1):
        if number <= laid:
            put_laid(area, x, 0, size, shot, seat, number)
        else:
            put_slot(area, x, 0, size)
        x += size.width + 1


def _reasons(perspective: DrapeauPerspective, seat: int, room: int, rows: int) -> Sequence[str]:
    """Where a pirate's strength comes from, or failing that who they are."""
    if rows < 1:
        return ()
    sources = {perspective.table.ships[seat].pirate: 0}
    for share in strength(perspective, seat):
        sources[share.source] = sources.get(share.source, 0) + share.amount
    names = [source_name(perspective, source) for source in sources]
    parts = [f"{name}\u00a0{amount:+}" for name, amount in zip(names, sources.values(), strict=True)]
    lines = wrap(", ".join(parts), room)
    return lines if len(lines) <= rows else [cut(pirate_name(perspective, seat), room)]


def _draw_list(area: Area, shot: Shot, members: Sequence[int], is_left: bool) -> None:
    """Against the middle of the table."""
    perspective = shot.perspective
    sums = [_sum(perspective, seat) for seat in members]
    plate = max(plate_width(perspective, seat) + 1 + width(each) for seat, each in zip(members, sums, strict=True))
    for room in (20, 12, 8, 0):
        items = [_listed(shot, seat, room) for seat in members]
        if plate + (cards := max(map(item_width, items))) <= area.width:
            break
    plate = max(min(max(plate, 26), area.width - cards), 12)
    x = max(area.width - plate - cards, 0) * is_left
    for y, seat in enumerate(members):
        put_plate(area.part(x, y, plate), shot, seat, sums[y])
        draw_item(area, x + plate, y, items[y], shot.focus)


def _listed(shot: Shot, seat: int, room: int) -> Item:
    """A pirate's cards on one row, with names of at most `room` cells."""
    perspective, item = shot.perspective, []
    laid = laid_cards(perspective, seat)
    is_arriving = shot.time_of(Committed, seat=seat) < 0.5
    for number, (card, up) in enumerate(laid, 1):
        if turned_for(shot, seat, number) < 1:
            card, up = None, False
        name = f" {cut(card_name(perspective, card), room)}".rstrip() if card else ""
        if up:
            text = f"+{worth(perspective, seat, number)}{name}"
        else:
            text = f"#{number} {value_of(perspective, card)}{name}" if card else f"#{number}{' ░░' * bool(room)}"
        if is_arriving and number == len(laid):
            text = " " * width(text)
        item.append(Bit(text, "bold" if up else colour(seat), laid_key(seat, number)))
    return item
