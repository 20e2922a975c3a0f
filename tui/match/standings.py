"""Each person's results, added up from the saves. A cache, which can be thrown away, spares replaying them."""

import zlib
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import Final

import msgspec
from msgspec import Struct

from tui.match import seats
from tui.match.match import Match
from tui.match.record_files import Games, read_match
from tui.match.saves import FolderCache, date_of
from tui.text.problems import Problem

_CACHE_NAME: Final = ".standings-2"
"""In the saves' folder. Change the number whenever an outcome would be worked out differently."""


class Result(Struct, frozen=True, array_like=True):
    """One player's part in a game."""

    name: str
    bot: str | None
    won: float
    score: int | None
    """`None` for a player who resigned."""


class Outcome(Struct, frozen=True, array_like=True):
    game: str
    time: float
    length: int
    """In rounds or turns."""
    results: list[Result]
    identity: int | None = None
    """The same for a save and its copies."""


class Reading:
    """The outcomes of a folder's saves. Iterating over `steps` reads those that are not in the cache."""

    def __init__(self, folder: Path, games: Games) -> None:
        self._folder, self._games = folder, games
        self._cache: FolderCache[Outcome | None] = FolderCache(folder, _CACHE_NAME, Outcome | None)
        self.left = [name for name in self._cache.files if name not in self._cache.known]
        self.damaged: dict[str, Problem] = {}
        """Why each file that was skipped would not open."""

    def steps(self) -> Iterator[int]:
        """Yields how many files have been read. What was read is kept, even if it is stopped."""
        try:
            for count, name in enumerate(self.left, 1):
                self._read(name)
                yield count
        finally:
            self._cache.write()

    def outcomes(self) -> list[Outcome]:
        """Oldest first, and each game once, however many copies it has."""
        found = {each.identity or name: each for name, each in self._cache.known.items() if each}
        return sorted(found.values(), key=lambda outcome: outcome.time)

    def _read(self, name: str) -> None:
        try:
            match = read_match(self._folder / name, self._games)
        except Problem as problem:
            problem.__cause__ = problem.__context__ = None  # They would keep the whole file in memory.
            self.damaged[name] = problem.with_traceback(None)
        else:
            self._cache.known[name] = outcome_of(match, self._cache.files[name].st_mtime)


def outcome_of(match: Match, modified: float) -> Outcome | None:
    """A seat counts for whoever made most of its decisions. Resigning is a loss, whatever becomes of the game."""
    record, game, notes = match.record, match.game, match.record.notes
    if notes.practice:
        return None
    results = {
        change.before.name.casefold(): Result(change.before.name, None, 0, None) for change in seats.resigned(record)
    }
    if seats.winners(match) or (match.to_act is None and not notes.stopped):
        stand_ins = seats.forfeited(match)
        for seat, (won, score) in enumerate(zip(seats.shares(match), game.scores(match.state), strict=True)):
            player = seats.main_player(match, seat)
            if seat not in stand_ins:
                results.setdefault(player.name.casefold(), Result(player.name, player.bot, won, score))
    if not results:
        return None
    identity = zlib.crc32(msgspec.json.encode([record.start, record.moves])) << 32 if notes.started else None
    if identity is not None:
        identity |= zlib.crc32(msgspec.json.encode([notes.started, record.players]))
    return Outcome(record.game, date_of(record, modified), game.progress(match.state), [*results.values()], identity)


RECENT: Final = 5
"""How many games make a player's form."""
_STRENGTH: Final = ("random", "easy", "normal", "hard")


@dataclass
class Rivalry:
    name: str
    won: int = 0
    lost: int = 0
    """Of the games that both played, those that the rival won and this player did not."""


@dataclass
class Standing:
    name: str
    """As it was last written."""
    game: str
    played: int = 0
    won: float = 0
    form: list[float] = field(default_factory=list)
    """The share won of each of the last games, oldest first."""
    rivals: dict[str, Rivalry] = field(default_factory=dict)
    best_score: int | None = None
    quickest_win: int | None = None
    """In rounds or turns."""
    strongest_bot: str | None = None
    """The highest level beaten."""

    def add(self, own: Result, outcome: Outcome) -> None:
        self.name, self.played, self.won = own.name, self.played + 1, round(self.won + own.won, 6)
        self.form = [*self.form[1 - RECENT :], own.won]
        if own.score is not None:
            self.best_score = max(own.score, self.best_score or 0)
        if own.won:
            self.quickest_win = min(outcome.length, self.quickest_win or outcome.length)
        for other in outcome.results:
            if other.bot and own.won > other.won:
                self.strongest_bot = max(other.bot, self.strongest_bot or other.bot, key=_STRENGTH.index)
            elif not other.bot and other is not own:
                rivalry = self.rivals.setdefault(other.name.casefold(), Rivalry(other.name))
                rivalry.name = other.name
                rivalry.won += own.won > other.won
                rivalry.lost += own.won < other.won


def standings(outcomes: Iterable[Outcome]) -> list[Standing]:
    """By game, most wins first. Names match whatever their letter case."""
    table: dict[tuple[str, str], Standing] = {}
    for outcome in outcomes:
        for result in outcome.results:
            if not result.bot:
                key = result.name.casefold(), outcome.game
                if key not in table:
                    table[key] = Standing(result.name, outcome.game)
                table[key].add(result, outcome)
    return sorted(table.values(), key=lambda each: (each.game, -each.won, each.played, each.name.casefold()))
