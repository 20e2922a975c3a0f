"""The balance report as data: what the terminal draws is what `--json` prints."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from typing import Any, Literal, Protocol, TypeAlias

from msgspec import Struct

from tui.match.game import Setup
from tui.simulation import estimates
from tui.simulation.runs import ORDER, PLAYERS, Plan
from tui.simulation.tally import Count, Sample, Tally
from tui.text.catalogue import Words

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
    overall = estimates.mean(sum(samples.values(), Sample())).value
    reference = {"wins": fair, "compared": overall, "mean": None, "share": None}[topic.kind]
    rows = []
    for row, sample in samples.items():
        total: float
        if topic.kind == "wins":
            estimate, out_of = estimates.win_rate(sample), sample.games
            total = sample.amount * sample.games / (sample.occasions or 1)
        else:
            estimate, total, out_of = estimates.mean(sample), sample.amount, sample.occasions
        if topic.kind == "share" and estimate.high is not None:
            estimate = estimates.Estimate(estimate.value, estimate.low, min(1.0, estimate.high))
        mark = estimate.against(reference)
        rows.append(Row(row, topic.names[row], total, out_of, estimate.value, estimate.low, estimate.high, mark))
    return Table(topic.kind, reference, rows)


def _length(lengths: Counter[int]) -> Length:
    mean = estimates.mean_of(lengths)
    return Length(mean.value, mean.low, mean.high, estimates.median_of(lengths), dict(sorted(lengths.items())))
