"""The balance report as data, with 95% intervals: what the terminal draws is what `--json` prints."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from math import sqrt
from typing import Any, Final, Literal, Protocol, TypeAlias

from msgspec import Struct

from tui.analysis.simulation import ORDER, PLAYERS, Count, Plan, Sample, Tally
from tui.match.game import Setup
from tui.text.catalogue import Words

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


Kind: TypeAlias = Literal["wins", "mean", "compared", "share"]
"""Win rates, set against a fair share; plain means; means set against that of the whole table; or percentages."""


class Topic(Struct, frozen=True):
    """A table of the report. The catalogues give its title as `simulate-title-<game>-<key>`."""

    key: str
    kind: Kind
    names: Mapping[str, str]
    """By row, in the order shown."""


class Balance(Protocol):
    """What a game adds to the report."""

    def count(self, state: Any, events: Sequence[Any], /) -> Iterable[Count]:
        """What one game adds to the rows of the topics."""

    def topics(self, words: Words, setup: Setup, /) -> list[Topic]:
        """The game's own tables."""


class Row(Struct, frozen=True):
    id: str
    name: str
    total: float
    out_of: int
    value: float | None
    low: float | None
    high: float | None
    mark: Literal["high", "low"] | None


class Table(Struct, frozen=True):
    kind: Kind
    reference: float | None
    rows: list[Row]


class Length(Struct, frozen=True):
    """Of the finished games."""

    mean: float | None
    low: float | None
    high: float | None
    median: int | None
    games: dict[int, int]
    """How many had each length, from the shortest to the longest."""


class Report(Struct, frozen=True):
    games: int
    wins: list[float]
    unfinished: int
    moves: int
    seconds: float
    game: str
    seed: int
    asked: int
    """More than `games` when the simulation was interrupted."""
    length: dict[str, Length]
    tables: dict[str, Table]


def build_report(
    plan: Plan, tally: Tally, seconds: float, names: Sequence[str], topics: Sequence[Topic] = ()
) -> Report:
    """The report on the games played so far. `names` are those of the plan's players."""
    numbers = [str(number) for number in range(1, len(names) + 1)]
    fair = (tally.games - tally.unfinished) / tally.games / len(names) if tally.games else None
    common = [
        Topic(PLAYERS, "wins", dict(zip(numbers, names, strict=True))),
        Topic(ORDER, "wins", {number: number for number in numbers}),
    ]
    tables = {topic.key: _table(topic, tally, fair) for topic in [*common, *topics]}
    return Report(
        games=tally.games,
        wins=[row.total for row in tables[PLAYERS].rows],
        unfinished=tally.unfinished,
        moves=tally.moves,
        seconds=round(seconds, 6),
        game=plan.game().NAME,
        seed=plan.seed,
        asked=plan.games,
        length={"progress": _length(tally.by_progress), "moves": _length(tally.by_moves)},
        tables=tables,
    )


def _table(topic: Topic, tally: Tally, fair: float | None) -> Table:
    samples = {row: tally.sample(topic.key, row) for row in topic.names}
    overall = mean(sum(samples.values(), Sample())).value
    reference = {"wins": fair, "compared": overall, "mean": None, "share": None}[topic.kind]
    rows = []
    for row, sample in samples.items():
        total: float
        if topic.kind == "wins":
            estimate, out_of = win_rate(sample), sample.games
            total = sample.amount * sample.games / (sample.occasions or 1)
        else:
            estimate, total, out_of = mean(sample), sample.amount, sample.occasions
        if topic.kind == "share" and estimate.high is not None:
            estimate = Estimate(estimate.value, estimate.low, min(1.0, estimate.high))
        mark = estimate.against(reference)
        rows.append(Row(row, topic.names[row], total, out_of, estimate.value, estimate.low, estimate.high, mark))
    return Table(topic.kind, reference, rows)


def _length(lengths: Counter[int]) -> Length:
    mean = mean_of(lengths)
    return Length(mean.value, mean.low, mean.high, median_of(lengths), dict(sorted(lengths.items())))
