"""The full state of a game, secrets included."""

from collections.abc import Sequence
from typing import Literal, TypeAlias

from msgspec import Struct
from msgspec.structs import replace

from oriflamme.cards import CARDS, Card
from oriflamme.moves import Move

Step: TypeAlias = Literal["place", "decide", "target", "copy", "shift", "over", "twin", "give", "choose", "activate"]
"""The decision that the game waits for.

`decide` is "wait or reveal", and `choose` is between the two options of an Informer, a Judge or a Diplomat.
"""


class Options(Struct, frozen=True):
    """The house rules."""

    lord_counts_covered: bool = False
    decree_may_stack: bool = False
    tie_counts_tops: bool = False


class Piece(Struct, frozen=True, gc=False):
    """A card in the Line."""

    card: Card
    seat: int
    up: bool
    points: int
    owner: int | None = None
    """The family whose card it first was, if it has been bribed away from that one."""
    verdict: bool = False
    known: bool = False
    """It lies face down, but everyone has seen it: a Rebellion that hid again."""
    ruled_out: tuple[Card, ...] = ()
    """What everyone knows that this face-down card is not: the cards that went back to the hand while it lay here."""
    acts_from: int = 0
    """The first round in which it takes a step, if an Informer put it here."""

    @property
    def origin(self) -> int:
        """The family whose ten cards it belongs to."""
        return self.seat if self.owner is None else self.owner


Stack: TypeAlias = tuple[Piece, ...]
"""One slot of the Line, from bottom to top."""


class Reserved(Struct, frozen=True, gc=False):
    """A Deal or an Infiltration in a family's reserve."""

    card: Card
    seat: int
    points: int


class Plot(Struct, frozen=True, gc=False):
    """A Plot that has left the Line and is still being carried out."""

    points: int
    """Those not yet spent."""
    resume: int
    """The index in the Line from which the resolution goes on afterwards."""
    started: bool = False
    """Whether its free activation has been used."""


class State(Struct):
    """A game at one decision. `play` returns a new state and never changes the one it is given."""

    options: Options
    round: int
    first: int
    influence: list[int]
    hands: list[tuple[Card, ...]]
    aside: tuple[tuple[Card, ...], ...]
    out: list[tuple[Card, ...]]
    line: list[Stack]
    step: Step = "place"
    seat: int = 0
    """Whose decision it is, or whose card acts."""
    cursor: int = 0
    """During a resolution, the index in `line` of the actor: the card that takes its step, or that a Plot uses."""
    ability: Card | None = None
    """The ability that waits for a choice: the actor's own, or the one that it copies."""
    choices: Sequence[Move] = ()
    """The moves among which that ability chooses. Copies of the state share it, so it is never changed."""
    cards: tuple[Card, ...] = CARDS
    """The ten cards that every family has."""
    reserve: tuple[Reserved, ...] = ()
    plot: Plot | None = None
    not_aside: tuple[tuple[int, Card], ...] = ()
    """Each seat and card of which everyone has learnt that it is not set aside."""
    actor_gone: bool = False
    """Within a move: the actor has left the Line, so the cursor is already on the card that steps next."""


def copy(state: State) -> State:
    """A state that may be changed without touching this one."""
    return replace(state, influence=state.influence[:], hands=state.hands[:], out=state.out[:], line=state.line[:])
