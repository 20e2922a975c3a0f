"""The players' own decks, as files."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any, Final

from drapeau.decks import DeckError, Fault, canonical
from tui.games.drapeau.decks.toml_faults import parse
from tui.storage.locations import decks_folder
from tui.storage.text_files import in_file, read_text
from tui.text.catalogue import Words
from tui.text.problems import Problem

SIZE_LIMIT: Final = 1_000_000


class BadDeck(Problem):
    """Every fault of a deck file: worded together on one line, or apart through `each`."""

    def __init__(self, path: Path, faults: Sequence[Problem]) -> None:
        super().__init__("deck-faults", file=str(path), count=len(faults))
        self._faults = faults
        self.each = [in_file(path, fault) for fault in faults]

    def word(self, words: Words) -> str:
        if len(self.each) == 1:
            return self.each[0].word(words)
        return " ".join([super().word(words), *(fault.word(words) for fault in self._faults)])


def read_deck(path: Path) -> dict[str, Any]:
    """The canonical tables of a deck file, for a record's `deck`. Raises a `Problem` that names the file."""
    text = read_text(path, SIZE_LIMIT)
    try:
        typed = parse(text)
    except Problem as problem:
        raise in_file(path, problem) from problem
    if not typed:
        raise in_file(path, Problem("deck-empty"))
    try:
        return canonical(typed)
    except DeckError as error:
        raise BadDeck(path, [_problem(fault) for fault in error.faults]) from error


def _problem(fault: Fault) -> Problem:
    """When nothing is near what was typed, the choices say more than the nearest."""
    listed = "choices" in fault.details and (fault.reason.startswith("unknown-") or fault.reason == "missing-key")
    return Problem(f"drapeau-why-deck-{fault.reason}{'-choices' * listed}", where=fault.where, **fault.details)


def list_decks() -> list[Path]:
    """The deck files in the data folder, by name. None is opened: a faulty one says why once it is chosen."""
    try:
        found = [path for path in decks_folder().iterdir() if path.suffix.lower() == ".toml" and path.is_file()]
    except OSError:
        return []
    return sorted((path for path in found if not path.name.startswith(".")), key=lambda path: path.name.casefold())
