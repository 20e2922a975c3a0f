"""Small versioned files of preferences and progress, whose loss must never stop a game."""

import json
import os
from pathlib import Path
from typing import Any, Final, TypeVar

import msgspec
from msgspec import Struct

from tui.storage.json_files import NewerFormat, check_format, convert, parse_object
from tui.storage.text_files import UnreadableFile, numbered, read_text, shown, system_fault, write_atomically
from tui.text.problems import Problem

FORMAT: Final = 1
SIZE_LIMIT: Final = 1_000_000

_T = TypeVar("_T", bound=Struct)


class _Header(Struct):
    format: int = FORMAT


def load(path: Path, kind: type[_T]) -> tuple[_T, Problem | None]:
    """The stored value, or else `kind()` and a notice that says why. A damaged file is set aside."""
    try:
        return _read(path, kind)[0], None
    except (NewerFormat, UnreadableFile) as problem:
        return kind(), Problem("saves-stored-unread", file=shown(path), cause=_cause(problem))
    except Problem as problem:
        try:
            aside = _set_aside(path)
        except OSError:
            return kind(), Problem("saves-stored-unread", file=shown(path), cause=_cause(problem))
        return kind(), Problem("saves-stored-damaged", file=shown(path), aside=aside.name, cause=_cause(problem))


def peek(path: Path, kind: type[_T]) -> _T:
    """Like `load`, for a caller with nowhere to show a notice: a damaged file is left for the next `load`."""
    try:
        return _read(path, kind)[0]
    except Problem:
        return kind()


def save(path: Path, value: Struct) -> Problem | None:
    """Store a value, beside the file's unknown keys. A file that is newer, or cannot be read, is left alone."""
    try:
        try:
            raw = _read(path, type(value))[1]
        except (NewerFormat, UnreadableFile) as problem:
            return Problem("saves-stored-unsaved", file=path.name, cause=_cause(problem))
        except Problem:
            raw = {}
            _set_aside(path)
        merged = {"format": FORMAT} | raw | msgspec.to_builtins(value, str_keys=True, order="deterministic")
        write_atomically(path, json.dumps(merged, ensure_ascii=False, indent=2) + "\n")
    except OSError as error:
        return Problem("saves-stored-unsaved", file=path.name, cause=system_fault(error))
    return None


def _read(path: Path, kind: type[_T]) -> tuple[_T, dict[str, Any]]:
    if not os.path.exists(path):  # noqa: PTH110 (`Path.exists` can raise)
        return kind(), {}
    raw = parse_object(read_text(path, SIZE_LIMIT))
    check_format(convert(raw, _Header).format, FORMAT)
    return convert(raw, kind), raw


def _cause(problem: Problem) -> Problem:
    """Without the file's name, which the notice gives."""
    cause = problem.details["cause"] if problem.key == "record-in-file" else problem
    assert isinstance(cause, Problem)
    return cause


def _set_aside(path: Path) -> Path:
    names = numbered(path.with_name(f"{path.name}.damaged"))
    return path.rename(next(name for name in names if not os.path.lexists(name)))
