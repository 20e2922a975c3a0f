"""A seat's banner, and the drapes of the curtain."""

from functools import lru_cache

from tui.drawing.palette import livery
from tui.drawing.sheets import crest
from tui.drawing.sprites import CLEAR, Sprite, drawn, fitting, layered, owned


@lru_cache(maxsize=16)
def banner(seat: int, width: int, height: int) -> Sprite:
    """A swallow-tailed banner on its rod, with the crest; 10×10 pixels or more."""
    tail = min(width // 4, (height - 6) // 3)

    def colour_at(x: int, y: int) -> str:
        from_side = min(x, width - 1 - x)
        if y == 0:
            return "wood" if from_side else "yellow"
        hem = height - 1 - round(tail * max(from_side - 1, 0) / (width / 2 - 2))
        if not from_side or y > hem:
            return CLEAR
        if y == hem:
            return "yellow"
        return "owner-light" if x == 1 else "owner-dark" if x == width - 2 or y == 1 else "owner-body"

    room = height - tail - 2
    badge = fitting(crest(seat), width - 4, room)
    left, top = (width - badge.width) // 2, 1 + (room - badge.height + 1) // 2
    layers = [(badge.recoloured(lambda _: "owner-dark"), left + 1, top + 1), (badge, left, top)]
    return owned(layered(width, height, [(drawn(width, height, colour_at), 0, 0), *layers]), livery(seat))


@lru_cache(maxsize=8)
def drape(seat: int, width: int, height: int) -> Sprite:
    """The left half of a curtain, drawn back by a cord."""
    cord = height * 2 // 3

    def colour_at(x: int, y: int) -> str:
        reach = width * (1 - 0.6 * (y / cord) ** 2 if y <= cord else 0.4 + 0.2 * (y - cord) / (height - cord))
        if x >= reach:
            return CLEAR
        if y in (cord, height - 1):
            return "yellow" if x % 2 or y == cord else "brass"
        folds = max(width // 5, 2)
        return ("owner-dark", "owner-body", "owner-light", "owner-body")[int(x / reach * folds * 4) % 4]

    return owned(drawn(width, height, colour_at), livery(seat))
