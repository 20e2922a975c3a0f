"""Simulated games written as records, for `replay` and `review`."""

from contextlib import suppress
from pathlib import Path

from tui.match.game import AnyGame
from tui.match.match import Match
from tui.match.record import Record
from tui.saves.writing import record_text
from tui.storage.text_files import free_name, in_file, system_fault, write_atomically


def make_folder(folder: Path) -> None:
    """Raises `Problem`."""
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise in_file(folder, system_fault(error)) from error


def write_record(game: AnyGame, record: Record, path: Path) -> None:
    """Write a record, under a numbered name if that one is taken. Raises `Problem`."""
    try:
        write_atomically(free_name(path), record_text(Match(game, record)), durable=False)
    except OSError as error:
        raise in_file(path, system_fault(error)) from error


def remove_drafts(folder: Path, prefix: str) -> None:
    """Clear away what the workers were writing when they were stopped."""
    with suppress(OSError):
        for draft in folder.glob(f".{prefix}*.tmp"):
            draft.unlink()
