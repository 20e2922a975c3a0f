"""A hand as cards side by side, each wide enough for its name. Copies of a card lie as one."""

from collections import Counter
from collections.abc import Callable, Sequence
from typing import Final, NamedTuple

from drapeau.events import Drew
from tui.drawing.animation import turning
from tui.drawing.canvas import Area
from tui.drawing.cards import put_card
from tui.drawing.faces import HUGE, Face, Size, mark_of
from tui.games.drapeau.board.faces import card_face, named, widths_for
from tui.games.drapeau.board.shot import Shot
from tui.games.drapeau.text.lookups import DrapeauPerspective, by_value, card_name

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
