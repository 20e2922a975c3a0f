"""The standings and the evening in words, for both front ends and for `etendard players`."""

import time
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Final

from tui.games.registry import GAMES
from tui.match.aliases import alike
from tui.match.players import NAME_LIMIT, Player
from tui.match.saves import local_time
from tui.match.standings import PERIODS, RECENT, Feat, Rating, Season, Standing, Tally, records, start_of
from tui.menus.context import Back, Context, Over
from tui.menus.form import Entry, Form, Question, Row
from tui.table.variants import Value
from tui.text.catalogue import Words
from tui.text.sanitize import clean

_RIVALS: Final = 4
_GAMES_LISTED: Final = 12


def rating_text(words: Words, rating: Rating) -> str:
    return words("standings-provisional" if rating.provisional else "standings-rating", rating=f"{rating.points:.0f}")


def change_text(words: Words, change: int) -> str:
    return words(f"standings-{'up' if change > 0 else 'down' if change else 'level'}", points=str(abs(change)))


def _tally_text(words: Words, tally: Tally) -> str:
    return words("standings-record", won=round(tally.won, 2), played=tally.played)


def _level(words: Words, level: str) -> str:
    return words(f"common-level-{level}")


def headline(words: Words, standing: Standing) -> list[str]:
    """The rating and the wins in company, or else the wins alone."""
    rating = [rating_text(words, standing.rating)] if standing.rating and standing.in_company else []
    return [*rating, _tally_text(words, Tally.of(standing.in_company or standing.parts))]


def _head_to_head(words: Words, standing: Standing) -> list[str]:
    """Against those whom they meet most."""
    rivals = sorted(standing.rivals, key=lambda rival: -rival.won - rival.lost)[:_RIVALS]
    duels = [
        words("standings-rival", name=each.name, won=each.won, lost=each.lost)
        for each in rivals
        if each.won or each.lost
    ]
    return [words("standings-rivals", rivals=", ".join(duels))] if duels else []


def _caveat(words: Words, standing: Standing) -> list[str]:
    return [words("standings-unsettled")] if standing.rating and standing.rating.provisional else []


def _alone(words: Words, standing: Standing) -> list[str]:
    return [
        words("standings-against", level=_level(words, level), record=_tally_text(words, tally))
        for level, tally in standing.alone.items()
    ]


def details(words: Words, standing: Standing) -> list[str]:
    """Places, recent form and rivals in company; then the games alone, and the best results."""
    said = []
    if recent := standing.in_company[-RECENT:]:
        places = [
            words("standings-place-count", place=words("standings-place", place=place), count=count)
            for place, count in enumerate(standing.places, 1)
            if count
        ]
        form = ", ".join(words("standings-place", place=part.result.place) for part in recent)
        said += [words("standings-places", places=", ".join(places))]
        said += [words("standings-form", form=form, count=len(recent)), *_head_to_head(words, standing)]
    said += _alone(words, standing)
    if (score := standing.best_score) is not None:
        said.append(words(f"standings-best-{standing.game}", score=score, length=standing.quickest_win or 0))
    if standing.strongest_bot:
        said.append(words("standings-bots", level=_level(words, standing.strongest_bot)))
    return said


def feat_row(words: Words, feat: Feat) -> Row:
    label, figure = (words(f"standings-feat-{feat.key}{end}", count=feat.figure) for end in ("", "-figure"))
    date = f"{local_time(feat.time):%Y-%m-%d}"
    detail = words(f"standings-feat-{feat.key}-detail", date=date)
    return Row(label, detail, f"{feat.name}  {figure}", _stay)


def rating_moves(words: Words, season: Season, file: str) -> str:
    """What a finished game did to each rating, or to the progress of someone who played alone."""
    if not season.is_read:
        return words("standings-unread")
    identity = (outcome := season.reading.outcome(file)) and outcome.identity
    parts = [(each, part) for each in season.table for part in each.parts if part.outcome.identity == identity]
    moves = []
    for standing, part in sorted(parts, key=lambda found: found[1].result.place):
        if rating := part.rating:
            change = change_text(words, round(rating.points) - round(rating.points - rating.change))
            moves.append(words("standings-move", name=standing.name, rating=rating_text(words, rating), change=change))
        elif level := part.outcome.against:
            record = _tally_text(words, standing.alone[level])
            return words("standings-against", level=_level(words, level), record=record)
    is_unsettled = any(part.rating and part.rating.provisional for _, part in parts)
    return words("standings-moves" + "-unsettled" * is_unsettled, moves=", ".join(moves)) if moves else ""


