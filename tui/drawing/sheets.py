"""Sprites kept as text, a letter for each pixel. `docs/art.md` describes the format."""

from collections.abc import Iterator, Mapping
from functools import cached_property
from pathlib import Path
from typing import Final

from tui.drawing.sprites import CLEAR, OWNER, SHADE, Sprite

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
