"""The private part of the table: the viewer's hold and hand, or everyone's when all is shown."""

from collections import Counter
from collections.abc import Sequence
from typing import Final

from drapeau.cards import PARTS, part_of
from drapeau.memory import island_cards, parts
from drapeau.views import View
from tui.drawing.canvas import Area
from tui.drawing.flow import Bit, Flow, Item, share_rows
from tui.drawing.focus import Focus
from tui.drawing.paragraphs import draw_paragraphs, paragraph_rows
from tui.drawing.seats import badge_of, colour
from tui.drawing.text import Span, cut, width
from tui.games.drapeau.board.faces import corner, draw_adventure, kind_style
from tui.games.drapeau.lookups import (
    DrapeauPerspective,
    by_treasure,
    by_value,
    card_name,
    hand_key,
    part_key,
    part_list,
    treasure_name,
)
from tui.games.drapeau.text.descriptions import hidden_cards
from tui.scenes.perspective import letter

_NEWS_ROWS: Final = 2
_CARD_ROWS: Final = 5
_LARGE_CARD: Final = (17, 12)


class HandAndHold:
    """Measured first, since the board above takes the rows that these leave."""

    def __init__(self, perspective: DrapeauPerspective, focus: Focus, board: Area) -> None:
        self._sight, self._focus, self._room = perspective, focus, board.width - 2
        self._spare = _NEWS_ROWS if board.height >= 15 else 0
        self._above: list[Flow] = []
        self._hand: list[Flow] = []
        if view := perspective.view:
            self._stock(view)
        self.rows = (
            sum(shelf.rows for shelf in self._shelves) + self._spare
            if view
            else paragraph_rows(_everyones(perspective), self._room)
        )
        """What they need when the hand is a list, with room left for the viewer's news."""

    def draw(self, area: Area) -> int:
        """Return the rows used."""
        perspective, area = self._sight, area.part(1, 0, self._room)
        if perspective.view is None:
            return draw_paragraphs(area, _everyones(perspective))
        others = sum(shelf.rows for shelf in self._above)
        sizes, rows = self._card_sizes(perspective.view, area.height - others - self._spare)
        if not sizes:
            return self._draw_shelves(area, self._shelves)
        y = self._draw_shelves(area, self._above)
        self._draw_cards(area.part(0, y, None, rows), perspective.view, sizes)
        return y + rows

    @property
    def _shelves(self) -> list[Flow]:
        return [*self._above, *self._hand]

    def _stock(self, view: View) -> None:
        perspective, words = self._sight, self._sight.words
        style, indent = (
            f"{colour(view.seat)} bold",
            max(width(words(key)) for key in ("drapeau-hold", "drapeau-hand")) + 1,
        )

        def shelf(label: str, items: Sequence[Item]) -> list[Flow]:
            return [Flow((label, style), items or [[Bit(f" {words('drapeau-nothing')}", "dim")]], self._room, indent)]

        self._above = shelf(words("drapeau-hold"), _treasures(perspective, view.hold, counted=True))
        picking_from_hand = any(key.startswith("hand:") for key in self._focus.offered)
        if view.looking_at and view.table.transfer and not picking_from_hand:
            source = view.table.transfer.source
            label = (
                words("drapeau-hold-of", letter=letter(source)) if isinstance(source, int) else words("drapeau-island")
            )
            self._above += shelf(label, _treasures(perspective, view.looking_at, counted=False))
            return
        copies = Counter(view.hand)
        self._hand = shelf(
            words("drapeau-hand"), [_listed(perspective, card, copies[card]) for card in by_value(perspective, copies)]
        )

    def _draw_shelves(self, area: Area, shelves: Sequence[Flow]) -> int:
        y = 0
        for shelf, rows in zip(shelves, share_rows([shelf.rows for shelf in shelves], area.height), strict=True):
            y += shelf.draw(area.part(0, y, None, rows), self._focus)
        return y

    def _card_sizes(self, view: View, rows: int) -> tuple[list[int], int]:
        """The width of each card and their height, or no widths if the hand must be a list."""
        cards = by_value(self._sight, view.hand) if self._hand else []
        if not cards or rows < _CARD_ROWS:
            return [], 0
        most = self._room // len(cards)
        if rows >= _LARGE_CARD[1] and most >= 15:
            return [min(most, _LARGE_CARD[0])] * len(cards), _LARGE_CARD[1]
        names = [card_name(self._sight, card) for card in cards]
        sizes = [max(*map(width, name.split()), width(name) // 2 + 2, 7) + 2 for name in names]
        even = [max(size, min(most, 12)) for size in sizes]
        return next((each for each in (even, sizes) if sum(each) <= self._room), []), _CARD_ROWS

    def _draw_cards(self, area: Area, view: View, sizes: Sequence[int]) -> None:
        copies, x = Counter(view.hand), 0
        for card, size in zip(by_value(self._sight, copies), sizes, strict=True):
            place, key = area.part(x, 0, size), hand_key(card)
            draw_adventure(place, self._sight, self._focus, key, card)
            if key in self._focus.barred and key != self._focus.cursor:
                place.restyle("barred")
            if copies[card] > 1:
                place.part(0, 0, size - 1).right(0, f"×{copies[card]}", "bold")
            if key == self._focus.cursor or key in self._focus.offered:
                place.centre(place.height - 1, "▲▲" if key == self._focus.cursor else "^^", "gold bold")
            x += size


def _treasures(perspective: DrapeauPerspective, cards: Sequence[str], counted: bool) -> list[Item]:
    """A group for each treasure, with a dot for each part that is missing."""
    items: list[Item] = []
    for treasure, own in by_treasure(cards).items():
        whole = counted and len(own) == PARTS
        places = [
            Bit(str(part_of(c)), "gold bold", part_key(c)) if c in own else Bit(" · ", "faint") for c in parts(treasure)
        ]
        name = cut(treasure_name(perspective, treasure), 24) + f" ({len(own)}/{PARTS})" * counted
        items.append([Bit(" "), Bit(name, "gold lit" if whole else "bold" if len(own) > 1 else ""), *places])
    return items


def _listed(perspective: DrapeauPerspective, card: str, copies: int) -> Item:
    text = f"{corner(perspective, card):2} {cut(card_name(perspective, card), 24)}" + f" ×{copies}" * (copies > 1)
    return [Bit(text, kind_style(perspective, card), hand_key(card))]


def _everyones(perspective: DrapeauPerspective) -> list[tuple[Span, str]]:
    """With every card shown: each ship's, then the island's."""
    said = [(badge_of(seat), hidden_cards(perspective, view)) for seat, view in perspective.views.items()]
    if said and perspective.table.island:
        cards = part_list(perspective, island_cards(perspective.events))
        said.append((("≈", "sea"), perspective.words("drapeau-shown-island", cards=cards)))
    return said
