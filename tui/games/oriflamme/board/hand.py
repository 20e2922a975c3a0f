"""The viewer's hand. Each card shows its name and what it does; where room is short, its picture goes first."""

from collections.abc import Iterator
from functools import lru_cache
from math import ceil
from typing import Final, NamedTuple

from oriflamme.cards import Card
from oriflamme.views import View
from tui.drawing.canvas import Area, Focus
from tui.drawing.cards import HUGE, LARGE, PICTURED, Face, Size, mark_of, put_card, shows_words
from tui.drawing.palette import livery
from tui.drawing.text import cut, width
from tui.games.oriflamme.board.cards import face_of, with_text
from tui.games.oriflamme.text.cards import card_list, card_name, hand_key, short_effect
from tui.text.catalogue import Words

HAND: Final = "hand"
"""The key of the whole hand, from which a placed card flies."""

_PICTURES: Final = (
    (HUGE, 26), (LARGE, 14), (Size(15, 9), 12), (Size(17, 7), PICTURED), (Size(13, 8), PICTURED), (Size(25, 4), 19),
    (Size(19, 3), 6), (Size(14, 4), 6),
)  # fmt: skip
"""The shapes of a card from the best: its size, and the width down to which it can shrink."""
_LINES: Final = (
    (LARGE, 14), (Size(15, 9), 12), (Size(18, 7), 9), (Size(19, 5), 9), (Size(20, 4), 9),
)  # fmt: skip
_COLUMN: Final = 39
"""The width of a card's entry, where the hand is a list."""


class _Plan(NamedTuple):
    rows: int
    """Of the cards, or of the list."""
    cards: list[tuple[Size, Face]]
    """None for a list."""
    gap: int = 0


def hand_rows(area: Area, words: Words, view: View, tallest: int) -> int:
    """The rows that `draw_hand` needs of an area, with its label."""
    return min(_plan_for(area, words, view, tallest).rows + 1, area.height)


def draw_hand(area: Area, words: Words, view: View, focus: Focus, tallest: int) -> int:
    """The label and the cards set aside, if a row is left for them, then the hand. Returns the rows used."""
    plan = _plan_for(area, words, view, tallest)
    y = int(area.height > plan.rows)
    if y:
        _draw_label(area, words, view)
    if not plan.cards:
        _draw_list(area.part(0, y), words, view, focus)
        return y + plan.rows
    rise = int(area.height > y + plan.rows and plan.rows > 8)
    x = (area.width - sum(size.width + plan.gap for size, _ in plan.cards) + plan.gap) // 2
    area.part(0, y, None, plan.rows).spot(HAND)
    marked = []
    for card, (size, face) in zip(view.hand, plan.cards, strict=True):
        if mark := mark_of(key := hand_key(card), focus):
            marked.append((x, size, face, mark))
        else:
            put_card(area, x, y + rise, size, face)
        area.part(x, y, size.width, size.height + rise).spot(key)
        x += size.width + plan.gap
    for x, size, face, mark in marked:
        put_card(area, x, y, size, face, mark)
    return y + rise + plan.rows


def _plan_for(area: Area, words: Words, view: View, tallest: int) -> _Plan:
    """Only a large hand that is being played from may do without its label."""
    has_label = view.table.step != "place" or len(view.hand) <= 4 or area.height > 8
    return _plan(words, view.hand, view.seat, Size(area.width, min(area.height - has_label, tallest)), area.pictures)


@lru_cache(maxsize=16)
def _plan(words: Words, hand: tuple[Card, ...], seat: int, room: Size, pictures: bool) -> _Plan:
    for size, narrowest in _PICTURES if pictures else _LINES:
        if size.height > room.height:
            continue
        needs = [next(_widths(words, card, size, narrowest, pictures), room.width) for card in hand]
        for even in range(size.width, narrowest - 1, -1):
            widths = [max(need, even) for need in needs]
            spare = room.width - sum(widths) - pictures * (len(hand) - 1)
            if spare >= 2 * (pictures and even > narrowest):
                sizes = [Size(columns, size.height) for columns in widths]
                faces = [
                    with_text(words, card, face_of(words, card, seat, lettered=False), each, pictures)
                    for card, each in zip(hand, sizes, strict=True)
                ]
                return _Plan(size.height, list(zip(sizes, faces, strict=True)), pictures + (spare > len(hand) + 1))
    return _Plan(ceil(len(hand) / (room.width // _COLUMN)), [])


def _widths(words: Words, card: Card, size: Size, narrowest: int, pictures: bool) -> Iterator[int]:
    """Those at which a card of this height says what it does."""
    face = face_of(words, card, 0, lettered=False)._replace(text=short_effect(words, card))
    for columns in range(narrowest, size.width + 4):
        if shows_words(Size(columns, size.height), face, pictures) and (pictures or face.name_rows(columns - 2, 2)):
            yield columns


def _draw_label(area: Area, words: Words, view: View) -> None:
    label, aside = words("oriflamme-hand"), words("oriflamme-aside", cards=card_list(words, view.aside))
    aside = cut(aside, area.width - width(label) - 5)
    x = (area.width - width(label) - 3 - width(aside)) // 2
    area.put(area.put(x, 0, f"{label}   ", f"{livery(view.seat)} bold"), 0, aside, "dim")


def _draw_list(area: Area, words: Words, view: View, focus: Focus) -> None:
    across = area.width // _COLUMN
    area = area.middle(len(view.hand) * (_COLUMN + 1))
    area.part(0, 0, None, 1).spot(HAND)
    for place, card in enumerate(view.hand):
        entry, key = area.part(place % across * (_COLUMN + 1), place // across, _COLUMN, 1), hand_key(card)
        entry.put(0, 0, focus.bracket(key, card_name(words, card)), focus.style(key, f"{livery(view.seat)} bold"))
        entry.put(15, 0, short_effect(words, card))
        entry.spot(key)
