"""The `hard` bot: successive halving of its likeliest moves, tried in determinizations of what it knows.

It never stops early, so the effort that it spends depends only on how many moves it has, which everyone knows.
"""

from collections.abc import Callable, Sequence
from math import ceil
from random import Random

from oriflamme.bots.features import describe
from oriflamme.bots.normal import gumbel
from oriflamme.bots.playouts import Beliefs, forecast, lead, try_in_a_new_world, win_shares
from oriflamme.bots.weights import Model, learnt
from oriflamme.events import Event
from oriflamme.moves import Move
from oriflamme.rules import winners
from oriflamme.state import State
from oriflamme.views import View

EFFORT = 5_000
"""The simulated moves for each halving. Counting moves, not seconds, makes a seed give one move everywhere."""

_MOST_CANDIDATES = 8
_MOST_SHIFTS = 16
_INSTINCT = 5.0
"""What the policy's liking for a move counts for, against the sum of that move's results."""
_WHIM = 0.04
"""Moves that differ by about this much Influence are mixed."""
_DISGUISE = 0.2
"""The same for a card that goes face down, which a habit would give away."""


def choose(
    view: View,
    events: Sequence[Event],
    rng: Random,
    effort: int = EFFORT,
    should_stop: Callable[[], bool] = lambda: False,
) -> Move:
    """The move with the best chance of winning. `should_stop` is asked often, and ends the search."""
    if len(view.legal) == 1:
        return view.legal[0]
    model, step = learnt(), view.table.step
    beliefs = Beliefs(view, events, model)
    situations = describe(beliefs.deal(rng)[0], view.legal)
    merit = {move: _INSTINCT * model.score[each] for move, each in zip(view.legal, situations, strict=True)}
    whim = {move: (_DISGUISE if step == "place" else _WHIM) * gumbel(rng) for move in view.legal}
    worlds = 0

    def best(moves: Sequence[Move], count: int) -> list[Move]:
        return sorted(moves, key=lambda move: merit[move] + whim[move] * (worlds + 50), reverse=True)[:count]

    moves = best(view.legal, _MOST_SHIFTS if step == "shift" else _MOST_CANDIDATES)
    allowance = 0
    while len(moves) > 1:
        allowance += effort
        while allowance > 0 and not should_stop():
            ends, spent = try_in_a_new_world(moves, beliefs, model, rng)
            for move, end in zip(moves, ends, strict=True):
                merit[move] += _utility(end, view.seat, model)
            allowance -= spent
            worlds += 1
        moves = best(moves, ceil(len(moves) / 2))
    return moves[0]


def _utility(state: State, seat: int, model: Model) -> float:
    """Mostly the chance of winning, scaled to about one for each Influence. The lead decides when that is settled."""
    scores = forecast(state, model)
    chance = win_shares(state, scores)[seat]
    if won := winners(state):
        chance = (chance + (seat in won) / len(won)) / 2
    return 12 * chance + 0.2 * lead(scores, seat)
