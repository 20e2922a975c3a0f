"""Which words of the card language go together. Where a word may be left out, the first one listed is meant."""

from collections.abc import Mapping
from typing import Final, Literal, TypeAlias

from msgspec import Struct

from drapeau.powers import Do, Pick, What, When, Who

Slot: TypeAlias = Literal["effect", "pirate", "permanent", "fight"]
"""Where powers are written: a special's `effect`, a pirate's or a permanent's `power`, or a card's `fight`."""


class Usage(Struct, frozen=True):
    """What a verb takes."""

    what: tuple[What, ...]
    who: tuple[Who, ...]
    pick: tuple[Pick, ...] = ()
    counts: bool = False


_RIVALS: Final[tuple[Who, ...]] = ("a-pirate", "enemy", "flag", "left", "right", "others", "enemy-allies")
_ANYONE: Final[tuple[Who, ...]] = ("you", *_RIVALS, "everyone")
_HIDDEN: Final[tuple[What, ...]] = ("card", "treasure")

USAGES: Final[Mapping[Do, Usage]] = {
    "draw": Usage(_HIDDEN, _ANYONE, counts=True),
    "salvage": Usage(_HIDDEN, _ANYONE, counts=True),
    "take": Usage((*_HIDDEN, "permanent"), _RIVALS, ("random", "you", "owner"), counts=True),
    "give": Usage(_HIDDEN, _RIVALS, ("owner", "random"), counts=True),
    "discard": Usage((*_HIDDEN, "permanent"), _ANYONE, ("owner", "random", "you"), counts=True),
    "swap": Usage(_HIDDEN, _RIVALS, counts=True),
    "look": Usage(_HIDDEN, _RIVALS),
    "pass-left": Usage(_HIDDEN, ("everyone",), ("owner", "random"), counts=True),
    "pass-right": Usage(_HIDDEN, ("everyone",), ("owner", "random"), counts=True),
    "stall": Usage((), (*_RIVALS, "you", "everyone")),
    "seize-flag": Usage((), ("you",)),
    "duel": Usage((), _RIVALS, ("random", "you")),
    "board": Usage((), _RIVALS),
}
PERMANENT_PICKS: Final[Mapping[Do, tuple[Pick, ...]]] = {"take": ("you", "owner"), "discard": ("owner", "you")}
"""Permanents lie face up, so none is picked at random."""

_SHIP: Final[tuple[When, ...]] = (
    "each-turn", "you-pass", "you-flee", "enemy-flees", "you-stay-out", "you-win", "you-lose",
)  # fmt: skip
MOMENTS: Final[Mapping[Slot, tuple[When, ...]]] = {
    "effect": ("played",),
    "pirate": _SHIP,
    "permanent": ("laid", *_SHIP),
    "fight": ("turned", "you-win", "you-lose"),
}
"""A ship's effects must name their moment."""
AFTER_FIGHT: Final[tuple[When, ...]] = ("turned", "you-win", "you-lose")
"""The moments that `in` and `as` can narrow."""

COUNTS: Final = range(1, 10)
AMOUNTS: Final = range(-99, 100)
WORTHS: Final = range(100)
LIMITS: Final[Mapping[str, range]] = {"hold": range(1, 7), "permanents": range(1, 6)}
POWER_LIMIT: Final = 8
"""In one list."""


def reachable(who: Who, when: When) -> bool:
    """Whether a word stands for anyone at a moment: only a special names a target, and only a fight has an enemy."""
    if who == "a-pirate":
        return when == "played"
    if who == "enemy":
        return when in (*AFTER_FIGHT, "you-flee", "enemy-flees")
    return who != "enemy-allies" or when in AFTER_FIGHT
