"""Moves and their notation."""

import re
import unicodedata
from typing import Final, Literal, TypeAlias, cast, get_args

from msgspec import Struct

from drapeau.errors import NotationError

_Bare: TypeAlias = Literal[
    "draw adventure", "draw treasure", "draw island", "pass",
    "claim higher", "claim lower", "call true", "call false",
    "flee", "fight", "join attacker", "join defender", "abstain", "ready", "keep",
    "loot treasure", "loot nothing", "allow",
]  # fmt: skip
_WithCard: TypeAlias = Literal[
    "luck", "take", "give", "jettison", "lay", "play", "commit", "flip", "loot permanent", "discard", "block"
]  # fmt: skip
Verb: TypeAlias = _Bare | _WithCard | Literal["duel", "board"]


class Move(Struct, frozen=True, gc=False):
    """A player's choice, or the outcome of a random draw."""

    verb: Verb
    card: str = ""
    seat: int | None = None
    """The target."""
    permanent: str = ""
    """The target's permanent."""
    number: int = 0
    """Which committed card to turn, from 1 in the order laid. With no `card`, the move is picked blind."""

    def __str__(self) -> str:
        if self.seat is None:
            what = self.card or (f"#{self.number}" if self.number else "")
            return f"{self.verb} {what}".rstrip()
        if self.card:
            return f"{self.verb} {self.card} at {self.seat} {self.permanent}".rstrip()
        return f"{self.verb} {self.seat}"


BARE: Final[dict[str, Move]] = {verb: Move(verb) for verb in get_args(_Bare)}
"""The moves that take no card and no seat, by their notation."""

_DIGITS = re.compile(r"[0-9]{1,3}")


def parse(text: str) -> Move:
    """The move that `text` names, whatever its letter case and spacing."""
    words = unicodedata.normalize("NFC", text).lower().split()
    if bare := BARE.get(" ".join(words)):
        return bare
    match words:
        case ["flip", number] if number[0] == "#" and _DIGITS.fullmatch(number[1:]):
            return Move("flip", number=int(number[1:]))
        case [verb, card] if verb in get_args(_WithCard):
            return Move(cast("Verb", verb), card)
        case ["loot", "permanent", card]:
            return Move("loot permanent", card)
        case ["duel" | "board" as verb, seat] if _DIGITS.fullmatch(seat):
            return Move(cast("Verb", verb), seat=int(seat))
        case ["play", card, "at", seat, *permanent] if _DIGITS.fullmatch(seat) and len(permanent) < 2:
            return Move("play", card, int(seat), "".join(permanent))
    raise NotationError("unreadable", move=text[:60])
