"""The standings: each person's rating, places, rivals and records in each game, added up from the outcomes."""

import time
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import datetime
from functools import cached_property
from typing import Final, Literal, NamedTuple, TypeAlias, get_args

from tui.match.aliases import Aliases
from tui.match.outcomes import STRENGTH, HasFeats, Outcome, Reading, Result
from tui.match.settings import saves_folder

START: Final = 1500
"""A newcomer's rating."""
BOT_RATINGS: Final = {"random": 1200, "easy": 1380, "normal": 1500, "hard": 1600}
"""They never move."""
_SCALE: Final = 20
"""The points for one unit of openskill's."""
_SETTLED: Final = 6.0
"""The uncertainty under which a rating is no longer provisional. It starts at 8.3."""
_DRIFT: Final = 0.5
"""Each game adds so much uncertainty, so that a rating follows someone who improves."""
RECENT: Final = 5
"""How many games make a player's form."""


class Rating(NamedTuple):
    points: float
    change: float
    """What the game that led to it added."""
    provisional: bool


class Part(NamedTuple):
    """A person's part in one game."""

    number: int
    """The game's place among all outcomes."""
    outcome: Outcome
    result: Result
    rating: Rating | None
    """After the game, if it was rated."""


def _parts(outcomes: Sequence[Outcome]) -> Iterator[Part]:
    """Rates by the Plackett-Luce model, with each game's whole evidence (a gamma of 1), as a group plays few."""
    rated = [outcome for outcome in outcomes if outcome.is_rated]
    if rated:
        from openskill.models import PlackettLuce

        model = PlackettLuce(mu=START / _SCALE, tau=_DRIFT, gamma=lambda *_: 1.0)
        bots = {level: model.rating(points / _SCALE, 1) for level, points in BOT_RATINGS.items()}
        people = defaultdict(model.rating)  # type: ignore[var-annotated]
    for number, outcome in enumerate(outcomes):
        results = outcome.results
        if not outcome.is_rated:
            yield from (Part(number, outcome, each, None) for each in results if not each.bot)
            continue
        before = [bots[each.bot] if each.bot else people[each.name.casefold(), outcome.game] for each in results]
        after = model.rate([[each] for each in before], ranks=[each.place for each in results])
        for result, old, [new] in zip(results, before, after, strict=True):
            if not result.bot:
                people[result.name.casefold(), outcome.game] = new
                rating = Rating(new.mu * _SCALE, (new.mu - old.mu) * _SCALE, new.sigma > _SETTLED)
                yield Part(number, outcome, result, rating)


@dataclass
class Rivalry:
    name: str
    won: int = 0
    """Of the games that both played, those in which this player finished ahead of the rival."""
    lost: int = 0


class Tally(NamedTuple):
    played: int
    won: float

    @classmethod
    def of(cls, parts: Sequence[Part]) -> "Tally":
        return cls(len(parts), round(sum(part.result.won for part in parts), 6))


@dataclass
class Standing:
    """One person's games, of one kind, in some period. It has at least one."""

    name: str
    """As it was last written."""
    game: str
    parts: list[Part]
    rating: Rating | None
    """The latest, whatever the period."""

    @cached_property
    def in_company(self) -> list[Part]:
        """The games with another person."""
        return [part for part in self.parts if not part.outcome.against]

    @property
    def change(self) -> int:
        """What the period did to the rating."""
        return round(curve[-1][1]) - round(curve[0][1]) if (curve := self.curve) else 0

    @cached_property
    def curve(self) -> list[tuple[int, float]]:
        """The rating before the first rated game and after each, by the game's number."""
        rated = [(part.number, part.rating) for part in self.parts if part.rating]
        start = [(number - 1, rating.points - rating.change) for number, rating in rated[:1]]
        return start + [(number, rating.points) for number, rating in rated]

    @cached_property
    def places(self) -> list[int]:
        """In company, how often they came first, second, and so on."""
        counts = Counter(part.result.place for part in self.in_company)
        return [counts[place] for place in range(1, max(counts, default=0) + 1)]

    @cached_property
    def alone(self) -> dict[str, Tally]:
        """The games alone, by the level of the strongest bot, weakest first."""
        by_level = {level: [part for part in self.parts if part.outcome.against == level] for level in STRENGTH}
        return {level: Tally.of(parts) for level, parts in by_level.items() if parts}

    @cached_property
    def rivals(self) -> list[Rivalry]:
        rivals: dict[str, Rivalry] = {}
        for _, outcome, own, _ in self.in_company:
            for other in outcome.results:
                if not other.bot and other is not own:
                    rivalry = rivals.setdefault(other.name.casefold(), Rivalry(other.name))
                    rivalry.name = other.name
                    rivalry.won += own.place < other.place
                    rivalry.lost += own.place > other.place
        return list(rivals.values())

    @property
    def best_score(self) -> int | None:
        return max((part.result.score for part in self.parts if part.result.score is not None), default=None)

    @property
    def quickest_win(self) -> int | None:
        """In rounds or turns."""
        return min((each.length for _, each, own, _ in self.parts if own.won and each.length), default=None)

    @property
    def strongest_bot(self) -> str | None:
        """The highest level beaten, in a game that they won."""
        beaten = (other for _, each, own, _ in self.parts for other in each.results if own.won > other.won)
        return max((other.bot for other in beaten if other.bot), key=STRENGTH.index, default=None)


