"""Decks as data: the built-in one, and those that players type."""

import tomllib
from collections.abc import Mapping
from functools import cache
from importlib.resources import files
from typing import Any

from drapeau.cards import TRAITS, Card, Deck, Kind, Pirate

_KINDS: dict[str, Kind] = {"crew": "crew", "permanents": "permanent", "specials": "special"}


@cache
def builtin_deck() -> Deck:
    """The deck of every record that carries none."""
    return from_tables(tomllib.loads(files(__name__).joinpath("builtin.toml").read_text(encoding="utf-8")))


def from_tables(tables: Mapping[str, Any]) -> Deck:
    """The deck that the tables of a TOML file, or a record's `deck`, describe."""

    def names(entry: Mapping[str, Any]) -> dict[str, str]:
        return {"en": entry["en"], "fr": entry["fr"]}

    def traits(entry: Mapping[str, Any]) -> dict[Any, int]:
        return {trait: int(entry[trait]) for trait in TRAITS if entry.get(trait)}

    return Deck(
        {int(seats): count for seats, count in tables["treasures_in_play"].items()},
        {name: names(entry) for name, entry in tables["treasures"].items()},
        {name: Pirate(names(entry), traits(entry)) for name, entry in tables["pirates"].items()},
        {
            name: Card(names(entry), kind, entry["value"], entry["copies"], traits(entry), entry.get("effect"))
            for section, kind in _KINDS.items()
            for name, entry in tables.get(section, {}).items()
        },
    )
