"""The shape that every card's ability has, and the few kinds that several cards share."""

from collections.abc import Sequence
from functools import lru_cache
from typing import ClassVar, Generic, TypeVar

from oriflamme.cards import WASTED_AMBUSH_PAYS, Card
from oriflamme.events import Idled, Log
from oriflamme.line import actor, eliminate, gain, neighbours
from oriflamme.moves import Move, Target
from oriflamme.state import State, Step

M = TypeVar("M", bound=Move)


class Ability(Generic[M]):
    """What a card does. A card overrides only the parts that it has; `M` is the kind of move that it asks for.

    The methods speak of the actor, not of the card on which the ability is printed, so a Shapeshifter or a Plot uses
    them as they are. Afterwards, an intrigue that still lies face up is discarded.
    """

    step: ClassVar[Step | None] = None
    """The decision that it asks for, if any."""
    asks_only_when_revealed: ClassVar[bool] = False
    concerns_neighbours: ClassVar[bool] = False
    """It counts or affects both neighbours without aiming, which a preview shows."""

    def __init__(self, card: Card) -> None:
        self.card = card

    def share(self, points: int) -> tuple[int, int]:
        """Of the points on the card, how many revealing it takes and how many it loses. The card keeps the rest."""
        return points, 0

    def revealed(self, state: State, points: int, log: Log) -> None:
        """What happens only when the card is turned over, with so many points on it."""

    def act(self, state: State, log: Log) -> None:
        """What happens at each use, before any choice."""

    def choices(self, state: State) -> Sequence[M]:
        """The moves that it offers."""
        return ()

    def play(self, state: State, move: M, log: Log) -> Card | None:
        """Carry out one of those moves. Returns the ability that the actor must then use, if any."""
        raise NotImplementedError

    def idle(self, state: State, log: Log) -> None:
        """What happens when it has a `step` but no move to offer."""
        log(Idled(state.seat, state.cursor + 1, actor(state).card))


@lru_cache(maxsize=2048)
def targets(*indexes: int) -> tuple[Target, ...]:
    return tuple([Target(index + 1) for index in indexes])


class Attack(Ability[Target]):
    """Eliminates an adjacent card, unless `choices` says which others."""

    step = "target"

    def choices(self, state: State) -> Sequence[Target]:
        return targets(*neighbours(state))

    def play(self, state: State, move: Target, log: Log) -> None:
        eliminate(state, (move.slot - 1,), log)


class Snare(Ability[Move]):
    """An Ambush, a Trap or an Extortion. Revealed, its points are lost and it gains 1; `elimination` has the rest."""

    def share(self, points: int) -> tuple[int, int]:
        return 0, points

    def act(self, state: State, log: Log) -> None:
        gain(state, self.card, WASTED_AMBUSH_PAYS, log)
