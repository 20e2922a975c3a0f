"""Chances of winning, estimated by playing on to the end of the next round and forecasting the rest.

Effort is counted in simulated moves.
"""

from collections.abc import Sequence
from random import Random

from oriflamme.bots.beliefs import Beliefs
from oriflamme.bots.forecast import forecast, win_shares
from oriflamme.bots.playout import World
from oriflamme.bots.weights import Model, learnt
from oriflamme.events import ignore
from oriflamme.moves import Move
from oriflamme.rules import apply, winners
from oriflamme.state import State, copy

_ROUNDS_AHEAD = 1
_OVERHEAD = 8
"""What dealing a world or judging a playout costs, in moves."""


def seat_chances(state: State, rng: Random, effort: int) -> list[float]:
    """Each seat's chance of winning, with all the cards known to the judge but not to the players."""
    model = learnt()
    results: list[list[float]] = []
    while not results or (effort > 0 and state.step != "over"):
        end = copy(state)
        effort -= World([False] * len(state.hands), model, rng).play(end, state.round + _ROUNDS_AHEAD) + _OVERHEAD
        results.append(chances(end, model))
    return [sum(shares) / len(results) for shares in zip(*results, strict=True)]


def try_in_a_new_world(moves: Sequence[Move], beliefs: Beliefs, model: Model, rng: Random) -> tuple[list[State], int]:
    """Where each move leads in one deal, and the effort spent."""
    start, careless = beliefs.deal(rng)
    world = World(careless, model, rng)
    ends, spent = [], _OVERHEAD
    for move in moves:
        # The app cancels a search, and lets the screen run, from inside the generator.
        rng.random()
        state = copy(start)
        apply(state, move, ignore)
        spent += world.play(state, start.round + _ROUNDS_AHEAD) + _OVERHEAD
        ends.append(state)
    return ends, spent


def chances(state: State, model: Model) -> list[float]:
    """Each seat's chance of winning at a glance: exact at the end, and else from the forecast."""
    if won := winners(state):
        return [(seat in won) / len(won) for seat in range(len(state.hands))]
    return win_shares(state, forecast(state, model))
