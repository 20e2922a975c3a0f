"""How each saved game came out, for the standings. A cache, which can be thrown away, spares replaying them."""

import os
import zlib
from collections.abc import Iterable, Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any, Final, Protocol

import msgspec
from msgspec import Struct

from tui.match import seats
from tui.match.match import Match
from tui.match.record import Record
from tui.match.record_files import HasRules, naming_file, read_record
from tui.match.saves import FolderCache, date_of
from tui.text.problems import Problem

_CACHE_NAME: Final = ".standings-2"
"""In the saves' folder. Change the number whenever an outcome would be worked out differently."""
STRENGTH: Final = ("random", "easy", "normal", "hard")
"""The bots' levels, weakest first."""


class Feats(Protocol):
    """What a game's players may boast of. The message `standings-feat-<key>` words each."""

    @property
    def FEATS(self) -> Mapping[str, int]:  # noqa: N802
        """By key, 1 if a higher figure is better, and -1 if a lower one is."""

    def feats(self, state: Any, events: Sequence[Any], /) -> Iterable[tuple[int, str, int]]:
        """Each one done in a game that is over: the seat, the key and the figure."""


class HasFeats(HasRules, Protocol):
    def feats(self) -> Feats: ...


class Result(Struct, frozen=True, array_like=True):
    """One player's part in a game."""

    name: str
    bot: str | None
    place: int
    """From 1. After a shared place, as many are skipped."""
    won: float = 0
    score: int | None = None
    """`None` for a player who resigned."""
    feats: dict[str, int] = {}


class Outcome(Struct, frozen=True, array_like=True):
    game: str
    time: float
    results: list[Result]
    """From the first place. Of a game that nobody has won yet, only those who resigned."""
    against: str | None = None
    """If one person played alone, the level of the strongest bot."""
    length: int | None = None
    """In rounds or turns, if it was won by the rules and not by a resignation."""
    identity: int = 0
    """The same for a save and its copies."""

    @property
    def is_rated(self) -> bool:
        return not self.against and self.results[0].place == 1


class _Ending(Match):
    """A match with its last state and its events alone, which is quicker to replay. It cannot tell who decided what."""

    def _replay(self) -> None:
        for number in range(1, len(self.record.moves) + 1):
            self.game.apply(self.state, self.recorded_move(self.state, number), self.events.append)


class Reading:
    """The outcomes of a folder's saves. Iterating over `steps` reads those that are not in the cache."""

    def __init__(self, folder: Path, games: Mapping[str, HasFeats]) -> None:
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
        dated = sorted((each.time, name[:-5], name, each) for name, each in self._cache.known.items() if each)
        found: dict[int, Outcome] = {}
        for *_, outcome in dated:
            found.setdefault(outcome.identity, outcome)
        return list(found.values())

    def outcome(self, name: str) -> Outcome | None:
        """That of one file."""
        return self._cache.known.get(name)

    def _read(self, name: str) -> None:
        try:
            record = read_record(path := self._folder / name, self._games)
            with naming_file(path):
                match = (Match if record.notes.seat_changes else _Ending)(self._games[record.game].rules(), record)
        except Problem as problem:
            problem.__cause__ = problem.__context__ = None  # They would keep the whole file in memory.
            self.damaged[name] = problem.with_traceback(None)
        else:
            time = date_of(match.record.notes.saved, self._cache.files[name].st_mtime)
            self._cache.known[name] = _outcome(match, time, name, self._games[match.game.NAME].feats())


def _identity(record: Record, file: str) -> int:
    """Another program's file goes by its name: its copies cannot be told from games that went the same way."""
    table = msgspec.json.encode([record.notes.started, record.players]) if record.notes.started else os.fsencode(file)
    return zlib.crc32(msgspec.json.encode([record.start, record.moves])) << 32 | zlib.crc32(table)


def _outcome(match: Match, time: float, file: str, feats: Feats) -> Outcome | None:
    """A seat counts for whoever made most of its decisions. Resigning is a loss, whatever becomes of the game."""
    record, game, state = match.record, match.game, match.state
    stand_ins, winners = seats.forfeited(match), seats.winners(match)
    stayed = {seat: seats.main_player(match, seat) for seat in range(len(record.players)) if seat not in stand_ins}
    resigned = {change.before.name.casefold(): change.before.name for change in seats.resigned(record)}
    people = {*resigned, *(player.name.casefold() for player in stayed.values() if not player.bot)}
    if record.notes.practice or not people or not (winners or resigned):
        return None
    results, last = [], max(len(stayed) + 1, 2)
    if winners:
        ranks = [(seat in winners, *rank) for seat, rank in enumerate(game.ranks(state))]
        shares, scores, best = seats.shares(match), game.scores(state), _best_feats(match, feats)
        for seat, player in stayed.items():
            place = 1 + sum(ranks[other] > ranks[seat] for other in stayed)
            if player.name.casefold() not in resigned:
                results.append(Result(player.name, player.bot, place, shares[seat], scores[seat], best[seat]))
        last = 1 + sum(any(ranks[seat]) for seat in stayed)  # As if with nothing, which all but the winner may share.
    results += [Result(name, None, last) for name in resigned.values()]
    levels = [player.bot for player in stayed.values() if player.bot]
    against = max(levels, key=STRENGTH.index, default="normal") if len(people) == 1 else None
    length = game.progress(state) if winners and winners == game.winners(state) else None
    results.sort(key=lambda each: each.place)
    return Outcome(record.game, time, results, against, length, _identity(record, file))


def _best_feats(match: Match, feats: Feats) -> list[dict[str, int]]:
    best: list[dict[str, int]] = [{} for _ in match.record.players]
    for seat, key, figure in feats.feats(match.state, match.events):
        if figure and (key not in best[seat] or feats.FEATS[key] * (figure - best[seat][key]) > 0):
            best[seat][key] = figure
    return best