def wins_tonight(season: Season, players: Sequence[Player]) -> dict[str, float]:
    """In every game, by the names that they have at this table."""
    start, wins = start_of("tonight", season.outcomes, time.time()), defaultdict[str, float](float)
    for result in (each for outcome in season.outcomes if outcome.time >= start for each in outcome.results):
        wins[result.name.casefold()] += result.won
    return {
        each.name: wins[(each.name if each.bot else season.aliases.resolve(each.name)).casefold()] for each in players
    }


@dataclass(frozen=True, kw_only=True)
class PersonRow(Row):
    standing: Standing
    alone: bool = False
    """It is about their games against bots."""


class StandingsList(Form):
    """One game in one period. The full screen shows the `selectors` as tabs."""

    def __init__(self, context: Context, game: str | None = None) -> None:
        self._context, self._season = context, Season(GAMES)
        self._game, self.period = game, PERIODS[-1]
        self._read, self._news, self.cursor = 0, "", 1
        self.notice = self._season.aliases.notice.word(context.words) if self._season.aliases.notice else ""

    @property
    def game(self) -> str:
        """At first, the one played last."""
        return self._game or next((each.game for each in reversed(self._season.outcomes)), next(iter(GAMES)))

    def work(self) -> Iterator[None]:
        for self._read in self._season.read():  # noqa: B020
            yield

    def title(self) -> str:
        words = self._context.words
        game, period = (row.shown[0].label for row in self.selectors())
        return words("standings-title", game=game, period=period)

    def intro(self) -> str:
        words, season = self._context.words, self._season
        if not season.is_read:
            return words("standings-progress", done=self._read, all=len(season.reading.left))
        if self._news or self._shown():
            return self._news
        return words(f"standings-none-{self.period}" if season.outcomes else "standings-none")

    def selectors(self) -> list[Row]:
        words = self._context.words
        games = [Value(game, words(f"common-game-{game}")) for game in GAMES]
        periods = [Value(period, words(f"standings-period-{period}")) for period in PERIODS]
        return [
            Row(words("standings-game"), values=games, chosen=[self.game], choose=partial(self._set, "_game")),
            Row(words("standings-period"), values=periods, chosen=[self.period], choose=partial(self._set, "period")),
        ]

    def rows(self) -> list[Row]:
        words, season, table = self._context.words, self._season, self._shown()
        if not season.is_read:
            return []
        sections = {
            "company": [self._in_company(each) for each in table if each.in_company],
            "alone": [self._on_their_own(each) for each in table if each.alone],
            "records": [feat_row(words, feat) for feat in records(table, GAMES[self.game].feats().FEATS)],
            "merged": [self._merged(name, into) for name, into in season.aliases.merged.items()],
            "damaged": [
                Row(clean(name), problem.word(words), run=_stay, alarming=True)
                for name, problem in season.reading.damaged.items()
            ],
        }
        rows = [row for key, own in sections.items() if own for row in (Row(words(f"standings-{key}")), *own)]
        return rows + (self.selectors() if words.spoken and season.outcomes else [])

    def headings(self) -> list[int]:
        return [index for index, row in enumerate(self.rows()) if row.is_heading]

    def back(self) -> None:
        self._context.go(Back())

    def _shown(self) -> list[Standing]:
        """Tonight's best is whoever won most."""
        table = [each for each in self._season.during(self.period) if each.game == self.game]
        if self.period == "tonight":
            table.sort(key=lambda each: (-Tally.of(each.in_company).won, -each.change))
        return table

    def _set(self, name: str, value: str) -> None:
        setattr(self, name, value)
        self._news = ""

    def _in_company(self, standing: Standing) -> Row:
        words = self._context.words
        note = headline(words, standing)
        note[1:1] = [change_text(words, standing.change)] * bool(self.period != "all" and standing.rating)
        detail = " ".join([*_head_to_head(words, standing), *_caveat(words, standing)])
        return PersonRow(standing.name, detail, "  ".join(note), partial(self._open, standing), standing=standing)

    def _on_their_own(self, standing: Standing) -> Row:
        words = self._context.words
        note = "  ".join(
            words("standings-level-count", level=_level(words, level), won=round(won, 2), played=played)
            for level, (played, won) in standing.alone.items()
        )
        detail, run = " ".join(_alone(words, standing)), partial(self._open, standing)
        return PersonRow(standing.name, detail, note, run, standing=standing, alone=True)

    def _merged(self, name: str, into: str) -> Row:
        def undo() -> None:
            self._season.unmerge(name)
            self._done(words("standings-unmerged", name=name))

        words = self._context.words
        label = words("standings-counts-as", name=name, into=into)
        answers = [Row(words("standings-keep"), run=self.back), Row(words("standings-unmerge"), run=undo)]
        question = Question(self.title(), words("standings-unmerge-ask", name=name, into=into), answers, self.back)
        return Row(label, words("standings-counts-as-detail"), run=partial(self._context.go, Over(question)))

    def _open(self, standing: Standing) -> None:
        words, name = self._context.words, standing.name
        title = words("standings-title-line", name=name, record=", ".join(headline(words, standing)))
        text = "\n".join([*details(words, standing), *_caveat(words, standing)])
        answers = [
            Row(words("standings-back"), run=self.back),
            Row(words("standings-merge"), words("standings-merge-detail"), run=partial(self._ask_into, name)),
        ]
        self._context.go(Over(Question(title, text, answers, self.back)))

    def _ask_into(self, name: str) -> None:
        def merge(into: str) -> None:
            old, new = self._season.merge(name, into)
            self._done(words("standings-merged-now", name=old, into=new))

        words, go = self._context.words, self._context.go
        others = sorted({each.name for each in self._season.table} - {name}, key=str.casefold)
        text, detail = words("standings-merge-ask", name=name), words("standings-merge-detail")
        typed = Question(self.title(), text, Entry("", words("seats-name-detail", limit=NAME_LIMIT), merge), self.back)
        answers = [Row(into, detail, run=partial(merge, into)) for into in dict.fromkeys(alike(name, others) + others)]
        answers.append(Row(words("standings-merge-other"), detail, run=partial(go, typed)))
        go(Question(self.title(), text, answers, self.back))

    def _done(self, news: str) -> None:
        self._news = news
        self.back()


