"""Choosing Drapeau Noir's deck."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from tui.games.drapeau.decks.files import list_decks, read_deck
from tui.match.game import Setup
from tui.match.record import Record
from tui.scenes.variants import Field, Purpose, RulesForm, Value
from tui.storage.locations import decks_folder
from tui.storage.text_files import shown
from tui.text.catalogue import Words
from tui.text.sanitize import clean


def from_options(options: Mapping[str, str], purpose: Purpose) -> dict[str, Any]:
    return {"deck": read_deck(Path(options["deck"]))} if "deck" in options else {}


def again(record: Record) -> Setup:
    return record.setup


def form(given: Setup) -> RulesForm:
    return _DeckForm(given.get("deck"))


class _DeckForm:
    def __init__(self, given: Any) -> None:
        self._given = given
        self._files = {str(path): path for path in list_decks()}
        self._chosen = "given" if given else "builtin"

    def fields(self, words: Words) -> list[Field]:
        names = [*["given"] * bool(self._given), "builtin"]
        values = [Value(name, words(f"drapeau-setup-deck-{name}")) for name in names]
        values += [Value(name, clean(path.stem)) for name, path in self._files.items()]
        detail = words("drapeau-setup-deck-detail", folder=shown(decks_folder()))
        return [Field("deck", words("drapeau-setup-deck"), detail, values, [self._chosen])]

    def set(self, key: str, chosen: Sequence[str]) -> None:
        [self._chosen] = chosen

    def setup(self) -> dict[str, Any]:
        if self._chosen in self._files:
            return {"deck": read_deck(self._files[self._chosen])}
        return {"deck": self._given} if self._chosen == "given" else {}

    def remember(self) -> None:
        """Each set-up opens with the default deck."""
