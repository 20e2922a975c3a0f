"""Rates and means with their 95% intervals."""

from collections import Counter
from math import sqrt
from typing import Final, Literal

from msgspec import Struct

from tui.simulation.tally import Sample

Z: Final = 1.959964
FEWEST_GAMES: Final = 5
"""Below this, the spread of a mean is too uncertain to give an interval."""


class Estimate(Struct, frozen=True):
    """A figure and its interval; `None` for what too few games cannot tell."""

    value: float | None = None
    low: float | None = None
    high: float | None = None

    def against(self, reference: float | None) -> Literal["high", "low"] | None:
        """Which way the figure differs from a reference, only if that lies outside the interval."""
        if reference is None or self.low is None or self.high is None:
            return None
        return "high" if self.low > reference else "low" if self.high < reference else None


def win_rate(sample: Sample) -> Estimate:
    """Wilson's interval, which stays sound near 0 and 1 and with few games. Shared wins make it a little wide."""
    if not sample.games:
        return Estimate()
    rate, weight = sample.amount / sample.occasions, Z * Z / sample.games
    centre = (rate + weight / 2) / (1 + weight)
    half = sqrt(weight * rate * (1 - rate) + weight * weight / 4) / (1 + weight)
    return Estimate(rate, centre - half if rate > 0 else 0.0, centre + half if rate < 1 else 1.0)


def mean(sample: Sample) -> Estimate:
    """The amount per occasion. Occasions within a game depend on each other, so the spread is taken between games."""
    games, amount, occasions = sample.games, sample.amount, sample.occasions
    if not occasions:
        return Estimate()
    value = amount / occasions
    if games < FEWEST_GAMES:
        return Estimate(value)
    residuals = (
        sample.amount_squared * occasions**2
        - 2 * sample.product * amount * occasions
        + sample.occasions_squared * amount**2
    )
    half = _student(games - 1) * sqrt(residuals * games / (games - 1)) / occasions**2
    return Estimate(value, max(0.0, value - half), value + half)


def mean_of(lengths: Counter[int]) -> Estimate:
    """The mean of a histogram."""
    games, total = lengths.total(), sum(length * count for length, count in lengths.items())
    squares = sum(length * length * count for length, count in lengths.items())
    return mean(Sample(games, total, games, squares, total, games))


def median_of(lengths: Counter[int]) -> int | None:
    """The least length that half of the games do not exceed."""
    games, reached = lengths.total(), 0
    for length in sorted(lengths):
        reached += lengths[length]
        if 2 * reached >= games:
            return length
    return None


def _student(freedom: int) -> float:
    """Student's t for 95%, by the Cornish-Fisher series: within 0.01 from four degrees of freedom on."""
    return Z + 2.3723 / freedom + 2.8225 / freedom**2 + 2.5558 / freedom**3