class Evening(Form):
    """Tonight's games of every kind, on one page."""

    def __init__(self, context: Context, season: Season) -> None:
        self._context, self._season = context, season
        self._table = season.during("tonight")
        parts = sorted((part for each in self._table for part in each.parts), key=lambda part: part.number)
        self.games = list({part.number: part.outcome for part in parts}.values())

    def title(self) -> str:
        return self._context.words("standings-evening", count=len(self.games))

    def intro(self) -> str:
        """A line for each of the last games."""
        words, lines = self._context.words, []
        for outcome in self.games[-_GAMES_LISTED:]:
            winners = [each.name for each in outcome.results if each.won]
            details = {"time": f"{local_time(outcome.time):%H:%M}", "names": words.join(winners)}
            game = words(f"common-game-{outcome.game}")
            lines.append(words("standings-evening-game", game=game, count=len(winners), **details))
        return "\n".join(lines)

    def people(self) -> list[tuple[Tally, list[Standing]]]:
        """Each person's wins, and their standing in each game that they played. The most wins first."""
        by_name: dict[str, list[Standing]] = {}
        for each in self._table:
            by_name.setdefault(each.name.casefold(), []).append(each)
        people = [(Tally.of([part for each in own for part in each.parts]), own) for own in by_name.values()]
        return sorted(people, key=lambda person: (-person[0].won, -sum(each.change for each in person[1])))

    def rows(self) -> list[Row]:
        words, rows = self._context.words, list[Row]()
        for tally, own in self.people():
            rated = [(words(f"common-game-{each.game}"), each) for each in own if each.in_company and each.rating]
            changes = [f"{game} {change_text(words, each.change)}" for game, each in rated]
            now = [f"{game} {rating_text(words, each.rating)}" for game, each in rated if each.rating]
            detail = words("standings-moves", moves=", ".join(now)) if now else ""
            rows.append(Row(own[0].name, detail, "  ".join([_tally_text(words, tally), *changes]), self.back))
        broken = [feat_row(words, feat) for feat in self._records()]
        return rows + [Row(words("standings-new-records"))] * bool(broken) + broken

    def headings(self) -> list[int]:
        return [index for index, row in enumerate(self.rows()) if row.is_heading]

    def back(self) -> None:
        self._context.go(Back())

    def _records(self) -> Sequence[Feat]:
        """Those of all time that were set tonight."""
        tables = {game: [each for each in self._season.table if each.game == game] for game in GAMES}
        feats = (feat for game, table in tables.items() for feat in records(table, GAMES[game].feats().FEATS))
        return [feat for feat in feats if feat.time >= self.games[0].time]


_PATIENCE: Final = 1.0
"""Seconds."""


def quick_season() -> Season:
    """For the results of a game, which do not wait for a great many saves that have never been read."""
    season, end = Season(GAMES, quietly=True), time.monotonic() + _PATIENCE
    any(time.monotonic() > end for _ in season.read())
    return season


def _stay() -> None:
    """A row is only there to be read."""
