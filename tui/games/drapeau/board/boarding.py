"""A boarding's screen: two sides, the allies in the order that they joined, and the totals moving as cards turn."""

from typing import Final

from drapeau.boarding import role_trait, side_behind
from drapeau.state import Boarding, Side
from tui.drawing.canvas import Area
from tui.drawing.flow import Bit, Item, draw_item, item_width
from tui.drawing.focus import Focus
from tui.drawing.seats import badge_of, colour
from tui.drawing.text import cut, pad, width
from tui.games.drapeau.board.faces import draw_adventure, draw_hidden
from tui.games.drapeau.board.sea import hold_marks, name_item, permanents_within
from tui.games.drapeau.board.shelf import HandAndHold
from tui.games.drapeau.lookups import (
    SIDES,
    DrapeauPerspective,
    card_name,
    laid_cards,
    laid_key,
    pirate_name,
    total_key,
    value_of,
)
from tui.scenes.perspective import letter

_STAGES: Final = ("flight", "rally", "cards", "combat", "loot")
_CARD: Final = (15, 4)


def draw(area: Area, perspective: DrapeauPerspective, focus: Focus, boarding: Boarding) -> int:
    hand_and_hold = HandAndHold(perspective, focus, area)
    page = area.part(0, 0, 120)
    seats = len(perspective.table.ships)
    left = area.height - hand_and_hold.rows - len(SIDES) - seats
    tall = left - 4 >= seats * (_CARD[1] - 1)
    y = 0
    if left >= 1:
        _draw_stages(page, perspective, boarding)
        y = 1
    for side in SIDES:
        _draw_heading(page.part(0, y, None, 1), perspective, focus, boarding, side)
        y += 1
        for seat in boarding.members(side):
            rows = _CARD[1] if tall else 1
            _draw_member(page.part(0, y, None, rows), perspective, focus, boarding, seat)
            y += rows
    if others := _others(perspective, boarding):
        page.put(1, y, cut(others, page.width - 2), "dim")
        y += 1
    if y + 3 + hand_and_hold.rows <= area.height:
        page.rule(y, perspective.words("drapeau-at-stake"))
        for row, seat in enumerate((boarding.attacker, boarding.defender), y + 1):
            ship = perspective.table.ships[seat]
            x = page.line(2, row, [badge_of(seat), (f" {hold_marks(ship)} ", "gold")])
            page.put(x, row, permanents_within(perspective, ship, page.width - x), "good")
        y += 3
    return y + hand_and_hold.draw(area.part(0, y))


def _draw_stages(area: Area, perspective: DrapeauPerspective, boarding: Boarding) -> None:
    x = 1
    for stage in _STAGES:
        name = perspective.words(f"drapeau-stage-{stage}")
        x = area.put(x, 0, *((f"[{name}]", "gold bold") if stage == boarding.stage else (f" {name} ", "faint")))
        x = area.put(x, 0, "▸" * (stage != _STAGES[-1]), "faint")


def _draw_heading(area: Area, perspective: DrapeauPerspective, focus: Focus, boarding: Boarding, side: Side) -> None:
    words, totals = perspective.words, perspective.table.totals
    assert totals is not None
    leads = side != side_behind(*totals)
    standing = ("won" if leads else "lost") if boarding.winner else "ahead" if leads else "behind"
    area.rule(0, words(f"drapeau-side-{side}"), title_style="gold bold")
    text = words(f"drapeau-total-{standing}", total=totals[SIDES.index(side)])
    draw_item(
        area, area.width - width(text) - 3, 0, [Bit(text, "good bold" if leads else "bad", total_key(side))], focus
    )


def _draw_member(area: Area, perspective: DrapeauPerspective, focus: Focus, boarding: Boarding, seat: int) -> None:
    table, y = perspective.table, (area.height - 1) // 2
    seats = range(len(table.ships))
    x = draw_item(
        area, 1, y, name_item(perspective, focus, seat, max(width(perspective.name(each)) for each in seats)), focus
    )
    x = area.put(x, y, pad(pirate_name(perspective, seat), 14), "dim")
    bonus = table.trait(seat, role_trait(boarding, seat))
    x = area.put(x, y, pad(f"{table.trait(seat, 'combat')}" + f"+{bonus}" * bool(bonus), 6, "^"), "bold")
    cards, laid = area.part(x, 0), laid_cards(perspective, seat)
    if area.height > 1 and len(laid) * _CARD[0] <= cards.width:
        for number, (card, up) in enumerate(laid, 1):
            place, key = cards.part((number - 1) * _CARD[0], 0, _CARD[0]), laid_key(seat, number)
            if card:
                draw_adventure(place, perspective, focus, key, card, up)
            else:
                draw_hidden(place, focus, key, colour(seat))
            if not up:
                place.centre(place.height - 1, f" #{number} ", "bold")
        return
    items = (_laid(perspective, seat, room) for room in (20, 12, 8, 5, 0))
    draw_item(
        cards,
        0,
        y,
        next((item for item in items if item_width(item) <= cards.width), _laid(perspective, seat, 0)),
        focus,
    )


def _laid(perspective: DrapeauPerspective, seat: int, room: int) -> Item:
    """A pirate's cards on one row, with names of at most `room` cells."""
    item = []
    for number, (card, up) in enumerate(laid_cards(perspective, seat), 1):
        face = (
            f"{value_of(perspective, card)} {cut(card_name(perspective, card), room)}".rstrip()
            if card
            else "░░░"[: room + 1]
        )
        text = f"+{face}" if up else f"#{number} {face}"
        item.append(Bit(text, "bold" if up else colour(seat), laid_key(seat, number)))
    return item


def _others(perspective: DrapeauPerspective, boarding: Boarding) -> str:
    """Who is on neither side."""
    seats = len(perspective.table.ships)
    placed = {boarding.attacker, boarding.defender, *boarding.abstained, *(seat for seat, _ in boarding.allies)}
    waiting = [seat for step in range(seats) if (seat := (boarding.attacker + step) % seats) not in placed]
    for name in (perspective.name, letter):
        groups = (("drapeau-undecided", waiting), ("drapeau-stayed-out", boarding.abstained))
        text = "   ".join(perspective.words(key, names=", ".join(map(name, group))) for key, group in groups if group)
        if width(text) <= 78:
            break
    return text
