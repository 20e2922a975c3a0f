"""Under the table: the viewer's hold and hand, everyone's when all is shown, or else the discards."""

from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache
from typing import Final, NamedTuple

from drapeau.memory import island_cards
from drapeau.views import View
from tui.drawing.canvas import Area
from tui.drawing.cards import Size
from tui.drawing.notes import Bit, Flow, Item, badge_of, colour, draw_paragraphs, item_width, paragraph_rows
from tui.drawing.pixels import wash
from tui.drawing.text import cut
from tui.games.drapeau.board.art import DECK, LINE_INKS
from tui.games.drapeau.board.cards import HAND_SIZES, HandCard, cut_name, draw_hand, hand_of, row_of, row_width
from tui.games.drapeau.board.draw_context import DrawContext
from tui.games.drapeau.board.treasures import TreasureRow, draw_treasure_row, treasure_items, treasure_rows
from tui.games.drapeau.text.descriptions import hidden_cards
from tui.games.drapeau.text.lookups import DrapeauPerspective, hand_key, part_list, seen_key

HOLD_KEY: Final = "hold:"
HAND_KEY: Final = "cards:"
_HEIGHTS: Final = ((50, 19), (34, 13), (24, 11), (0, 8), (0, 0))
"""The most rows of the pictures, for a board of at least so many."""


class Band(NamedTuple):
    """Some rows, and what draws them."""

    rows: int
    draw: Callable[[Area, DrawContext], object]


def plan_private_cards(area: Area, context: DrawContext, in_fight: bool, most: int, wanted: int) -> Sequence[Band]:
    """The richest that takes `wanted` rows, or failing that `most`. A fight takes rows unless a card is picked here."""
    kinds = {key.partition(":")[0] for key in context.focus.offered | context.focus.chosen}
    heights = [rows for least, rows in _HEIGHTS if area.height >= least]
    height = heights[in_fight and not kinds & {"hand", "part", "seen"}]
    return _plan(context.still(), area.width - 2, height, "part" in kinds, area.pictures, wanted, most)


def draw_private_cards(area: Area, context: DrawContext, bands: Sequence[Band]) -> int:
    """Return the rows used."""
    area, y = area.part(0, 0, None, sum(band.rows for band in bands)), 0
    wash(area, DECK)
    area.spot(HAND_KEY)
    for rows, draw in bands:
        draw(area.part(0, y, None, rows), context)
        y += rows
    return area.height


@lru_cache(maxsize=4)
def _plan(
    context: DrawContext, room: int, height: int, picks_treasure: bool, pictures: bool, wanted: int, most: int
) -> Sequence[Band]:
    view = context.perspective.view
    if view is None:
        return (
            _everyones(context.perspective, room)
            if context.perspective.views
            else _discards(context, room, height, pictures)
        )
    options = [*_Layouts(context.perspective, view, room, pictures).options(height, picks_treasure)]
    pictured = [bands for bands in options if any(band.rows >= 6 for band in bands)]
    ranked = [(bands, wanted) for bands in pictured] + [(bands, most) for bands in options]
    return next((bands for bands, rows in ranked if sum(band.rows for band in bands) <= rows), options[-1])


