"""What each saved game counts for in the standings. A cache, which can be thrown away, spares replaying them."""

import os
import zlib
from collections.abc import Iterator
from contextlib import suppress
from datetime import UTC, datetime
from pathlib import Path
from typing import Final

import msgspec
from msgspec import Struct

from tui.match import seats, series
from tui.match.match import Match
from tui.saves.reading import Games, read_match
from tui.saves.summaries import save_files
from tui.storage.text_files import write_atomically
from tui.text.problems import Problem

_CACHE_NAME: Final = ".standings-1"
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


class _Cached(Struct, frozen=True, array_like=True):
    stamp: tuple[int, int]
    outcome: Outcome | None


class Reading:
    """The outcomes of a folder's saves. Iterating over `steps` reads those that are not in the cache."""

    def __init__(self, folder: Path, games: Games) -> None:
        self._folder, self._games = folder, games
        self._files = dict(save_files(folder))
        cache = _load(folder / _CACHE_NAME)
        self._known = {
            name: cached
            for name, status in self._files.items()
            if (cached := cache.get(name)) and cached.stamp == _stamp(status)
        }
        self._is_stale = len(cache) != len(self._known)
        self.left = [name for name in self._files if name not in self._known]
        self.damaged: dict[str, Problem] = {}
        """Why each file that was skipped would not open."""

    def steps(self) -> Iterator[int]:
        """Yields how many files have been read. What was read is kept, even if it is stopped."""
        try:
            for count, name in enumerate(self.left, 1):
                self._read(name)
                yield count
        finally:
            if self._is_stale:
                with suppress(OSError):
                    write_atomically(self._folder / _CACHE_NAME, msgspec.json.encode(self._known).decode())

    def outcomes(self) -> list[Outcome]:
        """Oldest first, and each game once, however many copies it has."""
        found = {
            name if cached.outcome.identity is None else cached.outcome.identity: cached.outcome
            for name, cached in self._known.items()
            if cached.outcome
        }
        return sorted(found.values(), key=lambda outcome: outcome.time)

    def _read(self, name: str) -> None:
        status = self._files[name]
        try:
            match = read_match(self._folder / name, self._games)
        except Problem as problem:
            problem.__cause__ = problem.__context__ = None  # They would keep the whole file in memory.
            self.damaged[name] = problem.with_traceback(None)
        else:
            self._known[name], self._is_stale = _Cached(_stamp(status), outcome_of(match, status.st_mtime)), True


def outcome_of(match: Match, modified: float) -> Outcome | None:
    """A seat counts for whoever made most of its decisions. Resigning is a loss, whatever becomes of the game."""
    record, game, notes = match.record, match.game, match.record.notes
    if notes.practice:
        return None
    results = {
        change.before.name.casefold(): Result(change.before.name, None, 0, None) for change in seats.resigned(record)
    }
    if match.to_act is None and not notes.stopped:
        for seat, (won, score) in enumerate(zip(series.shares(match), game.scores(match.state), strict=True)):
            player = seats.main_player(match, seat)
            results.setdefault(player.name.casefold(), Result(player.name, player.bot, won, score))
    if not results:
        return None
    identity = zlib.crc32(msgspec.json.encode([record.start, record.moves])) << 32 if notes.started else None
    if identity is not None:
        identity |= zlib.crc32(msgspec.json.encode([notes.started, record.players]))
    return Outcome(record.game, _time(notes.saved, modified), game.progress(match.state), [*results.values()], identity)


def _time(saved: str | None, otherwise: float) -> float:
    try:
        return datetime.fromisoformat(saved or "").astimezone(UTC).timestamp()
    except (ValueError, OverflowError, OSError):
        return otherwise


def _stamp(status: os.stat_result) -> tuple[int, int]:
    return status.st_mtime_ns, status.st_size


def _load(path: Path) -> dict[str, _Cached]:
    try:
        return msgspec.json.decode(path.read_bytes(), type=dict[str, _Cached])
    except (OSError, ValueError, msgspec.MsgspecError):
        return {}
