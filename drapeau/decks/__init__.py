"""Decks as data: the two that come with the game, and those that players type."""

import tomllib
from functools import cache
from pathlib import Path
from typing import Any, Final

import msgspec

from drapeau.cards import Deck
from drapeau.decks.building import build
from drapeau.decks.fields import DeckError, Fault
from drapeau.decks.tables import canonical

__all__ = [
    "DECK_NAMES", "DeckError", "Fault", "builtin_deck", "builtin_source", "builtin_tables", "canonical", "from_tables",
]  # fmt: skip

_FILES: Final = {"high-seas": "high-seas.toml", "basic": "builtin.toml"}
DECK_NAMES: Final = tuple(_FILES)
"""The decks that come with the game. `basic` never changes: it is the deck of every record that carries none."""

_recent: Final[dict[bytes, Deck]] = {}


def builtin_source(name: str = "basic") -> str:
    """One of `DECK_NAMES`, as TOML."""
    return Path(__file__).with_name(_FILES[name]).read_text(encoding="utf-8")


def builtin_tables(name: str = "basic") -> dict[str, Any]:
    """One of `DECK_NAMES` as canonical tables, fit for a record's `deck`."""
    return canonical(tomllib.loads(builtin_source(name)))


@cache
def builtin_deck(name: str = "basic") -> Deck:
    """One of `DECK_NAMES`."""
    return build(builtin_tables(name))


def from_tables(tables: object) -> Deck:
    """The deck that the tables of a TOML file, or a record's `deck`, describe. Raises `DeckError`.

    The last few decks are kept, since a simulation asks for the same one at every game.
    """
    try:
        key = msgspec.json.encode(tables)
    except (TypeError, ValueError, OverflowError, RecursionError):
        return build(canonical(tables))
    deck = _recent.get(key)
    if deck is None:
        if len(_recent) > 3:
            _recent.clear()
        deck = _recent[key] = build(canonical(tables))
    return deck
