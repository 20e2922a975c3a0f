"""Moves and their notation. Slots count from 1 at the left, in the Line as it stands before the move."""

import re
from typing import Final, Literal, TypeAlias

from msgspec import Struct

from oriflamme.cards import CARDS, Card
from oriflamme.errors import NotationError


class Place(Struct, frozen=True, gc=False):
    """Put a card face down at an end of the Line, or on one of the family's slots."""

    card: Card
    where: Literal["left", "right"] | int

    def __str__(self) -> str:
        return f"place {self.card} {'on ' if isinstance(self.where, int) else ''}{self.where}"


class Wait(Struct, frozen=True, gc=False):
    """Leave the card face down, with one more point on it."""

    def __str__(self) -> str:
        return "wait"


class Reveal(Struct, frozen=True, gc=False):
    """Turn the card over, take its points and let it act."""

    def __str__(self) -> str:
        return "reveal"


class Target(Struct, frozen=True, gc=False):
    """Aim an Archer, a Soldier, an Assassination or a Spy."""

    slot: int

    def __str__(self) -> str:
        return f"target {self.slot}"


class Copy(Struct, frozen=True, gc=False):
    """Choose the neighbour whose ability the Shapeshifter uses."""

    slot: int

    def __str__(self) -> str:
        return f"copy {self.slot}"


class Shift(Struct, frozen=True, gc=False):
    """The Royal Decree: move a top card to a gap. Gap 0 is the left end; gap G lies just right of slot G."""

    slot: int
    gap: int

    def __str__(self) -> str:
        return f"move {self.slot} to {self.gap}"


class ShiftOnto(Struct, frozen=True, gc=False):
    """The Royal Decree, with `decree_may_stack`: move a top card onto another slot of its family."""

    slot: int
    onto: int

    def __str__(self) -> str:
        return f"move {self.slot} on {self.onto}"


Move: TypeAlias = Place | Wait | Reveal | Target | Copy | Shift | ShiftOnto

WAIT: Final = Wait()
REVEAL: Final = Reveal()

_NUMBER = re.compile(r"[0-9]{1,3}")


def parse(text: str) -> Move:
    """The move that `text` names, whatever its letter case and spacing."""
    match [int(word) if _NUMBER.fullmatch(word) else word for word in text.lower().split()]:
        case ["place", card, "left" | "right" as end] if card in CARDS:
            return Place(card, end)
        case ["place", card, "on", int(slot)] if card in CARDS:
            return Place(card, slot)
        case ["wait"]:
            return WAIT
        case ["reveal"]:
            return REVEAL
        case ["target", int(slot)]:
            return Target(slot)
        case ["copy", int(slot)]:
            return Copy(slot)
        case ["move", int(slot), "to", int(gap)]:
            return Shift(slot, gap)
        case ["move", int(slot), "on", int(onto)]:
            return ShiftOnto(slot, onto)
    raise NotationError("unreadable", move=text[:60])
