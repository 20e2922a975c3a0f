"""What a list of saved games shows of each."""

import os
from contextlib import suppress
from datetime import UTC, datetime
from functools import cached_property
from pathlib import Path
from typing import Final, NamedTuple

from tui.match.players import Player
from tui.match.seats import next_players
from tui.saves.reading import Games, read_record, replay
from tui.saves.writing import Status, cached_status, status_of
from tui.text.problems import Problem

RECENT: Final = 50
"""How many saves the menu looks through for a game to continue."""


class _Contents(NamedTuple):
    game: str = ""
    players: tuple[Player, ...] = ()
    table: tuple[Player, ...] = ()
    stopped: bool = False
    status: Status = Status(0, False, ())
    problem: Problem | None = None


class Summary:
    """One file of the saves folder.

    `path` and `modified` are free. The first use of anything else reads the file, and replays it if another program
    wrote it, which takes milliseconds: a long list should ask only for the rows that it shows.
    """

    def __init__(self, path: Path, modified: datetime, games: Games) -> None:
        self.path = path
        self.modified = modified
        """In local time."""
        self._games = games

    @property
    def game(self) -> str:
        """Empty for a file that is no record."""
        return self._contents.game

    @property
    def players(self) -> tuple[Player, ...]:
        return self._contents.players

    @property
    def table(self) -> tuple[Player, ...]:
        """Who would sit down to another game; nobody after practice."""
        return self._contents.table

    @property
    def progress(self) -> int:
        """The round, or the turn."""
        return self._contents.status.progress

    @property
    def finished(self) -> bool:
        return self._contents.status.finished

    @property
    def given_up(self) -> bool:
        return self._contents.status.given_up

    @property
    def stopped(self) -> bool:
        return self._contents.stopped

    @property
    def is_over(self) -> bool:
        return self.finished or self.stopped

    @property
    def can_continue(self) -> bool:
        """Whether it waits for its players: it is unfinished, or so is the series that it belongs to."""
        status = self._contents.status
        return not self.problem and not status.given_up and (not status.finished or status.series_goes_on)

    @property
    def winners(self) -> tuple[int, ...]:
        return self._contents.status.winners

    @property
    def problem(self) -> Problem | None:
        """Why the file will not open; a `BadMove` if it can be salvaged."""
        return self._contents.problem

    @cached_property
    def _contents(self) -> _Contents:
        known = _Contents()
        try:
            record = read_record(self.path, self._games)
            table = () if record.notes.practice else tuple(next_players(record))
            known = _Contents(record.game, tuple(record.players), table, record.notes.stopped)
            return known._replace(status=cached_status(record) or status_of(replay(self.path, record, self._games)))
        except Problem as problem:
            problem.__cause__ = problem.__context__ = None  # They would keep the whole file in memory.
            return known._replace(problem=problem.with_traceback(None))


def list_saves(folder: Path, games: Games) -> list[Summary]:
    """The saves of a folder, newest first."""
    return [Summary(folder / name, _local_time(time), games) for time, name in _newest_first(folder)]


def latest_unfinished(folder: Path, games: Games, among: int = RECENT) -> Summary | None:
    """The newest sound game that can be continued, among so many of the newest saves."""
    summaries = (Summary(folder / name, _local_time(time), games) for time, name in _newest_first(folder)[:among])
    return next((summary for summary in summaries if summary.can_continue), None)


def save_files(folder: Path) -> list[tuple[str, os.stat_result]]:
    found = []
    with suppress(OSError), os.scandir(folder) as entries:
        for entry in entries:
            if entry.name.lower().endswith(".json") and not entry.name.startswith("."):
                with suppress(OSError):
                    if entry.is_file():
                        found.append((entry.name, entry.stat()))
    return found


def _newest_first(folder: Path) -> list[tuple[float, str]]:
    return sorted(((status.st_mtime, name) for name, status in save_files(folder)), reverse=True)


def _local_time(timestamp: float) -> datetime:
    try:
        return datetime.fromtimestamp(timestamp, UTC).astimezone()
    except (OSError, OverflowError, ValueError):
        return datetime.fromtimestamp(0, UTC)
