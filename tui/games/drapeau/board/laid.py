"""The cards that a pirate has put into a fight: sliding in, lying face down, turning over."""

from typing import Final

from drapeau import events
from tui.drawing.animation import between, eased, phase, turning
from tui.drawing.canvas import Area
from tui.drawing.cards import put_card
from tui.drawing.faces import Face, Size, mark_of
from tui.drawing.pixels import paint
from tui.drawing.surfaces import figures
from tui.games.drapeau.board.faces import card_face
from tui.games.drapeau.board.shot import Shot
from tui.games.drapeau.text.lookups import DrapeauPerspective, duel_worth, laid_cards, laid_key, value_of

TURNED_AT: Final = 0.4
"""The time by which a card has turned over, in the motion of the event that shows it."""


def put_laid(area: Area, x: int, y: int, size: Size, shot: Shot, seat: int, number: int) -> None:
    """A boarding card bears its number while it is face down, and then what it adds. A duel card shows its worth."""
    perspective, key = shot.perspective, laid_key(seat, number)
    laid = laid_cards(perspective, seat)
    card, up = laid[number - 1]
    share, is_over = turning(turned_for(shot, seat, number))
    if not is_over and shot.moment:
        card, up = laid_cards(shot.moment.before, seat)[number - 1]
    face = card_face(perspective, card, size, seat)._replace(secret=not up) if card else Face(seat, lettered=False)
    if card and not (up and perspective.table.deck.cards[card].fight):
        face = face._replace(text="")
    mark = mark_of(key, shot.focus)
    if card and (counted := duel_worth(perspective, seat, card)) != value_of(perspective, card):
        face = face._replace(corner=f"{value_of(perspective, card)}→{counted}")
    if up and perspective.table.boarding:
        face = face._replace(corner=f"+{worth(perspective, seat, number)}")
        is_struck = isinstance(shot.event, events.Cancelled) and (shot.event.owner, shot.event.card) == (seat, card)
        mark = "struck" if is_struck else mark
    if number == len(laid):
        y = between(area.height, y, eased(shot.time_of(events.Committed, seat=seat)))
    put_card(area, x, y, size, face, mark, key=key, turn=share)
    place = area.part(x, y, *size)
    if card and not face.text and share == 1 and size.height >= 12:
        value = (
            worth(perspective, seat, number)
            if up and perspective.table.boarding
            else duel_worth(perspective, seat, card)
        )
        _put_value(place, value, "black" if up else "white")
    if not up and perspective.table.boarding and share == 1:
        place.put(size.width - 2, 0, f"#{number}", "black bold" if area.pictures else "bold", "tan")
    if key == shot.focus.cursor:
        place.centre(0, "▼▼", "cursor")


def turned_for(shot: Shot, seat: int, number: int) -> float:
    """How far a card has turned over, from 0 to 1; 1 for one that is not turning."""
    if shot.moment and isinstance(shot.event, events.Turned | events.DuelEnded):
        tables = shot.moment.before.table, shot.perspective.table
        before, after = (table.ships[seat].laid[number - 1 : number] for table in tables)
        if before == (None,) != after:
            return phase(shot.moment.time, 0, TURNED_AT)
    return 1.0


def worth(perspective: DrapeauPerspective, seat: int, number: int) -> int:
    """What a turned boarding card counts as."""
    table = perspective.table
    laid = table.ships[seat].laid
    card = laid[number - 1]
    assert card is not None
    turned = table.boarding.turned if table.boarding else ()
    amounts = [share.amount for share in turned if (share.seat, share.source) == (seat, card)]
    copy = laid[: number - 1].count(card)
    return amounts[copy] if copy < len(amounts) else value_of(perspective, card)


def _put_value(card: Area, value: int, ink: str) -> None:
    """In large figures, where the text would be."""
    number = figures(str(value), ink, small=True)
    paint(card, (card.width - number.width) // 2, 2 * card.height - number.height - 1, number)
