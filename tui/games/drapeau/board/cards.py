"""Adventure cards and pirates as drawn: their faces, a hand, and the cards laid in a fight."""

from collections import Counter
from collections.abc import Callable, Sequence
from typing import Final, NamedTuple

from drapeau import events
from drapeau.cards import Kind
from drapeau.events import Drew
from tui.drawing.animation import between, eased, phase, turning
from tui.drawing.canvas import Area
from tui.drawing.cards import HUGE, Face, Size, mark_of, put_card
from tui.drawing.pixels import block, figures, paint
from tui.drawing.text import cut, width, wrap
from tui.games.drapeau.board import art
from tui.games.drapeau.board.art import (
    KIND_LIVERIES,
    PORTRAIT_LIVERIES,
    SLOT,
    card_picture,
    card_subject,
    pirate_picture,
)
from tui.games.drapeau.board.draw_context import Shot
from tui.games.drapeau.text.cards import card_kind, card_text, pirate_power
from tui.games.drapeau.text.lookups import (
    DrapeauPerspective,
    by_value,
    card_name,
    duel_worth,
    laid_cards,
    laid_key,
    pirate_name,
    value_of,
)

KIND_STYLES: Final[dict[Kind, str]] = {"crew": "ink", "permanent": "good", "special": "sea"}
_KIND_MARKS: Final[dict[Kind, str]] = {"crew": "", "permanent": "=", "special": "!"}
"""After the value, so that the kind does not rest on colour."""


def corner(perspective: DrapeauPerspective, card: str) -> str:
    """The value and the mark of the kind."""
    printed = perspective.table.deck.cards[card]
    return f"{printed.value}{_KIND_MARKS[printed.kind]}"


def card_face(perspective: DrapeauPerspective, card: str, size: Size, seat: int | None = None) -> Face:
    """In the colours of its kind, or of the seat that has put it into a fight."""
    words, deck = perspective.words, perspective.table.deck
    printed = deck.cards[card]
    face = Face(
        seat,
        card_name(perspective, card),
        card_picture(deck, card),
        emblems=((art.CARD_EMBLEMS.get(card_subject(deck, card), "(x.o)"),),),
        corner=f" {corner(perspective, card)} " if size.width > 11 else corner(perspective, card),
        lettered=False,
        livery=KIND_LIVERIES[printed.kind] if seat is None else "",
    )
    if size.height < 11:
        return face
    is_plain = printed.kind == "crew" and not printed.fight and not printed.texts
    kind = card_kind(words, deck, card) if seat is None else ""
    return _worded(face, size, "" if is_plain else card_text(words, deck, card), kind)


def pirate_face(perspective: DrapeauPerspective, seat: int, size: Size) -> Face:
    deck, pirate = perspective.table.deck, perspective.table.ships[seat].pirate
    name = pirate_name(perspective, seat)
    face = Face(seat, name, pirate_picture(deck, pirate), emblems=(art.PIRATE,), livery=PORTRAIT_LIVERIES[seat])
    return _worded(named(face, size), size, pirate_power(perspective.words, deck, pirate), "")


def named(face: Face, size: Size) -> Face:
    """With its name cut short, if no row would hold it."""
    return face if _shows_name(face, size) else face._replace(name=cut(face.name, size.width))


def widths_for(names: Sequence[str], smallest: Size, widest: int, room: int, pictures: bool) -> list[int] | None:
    """The widths of cards side by side, as even as the room allows, if each can show its name.

    A column lies between two pictures. A line drawing takes that one too, for its border.
    """
    needs = []
    for name in names:
        sizes = range(smallest.width, max(widest, min(width(name), 16)) + 1)
        needs.append(next((each for each in sizes if _shows_name(Face(name=name), Size(each, smallest.height))), 16))
    needs = [need + (not pictures) for need in needs]
    options = ([max(need, even) for need in needs] for even in range(widest, smallest.width - 1, -1))
    widths = next((each for each in options if sum(each) + len(each) - pictures <= room), None)
    return widths and [each + (not pictures) for each in widths]


def put_slot(area: Area, x: int, y: int, size: Size, colour: str = SLOT) -> None:
    """The place where a card may come."""
    if area.pictures:
        block(area, x, 2 * y + 1, size.width, 2 * size.height - 2, colour)
    else:
        area.part(x, y, *size).frame("faint", "dashed")


def _shows_name(face: Face, size: Size) -> bool:
    return bool(face.name_rows(size.width, 2 if size.height >= 6 else 1))


def _worded(face: Face, size: Size, text: str, otherwise: str) -> Face:
    """A text shows whole or not at all."""
    room = size.height - (14 if size.height >= 18 else 7) - len(wrap(face.name, size.width - 2))
    return face._replace(text=text if 0 < len(wrap(text, size.width - 2)) <= room else otherwise)


SIZES: Final = ((HUGE, HUGE.width), (Size(14, 12), 20), (Size(12, 9), 14), (Size(6, 6), 10))
"""The least size of each shape of card, and its greatest width."""


class HandCard(NamedTuple):
    card: str
    key: str
    copies: int
    size: Size
    face: Face


def plan_hand(
    perspective: DrapeauPerspective,
    cards: Sequence[str],
    key: Callable[[str], str],
    shape: tuple[Size, int],
    room: int,
    pictures: bool,
) -> list[HandCard] | None:
    """Nothing if the names would not all show."""
    copies, order = Counter(cards), by_value(perspective, cards)
    widths = widths_for([card_name(perspective, card) for card in order], *shape, room, pictures)
    if widths is None:
        return None
    sizes = [Size(columns, shape[0].height) for columns in widths]
    return [
        HandCard(card, key(card), copies[card], size, named(card_face(perspective, card, size), size))
        for card, size in zip(order, sizes, strict=True)
    ]


def draw_hand(area: Area, shot: Shot, hand: Sequence[HandCard]) -> None:
    focus, x = shot.focus, 0
    for card, key, copies, size, face in hand:
        y = (area.height - size.height) // 2
        is_new = isinstance(shot.event, Drew) and shot.event.card == card
        share, is_over = turning(shot.time_of(Drew) if is_new else 1)
        put_card(area, x, y, size, face if is_over else Face(), mark_of(key, focus), key=key, turn=share)
        place = area.part(x, y, size.width, size.height + 1)
        if copies > 1 and share == 1:
            place.put(size.width - len(f"×{copies}"), 0, f"×{copies}", "black bold" if area.pictures else "bold", "tan")
        if place.height > size.height and (key == focus.cursor or key in focus.offered):
            place.centre(size.height, "▲▲" if key == focus.cursor else "^^", "gold bold")
        elif key == focus.cursor:
            place.centre(0, "▼▼", "cursor")
        x += size.width + area.pictures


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