def standings(outcomes: Sequence[Outcome]) -> list[Standing]:
    """Of all time, by game, the best rated first. `outcomes` are oldest first. Names match whatever their case."""
    table: dict[tuple[str, str], Standing] = {}
    for part in _parts(outcomes):
        key = part.result.name.casefold(), part.outcome.game
        standing = table.get(key) or table.setdefault(key, Standing("", part.outcome.game, [], None))
        standing.name, standing.rating = part.result.name, part.rating or standing.rating
        standing.parts.append(part)

    def order(each: Standing) -> tuple[object, ...]:
        rating = -each.rating.points if each.rating else -Tally.of(each.parts).won
        return each.game, not each.rating, rating, each.name.casefold()

    return sorted(table.values(), key=order)


Period: TypeAlias = Literal["tonight", "year", "all"]
PERIODS: Final[tuple[Period, ...]] = get_args(Period)
_BREAK: Final = 6 * 3600
"""An evening lasts until so many seconds pass with no game, so that midnight does not cut it in two."""


def start_of(period: Period, outcomes: Sequence[Outcome], now: float) -> float:
    if period == "all":
        return float("-inf")
    if period == "year":
        return datetime(datetime.fromtimestamp(now).year, 1, 1).timestamp()
    for outcome in reversed(outcomes):
        if now - outcome.time > _BREAK:
            break
        now = min(now, outcome.time)
    return now


class Feat(NamedTuple):
    key: str
    figure: int
    name: str
    time: float


def records(table: Sequence[Standing], better: Mapping[str, int]) -> list[Feat]:
    """The best of each of a game's `FEATS`, for whoever did it first. Games alone count only if there is no other."""
    in_company = any(each.in_company for each in table)
    best: dict[str, tuple[tuple[int, int], Feat]] = {}
    for standing in table:
        for number, outcome, result, _ in standing.in_company if in_company else standing.parts:
            for key, figure in result.feats.items():
                merit = better[key] * figure, -number
                if key not in best or merit > best[key][0]:
                    best[key] = merit, Feat(key, figure, standing.name, outcome.time)
    return [best[key][1] for key in better if key in best]


class Season:
    """The standings of the saves' folder, with merged names counted together. They are empty until it is `read`."""

    def __init__(self, games: Mapping[str, HasFeats], quietly: bool = False) -> None:
        self.reading, self.aliases = Reading(saves_folder(), games), Aliases(quietly)
        self.is_read = False
        self.outcomes: list[Outcome] = []
        self.table: list[Standing] = []
        self._periods: dict[Period, list[Standing]] = {}

    def read(self) -> Iterator[int]:
        """As `Reading.steps`."""
        yield from self.reading.steps()
        self._add_up()

    def during(self, period: Period) -> list[Standing]:
        if period not in self._periods:
            start = start_of(period, self.outcomes, time.time())
            recent = ((each, [part for part in each.parts if part.outcome.time >= start]) for each in self.table)
            self._periods[period] = [replace(each, parts=parts) for each, parts in recent if parts]
        return self._periods[period]

    def merge(self, name: str, into: str) -> tuple[str, str]:
        """As `Aliases.merge`."""
        spelt = self.aliases.merge(name, into, self.reading.outcomes())
        self._add_up()
        return spelt

    def unmerge(self, name: str) -> None:
        self.aliases.unmerge(name)
        self._add_up()

    def _add_up(self) -> None:
        self.outcomes = [self.aliases.applied(each) for each in self.reading.outcomes()]
        self.table, self._periods, self.is_read = standings(self.outcomes), {}, True
