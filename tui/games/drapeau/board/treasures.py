"""A treasure as a picture in four pieces, which fills up as its parts come, or as a name and four pips."""

from collections.abc import Collection, Sequence
from functools import lru_cache
from itertools import product
from typing import Final, NamedTuple

from drapeau.cards import PARTS, part_of, treasure_of
from drapeau.events import TreasureMoved
from drapeau.memory import parts
from tui.drawing.canvas import Area
from tui.drawing.notes import Bit, Item
from tui.drawing.palette import mix
from tui.drawing.pixels import paint
from tui.drawing.sprites import Sprite, cropped, drawn, fitting
from tui.drawing.text import width
from tui.games.drapeau.board import art
from tui.games.drapeau.board.art import HOLLOW, TREASURES, VELVET, treasure_picture
from tui.games.drapeau.board.cards import cut_name
from tui.games.drapeau.board.draw_context import DrawContext
from tui.games.drapeau.text.lookups import DrapeauPerspective, by_treasure, part_key, treasure_name

_PIPS: Final = 2 * PARTS + 1
"""The cells of the row of pips, with room for the cursor's brackets."""
DRAWING_WIDTH: Final = 24
"""Of a treasure among line drawings."""


class Tile(NamedTuple):
    """The parts of one treasure."""

    treasure: str
    cards: Sequence[str]
    name: str
    width: int


class TreasureRow(NamedTuple):
    """Treasures side by side under a title, each a picture over its name and a pip for each part."""

    title: str
    side: int
    """Of a picture, in pixels."""
    tiles: Sequence[Tile]

    @property
    def width(self) -> int:
        return max(sum(tile.width for tile in self.tiles), width(self.title) + 2, _PIPS)

    @property
    def rows(self) -> int:
        return self.side // 2 + 3


def treasure_rows(perspective: DrapeauPerspective, title: str, cards: Sequence[str], rows: int) -> list[TreasureRow]:
    """The ways of picturing some Treasure cards in so many rows, from the richest."""

    def tile(treasure: str, own: Sequence[str], side: int, in_full: bool) -> Tile:
        name = _name(perspective, treasure, in_full)
        return Tile(treasure, own, name, max(side + 2, _PIPS + 1, width(name) + 2))

    options = (
        TreasureRow(title, side, [tile(*group, side, in_full) for group in by_treasure(cards).items()])
        for side, in_full in ((32, True), (16, True), (8, True), (8, False))
    )
    return [each for each in options if each.rows <= rows]


def draw_treasure_row(area: Area, context: DrawContext, shown: TreasureRow, is_own: bool) -> None:
    words, focus, rows = context.perspective.words, context.focus, shown.side // 2
    x, y = (area.width - sum(tile.width for tile in shown.tiles)) // 2, (area.height - rows - 1) // 2
    area.centre(y - 1, shown.title, "dim" if is_own else "gold bold")
    if not shown.tiles:
        area.centre(y + 1, words("drapeau-nothing"), "dim")
    arriving = context.event.card if isinstance(context.event, TreasureMoved) else None
    for treasure, cards, name, columns in shown.tiles:
        place, is_complete = area.part(x, y, columns), is_own and len(cards) == PARTS
        marked = [part_of(card) for card in cards if part_key(card) == focus.cursor or card == arriving]
        draw_treasure(place.part(0, 0, None, rows).middle(shown.side), treasure, [*map(part_of, cards)], *marked[:1])
        place.centre(rows, name, "gold bold" if is_complete else "bold")
        for left, card in zip(range((columns - _PIPS + 1) // 2, columns, 2), parts(treasure), strict=False):
            key = part_key(card)
            pip, style, _ = _pip(card, cards, key in focus.offered)
            text = focus.bracket(key, pip).strip() if card in cards else pip
            place.put(left + (len(text) == 1), rows + 1, text, focus.style(key, style) if card in cards else style)
            place.part(left + 1, rows + 1, int(card in cards), 1).spot(key)
        if is_complete:
            area.centre(max(y - 1, 0), f" {words('drapeau-complete')} ", "cursor")
        x += columns


def _pip(card: str, held: Collection[str], numbered: bool) -> Bit:
    """A part's number shows only while it can be picked, since it would be read as a count."""
    if card not in held:
        return Bit("□", "dim")
    return Bit(str(part_of(card)) if numbered else "■", "gold bold", part_key(card))


def treasure_items(
    perspective: DrapeauPerspective, cards: Sequence[str], in_full: bool, numbered: bool, is_own: bool
) -> list[Item]:
    """A group for each treasure, with a pip for each part."""
    items: list[Item] = []
    for treasure, own in by_treasure(cards).items():
        pips = [_pip(card, own, numbered) for card in parts(treasure)]
        pips = [pip if pip.key or not in_full else pip._replace(text=f" {pip.text} ") for pip in pips]
        item = [Bit(f" {_name(perspective, treasure, in_full)}", "bold"), *pips]
        if is_own and len(own) == PARTS:
            item.append(Bit(f" {perspective.words('drapeau-complete')} ", "cursor"))
        items.append(item)
    return items or [[Bit(f" {perspective.words('drapeau-nothing')}", "dim")]]


def _name(perspective: DrapeauPerspective, treasure: str, in_full: bool) -> str:
    """Otherwise one word of it, if it has a name of ours."""
    name = treasure_name(perspective, treasure)
    if not in_full and treasure in TREASURES and treasure != "chest":
        short = perspective.words(f"drapeau-short-{treasure}")
        name = short if short.casefold() in name.casefold() else name
    return cut_name(name, 24 if in_full else 16)


def draw_treasure(area: Area, treasure: str, held: Collection[int], marked: int = 0) -> None:
    """Fill an area twice as wide as it is high. `marked` is a part that stands out.

    The smallest picture is always whole: a quarter of it could not be told from another's.
    """
    if area.pictures:
        small = treasure_picture(treasure)[-1]
        is_small = area.width == small.width
        paint(area, 0, 0, small if is_small else _pieced(treasure, area.width, frozenset(held), marked))
        return
    columns, rows = area.width // 2, area.height // 2
    for part, (y, x) in enumerate(product((0, rows), (0, columns)), 1):
        piece = area.part(x, y, columns, rows)
        if part not in held:
            piece.frame("faint", "dashed")
        elif area.width < DRAWING_WIDTH:
            piece.frame("gold bold", "heavy").fill("▒", "gold")
        else:
            for row, line in enumerate(art.drawing(art.treasure_subject(treasure)), rows - 4 - y):
                piece.put(columns - DRAWING_WIDTH // 2 - x, row, line, "gold bold")


def quarter(card: str, side: int) -> Sprite:
    """One part's piece of its treasure, from a picture of that side."""
    index, half = part_of(card) - 1, side // 2
    whole = _pieced(treasure_of(card), side, frozenset(range(1, PARTS + 1)), 0)
    return cropped(whole, index % 2 * half, index // 2 * half, half, half)


@lru_cache(maxsize=32)
def _pieced(treasure: str, side: int, held: frozenset[int], marked: int) -> Sprite:
    """The missing parts are faint, so that the whole shape still shows."""
    picture = fitting(treasure_picture(treasure), side, side)

    def colour_at(x: int, y: int) -> str:
        part, own = 1 + 2 * x // side + 2 * (2 * y // side), picture.at(x, y)
        if part in held:
            return own or ("blue" if part == marked else VELVET)
        return mix(own, HOLLOW, 0.6) if own else HOLLOW

    return drawn(side, side, colour_at)
