"""Grades one decision on what its player could know, by trying the moves in deals that fit that player's view."""

from collections import Counter
from collections.abc import Mapping, Sequence
from math import ceil, log2, sqrt
from random import Random
from statistics import fmean, stdev
from typing import Any, Final, Literal, TypeAlias

from msgspec import Struct

from tui.analysis.judge import Judge

Grade: TypeAlias = Literal["sound", "inaccuracy", "mistake", "blunder"]

_GRADES: Final[tuple[tuple[float, Grade], ...]] = ((0.2, "blunder"), (0.1, "mistake"), (0.05, "inaccuracy"))
"""From what loss."""
_ERRORS: Final = 2
"""A difference of fewer standard errors is noise."""
_SEARCH: Final = 360
"""The trials shared among the moves, to find the best."""
_BATCH: Final = 40
_BATCHES: Final = 6
_PRECISE: Final = 0.012
_NOTABLE: Final = 0.25
"""The least weighted difference in a figure that is worth telling."""


class Difference(Struct, frozen=True):
    """One of the judge's figures, on average after the better move and after the worse."""

    figure: str
    better: float
    worse: float


class Comparison(Struct, frozen=True):
    """Two moves, tried in the same deals."""

    better: str
    worse: str
    chances: tuple[float, float] = (0, 0)
    error: float = 0
    """The standard error of the difference between the chances."""
    differences: tuple[Difference, ...] = ()
    """What favours the better move, most telling first."""

    @property
    def loss(self) -> float:
        """The chance of winning that the worse move gives up."""
        return max(self.chances[0] - self.chances[1], 0)

    @property
    def is_clear(self) -> bool:
        return self.loss > _ERRORS * self.error

    @property
    def grade(self) -> Grade:
        """Of the worse move."""
        return next((grade for least, grade in _GRADES if self.loss >= least and self.is_clear), "sound")


class Decision:
    """It holds a seat's view and events, and so cannot judge with hindsight."""

    def __init__(self, judge: Judge, view: Any, events: Sequence[Any], moves: Sequence[Any], rng: Random) -> None:
        self._judge, self._view, self._events, self._rng = judge, view, events, rng
        self._moves = {str(move): move for move in moves}

    def graded(self, played: str, effort: float = 1) -> Comparison:
        """The move played against the best found. The two meet afresh, since a winner of many trials was lucky too."""
        best = self.ranked(effort)[0]
        found = self.compare(best, played, effort) if best != played else None
        return found if found and found.loss else Comparison(played, played)

    def advice(self) -> Comparison:
        """The best move against the next best."""
        best, *others = self.ranked()
        if not others:
            return Comparison(best, best)
        found = self.compare(best, others[0])
        return found if found.loss else Comparison(best, others[0])

    def ranked(self, effort: float = 1) -> list[str]:
        """The moves from the best, found by dropping the worse half again and again."""
        trial, left = self._judge.trials(self._view, self._events, self._rng), list(self._moves)
        rounds, sums, dropped = max(ceil(log2(len(left))), 1), dict.fromkeys(left, 0.0), list[str]()
        while len(left) > 1:
            for _ in range(ceil(_SEARCH * effort / rounds / len(left))):
                for name, figures in zip(left, trial([self._moves[name] for name in left]), strict=True):
                    sums[name] += figures["chance"]
            left.sort(key=lambda name: -sums[name])
            half = ceil(len(left) / 2)
            left, dropped = left[:half], left[half:] + dropped
        return left + dropped

    def compare(self, better: str, worse: str, effort: float = 1) -> Comparison:
        """Stops as soon as the difference is surely small, or known well enough."""
        gaps: list[float] = []
        sums = Counter[str](), Counter[str]()
        for _ in range(ceil(_BATCHES * effort)):
            trial = self._judge.trials(self._view, self._events, self._rng)
            for _ in range(_BATCH):
                pair = trial([self._moves[better], self._moves[worse]])
                gaps.append(pair[0]["chance"] - pair[1]["chance"])
                for total, figures in zip(sums, pair, strict=True):
                    total.update(figures)
            error = stdev(gaps) / sqrt(len(gaps))
            if error < _PRECISE / sqrt(effort) or fmean(gaps) + _ERRORS * error < _GRADES[-1][0] / effort:
                break
        first, second = ({name: total[name] / len(gaps) for name in sums[0] | sums[1]} for total in sums)
        chances = first.pop("chance", 0), second.pop("chance", 0)
        return Comparison(better, worse, chances, error, _differences(first, second, self._judge.WEIGHTS))


def _differences(
    better: Mapping[str, float], worse: Mapping[str, float], weights: Mapping[str, float]
) -> tuple[Difference, ...]:
    merit = {name: (better[name] - worse[name]) * weights[name.partition(":")[0]] for name in better}
    telling = sorted((name for name in merit if merit[name] >= _NOTABLE), key=lambda name: -merit[name])
    return tuple(Difference(name, better[name], worse[name]) for name in telling)
