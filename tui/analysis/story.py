"""How a game was won and lost: each swing in the chances is put down to a decision, a bluff or luck."""

from bisect import bisect
from collections import defaultdict
from collections.abc import Sequence
from itertools import pairwise
from statistics import fmean
from typing import Final, Literal, TypeAlias

from msgspec import Struct

from tui.analysis.review import Analysis

Cause: TypeAlias = Literal["mistake", "bluff", "luck", "move", "hidden", "aside"]
"""The last three are sound decisions: one that paid, met unseen cards, or mattered more to others."""

TURNING_POINTS: Final = 3
_SETTLING: Final = 6


class Swing(Struct, frozen=True):
    """From one decision to the next."""

    start: int
    end: int
    seat: int
    """Who decided."""
    cause: Cause
    before: Sequence[float]
    after: Sequence[float]
    bluffer: int | None = None

    def change(self, seat: int) -> float:
        return self.after[seat] - self.before[seat]

    @property
    def most_moved(self) -> int:
        return max(range(len(self.after)), key=lambda seat: abs(self.change(seat)))


class Verdict(Struct, frozen=True):
    """What did most to win or lose a seat's game."""

    cause: Literal["mistakes", "gifts", "bluffs", "luck", "play"]
    swing: Swing
    """The greatest of that kind."""


def swings(analysis: Analysis) -> list[Swing]:
    """Those whose chances are known so far."""
    match, judge, found = analysis.match, analysis.judge, []
    for start, end in pairwise([*analysis.timeline.choices, len(match.record.moves)]):
        before, moved, after = (analysis.chances[at] for at in (start, start + 1, end))
        if before is None or moved is None or after is None:
            continue
        seat, graded = analysis.timeline.choices[start], analysis.grades.get(start)
        bluffers = (judge.bluffer(event) for event in match.events[match.marks[start] : match.marks[end]])
        bluffer = next((each for each in bluffers if each is not None), None)
        cause: Cause
        if graded and graded.grade != "sound" and after[seat] < before[seat]:
            cause = "mistake"
        elif _distance(moved, after) > _distance(before, moved) and analysis.timeline.has_luck(start, end):
            cause = "luck"
        elif bluffer is not None:
            cause = "bluff"
        elif 3 * abs(after[seat] - before[seat]) < max(abs(a - b) for a, b in zip(before, after, strict=True)):
            cause = "aside"
        else:
            cause = "move" if after[seat] >= before[seat] else "hidden"
        found.append(Swing(start, end, seat, cause, before, after, bluffer))
    return found


def turning_points(found: Sequence[Swing], rounds: Sequence[int]) -> list[Swing]:
    """The greatest swings, in the order of the game. Two come from one round only if there are too few rounds."""

    def lasting(place: int) -> float:
        """A swing that the next few decisions undo counts for less."""
        swing, later = found[place], found[place : place + _SETTLING]
        change, seat = swing.change(swing.most_moved), swing.most_moved
        settled = fmean(each.after[seat] for each in later) - swing.before[seat]
        return min(abs(change), max(settled if change > 0 else -settled, 0))

    by_size = [found[place] for place in sorted(range(len(found)), key=lasting, reverse=True)]
    leading = {bisect(rounds, swing.start): swing for swing in reversed(by_size)}.values()
    greatest = sorted(by_size, key=lambda swing: swing not in leading)[:TURNING_POINTS]
    return sorted(greatest, key=lambda swing: swing.start)


def best_bluff(found: Sequence[Swing]) -> Swing | None:
    bluffs = [(swing.change(swing.bluffer), swing.start, swing) for swing in found if swing.bluffer is not None]
    return max(bluffs)[2] if bluffs else None


def verdict(analysis: Analysis, found: Sequence[Swing], seat: int, has_won: bool) -> Verdict | None:
    """The kind of swing that moved a seat's chances furthest towards its result. A mistake counts for what it lost."""
    totals, greatest = defaultdict[str, float](float), dict[str, tuple[float, Verdict]]()
    for swing in found:
        graded, amount = analysis.grades.get(swing.start), swing.change(seat) * (1 if has_won else -1)
        if swing.seat == seat and graded and graded.is_clear:
            part, amount = Verdict("mistakes", swing), -graded.loss if has_won else graded.loss
        elif swing.cause == "mistake" and has_won:
            part = Verdict("gifts", swing)
        elif swing.cause == "bluff" and (swing.bluffer == seat) == has_won:
            part = Verdict("bluffs", swing)
        elif swing.cause == "move" and (swing.seat == seat) == has_won:
            part = Verdict("play", swing)
        elif swing.cause in ("luck", "hidden", "aside"):
            part = Verdict("luck", swing)
        else:
            continue
        totals[part.cause] += amount
        if amount > greatest.get(part.cause, (0, None))[0]:
            greatest[part.cause] = amount, part
    return greatest[max(greatest, key=totals.__getitem__)][1] if greatest else None


def _distance(one: Sequence[float], other: Sequence[float]) -> float:
    return sum(abs(a - b) for a, b in zip(one, other, strict=True))
