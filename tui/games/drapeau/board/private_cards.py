"""The private part of the table: the viewer's hold and hand, or everyone's when all is shown."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache
from typing import Final

from drapeau.cards import PARTS, part_of
from drapeau.memory import island_cards, parts
from drapeau.views import View
from tui.drawing.canvas import Area
from tui.drawing.cards import Size
from tui.drawing.notes import Bit, Flow, Item, badge_of, colour, draw_paragraphs, paragraph_rows, share_rows
from tui.drawing.pixels import wash
from tui.drawing.text import Span, cut, width
from tui.games.drapeau.board.art import DECK
from tui.games.drapeau.board.cards import KIND_STYLES, SIZES, HandCard, corner, draw_hand, plan_hand
from tui.games.drapeau.board.draw_context import Shot
from tui.games.drapeau.board.treasures import Look, Trove, draw_trove, trove
from tui.games.drapeau.text.descriptions import hidden_cards
from tui.games.drapeau.text.lookups import (
    DrapeauPerspective,
    by_treasure,
    by_value,
    card_name,
    hand_key,
    part_key,
    part_list,
    seen_key,
    treasure_name,
)
from tui.table.presenter import letter

HOLD_KEY: Final = "hold:"
HAND_KEY: Final = "cards:"
_HEIGHTS: Final = ((52, 21), (33, 13), (24, 10), (0, 6), (0, 0))
"""The rows of the shelf's pictures, for a board of at least so many."""


def shelf_for(area: Area, shot: Shot, in_fight: bool, spare: int) -> "Shelf":
    """A fight takes rows from it, except while a card is picked there. Pictures that need over `spare` become lists."""
    focus = shot.focus
    is_picking = any(key.startswith("hand:") for key in (*focus.offered, *focus.chosen))
    is_busy = is_picking or any(key.startswith(("part:", "seen:")) for key in focus.offered)
    heights = [rows for least, rows in _HEIGHTS if area.height >= least]
    shelf = _shelf(shot.still(), area.width - 2, heights[in_fight and not is_busy], is_picking, area.pictures)
    return shelf if shelf.rows <= spare else _shelf(shot.still(), area.width - 2, 0, is_picking, area.pictures)


