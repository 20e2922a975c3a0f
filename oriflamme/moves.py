"""Moves and their notation. Slots count from 1 at the left, in the Line as it stands before the move."""

import re
from typing import Final, Literal, TypeAlias

from msgspec import Struct

from oriflamme.cards import ALL_CARDS, Card
from oriflamme.errors import NotationError


class Place(Struct, frozen=True, gc=False):
    """Put a card at an end of the Line, or on one of the family's slots: face down, but for the Twin."""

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
    """Choose the card that an ability eliminates, robs or bribes."""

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


class Give(Struct, frozen=True, gc=False):
    """Choose the card on which an Empress or a Diplomat puts points."""

    slot: int

    def __str__(self) -> str:
        return f"give {self.slot}"


class Mark(Struct, frozen=True, gc=False):
    """The Judge gains 1 and puts a Verdict on a card."""

    slot: int

    def __str__(self) -> str:
        return f"mark {self.slot}"


class Gain(Struct, frozen=True, gc=False):
    """The Informer's first option; or the 1 of a Judge who cannot mark, or of a Diplomat who cannot give."""

    def __str__(self) -> str:
        return "gain"


class Swap(Struct, frozen=True, gc=False):
    """The Informer goes to the hand, and this card of the hand takes its place."""

    card: Card

    def __str__(self) -> str:
        return f"swap {self.card}"


class Activate(Struct, frozen=True, gc=False):
    """A Plot makes a showing character of its family use its ability."""

    slot: int

    def __str__(self) -> str:
        return f"activate {self.slot}"


class Cash(Struct, frozen=True, gc=False):
    """Take the points on a Diplomat and discard it; or end a Plot and take the points left."""

    def __str__(self) -> str:
        return "cash"


Move: TypeAlias = (
    Place | Wait | Reveal | Target | Copy | Shift | ShiftOnto | Give | Mark | Gain | Swap | Activate | Cash
)

WAIT: Final = Wait()
REVEAL: Final = Reveal()
GAIN: Final = Gain()
CASH: Final = Cash()

_NUMBER = re.compile(r"[0-9]{1,3}")


def parse(text: str) -> Move:
    """The move that `text` names, whatever its letter case and spacing."""
    match [int(word) if _NUMBER.fullmatch(word) else word for word in text.lower().split()]:
        case ["place", card, "left" | "right" as end] if card in ALL_CARDS:
            return Place(card, end)
        case ["place", card, "on", int(slot)] if card in ALL_CARDS:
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
        case ["give", int(slot)]:
            return Give(slot)
        case ["mark", int(slot)]:
            return Mark(slot)
        case ["gain"]:
            return GAIN
        case ["swap", card] if card in ALL_CARDS:
            return Swap(card)
        case ["activate", int(slot)]:
            return Activate(slot)
        case ["cash"]:
            return CASH
    raise NotationError("unreadable", move=text[:60])
