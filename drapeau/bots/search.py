"""The hard bot: it tries its moves in many deals, and drops the worse half until one is left."""

from collections.abc import Mapping, Sequence
from math import ceil, log2, sqrt
from random import Random
from statistics import fmean

from drapeau.bots.duels import stake
from drapeau.bots.habits import LOOSE, bluffs, blurred_best, judge, normal
from drapeau.bots.playouts import LAYOUTS, Trials
from drapeau.events import Event
from drapeau.masked_state import sketch
from drapeau.moves import Move
from drapeau.state import Step
from drapeau.views import View

EFFORT: dict[Step, int] = {
    "draw": 4500,
    "act": 8500,
    "take": 1000,
    "give": 400,
    "jettison": 800,
    "commit": 3000,
    "call": 3000,
    "flight": 2000,
    "rally": 2500,
    "muster": 600,
    "combat": 500,
    "loot": 800,
    "guard": 800,
}
"""It is all spent however many moves there are, so the time tells no secret. Any other step is left to `normal`."""
CANDIDATES = 16
_TRUST: Mapping[Step, float] = {"commit": 1.0, "call": 0.2, "flight": 0.5, "muster": 0.2, "combat": 0.2}
_USUAL_TRUST = 2.0
"""What a rule of thumb's unit is taken for, in errors of the trials: the less they tell, the more it counts."""
_BLIND = 0.003
_FOREIGN = 0.035
"""The judge's own error: on a deck that it learnt, where it misses only the worth of a look, and on any other."""


def hard(view: View, events: Sequence[Event], rng: Random) -> Move:
    """Works out where the cards probably are, and searches, unless it bluffs."""
    state, step = sketch(view), view.table.step
    effort = EFFORT.get(step)
    if effort is None:
        return normal(view, events, rng)
    trials = Trials(view, events, rng, LAYOUTS if effort > 1000 else LAYOUTS // 2)
    scores, reading = judge(state, view.legal, trials.reading), trials.reading
    if bluffs(state, rng):
        return view.legal[blurred_best(state, scores, reading, LOOSE * stake(state, reading), rng)]
    priors, blind = dict(zip(view.legal, scores, strict=True)), _BLIND if reading.profile.learnt else _FOREIGN
    chances: dict[Move, list[float]] = {move: [] for move in sorted(priors, key=lambda m: -priors[m])[:CANDIDATES]}
    rounds = max(1, ceil(log2(len(chances))))
    for _ in range(rounds):
        trials.run(chances, effort / rounds)
        trust = _TRUST.get(step, _USUAL_TRUST) * (_error(list(chances.values())) + blind)
        merits = {move: fmean(each) + trust * priors[move] for move, each in chances.items()}
        chances = {move: chances[move] for move in sorted(merits, key=lambda m: -merits[m])[: ceil(len(merits) / 2)]}
    return next(iter(chances))


def _error(chances: Sequence[Sequence[float]]) -> float:
    """The standard error of a move's mean, leaving out the luck that all the moves of a deal shared."""
    usual = list(map(fmean, zip(*chances, strict=True)))
    gaps = [[chance - shared for chance, shared in zip(each, usual, strict=True)] for each in chances]
    spread = fmean([fmean([gap * gap for gap in each]) - fmean(each) ** 2 for each in gaps])
    return sqrt(max(0.0, spread) / len(usual))
