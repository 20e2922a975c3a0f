"""The `normal` bot: it places and reveals by the learnt policy, loosely, and looks one step ahead to aim."""

from collections.abc import Sequence
from heapq import nlargest
from math import log
from random import Random

from oriflamme.bots.features import describe
from oriflamme.bots.playouts import forecast, lead
from oriflamme.bots.weights import Model, learnt
from oriflamme.events import Event, ignore
from oriflamme.moves import Move
from oriflamme.sampling import sample_state
from oriflamme.state import State, copy
from oriflamme.steps import play_step
from oriflamme.views import View

_LOOSENESS = {"place": 2.5, "decide": 0.8}
"""How much less the policy must like a move for it to be e times rarer. A face-down card may thus be anything."""
_MOST_CANDIDATES = 5
_WORLDS = 3
_INSTINCT = 0.25
"""What the policy's liking for a move counts for, in Influence."""


def choose(view: View, events: Sequence[Event], rng: Random) -> Move:
    """A move that the policy likes; for an ability's choice, the one of those that turns out best."""
    if len(view.legal) == 1:
        return view.legal[0]
    model, state = learnt(), sample_state(view, events, rng)
    liking = dict(zip(view.legal, map(model.score.__getitem__, describe(state, view.legal)), strict=True))
    if looseness := _LOOSENESS.get(state.step):
        return max(liking, key=lambda move: liking[move] + looseness * gumbel(rng))
    worlds = [state, *(sample_state(view, events, rng) for _ in range(_WORLDS - 1))]

    def worth(move: Move) -> float:
        return sum(_lead_after(world, move, model) for world in worlds) / _WORLDS + _INSTINCT * liking[move]

    return max(nlargest(_MOST_CANDIDATES, liking, key=liking.__getitem__), key=worth)


def gumbel(rng: Random) -> float:
    """Noise that makes the best of several noisy scores a draw in proportion to their exponentials."""
    return -log(-log(rng.uniform(1e-9, 1 - 1e-9)))


def _lead_after(state: State, move: Move, model: Model) -> float:
    """The family's forecast lead once the card's step is over, any further choice being the policy's favourite."""
    after = copy(state)
    for _ in range(12):  # A Plot in a start position may hold any number of points.
        if not play_step(after, move, ignore):
            break
        likings = [model.score[situation] for situation in describe(after, after.choices)]
        move = after.choices[likings.index(max(likings))]
    return lead(forecast(after, model), state.seat)
