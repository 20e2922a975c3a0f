"""Grades one decision on what its player could know, by Monte Carlo playouts in determinizations of their view."""

from collections.abc import Callable, Sequence
from functools import partial
from math import ceil, log2, sqrt
from random import Random
from statistics import fmean
from typing import Any, Final, Literal, TypeAlias

from msgspec import Struct

from tui.analysis.consequences import Consequences, Side, estimate, explain
from tui.analysis.judge import Judge, Playout

Grade: TypeAlias = Literal["sound", "inaccuracy", "mistake", "blunder"]
Measure: TypeAlias = Literal["chance", "place", "score"]

EFFORT = 1.0
"""Scales every number of playouts in a review or a hint."""
INACCURACY: Final = 0.05
_GRADES: Final[tuple[tuple[float, Grade], ...]] = ((0.2, "blunder"), (0.1, "mistake"), (INACCURACY, "inaccuracy"))
"""From what loss."""
_MEASURES: Final[tuple[tuple[Measure, float], ...]] = (("chance", 0.005), ("place", 0.05), ("score", 0.1))
"""In the order in which they separate two moves, each with the least gap that counts."""
_BLEND: Final = (1, 0.01, 0.001)
"""The same order as one sum, for the search."""
_ERRORS: Final = 2
"""A difference of fewer standard errors is noise."""
_SEARCH = 320
"""The playouts shared among the moves, to find the best."""
_SETTLED: Final = 0.03
"""So near a sure loss or win, a move that only finishes lower is worth a remark."""
_GLIMPSE: Final = 0.02
"""With less effort than this, as in a very long game, a move is only searched if it looks bad at once."""
_BATCH, _BATCHES = 30, 8
_PRECISE: Final = 0.012
_EXPLAINED: Final = 60
"""The deals whose facts are gathered."""
_ALTERNATIVES: Final = 3


class Comparison(Struct, frozen=True):
    """Two moves, tried in the same deals."""

    better: str
    worse: str
    chances: tuple[float, float] = (0.0, 0.0)
    error: float = 0.0
    """The standard error of the difference between the chances."""
    measure: Measure | None = None
    """What clearly separates them, if anything does."""
    consequences: tuple[Consequences, Consequences] | None = None
    """Of the better move, and of the worse."""

    @property
    def loss(self) -> float:
        """The chance of winning that the worse move gives up."""
        return max(self.chances[0] - self.chances[1], 0.0)

    @property
    def is_explained(self) -> bool:
        return any(each.differs for side in self.consequences or () for each in side)

    @property
    def grade(self) -> Grade:
        """Of the worse move."""
        return next((grade for least, grade in _GRADES if self.loss >= least and self.measure == "chance"), "sound")


class _Paired:
    """The playouts of two moves, deal by deal."""

    def __init__(self, moves: tuple[str, str], pairs: Sequence[Sequence[Playout]]) -> None:
        self.moves, self.pairs = moves, pairs
        self.gaps = [estimate([one[0][at] - other[0][at] for one, other in pairs]) for at in range(len(_MEASURES))]

    def verdict(self) -> tuple[Measure | None, bool]:
        """The first measure that separates the moves, and whether the first move is ahead."""
        chance = self.gaps[0][0]
        for (measure, least), (gap, error) in zip(_MEASURES, self.gaps, strict=True):
            is_outweighed = gap * chance < 0 and abs(chance) > max(self.gaps[0][1], _MEASURES[0][1])
            if abs(gap) > max(_ERRORS * error, least) and not is_outweighed:
                return measure, gap > 0
        return None, _blend([gap for gap, _ in self.gaps]) > 0

    def ordered(self) -> "_Paired":
        """With the better move first; of two equals, the one that was second."""
        return self if self.verdict()[1] else _Paired(self.moves[::-1], [pair[::-1] for pair in self.pairs])


