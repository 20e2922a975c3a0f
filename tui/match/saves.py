"""Games on disk: each move is saved before it is shown, by one window at a time. And what a list shows of each."""

import os
import time
from contextlib import closing, suppress
from datetime import UTC, datetime
from functools import cached_property
from pathlib import Path
from types import GenericAlias
from typing import Any, Final, Generic, NamedTuple, TypeVar

import msgspec
from msgspec import UNSET, Struct, field

from tui.match.json_files import convert, parse_object
from tui.match.locks import Busy, Lock
from tui.match.match import BadMove, Match
from tui.match.players import Player
from tui.match.record import MOVE_LIMIT, NOTES_KEY, SIZE_LIMIT, Viewing
from tui.match.record_files import (
    Games,
    Status,
    cached_status,
    naming_file,
    parse_record,
    read_record,
    record_text,
    replay,
    status_of,
)
from tui.match.seats import next_players
from tui.match.text_files import in_file, numbered, read_text, remove_drafts, shown, system_fault, write_atomically
from tui.text.problems import Problem

_T = TypeVar("_T")
_DATES: Final = ".dates-1"
_RETRY: Final = 2.0
"""Seconds between two tries at a save that fails."""
RECENT: Final = 50
"""How many saves the menu looks through for a game to continue."""


class _Contents(NamedTuple):
    game: str = ""
    players: tuple[Player, ...] = ()
    table: tuple[Player, ...] = ()
    stopped: bool = False
    is_copy: bool = False
    status: Status = Status(0, False, ())
    problem: Problem | None = None


class Summary:
    """One file of the saves folder.

    `path` and `modified` are free. The first use of anything else reads the file, and replays it if another program
    wrote it, which takes milliseconds: a long list should ask only for the rows that it shows.
    """

    def __init__(self, folder: Path, name: str, time: float, games: Games) -> None:
        self._folder, self._name, self._time, self._games = folder, name, time, games

    @property
    def path(self) -> Path:
        return self._folder / self._name

    @property
    def modified(self) -> datetime:
        """When it was last saved, in local time."""
        return local_time(self._time)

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
    def is_copy(self) -> bool:
        """Whether a review made it, to try a decision again."""
        return self._contents.is_copy

    @property
    def is_over(self) -> bool:
        return self.finished or self.stopped

    @property
    def can_continue(self) -> bool:
        """Whether it waits for its players: it is unfinished, or so is the series that it belongs to."""
        status = self._contents.status
        return not self.problem and (status.series_goes_on or not (status.finished or status.given_up))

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
            is_copy = record.notes.practice and not record.notes.coached
            known = _Contents(record.game, tuple(record.players), table, record.notes.stopped, is_copy)
            return known._replace(status=cached_status(record) or status_of(replay(self.path, record, self._games)))
        except Problem as problem:
            problem.__cause__ = problem.__context__ = None  # They would keep the whole file in memory.
            return known._replace(problem=problem.with_traceback(None))


class FolderCache(Generic[_T]):
    """Something worked out from each save of a folder, kept in a file there which can be thrown away."""

    def __init__(self, folder: Path, name: str, kind: Any) -> None:
        self.files = dict(_save_files(folder))
        self._path = folder / name
        stored: dict[bytes, tuple[int, int, _T]] = {}
        with suppress(OSError, ValueError, msgspec.MsgspecError):
            entry: Any = GenericAlias(tuple, (int, int, kind))
            stored = msgspec.msgpack.decode(self._path.read_bytes(), type=dict[bytes, entry])
        self.known = {
            name: found[2]
            for name, status in self.files.items()
            if (found := stored.get(os.fsencode(name))) and found[:2] == (status.st_mtime_ns, status.st_size)
        }
        """By file name, for the files that have not changed. The caller adds the others."""
        self._stored = len(self.known) if len(self.known) == len(stored) else -1

    def write(self) -> None:
        if len(self.known) != self._stored:
            stamps = {name: (status.st_mtime_ns, status.st_size) for name, status in self.files.items()}
            entries = {os.fsencode(name): (*stamps[name], value) for name, value in self.known.items()}
            with suppress(OSError):  # If it is cut short, it will not decode.
                self._path.write_bytes(msgspec.msgpack.encode(entries))


