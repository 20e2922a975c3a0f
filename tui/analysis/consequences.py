"""Why one move beats another: the facts that most set their playouts apart."""

from collections import defaultdict
from collections.abc import Collection, Sequence
from math import sqrt
from operator import sub
from statistics import fmean
from typing import Final, NamedTuple, TypeAlias

from msgspec import Struct

from tui.analysis.judge import Facts

_ERRORS: Final = 2
_SECOND: Final = 0.35
"""A second fact is told if it has this share of the first one's merit."""
_RARE: Final = 0.3
"""An event that follows neither move so often is no reason."""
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
"""One or two, the weightier first."""


class _Contrast(NamedTuple):
    told: Consequence
    worth: float
    """To the decider, after this move."""
    merit: float
    """The worth that this move adds to the other."""
    is_clear: bool


def explain(
    pairs: Sequence[tuple[Facts, Facts]],
    subjects: tuple[Collection[object], Collection[object]],
    amounts: Collection[str],
    is_close: bool,
) -> tuple[Consequences, Consequences] | None:
    """What speaks for the better move and against the worse, from playouts paired by deal.

    If the two are close, each gets what speaks for it. `subjects` are the cards and seats that each move names.
    """
    better = _reasons(_contrasts(pairs, amounts), *subjects, way=1)
    worse = _reasons(_contrasts([pair[::-1] for pair in pairs], amounts), *subjects[::-1], way=1 if is_close else -1)
    return (better, worse) if better and worse else None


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


def _reasons(found: list[_Contrast], own: Collection[object], other: Collection[object], way: int) -> Consequences:
    """For a move (1) or against it (-1). Failing that, what it does that the other does not, or just what it does."""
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
    telling = [each for each in found if each.told.differs and (happens(each) or not names(each, absent))]
    telling = [each for each in telling if max(each.told.value, each.told.otherwise) >= _RARE]
    clear = [each for each in telling if each.is_clear]
    ranked = sorted((each for each in clear if way * each.merit > 0), key=weight, reverse=True)
    if not ranked:
        usual = [each for each in found if each.told.figures[0]]
        done = [each for each in telling if happens(each) and each.worth > 0] or usual or telling
        done.sort(key=lambda each: (not names(each, own), each.worth < 0, -abs(each.worth) * names(each, own)))
        return tuple(each.told for each in done[:1])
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
