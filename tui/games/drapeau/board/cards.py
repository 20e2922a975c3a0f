"""Adventure cards and pirates as drawn: their faces, a hand, the cards laid in a fight, and the gallery."""

from collections import Counter
from collections.abc import Callable, Sequence
from functools import lru_cache
from itertools import accumulate
from string import digits
from typing import Final, NamedTuple

from drapeau import events
from drapeau.cards import Deck
from drapeau.preview import masked_state
from drapeau.strength import worth_in_boarding
from tui.drawing.animation import between, eased, phase, turning
from tui.drawing.canvas import Area, Focus
from tui.drawing.cards import Exhibit, Face, Mark, Size, draw_gallery, mark_of, put_card, shows_words, worded
from tui.drawing.palette import livery
from tui.drawing.pixels import block, figures
from tui.drawing.sprites import drawn, fitting, layered
from tui.drawing.text import cut, width
from tui.games.drapeau.board import art
from tui.games.drapeau.board.draw_context import DrawContext
from tui.games.drapeau.text import cards as wording
from tui.games.drapeau.text.lookups import DrapeauPerspective, by_value, duel_worth, laid_cards, laid_key, value_of
from tui.text.catalogue import Words


class Printed(NamedTuple):
    """A face, with the texts from which one is picked for each size, and what is written over its picture."""

    face: Face
    brief: str = ""
    text: str = ""
    kind: str = ""
    """How it is played, in four letters at most."""
    tag: str = ""
    """Its number of copies, or its place in the order laid."""
    narrowest: int = 0
    """The width of the narrowest card beside it, so that all show their values alike."""

    @property
    def name(self) -> str:
        return self.face.name


BACK: Final = Printed(Face())


def cut_name(name: str, room: int) -> str:
    """The number that tells namesakes apart is kept."""
    number = name[len(name.rstrip(digits)) :]
    return name if width(name) <= room else cut(name, room - len(number)) + number * (room > len(number))


def card_face(words: Words, deck: Deck, card: str, value: int | None = None) -> Printed:
    """`value` is what it counts as, in a fight."""
    printed, brief, subject = deck.cards[card], wording.short_effect(words, deck, card), art.card_subject(deck, card)
    face = Face(
        name=(name := wording.card_name(words, deck, card)),
        initials=cut_name(name, 9) * name[-1].isdigit(),
        picture=art.picture(subject),
        emblems=(art.emblem(subject),),
        corner=str(printed.value if value is None else value),
        livery=art.KIND_LIVERIES[printed.kind],
    )
    kind = "" if printed.kind == "crew" else words(f"drapeau-spine-{printed.kind}")
    return Printed(face, brief, brief and wording.card_text(words, deck, card), kind)


def pirate_face(perspective: DrapeauPerspective, seat: int) -> Printed:
    words, table = perspective.words, perspective.table
    return _power_face(words, table.deck, table.ships[seat].pirate, art.PORTRAIT_LIVERIES[seat])


def _power_face(words: Words, deck: Deck, source: str, colours: str) -> Printed:
    """Of a pirate, or of a power that they all have."""
    name, subject = wording.source_name(words, deck, source), art.pirate_subject(deck, source)
    face = Face(name=name, picture=art.picture(subject), emblems=(art.emblem(subject),), livery=colours)
    brief = wording.short_effect(words, deck, source)
    return Printed(face, brief, brief and wording.pirate_power(words, deck, source))


