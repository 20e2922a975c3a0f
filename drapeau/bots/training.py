"""Learns the tables of `weights.json` by self-play: `python -m drapeau.bots.training TABLE GAMES FILE`.

The `leanings` come first, since the `prospects` are learnt from games played with them.
"""

import json
import sys
from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from math import exp
from pathlib import Path
from random import Random
from typing import TypeAlias

from drapeau.bots.habits import easy, normal
from drapeau.bots.odds import Odds
from drapeau.bots.prospects import Features, race_features, ship_features
from drapeau.bots.weights import LEANINGS
from drapeau.events import Event, redact
from drapeau.legality import chances, legal_moves
from drapeau.positions import deal, load
from drapeau.rules import apply, to_act, winners
from drapeau.state import State
from drapeau.views import view

_SEATS = (2, 3, 3, 4, 4, 4, 4, 5)
_BEGINNERS = 0.3
"""The share of seats given to `easy`, lest the leanings suit one kind of opponent alone."""
_MOST_TURNS = 150
_WHIM = 0.15
"""How far a pirate's leanings stray, for one game, from those learnt so far."""
_LEANING_RATE = 0.0016
_PROSPECT_RATE = 0.004
_SHRINKAGE = 0.002

_Pirate: TypeAlias = Mapping[str, float] | None
"""The leanings of a `normal` bot, or `None` for an `easy` one."""


class _Whims(dict[str, float]):
    """One pirate's leanings: each is nudged up or down when it is first asked for."""

    def __init__(self, weights: defaultdict[str, float], rng: Random) -> None:
        self._weights, self._rng = weights, rng

    def __missing__(self, cue: str) -> float:
        self[cue] = self._weights[cue] + self._rng.choice((-_WHIM, _WHIM))
        return self[cue]


def learn_leanings(games: int, rng: Random) -> dict[str, float]:
    """An evolution strategy: move towards the whims of each winner, and away from those of the others."""
    weights: defaultdict[str, float] = defaultdict(float)
    for played in range(games):
        pirates = _table(lambda: _Whims(weights, rng), rng)
        *_, end = _turns(pirates, rng)
        if won := winners(end):
            rate = _LEANING_RATE * _fading(played, games)
            steps = [
                (cue, rate * ((seat in won) - 1 / len(pirates)) * (tried - weights[cue]) / _WHIM)
                for seat, whims in enumerate(pirates)
                for cue, tried in (whims or {}).items()
            ]
            for cue, step in steps:
                weights[cue] += step
    return weights


def learn_prospects(games: int, rng: Random) -> dict[str, float]:
    """A softmax regression of the winner on the start of each turn."""
    weights: defaultdict[str, float] = defaultdict(float)
    samples: list[tuple[list[Features], int]] = []
    for _ in range(games):
        positions = []
        for state in _turns(_table(lambda: LEANINGS, rng), rng):
            odds = Odds(state.deck)
            ships = [ship_features(state, seat, odds) for seat in range(len(state.pirates))]
            positions.append([ship | race_features(state, seat, ship) for seat, ship in enumerate(ships)])
        samples += [(position, winner) for position in positions[:-1] for winner in winners(state)]
    lessons = samples * 3
    rng.shuffle(lessons)
    for done, (position, winner) in enumerate(lessons):
        odds_of = [exp(sum([weights[name] * amount for name, amount in ship.items()])) for ship in position]
        rate, total = _PROSPECT_RATE * _fading(done, len(lessons)), sum(odds_of)
        for seat, ship in enumerate(position):
            error = (seat == winner) - odds_of[seat] / total
            for name, amount in ship.items():
                weights[name] += rate * (error * amount - _SHRINKAGE * weights[name] / len(position))
    return weights


def _fading(done: int, total: int) -> float:
    return min(1, 1.5 * (1 - done / total))


def _table(leanings: Callable[[], Mapping[str, float]], rng: Random) -> list[_Pirate]:
    return [None if seat and rng.random() < _BEGINNERS else leanings() for seat in range(rng.choice(_SEATS))]


def _turns(pirates: Sequence[_Pirate], rng: Random) -> Iterator[State]:
    """A game's one state, as each turn begins and at the end."""
    events: list[Event] = []
    known: list[list[Event]] = [[] for _ in pirates]
    state = load(deal(len(pirates), rng, first=rng.randrange(len(pirates))), log=events.append)
    turn = None
    while (actor := to_act(state)) is not None and state.turns < _MOST_TURNS:
        if turn != state.turns:
            turn = state.turns
            yield state
        if not isinstance(actor, int):
            move = rng.choice(chances(state))
        elif len(legal_moves(state)) == 1:
            move = legal_moves(state)[0]
        else:
            known[actor] += [redact(event, actor) for event in events[len(known[actor]) :]]
            seen, leanings = view(state, actor), pirates[actor]
            move = easy(seen, known[actor], rng) if leanings is None else normal(seen, known[actor], rng, leanings)
        apply(state, move, events.append)
    yield state


LESSONS: dict[str, Callable[[int, Random], dict[str, float]]] = {
    "leanings": learn_leanings,
    "prospects": learn_prospects,
}

if __name__ == "__main__":
    table, file = sys.argv[1], Path(sys.argv[3])
    learnt = {name: round(weight, 2) for name, weight in LESSONS[table](int(sys.argv[2]), Random(0)).items()}
    tables = json.loads(file.read_text(encoding="utf-8")) | {table: learnt}
    file.write_text(json.dumps(tables, indent=1, sort_keys=True) + "\n", encoding="utf-8")
