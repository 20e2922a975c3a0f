"""The `easy` bot: a beginner who takes what is on offer now.

It plays each move to the end of the card's own step and counts what it sees there. So it does not hurt its own family
on purpose, but it shows its characters early, cashes its intrigues too soon, and hardly looks where it places a card.
"""

from collections.abc import Sequence
from random import Random

from oriflamme.cards import ROUNDS
from oriflamme.events import Event, ignore
from oriflamme.moves import Move, Place
from oriflamme.sampling import sample_state
from oriflamme.state import State, copy
from oriflamme.steps import play_step
from oriflamme.views import View

_NOISE = 0.8
_RIVALS = 0.3
"""What a rival's point counts for, against one of its own."""
_POINT = 0.7
"""What a point on a card counts for, against one in front of the player."""
_MOST_TRIED = 6
_FURTHEST = 2
"""How many of its card's further choices it looks at."""


def choose(view: View, events: Sequence[Event], rng: Random) -> Move:
    """The move that looks best at a glance."""
    if view.table.step == "place":
        return max(view.legal, key=lambda move: rng.random() - _covering(view, move))
    state = sample_state(view, events, rng)
    moves = rng.sample(view.legal, min(len(view.legal), 3 * _MOST_TRIED))
    return max(moves, key=lambda move: _outcome(state, move, _FURTHEST) + _NOISE * rng.random())


def _covering(view: View, move: Move) -> float:
    if not isinstance(move, Place) or not isinstance(move.where, int):
        return 0
    return 1 if view.line[move.where - 1][-1].up else 0.15


def _outcome(state: State, move: Move, depth: int) -> float:
    after = copy(state)
    if play_step(after, move, ignore) and depth:
        return max(_outcome(after, then, depth - 1) for then in after.choices[-_MOST_TRIED:])
    return sum(worth if seat == state.seat else -_RIVALS * worth for seat, worth in enumerate(_worths(after)))


def _worths(state: State) -> list[float]:
    """Each family's Influence, with something for its cards that are still to step and for the points on them."""
    worths: list[float] = list(state.influence)
    later = ROUNDS - state.round
    for index, (*_, piece) in enumerate(state.line):
        if later or index >= state.cursor:
            worths[piece.seat] += (1.3 if piece.up else 1) + _POINT * piece.points
    for kept in state.reserve:
        worths[kept.seat] += kept.points * (1 + later / 2)
    if state.plot:
        worths[state.seat] += state.plot.points
    return worths
