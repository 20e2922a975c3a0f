"""Small pictures: their text format (see `docs/art.md`), and recolouring, cropping, mirroring and enlarging them."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import cached_property, lru_cache
from pathlib import Path
from typing import Final

from tui.drawing.palette import mix

CLEAR: Final = ""
SHADE: Final = "shade"
"""A pixel that darkens whatever lies under it."""
OWNER: Final = "owner"
"""Stands for a livery in the name of a colour, such as `owner-dark`, until the sprite is `owned`."""


class Sprite:
    """Never changed once made, and compared by identity, so that what is made of it can be cached."""

    __slots__ = ("height", "rows", "width")

    def __init__(self, rows: Iterable[Iterable[str]]) -> None:
        alike: dict[tuple[str, ...], tuple[str, ...]] = {}
        self.rows = tuple(alike.setdefault(row, row) for row in map(tuple, rows))
        self.height = len(self.rows)
        self.width = len(self.rows[0]) if self.rows else 0

    def at(self, x: int, y: int) -> str:
        return self.rows[y][x] if 0 <= x < self.width and 0 <= y < self.height else CLEAR

    def recoloured(self, change: Callable[[str], str]) -> "Sprite":
        colours = {each: each if each in (CLEAR, SHADE) else change(each) for row in self.rows for each in set(row)}
        return Sprite(map(colours.__getitem__, row) for row in self.rows)


def drawn(width: int, height: int, colour_at: Callable[[int, int], str]) -> Sprite:
    """A sprite from a function of a pixel's column and row."""
    return Sprite([colour_at(x, y) for x in range(width)] for y in range(height))


def layered(width: int, height: int, layers: Iterable[tuple[Sprite, int, int]]) -> Sprite:
    """Sprites laid one over another, each at its column and row. What sticks out is lost."""
    rows = [[CLEAR] * width for _ in range(height)]
    for sprite, left, top in layers:
        for y, row in enumerate(sprite.rows, top):
            for x, colour in enumerate(row, left):
                if colour and 0 <= x < width and 0 <= y < height:
                    rows[y][x] = shaded(rows[y][x]) if colour == SHADE and rows[y][x] else colour
    return Sprite(rows)


@lru_cache(maxsize=512)
def shaded(colour: str) -> str:
    return colour if colour == SHADE or "/shadow/" in colour else mix(colour, "shadow", 0.5)


@lru_cache(maxsize=96)
def owned(sprite: Sprite, livery: str) -> Sprite:
    """In an owner's colours."""
    return sprite.recoloured(lambda colour: colour.replace(OWNER, livery))


@lru_cache(maxsize=64)
def tinted(sprite: Sprite, colour: str, share: float) -> Sprite:
    """Each colour moved towards another: white for a flash, a surface for a ghost."""
    return sprite.recoloured(lambda own: mix(own, colour, share))


@lru_cache(maxsize=16)
def shadow_of(sprite: Sprite) -> Sprite:
    return sprite.recoloured(lambda _: SHADE)


@lru_cache(maxsize=64)
def mirrored(sprite: Sprite) -> Sprite:
    return Sprite(row[::-1] for row in sprite.rows)


@lru_cache(maxsize=64)
def cropped(sprite: Sprite, x: int, y: int, width: int, height: int) -> Sprite:
    return drawn(width, height, lambda across, down: sprite.at(x + across, y + down))


@lru_cache(maxsize=8)
def stretched(sprite: Sprite, width: int, height: int) -> Sprite:
    """At another size, by the nearest pixel. Its edges are kept, so a card that turns keeps its border."""
    columns = [round(x * (sprite.width - 1) / max(width - 1, 1)) for x in range(width)]
    rows = [sprite.rows[round(y * (sprite.height - 1) / max(height - 1, 1))] for y in range(height)]
    return Sprite([row[x] for x in columns] for row in rows)


@lru_cache(maxsize=64)
def doubled(sprite: Sprite) -> Sprite:
    """Twice the size, with its diagonals smoothed by the Scale2x rule."""

    def colour_at(x: int, y: int) -> str:
        (across, right), (down, low) = divmod(x, 2), divmod(y, 2)
        dx, dy = 2 * right - 1, 2 * low - 1
        side, level = sprite.at(across + dx, down), sprite.at(across, down + dy)
        is_corner = side == level and side not in (sprite.at(across - dx, down), sprite.at(across, down - dy))
        return side if is_corner else sprite.at(across, down)

    return drawn(2 * sprite.width, 2 * sprite.height, colour_at)


def fitting(sizes: Sequence[Sprite], width: int, height: int) -> Sprite:
    """The largest of a picture's sizes, given largest first, that fits; doubled if that fits. Else the smallest."""
    if 2 * sizes[0].width <= width and 2 * sizes[0].height <= height:
        return doubled(sizes[0])
    return next((each for each in sizes if each.width <= width and each.height <= height), sizes[-1])


LETTERS: Final = {
    ".": CLEAR,         "~": SHADE,
    "k": "black",       "K": "slate",
    "s": "steel",       "S": "iron",
    "y": "yellow",      "Y": "brass",
    "b": "wood",        "B": "bark",
    "p": "parchment",   "P": "tan",
    "r": "red",         "R": "blood",
    "g": "green",       "G": "moss",
    "u": "blue",        "U": "navy",
    "v": "violet",      "V": "plum",
    "f": "skin",        "F": "umber",
    "w": "white",       "e": "ember",       "n": "pink",
    "l": f"{OWNER}-light", "o": f"{OWNER}-body", "O": f"{OWNER}-dark", "d": f"{OWNER}-deep",
}  # fmt: skip
SUFFIX: Final = ".sprites"


class Sheet(Mapping[str, tuple[Sprite, ...]]):
    """The pictures of a file by name, each in its sizes from the largest. The file is read when first needed."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self._made: dict[str, tuple[Sprite, ...]] = {}

    @classmethod
    def beside(cls, module_file: str, name: str) -> "Sheet":
        return cls(Path(module_file).with_name(name + SUFFIX))

    def __getitem__(self, name: str) -> tuple[Sprite, ...]:
        if name not in self._made:
            self._made[name] = tuple(self._sprite(name, rows) for rows in self._drawings[name])
        return self._made[name]

    def __iter__(self) -> Iterator[str]:
        return iter(self._drawings)

    def __len__(self) -> int:
        return len(self._drawings)

    @cached_property
    def _drawings(self) -> dict[str, list[list[str]]]:
        drawings: dict[str, list[list[str]]] = {}
        sizes: list[list[str]] = []
        for line in self.path.read_text(encoding="utf-8").splitlines():
            if line.startswith("= "):
                sizes = drawings[line.split()[1]] = []
            elif not line.startswith("#"):
                for place, row in enumerate(line.split()):
                    if place == len(sizes):
                        sizes.append([])
                    sizes[place].append(row)
        return drawings

    def _sprite(self, name: str, rows: list[str]) -> Sprite:
        for row in rows:
            if len(row) != len(rows[0]) or not LETTERS.keys() >= set(row):
                raise ValueError(f"{self.path.name}: {name}: {row!r} has another width or an unknown letter")
        return Sprite(map(LETTERS.__getitem__, row) for row in rows)


COMMON: Final = Sheet.beside(__file__, "common")
"""Crests, coins, digits and sparks, which both games use."""


def crest(seat: int) -> tuple[Sprite, ...]:
    return COMMON[f"crest-{seat % 6}"]