class _Layouts:
    """The ways of showing one pirate's secrets. What is being picked from has the pictures, and the rest is listed."""

    def __init__(self, perspective: DrapeauPerspective, view: View, room: int, pictures: bool) -> None:
        self._perspective, self._view, self._room, self._pictures = perspective, view, room, pictures
        words, table = perspective.words, view.table
        source = table.transfer.source if table.transfer else table.card_transfer and table.card_transfer.source
        whose = "drapeau-hand-of" if view.seen_hand else "drapeau-hold-of"
        self._label = (
            words(whose, name=perspective.name(source)) if isinstance(source, int) else words("drapeau-island")
        )
        self._hold_label = words("drapeau-hold")
        self._hand = hand_of(perspective, view.hand, hand_key, view.seat)

    def options(self, height: int, picks_treasure: bool) -> Iterator[list[Band]]:
        """From the richest."""
        view = self._view
        hold = self._treasure_list(self._hold_label, view.hold, picks_treasure and not view.looking_at)
        if view.seen_hand:
            seen = hand_of(self._perspective, view.seen_hand, seen_key)
            title = Band(1, lambda area, _: area.centre(0, self._label, "gold bold"))
            yield from ([hold, title, band] for band in self._cards(seen, height, [None]))
            yield from ([hold, title, band] for band in self._card_lists(seen))
            return
        lists = self._card_lists(self._hand)
        found = (
            [self._treasure_list(self._label, view.looking_at, picks_treasure, is_own=False)] if view.looking_at else []
        )
        if picks_treasure or found:
            yield from ([band, each] for band in self._treasures(height) for each in lists)
        else:
            holds = treasure_rows(self._perspective, self._hold_label, view.hold, height)
            for size in HAND_SIZES:
                yield from ([band] for band in self._cards(self._hand, height, holds, size))
                yield from ([hold, band] for band in self._cards(self._hand, height, [None], size))
        yield from ([hold, *found, each] for each in lists)
        yield from [[hold, *found]] * bool(found)

    def _cards(
        self, hand: Sequence[HandCard], height: int, holds: Sequence[TreasureRow | None], *sizes: tuple[Size, int]
    ) -> Iterator[Band]:
        """The cards in each size that fits, beside the first of these holds that leaves them room."""
        for least, widest in sizes or HAND_SIZES:
            for hold in holds if least.height <= height else ():
                room = self._room - (hold.width + 2 if hold else 0)
                roomy = least._replace(width=max(least.width, 12)) if hold else least
                row = row_of([each.printed for each in hand], roomy, widest, room, self._pictures)
                if row is not None and (hand or hold) and (not hold or hold.rows <= least.height):
                    yield self._side_by_side(least.height, hold, hand, row)
                    break

    def _side_by_side(self, rows: int, hold: TreasureRow | None, hand: Sequence[HandCard], row: Sequence[Size]) -> Band:
        left, right = hold.width if hold else 0, row_width(row, self._pictures) + 2
        gap = min((self._room + 2 - left - right) // 3, 8) * bool(hold)
        x = (self._room + 2 - left - gap - right) // 2

        def draw(area: Area, context: DrawContext) -> None:
            if hold:
                area.part(x, 0, left).spot(HOLD_KEY)
                draw_treasure_row(area.part(x, 0, left), context, hold, is_own=True)
            if context.shows(HAND_KEY):
                draw_hand(area, x + left + gap + 1, context, hand, row)

        return Band(rows, draw)

    def _treasures(self, height: int) -> Iterator[Band]:
        """The hold, beside what the pirate is looking at."""
        perspective, view = self._perspective, self._view
        holds = treasure_rows(perspective, self._hold_label, view.hold, height)
        for hold, found in zip(holds, treasure_rows(perspective, self._label, view.looking_at, height), strict=True):
            shown = [hold, found] if view.looking_at else [hold]
            spare = self._room + 2 - sum(each.width for each in shown)

            def draw(
                area: Area, context: DrawContext, shown: Sequence[TreasureRow] = shown, spare: int = spare
            ) -> None:
                gap = min(spare // 2, 10) * (len(shown) - 1)
                place = area.part((spare - gap) // 2, 0, shown[0].width)
                place.spot(HOLD_KEY)
                draw_treasure_row(place, context, shown[0], is_own=True)
                for other in shown[1:]:
                    draw_treasure_row(
                        area.part(place.x - area.x + place.width + gap, 0, other.width), context, other, False
                    )

            if spare >= 6:
                yield Band(hold.rows, draw)

    def _treasure_list(self, label: str, cards: Sequence[str], numbered: bool, is_own: bool = True) -> Band:
        style = f"{colour(self._view.seat) if is_own else 'gold'} bold"
        flows = (
            Flow((label, style), treasure_items(self._perspective, cards, in_full, numbered, is_own), self._room + 1)
            for in_full in (True, False)
        )
        return _listed(min(flows, key=lambda each: each.rows), HOLD_KEY if is_own else "")

    def _card_lists(self, hand: Sequence[HandCard]) -> list[Band]:
        """With the kinds and the few words whole; without the kinds; then cut so that two cards share a row."""
        if not hand:
            empty = [Bit(self._perspective.words("drapeau-no-cards"), "dim")]
            return [_listed(Flow(("", ""), [empty], self._room), HAND_KEY)]
        forms = ((self._room, True), (self._room, False), ((self._room - 1) // 2, False))
        lists = (_in_columns([_card_item(each, *form) for each in hand], self._room) for form in forms)
        return [_listed(Flow(("", ""), each, self._room + 2), HAND_KEY, 0) for each in lists]


def _listed(flow: Flow, key: str, x: int = 1) -> Band:
    def draw(area: Area, context: DrawContext) -> None:
        if key == HOLD_KEY:
            area.part(0, 0, area.width // 2).spot(key)
        if context.shows(key):
            flow.draw(area.part(x, 0), context.focus)

    return Band(flow.rows, draw)


def _card_item(held: HandCard, room: int, with_kind: bool) -> Item:
    face, brief, _, kind, tag, _ = held.printed
    value = Bit(face.corner.center(2 + (room > 45)), f"{LINE_INKS[face.livery]} lit")
    name = Bit(f"{cut_name(face.name, 20)} {tag}".strip(), "bold", held.key)
    head = [value, name, Bit(f"{kind} " * (with_kind and bool(kind)), LINE_INKS[face.livery])]
    return [*head, Bit(cut(brief, room - item_width(head)), "dim")]


def _in_columns(items: Sequence[Item], room: int) -> Sequence[Item]:
    """Padded into as many columns as fit, if two do."""
    for count in range(min(len(items), room // 24), 1, -1):
        sizes = [max(map(item_width, items[column::count])) for column in range(count)]
        if (spare := room - sum(sizes) - count + 1) >= 0:
            pads = (sizes[place % count] + spare // count - item_width(item) for place, item in enumerate(items))
            return [[*item, Bit(" " * pad)] for item, pad in zip(items, pads, strict=True)]
    return items


def _everyones(perspective: DrapeauPerspective, room: int) -> list[Band]:
    """With every card shown: each ship's, then the island's."""
    said = [(badge_of(seat), hidden_cards(perspective, view)) for seat, view in perspective.views.items()]
    if perspective.table.island:
        cards = part_list(perspective, island_cards(perspective.events))
        said.append((("≈", "sea"), perspective.words("drapeau-shown-island", cards=cards)))
    return [Band(paragraph_rows(said, room), lambda area, _: draw_paragraphs(area.part(1, 0, room), said))]


def _discards(context: DrawContext, room: int, height: int, pictures: bool) -> list[Band]:
    """On a public table that is tall enough for the largest hand, the latest of them take its place."""
    perspective, size = context.perspective, Size(18, 11)
    discard = perspective.table.discard
    latest = [*dict.fromkeys(reversed(discard))][: room // (size.width + 1)]
    if height < _HEIGHTS[0][1] or not latest:
        return []
    cards = hand_of(perspective, [card for card in discard if card in latest], lambda card: f"discard:{card}")
    sizes, title = [size] * len(cards), perspective.words("drapeau-latest-discards")
    x = (room + 2 - row_width(sizes, pictures)) // 2
    return [
        Band(1, lambda area, _: area.centre(0, title, "dim")),
        Band(size.height, lambda area, context: draw_hand(area, x, context, cards, sizes)),
    ]
