"""A treasure as a picture in four pieces, which fills up as its parts come."""

from collections.abc import Collection, Sequence
from functools import lru_cache
from typing import Final, NamedTuple

from drapeau.cards import PARTS, part_of, treasure_of
from drapeau.events import TreasureMoved
from drapeau.memory import parts
from tui.drawing.canvas import Area, Focus
from tui.drawing.palette import mix
from tui.drawing.pixels import paint
from tui.drawing.sprites import Sprite, cropped, drawn, fitting
from tui.drawing.text import cut, width
from tui.games.drapeau.board import art
from tui.games.drapeau.board.art import HOLLOW, TREASURES, VELVET, treasure_picture
from tui.games.drapeau.board.draw_context import Shot
from tui.games.drapeau.text.lookups import DrapeauPerspective, by_treasure, part_key, treasure_name

_NUMBERS: Final = 2 * PARTS + 1
"""The cells of the row of numbers, with room for the cursor's brackets."""


class Look(NamedTuple):
    """One way of showing some treasures."""

    side: int
    in_full: bool = False
    """With whole names, rather than one word of each."""
    most: int = 99
    """How many have a picture."""


class Tile(NamedTuple):
    """The parts of one treasure."""

    treasure: str
    cards: Sequence[str]
    name: str


class Trove(NamedTuple):
    """Treasures side by side, each a picture over its name and its parts' numbers; then any others in a column."""

    title: str
    side: int
    """Of a picture, in pixels."""
    pictured: Sequence[Tile]
    listed: Sequence[Tile]

    @property
    def widths(self) -> list[int]:
        """With the column that follows each."""
        names = [width(tile.name) for tile in self.listed]
        pictures = [max(self.side + 1, _NUMBERS, width(tile.name) + 2) for tile in self.pictured]
        return pictures + ([max(names) + _NUMBERS] if names else []) or [_NUMBERS]


def trove(perspective: DrapeauPerspective, title: str, cards: Sequence[str], look: Look) -> Trove:
    """The fullest first."""
    tiles = []
    for treasure, own in by_treasure(cards).items():
        name = treasure_name(perspective, treasure)
        if not look.in_full and width(name) > look.side and treasure in TREASURES and treasure != "chest":
            short = perspective.words(f"drapeau-short-{treasure}")
            name = short if short.casefold() in name.casefold() else name
        tiles.append(Tile(treasure, own, cut(name, max(look.side, 16))))
    return Trove(title, look.side, tiles[: look.most], tiles[look.most :])


def draw_trove(area: Area, shot: Shot, shown: Trove, is_own: bool) -> None:
    rows = max(shown.side // 2 + 2 if shown.pictured else 1, len(shown.listed))
    x, y = 0, (area.height - rows + 1) // 2
    area.centre(y - 1, shown.title, "dim" if is_own else "gold bold")
    if not shown.pictured and not shown.listed:
        area.centre(y, shot.perspective.words("drapeau-nothing"), "dim")
    arriving = shot.event.card if isinstance(shot.event, TreasureMoved) else None
    for tile, columns in zip(shown.pictured, shown.widths, strict=False):
        marked = [part_of(card) for card in tile.cards if part_key(card) == shot.focus.cursor or card == arriving]
        picture = area.part(x + (columns - shown.side) // 2, y, shown.side, shown.side // 2)
        draw_treasure(picture, tile.treasure, [*map(part_of, tile.cards)], *marked[:1])
        below = area.part(x, y + shown.side // 2, columns)
        below.centre(0, tile.name, "gold lit" if is_own and len(tile.cards) == PARTS else "bold")
        _put_numbers(below, (columns - _NUMBERS + 1) // 2, 1, shot.focus, tile)
        x += columns
    for row, tile in enumerate(shown.listed, y + rows - len(shown.listed)):
        area.put(x, row, tile.name, "gold lit" if is_own and len(tile.cards) == PARTS else "bold")
        _put_numbers(area, x + shown.widths[-1] - _NUMBERS, row, shot.focus, tile)


def _put_numbers(area: Area, x: int, y: int, focus: Focus, tile: Tile) -> None:
    """A dot for each part that is missing."""
    for left, card in zip(range(x, x + _NUMBERS, 2), parts(tile.treasure), strict=False):
        key, number = part_key(card), str(part_of(card))
        if card not in tile.cards:
            area.put(left + 1, y, "·", "faint")
            continue
        text = focus.bracket(key, number).strip()
        area.put(left + (text == number), y, text, focus.style(key, "gold bold"))
        area.part(left + 1, y, 1, 1).spot(key)


def draw_treasure(area: Area, treasure: str, held: Collection[int], marked: int = 0) -> None:
    """Fill an area twice as wide as it is high. `marked` is a part that stands out."""
    if area.pictures:
        paint(area, 0, 0, _pieced(treasure, area.width, frozenset(held), marked))
        return
    columns, rows = area.width // 2, area.height // 2
    for index, lines in enumerate(art.quarters(treasure)):
        piece = area.part(index % 2 * columns, index // 2 * rows, columns, rows)
        inside = piece.frame(*(("gold bold", "heavy") if index + 1 in held else ("faint", "dashed")))
        if index + 1 in held and inside.width < art.PART_SIZE[0]:
            inside.fill("▒", "gold")
        elif index + 1 in held:
            for y, line in enumerate(lines, (inside.height - len(lines)) // 2):
                inside.centre(y, line, "gold bold")


def quarter(card: str, side: int) -> Sprite:
    """One part's piece of its treasure, from a picture of that side."""
    index, half = part_of(card) - 1, side // 2
    whole = _pieced(treasure_of(card), side, frozenset(range(1, PARTS + 1)), 0)
    return cropped(whole, index % 2 * half, index // 2 * half, half, half)


@lru_cache(maxsize=32)
def _pieced(treasure: str, side: int, held: frozenset[int], marked: int) -> Sprite:
    picture = fitting(treasure_picture(treasure), side, side)

    def colour_at(x: int, y: int) -> str:
        right, low = 2 * x // side, 2 * y // side
        part = 1 + right + 2 * low
        if part in held:
            return picture.at(x, y) or ("blue" if part == marked else VELVET[right ^ low])
        return mix(picture.at(x, y), HOLLOW[0], 0.8) if picture.at(x, y) else HOLLOW[right ^ low]

    return drawn(side, side, colour_at)
