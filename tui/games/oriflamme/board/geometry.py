"""Where the Line's cards lie. They shrink to fit, backs before faces, and only then does the Line scroll."""

from collections.abc import Iterator
from functools import lru_cache
from math import ceil
from typing import Final, NamedTuple

from tui.drawing.faces import HUGE, LARGE, MEDIUM, SMALL, Size

END: Final = 4
"""The columns kept at an end, for a new card or a sign that the Line goes on."""
_NARROWEST: Final = 4
"""A card with the gap after it."""
_LONGEST_NAME: Final = 13


class Geometry(NamedTuple):
    size: Size
    """That of a face."""
    places: dict[int, tuple[int, int]]
    """The column and width of each slot in view, from left to right."""


@lru_cache(maxsize=16)
def arrange(names: tuple[tuple[int, int], ...], room: Size, gap: int, open_ends: bool, centre: int) -> Geometry:
    """`names` has each slot with the width of its card's name, or 0 for a back. The slot `centre` stays in view."""
    backs = sum(not name for _, name in names)
    for size, longest, share in _sizes(room.height, gap):
        ends = 2 * max(END, size.width // 3) if open_ends else 2 - gap
        faces = [max(size.width, min(name, longest)) for _, name in names if name]
        spare = room.width - ends - sum(faces) - gap * len(names)
        back = min(spare // backs, size.width) if backs else size.width
        if spare >= 0 and back >= max(ceil(size.width * share), _NARROWEST - gap):
            widths = iter(faces)
            return Geometry(size, _centred({slot: next(widths) if name else back for slot, name in names}, room, gap))
    slots, shown = [slot for slot, _ in names], (room.width - 2 * END) // _NARROWEST
    first = min(max(sum(slot < centre for slot in slots) - shown // 2, 0), len(slots) - shown)
    return Geometry(size, _centred(dict.fromkeys(slots[first : first + shown], size.width), room, gap))


def _sizes(rows: int, gap: int) -> Iterator[tuple[Size, int, float]]:
    """From the best: the size of a face, the longest name that may widen it, and the least share of it for a back."""
    for size, narrowest in ((HUGE, 26), (LARGE, 15), (MEDIUM, 12)):
        if size.height <= rows:
            yield from ((Size(width, size.height), 0, 0.75) for width in range(size.width, narrowest - 1, -1))
    height, widest = min(rows, SMALL.height + 1), SMALL.width + 2 * (1 - gap)
    yield Size(widest, height), _LONGEST_NAME + 2 * (1 - gap), 1
    yield from ((Size(width, height), 0, 0.5) for width in range(widest, _NARROWEST - gap - 1, -1))


def _centred(widths: dict[int, int], room: Size, gap: int) -> dict[int, tuple[int, int]]:
    x = (room.width - sum(widths.values()) - gap * (len(widths) - 1)) // 2
    places = {}
    for slot, width in widths.items():
        places[slot] = x, width
        x += width + gap
    return places
