"""Games to learn from."""

from collections.abc import Callable, Mapping, Sequence
from random import Random
from typing import Any, Final

from drapeau.events import Event, redact
from drapeau.legality import chances, legal_moves
from drapeau.moves import Move
from drapeau.positions import deal, load
from drapeau.rules import apply, to_act, winners
from drapeau.state import State, copy

_SEATS: Final = (2, 3, 3, *[4] * 10, 5, 5, 6)
_MOST_TURNS: Final = 25
"""For each pirate."""


def play(
    tables: Mapping[str, Any],
    decide: Callable[[State, Sequence[Move], Sequence[Event]], Move],
    rng: Random,
    lean: bool = False,
) -> tuple[list[State], list[float]]:
    """The state at the start of each turn, and 1 or 0 by seat for the win. A game that drags on gives no state.

    `decide` gets the legal moves, and the events of the seat to act. A `lean` game starts with hands of any size up to
    the usual one.
    """
    seats, setup = rng.choice(_SEATS), {"deck": tables}
    events: list[Event] = []
    known: list[list[Event]] = [[] for _ in range(seats)]
    position = deal(seats, rng, setup=setup)
    for ship in position["ships"] if lean else ():
        ship["hand"] = rng.sample(ship["hand"], rng.randint(0, len(ship["hand"])))
    state = load(position, setup=setup, log=events.append)
    starts: list[State] = []
    while (actor := to_act(state)) is not None:
        if state.turns >= _MOST_TURNS * seats:
            return [], []
        if not starts or starts[-1].turns < state.turns:
            starts.append(copy(state))
        moves = chances(state) or legal_moves(state)
        if actor == "chance" or len(moves) == 1:
            move = rng.choice(moves)
        else:
            known[actor] += [redact(event, actor) for event in events[len(known[actor]) :]]
            move = decide(state, moves, known[actor])
        apply(state, move, events.append)
    return starts, [float(seat in winners(state)) for seat in range(seats)]


def blend(later: Sequence[float], judged: Sequence[float], trust: float) -> list[float]:
    """What a turn should have been judged at: partly what came later, with that `trust`, and partly as it was."""
    return [trust * goal + (1 - trust) * chance for goal, chance in zip(later, judged, strict=True)]
