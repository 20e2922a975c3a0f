"""Choosing Drapeau Noir's deck. A set-up with no `deck` means `basic`, so High Seas is always spelt out."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any, Final

from drapeau.cards import Card, Deck, Pirate
from drapeau.decks import DECK_NAMES, builtin_deck, builtin_tables, from_tables
from drapeau.positions import deck_of
from tui.games.drapeau.deck_files import list_decks, named_or_read, read_deck
from tui.games.drapeau.text.cards import builtin_name
from tui.match.game import Setup
from tui.match.record import Record
from tui.match.settings import decks_folder
from tui.match.text_files import shown
from tui.table.variants import Field, Purpose, RulesForm, Value
from tui.text.catalogue import Words
from tui.text.sanitize import clean

DEFAULT: Final = "high-seas"
"""For new games and the rules. `simulate` keeps `basic`, for the sake of programs already written."""


def from_options(options: Mapping[str, str], purpose: Purpose) -> dict[str, Any]:
    if "deck" in options:
        return {"deck": named_or_read(Path(options["deck"]))}
    return {} if purpose == "simulate" else {"deck": builtin_tables(DEFAULT)}


def again(record: Record) -> Setup:
    return record.setup if "deck" in record.setup else {"deck": builtin_tables("basic")}


def unfamiliar(record: Record) -> frozenset[str]:
    """The record's cards, pirates and shared powers that neither of the game's own decks has."""
    known = [_entries(builtin_deck(name)) for name in DECK_NAMES]
    entries = _entries(deck_of(record.setup))
    return frozenset(name for name, entry in entries.items() if all(each.get(name) != entry for each in known))


def _entries(deck: Deck) -> dict[str, Pirate | Card]:
    return {name: deck.source(name) for name in (*deck.shared, *deck.pirates, *deck.cards)}


def form(given: Setup) -> RulesForm:
    return _DeckForm(given.get("deck"))


class _DeckForm:
    def __init__(self, given: Any) -> None:
        self._chosen = DEFAULT if given is None else builtin_name(from_tables(given)) or "given"
        self._given = given if self._chosen == "given" else None
        self._files = {str(path): path for path in list_decks()}

    def fields(self, words: Words) -> list[Field]:
        values = [Value("given", words("drapeau-setup-deck-given"))] if self._given else []
        values += [Value(name, words(f"deck-name-{name}"), words(f"drapeau-setup-deck-{name}")) for name in DECK_NAMES]
        values += [Value(name, clean(path.stem)) for name, path in self._files.items()]
        detail = words("drapeau-setup-deck-own", folder=shown(decks_folder()))
        return [Field("deck", words("drapeau-setup-deck"), detail, values, [self._chosen])]

    def set(self, key: str, chosen: Sequence[str]) -> None:
        [self._chosen] = chosen

    def setup(self) -> dict[str, Any]:
        if self._chosen in self._files:
            return {"deck": read_deck(self._files[self._chosen])}
        if self._chosen == "basic":
            return {}
        return {"deck": self._given if self._chosen == "given" else builtin_tables(self._chosen)}

    def remember(self) -> None:
        """Each set-up opens with the default deck."""