def list_saves(folder: Path, games: Games) -> list[Summary]:
    """The saves of a folder, newest first by their own dates."""
    dates = FolderCache[float](folder, _DATES, float)
    for name in dates.files.keys() - dates.known.keys():
        dates.known[name] = date_of(_saved_at(folder / name), dates.files[name].st_mtime)
    dates.write()
    newest = sorted(((time, dates.files[name].st_mtime, name) for name, time in dates.known.items()), reverse=True)
    return [Summary(folder, name, time, games) for time, _, name in newest]


def latest_unfinished(folder: Path, games: Games, among: int = RECENT) -> Summary | None:
    """The newest sound game that can be continued, among so many of the newest saves."""
    return next((summary for summary in list_saves(folder, games)[:among] if summary.can_continue), None)


def date_of(saved: str | None, otherwise: float) -> float:
    """A game's own date, which a copy of its file does not change."""
    try:
        return datetime.fromisoformat(saved or "").astimezone().timestamp()
    except (ValueError, OverflowError, OSError):
        return local_time(otherwise).timestamp()


class _Date(Struct):
    saved: str | None = None


class _Dated(Struct):
    notes: _Date = field(name=NOTES_KEY, default_factory=_Date)


def _saved_at(path: Path) -> str | None:
    """Nothing else of the file is looked at."""
    with suppress(Problem):
        text = read_text(path, SIZE_LIMIT)
        try:
            return msgspec.json.decode(text, type=_Dated).notes.saved
        except (msgspec.MsgspecError, RecursionError, UnicodeError):  # It may be in one of the looser forms.
            return convert(parse_object(text), _Dated).notes.saved
    return None


def _save_files(folder: Path) -> list[tuple[str, os.stat_result]]:
    found = []
    with suppress(OSError), os.scandir(folder) as entries:
        for entry in entries:
            if entry.name.lower().endswith(".json") and not entry.name.startswith("."):
                with suppress(OSError):
                    if entry.is_file():
                        found.append((entry.name, entry.stat()))
    return found


def local_time(timestamp: float) -> datetime:
    try:
        return datetime.fromtimestamp(timestamp, UTC).astimezone()
    except (OSError, OverflowError, ValueError):
        return datetime.fromtimestamp(0, UTC)