class Decision:
    """It holds a seat's view and events, and so cannot judge with hindsight."""

    def __init__(self, judge: Judge, view: Any, events: Sequence[Any], moves: Sequence[Any], rng: Random) -> None:
        self._judge, self._view, self._events, self._rng = judge, view, events, rng
        self._moves = {str(move): move for move in moves}

    def graded(self, played: str, effort: float = 1) -> Comparison:
        """The move played against the best found. The two meet afresh, since a winner of many trials was lucky too."""
        others = [move for move in self._moves if move != played]
        if effort < _GLIMPSE and not self._looks_bad(played, others):
            return Comparison(played, played)
        paired = self._pair(self._halve(others, effort)[0], played, effort)
        measure, is_better = paired.verdict()
        if not is_better:
            return Comparison(played, played)
        found = self._comparison(paired, explained=False)
        is_settled = not _SETTLED < min(found.chances) < 1 - _SETTLED
        is_told = found.grade != "sound" or (is_settled and measure in ("place", "score"))
        return self._comparison(paired) if is_told else found

    def advice(self) -> Comparison:
        """The best move, against the next best of those that lead to something else."""
        best, *others = self.ranked()
        found = Comparison(best, best)
        for other in others[:_ALTERNATIVES]:
            found = self.compare(best, other, 0.75)
            best = found.better
            if found.measure or found.is_explained:
                break
        return found

    def ranked(self, effort: float = 1) -> list[str]:
        """The moves from the best."""
        moves = list(self._moves)
        return self._halve(moves, effort) if len(moves) > 2 else moves

    def compare(self, one: str, other: str, effort: float = 1) -> Comparison:
        """Either may turn out to be the better."""
        return self._comparison(self._pair(one, other, effort, least=2).ordered())

    def _looks_bad(self, played: str, others: Sequence[str]) -> bool:
        """Whether one of a few other moves beats it by far in each of a few deals."""
        trial, rivals = self._trials(), self._rng.sample(others, min(len(others), _ALTERNATIVES))
        for _ in range(_ALTERNATIVES):
            own, *theirs = (playout[0][0] for playout in trial([self._moves[each] for each in (played, *rivals)]))
            if not (rivals := [move for move, chance in zip(rivals, theirs, strict=True) if chance > own + INACCURACY]):
                return False
        return True

    def _halve(self, moves: list[str], effort: float) -> list[str]:
        """Successive halving: the moves from the best."""
        if len(moves) == 1:
            return moves
        trial, left, dropped, sums = self._trials(), moves, list[str](), dict.fromkeys(moves, 0.0)
        share = _SEARCH * effort * EFFORT / ceil(log2(len(left)))
        while len(left) > 1:
            for _ in range(ceil(share / len(left))):
                for name, playout in zip(left, trial([self._moves[each] for each in left]), strict=True):
                    sums[name] += _blend(playout[0])
            left, half = sorted(left, key=lambda name: -sums[name]), ceil(len(left) / 2)
            left, dropped = left[:half], left[half:] + dropped
        return left + dropped

    def _pair(self, one: str, other: str, effort: float, least: int = 1) -> _Paired:
        """Stops as soon as the gap in chances is surely small, or known well enough."""
        effort, pairs = effort * EFFORT, list[Sequence[Playout]]()
        size = round(_BATCH * min(max(sqrt(effort), 0.2), 1))
        for batch in range(1, max(ceil(_BATCHES * _BATCH * effort / size), 2) + 1):
            trial = self._trials()
            pairs += [trial([self._moves[one], self._moves[other]]) for _ in range(size)]
            paired = _Paired((one, other), pairs)
            gap, error = paired.gaps[0]
            is_small = (abs(gap) if least > 1 else gap) + _ERRORS * error < 0.8 * INACCURACY / max(effort, 1)
            is_known = batch > 1 and error < max(_PRECISE, abs(gap) / 8) / sqrt(max(effort, 1))
            if batch >= least and (is_small or is_known):
                break
        return paired

    def _comparison(self, paired: _Paired, explained: bool = True) -> Comparison:
        (measure, _), (_, error), consequences = paired.verdict(), paired.gaps[0], None
        better, worse = (fmean([pair[side][0][0] for pair in paired.pairs]) for side in (0, 1))
        if explained:
            facts = [(one[1](), other[1]()) for one, other in paired.pairs[:_EXPLAINED]]
            judge, view, moves = self._judge, self._view, [self._moves[move] for move in paired.moves]
            sides = [
                Side(judge.subjects(view, a), partial(judge.is_relevant, view, a, b)) for a, b in (moves, moves[::-1])
            ]
            consequences = explain(facts, sides[0], sides[1], judge.AMOUNTS, is_close=measure is None)
        return Comparison(*paired.moves, (better, worse), error, measure, consequences)

    def _trials(self) -> Callable[[Sequence[Any]], Sequence[Playout]]:
        return self._judge.trials(self._view, self._events, self._rng)


def _blend(measures: Sequence[float]) -> float:
    return sum([weight * value for weight, value in zip(_BLEND, measures, strict=True)])
