"""Goes on learning `weights.json` by self-play: `python -m drapeau.bots.training DECK GAMES FILE`.

`DECK` is `basic` or `high-seas`, and decides which style's tables change. The prospects learn from temporal
differences, and serve as the critic from which the leanings learn by natural policy gradient.
"""

import json
import sys
from collections import defaultdict
from collections.abc import Mapping, Sequence
from math import inf
from pathlib import Path
from random import Random
from typing import Any, Final

from msgspec import Struct

from drapeau.bots.experience import cues_of, leaning
from drapeau.bots.habits import blurred_best, normal_reading, scores
from drapeau.bots.profile import profile_of
from drapeau.bots.prospects import Features, features_of, score, softmax
from drapeau.decks import builtin_tables, from_tables
from drapeau.events import Event, redact
from drapeau.legality import chances, legal_moves
from drapeau.moves import Move
from drapeau.positions import deal, load
from drapeau.rules import apply, to_act, winners
from drapeau.state import State
from drapeau.views import view

_SEATS = (3, 4, 4, 4, 4, 5)
_MOST_TURNS = 120
_BATCH = 200
_BLUR = 0.12
"""More than a bot's at play, so that near misses are tried too."""
_LAMBDA = 0.75
_PROSPECT_RATE = 0.012
_SHRINKAGE = 0.0005
_LEANING_RATE = 4.0
_DOUBT = 60.0
"""Added to the evidence on each cue, so that a rare one moves little."""
_BOUNDS: Final[Mapping[str, tuple[float, float]]] = {
    "two": (0.25, inf),
    "three": (0.7, inf),
    "four": (1.5, inf),
    "two, ashore": (0, 0.18),
    "three, ashore": (0, 0.4),
    "two, ready": (-0.2, inf),
    **{f"{level}, {means}": (0, inf) for level in ("two", "three") for means in ("duel", "force", "swap", "spare")},
}
"""A part aboard must count for more than one ashore. Left free, the fit rates them alike, and a search then puts off
taking the part for ever."""

Weights = dict[str, float]


class _Turn(Struct):
    ships: list[Features]
    surprises: list[tuple[int, Features]] = []
    """For each choice of the turn: the seat, and how far the cues of its move were from those to expect."""


def learn(tables: Mapping[str, Any], games: int, leanings: Weights, prospects: Weights, rng: Random) -> None:
    """Improve both tables in place, on a deck given as its tables."""
    gradient: defaultdict[str, float] = defaultdict(float)
    evidence: defaultdict[str, float] = defaultdict(float)
    for played in range(1, games + 1):
        fading = min(1.0, 0.15 + 1.3 * (1 - played / games))
        turns, end = _play({"deck": tables}, leanings, rng)
        target = [float(seat in winners(end)) for seat in range(len(end.pirates))]
        for turn in reversed(turns if winners(end) else []):
            now = softmax([score(ship, prospects) for ship in turn.ships])
            for seat, surprise in turn.surprises:
                for cue, amount in surprise.items():
                    gradient[cue] += amount * (target[seat] - now[seat])
                    evidence[cue] += amount * amount
            for ship, goal, chance in zip(turn.ships, target, now, strict=True):
                for name, amount in ship.items():
                    weight = prospects.get(name, 0.0)
                    prospects[name] = weight + _PROSPECT_RATE * fading * (
                        (goal - chance) * amount - _SHRINKAGE * weight
                    )
            target = [_LAMBDA * goal + (1 - _LAMBDA) * chance for goal, chance in zip(target, now, strict=True)]
        bound(prospects)
        if played % _BATCH == 0 or played == games:
            for cue in gradient:
                step = _LEANING_RATE * fading * gradient[cue] / (evidence[cue] + _DOUBT)
                leanings[cue] = leanings.get(cue, 0.0) + step
            gradient.clear()
            evidence.clear()


def bound(prospects: Weights) -> None:
    """Bring the weights that have bounds back within them."""
    for name, (low, high) in _BOUNDS.items():
        prospects[name] = max(low, min(high, prospects.get(name, 0.0)))


def _play(setup: Mapping[str, Any], leanings: Weights, rng: Random) -> tuple[list[_Turn], State]:
    seats = rng.choice(_SEATS)
    events: list[Event] = []
    known: list[list[Event]] = [[] for _ in range(seats)]
    state = load(deal(seats, rng, setup=setup), setup=setup, log=events.append)
    turns: list[_Turn] = []
    while (actor := to_act(state)) is not None and state.turns < _MOST_TURNS:
        if len(turns) < state.turns:
            turns.append(_Turn([features_of(state, seat, profile_of(state.deck)) for seat in range(seats)]))
        moves = chances(state) or legal_moves(state)
        if actor == "chance" or len(moves) == 1:
            move = rng.choice(moves)
        else:
            known[actor] += [redact(event, actor) for event in events[len(known[actor]) :]]
            move, surprise = _explore(state, moves, known[actor], leanings, rng)
            turns[-1].surprises.append((actor, surprise))
        apply(state, move, events.append)
    return turns, state


def _explore(
    state: State, moves: Sequence[Move], events: Sequence[Event], leanings: Weights, rng: Random
) -> tuple[Move, Features]:
    reading = normal_reading(view(state, state.seat), events)
    cues = cues_of(state, moves, reading)
    judged = [base + leaning(each, leanings) for base, each in zip(scores(state, moves, reading), cues, strict=True)]
    chosen = blurred_best(state, judged, reading, _BLUR, rng)
    surprise: Features = {}
    for index, chance in enumerate(softmax([each / _BLUR for each in judged])):
        for cue, amount in cues[index] if state.step != "commit" else ():
            surprise[cue] = surprise.get(cue, 0.0) + amount * ((index == chosen) - chance)
    return moves[chosen], surprise


if __name__ == "__main__":
    deck, file = builtin_tables(sys.argv[1]), Path(sys.argv[3])
    learnt, style = json.loads(file.read_text(encoding="utf-8")), profile_of(from_tables(deck)).style
    learn(deck, int(sys.argv[2]), learnt["leanings"][style], learnt["prospects"][style], Random(sys.argv[2]))
    for table in learnt.values():
        table[style] = {name: round(weight, 2) for name, weight in table[style].items() if round(weight, 2)}
    file.write_text(json.dumps(learnt, indent=1, sort_keys=True) + "\n", encoding="utf-8")