class Save:
    """A match and its file, which follows every change until `close`. Make one with `create`, `open` or `salvage`."""

    def __init__(self, match: Match, path: Path, lock: Lock | None = None, text: str | None = None) -> None:
        self.match = match
        self.path = path
        self.warning: Problem | None = None
        """Why the last change is not in the file, if it is not."""
        self.failure: Problem | None = None
        """The cause of the last write's failure, if it failed."""
        self._lock = lock
        self._text = text
        """What we last read or wrote; `None` while the game has no file."""
        self._next_try = 0.0
        self._is_over = match.is_over
        """As last saved. A game keeps the date on which it ended, whatever is noted in it afterwards."""
        match.on_change = self.flush

    @classmethod
    def create(cls, match: Match, folder: Path) -> "Save":
        """Save a match in a new file. If that fails there is a `warning`, and each move tries again."""
        now = datetime.now().astimezone()
        match.record.notes.started = match.record.notes.started or now.isoformat(timespec="seconds")
        save = cls(match, folder / f"{match.record.game}-{now:%Y-%m-%d-%H%M%S}.json")
        save.flush()
        return save

    @classmethod
    def open(cls, path: Path, games: Games) -> "Save":
        """Go on with a file, which is not changed before the first move. Raises `Problem`, `BadMove` or `Busy`."""
        lock = None
        if os.path.isfile(path):  # noqa: PTH113 (`Path.is_file` can raise)
            with suppress(OSError):  # In a read-only folder the game still opens.
                lock = Lock(path)
                remove_drafts(path)
        try:
            text = read_text(path, SIZE_LIMIT)
            with naming_file(path):
                record = parse_record(text, games)
            return cls(replay(path, record, games), path, lock, text)
        except BaseException:
            if lock:
                lock.release()
            raise

    @classmethod
    def salvage(cls, path: Path, games: Games, folder: Path) -> "Save":
        """A copy of a file, in `folder`, that stops before its first illegal move. Raises `Problem`."""
        record = read_record(path, games)
        try:
            match = replay(path, record, games)
        except BadMove as problem:
            del record.moves[problem.number - 1 :]
            record.cut_notes()
            match = replay(path, record, games)
        return cls.create(match, folder)

    def flush(self) -> None:
        """Write the match. A failure leaves the file as it was, and sets `warning`."""
        record = self.match.record
        if len(record.moves) > MOVE_LIMIT:
            self._fail(Problem("record-too-long", limit=MOVE_LIMIT))
            return
        if not (self._is_over and self.match.is_over and record.notes.saved):
            record.notes.saved = datetime.now().astimezone().isoformat(timespec="seconds")
        self._is_over = self.match.is_over
        text, before = record_text(self.match), self.path
        try:
            forked = self._text is not None and not self._is_still_ours()
            if forked or self._text is None:
                self._claim_new_file()
            write_atomically(self.path, text)
        except OSError as error:
            self._fail(system_fault(error))
            return
        self._text, self.failure = text, None
        self.warning = Problem("saves-forked", file=before.name, copy=self.path.name) if forked else None

    def retry(self) -> float | None:
        """Try a failed save again, unless that has just been done. Returns the seconds to the next try, if any."""
        if self.failure and time.monotonic() >= self._next_try:
            self.flush()
        return _RETRY if self.failure else None

    def close(self) -> None:
        """Try a failed save once more, and leave the file to other windows. A later `flush` takes it back."""
        if self.failure:
            self.flush()
        self._unlock()

    def _fail(self, cause: Problem) -> None:
        self._next_try = time.monotonic() + _RETRY
        self.failure, self.warning = cause, Problem("saves-failed", cause=cause)

    def _is_still_ours(self) -> bool:
        """False if an editor has changed the file, or another window took it while we could not lock it."""
        try:
            self._lock = self._lock or Lock(self.path)
        except Busy:
            return False
        try:
            return read_text(self.path, SIZE_LIMIT) == self._text
        except Problem as problem:
            if isinstance(problem.__cause__, FileNotFoundError):
                return True
            if isinstance(problem.__cause__, OSError):
                raise problem.__cause__ from None
            return False

    def _claim_new_file(self) -> None:
        self._unlock()
        self._text = None
        self.path.parent.mkdir(parents=True, exist_ok=True)
        for path in numbered(self.path):
            if os.path.lexists(path):
                continue
            with suppress(Busy):
                self._lock = Lock(path)
                if not os.path.lexists(path):  # Another window may have been quicker.
                    self.path = path
                    return
                self._unlock()

    def _unlock(self) -> None:
        if self._lock:
            self._lock.release()
            self._lock = None


def note_viewing(path: Path, games: Games, seat: int | None, exported: bool = False) -> None:
    """Keep word in a save that its secrets are being shown. Raises `Problem` if it cannot be kept."""
    with closing(Save.open(path, games)) as save:
        record = save.match.record
        record.notes.viewings.append(Viewing(len(record.moves), seat, exported=exported or UNSET))
        save.flush()
        if save.warning:
            raise save.warning


def export_save(path: Path, destination: Path) -> Path:
    """Copy a save to a file or into a folder, under a numbered name if that one is taken. Raises `Problem`."""
    try:
        data = path.read_bytes()
    except OSError as error:
        raise in_file(path, system_fault(error)) from error
    wanted = Path(os.path.expanduser(destination))  # noqa: PTH111 (`Path.expanduser` can raise)
    try:
        if wanted.is_dir():
            wanted /= path.name
        return next(target for target in numbered(wanted) if _write_new(target, data))
    except OSError as error:
        raise in_file(wanted, system_fault(error)) from error


def delete_save(path: Path) -> None:
    """Delete a save for good. Raises `Busy` if it is open, or another `Problem`."""
    lock = None
    with suppress(OSError):  # A full disk must not stop a deletion.
        lock = Lock(path)
    try:
        remove_drafts(path)
        path.unlink(missing_ok=True)
    except OSError as error:
        raise Problem("saves-undeleted", file=shown(path), cause=system_fault(error)) from error
    finally:
        if lock:
            lock.release()


def _write_new(path: Path, data: bytes) -> bool:
    try:
        file = path.open("xb")
    except FileExistsError:
        return False
    try:
        with file:
            file.write(data)
    except OSError:
        path.unlink(missing_ok=True)
        raise
    return True
