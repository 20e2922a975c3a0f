"""Decks as data: the built-in one, and those that players type."""

import tomllib
from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import Any

from drapeau.cards import TRAITS, Card, Deck, Pirate
from drapeau.decks.faults import DeckError, Fault
from drapeau.decks.tables import KINDS, canonical

__all__ = ["DeckError", "Fault", "builtin_deck", "builtin_source", "canonical", "from_tables"]


def builtin_source() -> str:
    """The built-in deck, as TOML."""
    return Path(__file__).with_name("builtin.toml").read_text(encoding="utf-8")


@cache
def builtin_deck() -> Deck:
    """The deck of every record that carries none."""
    return from_tables(tomllib.loads(builtin_source()))


def from_tables(tables: object) -> Deck:
    """The deck that the tables of a TOML file, or a record's `deck`, describe. Raises `DeckError`."""
    sound = canonical(tables)
    return Deck(
        {int(seats): count for seats, count in sound["treasures_in_play"].items()},
        sound["treasures"],
        {name: Pirate(_names(entry), _traits(entry)) for name, entry in sound["pirates"].items()},
        {
            name: Card(_names(entry), kind, entry["value"], entry["copies"], _traits(entry), entry.get("effect"))
            for section, kind in KINDS.items()
            for name, entry in sound[section].items()
        },
    )


def _names(entry: Mapping[str, Any]) -> dict[str, str]:
    return {"en": entry["en"], "fr": entry["fr"]}


def _traits(entry: Mapping[str, Any]) -> dict[Any, int]:
    return {trait: int(entry[trait]) for trait in TRAITS if trait in entry}
