"""The hard bot: it tries its most promising moves in many deals, and drops the worse half until one is left."""

from collections.abc import Sequence
from math import ceil, log2
from random import Random

from drapeau.bots.habits import choose, judge, normal
from drapeau.bots.playouts import LAYOUTS, Trials
from drapeau.events import Event
from drapeau.masked_state import sketch
from drapeau.moves import Move
from drapeau.state import Step
from drapeau.views import View

EFFORT: dict[Step, int] = {
    "draw": 2000,
    "act": 5500,
    "take": 0,
    "give": 0,
    "jettison": 0,
    "flight": 1500,
    "rally": 1500,
    "combat": 300,
    "loot": 600,
    "guard": 600,
}
"""It is all spent however many moves there are, so the time tells no secret. With none, the guesses alone serve."""
CANDIDATES = 6
TRUST = 0.07
"""The chance of winning that a rule of thumb's unit is taken for: it knows things, like the worth of a look."""


def hard(view: View, events: Sequence[Event], rng: Random) -> Move:
    """Works out where the Treasure cards probably are, and searches. In a duel it keeps to a mixed strategy."""
    effort = EFFORT.get(view.table.step)
    if effort is None:
        return normal(view, events, rng)
    trials = Trials(view, events, rng, LAYOUTS if effort > 1000 else LAYOUTS // 2)
    if not effort:
        return choose(sketch(view), view.legal, trials.reading, rng)
    priors = dict(zip(view.legal, judge(sketch(view), view.legal, trials.reading), strict=True))
    moves = sorted(priors, key=lambda move: -priors[move])[:CANDIDATES]
    rounds = max(1, ceil(log2(len(moves))))
    for _ in range(rounds):
        trials.run(moves, effort / rounds)
        moves = sorted(moves, key=lambda move: -trials.chance(move) - TRUST * priors[move])[: ceil(len(moves) / 2)]
    return moves[0]
