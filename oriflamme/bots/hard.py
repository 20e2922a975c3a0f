"""The `hard` bot: it tries its likeliest moves in deals that fit what it knows, halving them until one is left."""

from collections.abc import Sequence
from math import ceil, exp, log, log2, sqrt
from random import Random
from statistics import fmean

from oriflamme.bots.beliefs import Beliefs
from oriflamme.bots.outlook import forecast, lead
from oriflamme.bots.playout import World
from oriflamme.bots.situations import describe
from oriflamme.bots.weights import Model, learnt
from oriflamme.cards import ROUNDS
from oriflamme.events import Event, ignore
from oriflamme.moves import Move, Place
from oriflamme.rules import apply, winners
from oriflamme.state import State, copy
from oriflamme.views import View

EFFORT = 30_000
"""The most simulated moves for one decision. Counting moves, not seconds, makes a seed give one move everywhere."""

_OVERHEAD = 6
"""What dealing a world or judging a playout costs, in moves."""
_MOST_CANDIDATES = 16
_MOST_SHIFTS = 48
_ROUNDS_AHEAD = 1
_INSTINCT = 5.0
"""What the policy's liking for a move counts for, against the sum of that move's results."""
_WHIM = 0.04
"""Moves that differ by about this much Influence are mixed."""
_DISGUISE = 0.2
"""The same for placements, where a habit would give a face-down card away."""
_CHECK_EVERY = 24
_CLEAR = 3.5
"""So many standard errors behind the best, a move is dropped at once."""


class _Candidate:
    def __init__(self, move: Move, liking: float, rng: Random) -> None:
        self.move = move
        self.results: list[float] = []
        self._liking = liking
        self._whim = -(_DISGUISE if isinstance(move, Place) else _WHIM) * log(-log(rng.uniform(1e-9, 1 - 1e-9)))

    def merit(self) -> float:
        """Comparable among candidates that have met the same worlds."""
        return sum(self.results) + _INSTINCT * self._liking + self._whim * (len(self.results) + 50)

    def is_outclassed_by(self, best: "_Candidate") -> bool:
        gaps = [theirs - ours for theirs, ours in zip(best.results, self.results, strict=True)]
        mean = fmean(gaps)
        # One large gap is assumed, lest a few worlds that happen to agree look like certainty.
        spread = sqrt(sum([(gap - mean) ** 2 for gap in gaps]) + 16)
        return best.merit() - self.merit() > _CLEAR * spread


def choose(view: View, events: Sequence[Event], rng: Random, effort: int = EFFORT) -> Move:
    """The move with the best prospects of winning."""
    if len(view.legal) == 1:
        return view.legal[0]
    model = learnt()
    beliefs = Beliefs(view, events, model)
    candidates = _candidates(beliefs.deal(rng)[0], view.legal, model, rng)
    while len(candidates) > 1:
        keep = ceil(len(candidates) / 2)
        allowance = effort // ceil(log2(len(candidates)))
        spent = 0
        while spent < allowance and len(candidates) > keep:
            spent += _try_in_a_new_world(candidates, beliefs, model, rng)
            if len(candidates[0].results) % _CHECK_EVERY == 0:
                best = max(candidates, key=_Candidate.merit)
                candidates = [candidate for candidate in candidates if not candidate.is_outclassed_by(best)]
        effort -= spent
        candidates = sorted(candidates, key=_Candidate.merit, reverse=True)[:keep]
    return candidates[0].move


def _candidates(state: State, moves: Sequence[Move], model: Model, rng: Random) -> list[_Candidate]:
    likings = [model.score[situation] for situation in describe(state, moves)]
    candidates = [_Candidate(move, liking, rng) for move, liking in zip(moves, likings, strict=True)]
    candidates.sort(key=_Candidate.merit, reverse=True)
    return candidates[: _MOST_SHIFTS if state.step == "shift" else _MOST_CANDIDATES]


def _try_in_a_new_world(candidates: list[_Candidate], beliefs: Beliefs, model: Model, rng: Random) -> int:
    """Add one result to each candidate. Returns the effort spent."""
    start, careless = beliefs.deal(rng)
    world = World(careless, model, rng)
    spent = _OVERHEAD
    for candidate in candidates:
        # The app cancels a search, and lets the screen run, from inside the generator.
        rng.random()
        state = copy(start)
        apply(state, candidate.move, ignore)
        spent += world.play(state, start.round + _ROUNDS_AHEAD) + _OVERHEAD
        candidate.results.append(_utility(state, start.seat, model))
    return spent


def _utility(state: State, seat: int, model: Model) -> float:
    """Mostly the chance of winning, scaled to about one for each Influence. The lead decides when that is settled."""
    scores = forecast(state, model)
    best = max(scores)
    blur = 1.5 if state.step == "over" else 1.9 * sqrt(ROUNDS + 1 - state.round)
    odds = [exp((score - best) / blur) for score in scores]
    chance = odds[seat] / sum(odds)
    if won := winners(state):
        chance = (chance + (seat in won) / len(won)) / 2
    return 12 * chance + 0.2 * lead(scores, seat)
