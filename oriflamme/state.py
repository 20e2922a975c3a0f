"""The whole truth about a game, secrets included."""

from typing import Literal, TypeAlias

from msgspec import Struct

from oriflamme.cards import Card

Step: TypeAlias = Literal["place", "decide", "target", "copy", "shift", "over"]
"""The decision that the game waits for; `decide` is "wait or reveal"."""


class Options(Struct, frozen=True):
    """The house rules."""

    lord_counts_covered: bool = False
    decree_may_stack: bool = False


class Piece(Struct, frozen=True, gc=False):
    """A card in the Line."""

    card: Card
    seat: int
    up: bool
    points: int


Stack: TypeAlias = tuple[Piece, ...]
"""One slot of the Line, from bottom to top."""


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
    """Whose decision it is."""
    cursor: int = 0
    """During a resolution, the index in `line` of the slot that takes its step."""
    ability: Card | None = None
    """The ability that waits for a choice: the acting card's own, or the one that it copies."""


def copy(state: State) -> State:
    """A state that may be changed without touching this one."""
    return State(
        state.options,
        state.round,
        state.first,
        state.influence[:],
        state.hands[:],
        state.aside,
        state.out[:],
        state.line[:],
        state.step,
        state.seat,
        state.cursor,
        state.ability,
    )
