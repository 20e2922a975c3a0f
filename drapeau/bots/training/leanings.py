"""The leanings learn by natural policy gradient, with the prospects as their critic."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from random import Random
from typing import Any, Final

from drapeau.bots.policy import blurred_best, cues_of, leaning, normal_reading, scores
from drapeau.bots.profile import profile_of
from drapeau.bots.training.games import blend, play
from drapeau.bots.value_net import Prospects, softmax
from drapeau.decks import from_tables
from drapeau.events import Event
from drapeau.moves import Move
from drapeau.state import State
from drapeau.views import view

_BATCH: Final = 200
_BLUR: Final = 0.12
"""More than a bot's at play, so that near misses are tried too."""
_LAMBDA: Final = 0.75
_RATE: Final = 4.0
_DOUBT: Final = 60.0
"""Added to the evidence on each cue, so that a rare one moves little."""


def learn(tables: Mapping[str, Any], games: int, leanings: dict[str, float], rng: Random) -> None:
    """Improve the leanings in place, on a deck given as its tables."""
    gradient: defaultdict[str, float] = defaultdict(float)
    evidence: defaultdict[str, float] = defaultdict(float)
    for played in range(1, games + 1):
        explorer, critic = _Explorer(leanings, rng), Prospects(profile_of(from_tables(tables)))
        starts, target = play(tables, explorer.decide, rng)
        for start in reversed(starts):
            now = critic.chances(start)
            for seat, surprise in explorer.surprises[start.turns]:
                for cue, amount in surprise.items():
                    gradient[cue] += amount * (target[seat] - now[seat])
                    evidence[cue] += amount * amount
            target = blend(target, now, _LAMBDA)
        if played % _BATCH == 0 or played == games:
            rate = _RATE * min(1.0, 0.15 + 1.3 * (1 - played / games))
            for cue in gradient:
                leanings[cue] = leanings.get(cue, 0.0) + rate * gradient[cue] / (evidence[cue] + _DOUBT)
            gradient.clear()
            evidence.clear()


class _Explorer:
    """Plays every seat of one game, loosely."""

    def __init__(self, leanings: Mapping[str, float], rng: Random) -> None:
        self._leanings, self._rng = leanings, rng
        self.surprises: defaultdict[int, list[tuple[int, dict[str, float]]]] = defaultdict(list)
        """By turn, for each choice: the seat, and how far the cues of its move were from those to expect."""

    def decide(self, state: State, moves: Sequence[Move], events: Sequence[Event]) -> Move:
        reading = normal_reading(view(state, state.seat), events)
        cues, bases = cues_of(state, moves, reading), scores(state, moves, reading)
        judged = [base + leaning(each, self._leanings) for base, each in zip(bases, cues, strict=True)]
        chosen = blurred_best(state, judged, reading, _BLUR, self._rng)
        surprise: dict[str, float] = {}
        for index, chance in enumerate(softmax([each / _BLUR for each in judged])):
            for cue, amount in cues[index] if state.step != "commit" else ():
                surprise[cue] = surprise.get(cue, 0.0) + amount * ((index == chosen) - chance)
        self.surprises[state.turns].append((state.seat, surprise))
        return moves[chosen]