def put_face(
    area: Area, x: int, y: int, size: Size, printed: Printed, mark: Mark = "", key: str = "", turn: float = 1
) -> None:
    """As `put_card`, with the longest text that fits, the kind down the right side and pointers for the cursor."""
    face = _fitted(printed, size, area.pictures)
    put_card(area, x, y, size, face, mark, key=key, turn=turn)
    if turn < 1:
        return
    right, owner = x + size.width, "faded" if mark == "barred" else face.livery
    for column, pointer in zip(
        (x - area.pictures, right - (not area.pictures)), "▶◀" * (mark == "cursor"), strict=False
    ):
        area.put(column, y + size.height // 2 + area.pictures, pointer, *_POINTERS[area.pictures])
    if not area.pictures:
        area.put(right - 1 - width(printed.tag), y, printed.tag, "bold")
        area.put(x + (size.width - width(printed.kind)) // 2, y + size.height - 1, printed.kind, "dim")
        return
    is_large, is_upright = size.height >= _LARGE_ROWS, size.height >= 7 and size.width < 4 * size.height
    if printed.kind and is_upright and size.width >= 10:
        for row, char in enumerate(printed.kind.ljust(4), y + is_large):
            area.put(right - 1, row, char, "white bold", f"{owner}-deep")
    is_beside = is_upright and not face.is_back
    corner = (x, y + 3 + 3 * is_large) if is_beside else (right - width(printed.tag), y)
    area.put(*corner, printed.tag, "black bold", "tan")


_POINTERS: Final = (("cursor", ""), ("paper bold", "highlight"))
"""Their style and paper, among line drawings and among pictures."""
_LARGE_ROWS: Final = 11
"""From so many rows, a card has its large picture."""


@lru_cache(maxsize=128)
def _fitted(printed: Printed, size: Size, pictures: bool) -> Face:
    """Where there is room, the value is a figure beside the picture."""
    texts = (printed.text, printed.brief) if size.width * size.height >= 150 else (printed.brief,)
    face = worded(printed.face, texts, size, pictures)
    if pictures and face.corner and size.height >= (7 if face.text else 5) and size.width < 4 * size.height:
        picture = fitting(face.picture, size.width - 2, 2 * size.height - 10)
        for figure in (figures(face.corner, "black", small) for small in (False, True)[size.height < _LARGE_ROWS :]):
            label = drawn(figure.width + 2, figure.height + 2, lambda *_: "parchment")
            if (columns := label.width + 1 + picture.width) <= (printed.narrowest or size.width) - 2:
                layers = [(label, 0, 0), (figure, 1, 1), (picture, label.width + 1, 0)]
                return face._replace(picture=(layered(columns, picture.height, layers),), corner="")
    return face._replace(corner=face.corner and f"{face.corner:^{2 + (size.width > 12 or not pictures)}}")


def put_slot(area: Area, x: int, y: int, size: Size, colour: str = art.SLOT) -> None:
    """The place where a card may come."""
    if area.pictures:
        block(area, x, 2 * y + 1, size.width, 2 * size.height - 2, colour)
    else:
        area.part(x, y, *size).frame("faint", "dashed")


HAND_SIZES: Final = (
    (Size(28, 19), 36),
    (Size(20, 13), 26),
    (Size(14, 11), 22),
    (Size(10, 7), 18),
    (Size(10, 8), 16),
)
"""For the cards in a row, from the best: each size at its least width, with its greatest."""


def row_of(cards: Sequence[Printed], least: Size, widest: int, room: int, pictures: bool) -> list[Size] | None:
    """Cards side by side, as even as the room allows, if each can show its name and its few words.

    A column lies between two pictures. A line drawing takes that one too, for its border.
    """

    def sized(columns: int) -> Size:
        return Size(columns + (not pictures), least.height)

    def need(card: Printed) -> int:
        face, widths = card.face._replace(text=card.brief), range(least.width, widest + 8)
        return next((each for each in widths if card is BACK or shows_words(sized(each), face, pictures)), room)

    needs = [*map(need, cards)]
    options = ([max(each, even) for each in needs] for even in range(widest, least.width - 1, -1))
    widths = next((each for each in options if sum(each) + len(each) - pictures <= room), None)
    return None if widths is None else [*map(sized, widths)]


def row_width(sizes: Sequence[Size], pictures: bool) -> int:
    return max(sum(size.width + pictures for size in sizes) - pictures, 0)


def fight_worth(perspective: DrapeauPerspective, seat: int | None, card: str) -> int:
    """What a card would count as if that pirate turned it in the fight on the table; otherwise, its value."""
    table, duel, boarding = perspective.table, perspective.table.duel, perspective.table.boarding
    if seat is not None and duel and seat in (duel.attacker, duel.defender):
        return duel_worth(perspective, seat, card)
    if boarding and seat in (*boarding.members("attack"), *boarding.members("defence")):
        return worth_in_boarding(masked_state(table), boarding, seat, card)
    return value_of(perspective, card)


class HandCard(NamedTuple):
    """A card in a row, with all its copies."""

    card: str
    key: str
    printed: Printed


def hand_of(
    perspective: DrapeauPerspective, cards: Sequence[str], key: Callable[[str], str], seat: int | None = None
) -> list[HandCard]:
    """Each at its worth to that seat."""
    copies, hand = Counter(cards), []
    for card in by_value(perspective, cards):
        printed = card_face(perspective.words, perspective.table.deck, card, fight_worth(perspective, seat, card))
        hand.append(HandCard(card, key(card), printed._replace(tag=f"×{copies[card]}" * (copies[card] > 1))))
    return hand


def draw_hand(area: Area, x: int, context: DrawContext, hand: Sequence[HandCard], sizes: Sequence[Size]) -> None:
    """While one of the cards is being picked, those that cannot be are faded. The cursor's lies on top."""
    focus, lefts = context.focus, accumulate((size.width + area.pictures for size in sizes), initial=x)
    is_picking = any(each.key in focus.offered for each in hand)
    placed = sorted(zip(hand, sizes, lefts, strict=False), key=lambda each: each[0].key == focus.cursor)
    for (card, key, printed), size, left in placed:
        is_new = isinstance(context.event, events.Drew) and context.event.card == card
        share, is_over = turning(context.time_of(events.Drew) if is_new else 1)
        mark = mark_of(key, focus) or ("barred" if is_picking and key not in focus.offered else "")
        shown = printed._replace(narrowest=min(sizes).width) if is_over else BACK
        put_face(area, left, 0, size, shown, mark, key, share)


TURNED_AT: Final = 0.4
"""The time by which a card has turned over, in the motion of the event that shows it."""


def put_laid(area: Area, x: int, y: int, size: Size, context: DrawContext, seat: int, number: int) -> None:
    """A boarding card bears its place in the order laid while it is face down, and then what it adds."""
    perspective, key = context.perspective, laid_key(seat, number)
    table, laid = perspective.table, laid_cards(perspective, seat)
    card, up = laid[number - 1]
    share, is_over = turning(turned_for(context, seat, number))
    if not is_over and context.moment:
        card, up = laid_cards(context.moment.before, seat)[number - 1]
    if number == len(laid):
        y = between(area.height, y, eased(context.time_of(events.Committed, seat=seat)))
    mark, printed = mark_of(key, context.focus), Printed(Face(seat, lettered=False))
    if card:
        printed = card_face(perspective.words, table.deck, card, laid_worth(perspective, seat, number, up))
        face = printed.face._replace(livery=livery(seat), secret=not up)
        is_worded = table.deck.cards[card].fight and (size.height >= 7 or not up)
        printed = Printed(face, printed.brief, printed.text) if is_worded else Printed(face)
    if isinstance(context.event, events.Cancelled) and (context.event.owner, context.event.card) == (seat, card):
        mark = "struck"
    tag = perspective.words("drapeau-laid-order", number=number) if table.boarding and not up else ""
    put_face(area, x, y, size, printed._replace(tag=tag), mark, key, share)


def turned_for(context: DrawContext, seat: int, number: int) -> float:
    """How far a card has turned over, from 0 to 1; 1 for one that is not turning."""
    if context.moment and isinstance(context.event, events.Turned | events.DuelEnded):
        tables = context.moment.before.table, context.perspective.table
        before, after = (table.ships[seat].laid[number - 1 : number] for table in tables)
        if before == (None,) != after:
            return phase(context.moment.time, 0, TURNED_AT)
    return 1.0


def laid_worth(perspective: DrapeauPerspective, seat: int, number: int, up: bool) -> int:
    """What a laid card that the viewer knows counts as, or would once turned."""
    table, cards = perspective.table, [card for card, _ in laid_cards(perspective, seat)]
    card = cards[number - 1]
    assert card is not None
    if table.duel:
        return duel_worth(perspective, seat, card)
    turned = table.boarding.turned if table.boarding and up else ()
    amounts = [share.amount for share in turned if (share.seat, share.source) == (seat, card)]
    copy = table.ships[seat].laid[: number - 1].count(card)
    return amounts[copy] if copy < len(amounts) else fight_worth(perspective, seat, card)


def card_keys(perspective: DrapeauPerspective) -> list[str]:
    return [each.key for each in exhibits(perspective)]


def draw_cards(area: Area, perspective: DrapeauPerspective, focus: Focus) -> int:
    return draw_gallery(area, exhibits(perspective), focus)


def exhibits(perspective: DrapeauPerspective) -> list[Exhibit]:
    return _exhibits(DrawContext(perspective))


@lru_cache(maxsize=2)
def _exhibits(context: DrawContext) -> list[Exhibit]:
    """The pirates at the table, what they all have, then each kind of Adventure card from the lowest value.

    With no players, it is the whole deck, and its pirates come last.
    """
    perspective = context.perspective
    words, deck, ships = perspective.words, perspective.table.deck, perspective.table.ships
    seats = {ship.pirate: seat for seat, ship in enumerate(ships[: len(perspective.players)])}
    pirates, cards, kinds = [], [], [*art.KIND_LIVERIES]
    texts = {each: wording.pirate_text(words, deck, each, exact=True) for each in seats or deck.pirates}
    texts |= zip(deck.shared, wording.shared_texts(words, deck, exact=True), strict=True)
    for place, (source, whole) in enumerate(texts.items()):
        face, brief, text, *_ = _power_face(words, deck, source, art.PORTRAIT_LIVERIES[place % 6])
        face = face._replace(livery=livery(None)) if source in deck.shared else face._replace(seat=seats.get(source))
        pirates.append(Exhibit(f"card:{source}", face, (whole, text, brief)))
    for card in sorted(by_value(perspective, deck.cards), key=lambda card: kinds.index(deck.cards[card].kind)):
        face, brief, text, *_ = card_face(words, deck, card)
        kind, exact = wording.card_kind(words, deck, card), wording.card_text(words, deck, card, exact=True)
        whole = words("drapeau-exhibit", kind=kind, copies=deck.cards[card].copies, text=exact)
        cards.append(Exhibit(f"card:{card}", face._replace(corner=f" {face.corner} "), (whole, text, brief)))
    return pirates + cards if seats else cards + pirates
