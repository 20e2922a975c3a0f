"""The decks that come with the game, by name, and what `--deck` means."""

from pathlib import Path
from typing import Any

from drapeau.decks import DECK_NAMES, builtin_tables
from tui.games.drapeau.decks.files import read_deck
from tui.storage.text_files import shown
from tui.text.languages import in_every_language
from tui.text.problems import Problem
from tui.text.sanitize import fold


def find_name(typed: str) -> str | None:
    """The deck meant by its id, or by its title in any language."""
    wanted = fold(typed[:100])
    return next((name for name in DECK_NAMES if wanted in {fold(name), *in_every_language(f"deck-name-{name}")}), None)


def named_or_read(path: Path) -> dict[str, Any]:
    """The tables of a deck file or, with no such file, of the deck of that name. Raises `Problem`."""
    typed = str(path)
    try:
        found = path.exists() and not path.is_dir()
    except (OSError, ValueError):
        found = True  # Reading it tells what is wrong.
    if not found and (name := find_name(typed)):
        return builtin_tables(name)
    if not found and typed == path.stem and not path.exists():
        raise Problem("deck-neither", name=shown(path), names=", ".join(DECK_NAMES))
    return read_deck(path)