class Shelf:
    """The hold on the left; on the right, the hand or what the viewer is looking at. What has no room is listed."""

    def __init__(self, shot: Shot, room: int, height: int, shows_hand: bool, pictures: bool) -> None:
        self._perspective, self._room, self._height = shot.perspective, room, height
        self._pictures = pictures
        self._hold: Trove | None = None
        self._other: Trove | list[HandCard] | None = None
        self._lists: list[Flow] = []
        self._label = ""
        if view := shot.perspective.view:
            self._stock(view, shows_hand)
            self.rows = self._height + sum(each.rows for each in self._lists)
        else:
            self.rows = paragraph_rows(_everyones(shot.perspective), room)

    def draw(self, area: Area, shot: Shot) -> int:
        """Return the rows used."""
        if self._perspective.view is None:
            return draw_paragraphs(area.part(1, 0, self._room), _everyones(self._perspective))
        area = area.part(0, 0, None, self.rows)
        wash(area, DECK)
        area.spot(HAND_KEY)
        area.part(0, 0, area.width // 4).spot(HOLD_KEY)
        y, rows = 0, share_rows([each.rows for each in self._lists], area.height - self._height)
        for each, height in zip(self._lists, rows, strict=True):
            y += each.draw(area.part(1, y, self._room, height), shot.focus)
        if self._other:
            self._draw_pictures(area.part(0, y), shot, self._other)
        return area.height

    def _stock(self, view: View, shows_hand: bool) -> None:
        perspective, words, table = self._perspective, self._perspective.words, view.table
        source = table.transfer.source if table.transfer else table.card_transfer and table.card_transfer.source
        found = () if shows_hand else view.looking_at
        cards, key = (view.seen_hand, seen_key) if view.seen_hand and not shows_hand else (view.hand, hand_key)
        label = words("drapeau-hand")
        if found or key is seen_key:
            whose = "drapeau-hold-of" if found else "drapeau-hand-of"
            label = words(whose, letter=letter(source)) if isinstance(source, int) else words("drapeau-island")
            self._label, self._height = label, self._height + bool(self._height)
        indent = max(width(words("drapeau-hold")), width(label)) + 1

        def listed(title: str, items: Sequence[Item]) -> Flow:
            items = items or [[Bit(f" {words('drapeau-nothing')}", "dim")]]
            return Flow((title, f"{colour(view.seat)} bold"), items, self._room, indent)

        fits = self._fit(view.hold, found, cards, key)
        if self._hold is None:
            self._lists.append(listed(words("drapeau-hold"), _treasures(perspective, view.hold, counted=True)))
        if not fits:
            items = _treasures(perspective, found, counted=False) if found else _cards(perspective, cards, key)
            self._lists.append(listed(label, items))
            self._height = 0
        elif self._hold is None and self._height > 7:
            self._height -= 1

    def _fit(self, hold: Sequence[str], found: Sequence[str], cards: Sequence[str], key: Callable[[str], str]) -> bool:
        """Choose the largest pictures that fit, giving up the hold's before the others."""
        perspective, words = self._perspective, self._perspective.words
        for shape, look, own_look in _options(self._height - bool(self._label)):
            own = own_look and trove(perspective, words("drapeau-hold"), hold, own_look)
            if own and len(own.listed) > self._height:
                continue
            room = self._room - (sum(own.widths) + 1 if own else 0)
            others = trove(perspective, self._label or words("drapeau-hand"), found, look)
            hand = None if found else plan_hand(perspective, cards, key, shape, room, self._pictures)
            if hand is not None or (found and sum(others.widths) <= room):
                self._hold, self._other = own, hand or others
                return True
        return False

    def _draw_pictures(self, area: Area, shot: Shot, other: Trove | list[HandCard]) -> None:
        left = sum(self._hold.widths) if self._hold else 0
        right = sum(other.widths if isinstance(other, Trove) else (each.size.width + area.pictures for each in other))
        gap = min(max(self._room - left - right, 0) // 3 + 1, 8) * bool(left)
        x = (area.width - left - gap - right + 1) // 2
        if self._hold:
            area.part(x, 0, left).spot(HOLD_KEY)
            draw_trove(area.part(x, 0, left), shot, self._hold, is_own=True)
        place = area.part(x + left + gap, 0, right)
        if not self._label and not shot.shows(HAND_KEY):
            return
        if isinstance(other, Trove):
            draw_trove(place, shot, other, is_own=not self._label)
        else:
            place.centre(0, self._label, "gold bold")
            draw_hand(place.part(0, bool(self._label)), shot, other)


_shelf = lru_cache(maxsize=4)(Shelf)


def _options(rows: int) -> Iterator[tuple[tuple[Size, int], Look, Look | None]]:
    """From the best: a shape of card, a look for what is found, and one for the hold."""
    looks = [Look(side, in_full) for side in (32, 16, 8) if side // 2 + 2 <= rows for in_full in (True, False)]
    shapes = [each for each in SIZES if each[0].height <= rows - (rows > 7)]
    for shape in shapes:
        yield from ((shape, look, look) for look in looks)
    for own in (Look(8, most=2), Look(8, most=1), Look(8, most=0), None) if shapes else ():
        yield shapes[-1], looks[-1], own


def _treasures(perspective: DrapeauPerspective, cards: Sequence[str], counted: bool) -> list[Item]:
    """A group for each treasure, with a dot for each part that is missing."""
    items: list[Item] = []
    for treasure, own in by_treasure(cards).items():
        style = "gold lit" if counted and len(own) == PARTS else "bold" if len(own) > 1 else ""
        places = [
            Bit(str(part_of(c)), "gold bold", part_key(c)) if c in own else Bit("·", "faint") for c in parts(treasure)
        ]
        items.append([Bit(" "), Bit(cut(treasure_name(perspective, treasure), 24), style), Bit(" "), *places])
    return items


def _cards(perspective: DrapeauPerspective, cards: Sequence[str], key: Callable[[str], str]) -> list[Item]:
    copies, items = Counter(cards), []
    for card in by_value(perspective, cards):
        text = f"{corner(perspective, card):2} {cut(card_name(perspective, card), 24)}"
        style = KIND_STYLES[perspective.table.deck.cards[card].kind]
        items.append((Bit(text + f" ×{copies[card]}" * (copies[card] > 1), style, key(card)),))
    return [*items]


def _everyones(perspective: DrapeauPerspective) -> list[tuple[Span, str]]:
    """With every card shown: each ship's, then the island's."""
    said = [(badge_of(seat), hidden_cards(perspective, view)) for seat, view in perspective.views.items()]
    if said and perspective.table.island:
        cards = part_list(perspective, island_cards(perspective.events))
        said.append((("≈", "sea"), perspective.words("drapeau-shown-island", cards=cards)))
    return said
