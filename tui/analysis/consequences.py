"""Why one move beats another: the facts that most set their playouts apart."""

from collections import defaultdict
from collections.abc import Callable, Collection, Sequence
from math import sqrt
from operator import sub
from statistics import fmean
from typing import Final, NamedTuple, TypeAlias

from msgspec import Struct

from tui.analysis.judge import Fact, Facts

_ERRORS: Final = 2
_SECOND: Final = 0.35
"""A second fact is told if it has this share of the first one's merit."""
_RARE: Final = 0.3
"""An event that follows neither move so often is no reason."""
_USUAL: Final = 0.6
_INDIRECT: Final = 0.5
"""What is left of a fact's merit if it names nothing that the moves do, and again if it is what does not happen."""


class Consequence(Struct, frozen=True):
    """What tends to follow a move."""

    fact: tuple[str | int | tuple[int, str | None, int], ...]
    """Typed in full, so that it comes back whole from the cache."""
    value: float
    """Its mean amount, or how often it happens."""
    otherwise: float
    """The same, after the other move."""
    is_amount: bool
    is_exact: bool
    """It was the same in every playout."""

    @property
    def figures(self) -> tuple[int, int]:
        """The two as they are told: an amount in whole units, and a frequency in tenths."""
        scale = 1 if self.is_amount else 10
        return round(scale * self.value), round(scale * self.otherwise)

    @property
    def gist(self) -> tuple[object, ...]:
        """The fact, without the places of its cards."""
        return tuple(part[:2] if isinstance(part, tuple) else part for part in self.fact)

    @property
    def differs(self) -> bool:
        """By enough to tell, and not through rounding alone."""
        gap = abs(sub(*self.figures))
        return gap > 0 and abs(self.value - self.otherwise) >= 0.7 if self.is_amount else gap > 1


Consequences: TypeAlias = tuple[Consequence, ...]
"""Up to two, the weightier first."""


class Side(NamedTuple):
    """One of the two moves."""

    subjects: Collection[object]
    """The cards and seats that it names."""
    is_relevant: Callable[[Fact, bool], bool]
    """Of a fact, and whether it follows this move more than the other."""


class _Contrast(NamedTuple):
    told: Consequence
    worth: float
    """To the decider, after this move."""
    merit: float
    """The worth that this move adds to the other."""
    is_clear: bool


def explain(
    pairs: Sequence[tuple[Facts, Facts]], better: Side, worse: Side, amounts: Collection[str], is_close: bool
) -> tuple[Consequences, Consequences]:
    """What speaks for the better move and against the worse, from playouts paired by deal.

    If the two are close, each gets what speaks for it. What follows both alike speaks for neither.
    """
    mirrored = _contrasts([pair[::-1] for pair in pairs], amounts)
    ours = _reasons(_contrasts(pairs, amounts), better, worse, 1)
    theirs = _reasons(mirrored, worse, better, 1 if is_close else -1)
    is_shared = ours and theirs and ours[0].fact == theirs[0].fact and not ours[0].differs
    return ((), ()) if is_shared else (ours, theirs)


def estimate(samples: Sequence[float]) -> tuple[float, float]:
    """The mean, and its standard error."""
    mean, count = fmean(samples), len(samples)
    return mean, sqrt(sum([(each - mean) ** 2 for each in samples]) / max(count - 1, 1) / count)


def _contrasts(pairs: Sequence[tuple[Facts, Facts]], amounts: Collection[str]) -> list[_Contrast]:
    found = []
    for fact in dict.fromkeys(fact for pair in pairs for facts in pair for fact in facts):
        own, other = ([facts.get(fact, (0, 0)) for facts in side] for side in zip(*pairs, strict=True))
        value, otherwise = (fmean([amount for amount, _ in side]) for side in (own, other))
        merit, error = estimate([one[1] - two[1] for one, two in zip(own, other, strict=True)])
        told = Consequence(fact, value, otherwise, fact[0] in amounts, len({amount for amount, _ in own}) == 1)
        # A card can be kept more often and be worth less when it is: that would speak both ways.
        is_plain = merit * (value - otherwise) * sum([worth for _, worth in own + other]) > 0
        is_clear = is_plain and abs(merit) > _ERRORS * error
        found.append(_Contrast(told, fmean([worth for _, worth in own]), merit, is_clear))
    return found


def _reasons(found: list[_Contrast], side: Side, opposite: Side, way: int) -> Consequences:
    """For a move (1) or against it (-1). Failing a clear reason for it, something good that its own card does."""
    own, other = side.subjects, opposite.subjects
    net = defaultdict[object, float](float)
    for each in found:
        net[each.told.fact[0]] += way * each.merit

    def names(each: _Contrast, subjects: Collection[object]) -> bool:
        return any(part in subjects for part in each.told.fact[1:])

    def happens(each: _Contrast) -> bool:
        return each.told.value > each.told.otherwise

    def weight(each: _Contrast) -> float:
        """A card that gains what another card loses explains little."""
        merit = abs(each.merit)
        if each.told.is_amount:
            merit = min(merit, max(net[each.told.fact[0]], merit / 4))
        return merit * _INDIRECT ** ((not names(each, [*own, *other])) + (not happens(each)))

    # That a card which is not played comes to no harm goes without saying.
    absent = [subject for subject in other if subject not in own]
    found = [each for each in found if side.is_relevant(each.told.fact, happens(each))]
    telling = [each for each in found if each.told.differs and (happens(each) or not names(each, absent))]
    telling = [each for each in telling if max(each.told.value, each.told.otherwise) >= _RARE]
    clear = [each for each in telling if each.is_clear]
    ranked = sorted((each for each in clear if way * each.merit > 0), key=weight, reverse=True)
    if not ranked:
        done = [each for each in telling if happens(each)]
        done += [each for each in found if each.told.value >= _USUAL and names(each, own)]
        return tuple(each.told for each in done if each.worth > 0 and way > 0)[:1]
    first, *rest = ranked
    seconds = [
        each.told
        for each in rest
        if happens(each) and weight(each) >= _SECOND * weight(first) and each.told.value >= _RARE
        if _family(each) != _family(first) and (abs(sub(*each.told.figures)) > 1 or not each.told.figures[1])
    ]
    return first.told, *seconds[:1]


def _family(contrast: _Contrast) -> str:
    return str(contrast.told.fact[0]).partition("-")[0]
