"""The rows of the set-up that alter the rules: house rules, and the deck."""

from functools import partial
from pathlib import Path
from typing import Any

from tui.app.screens.lists import Row, turned
from tui.games.drapeau.decks.files import list_decks, read_deck
from tui.games.registry import GAMES, WITH_DECK
from tui.match.game import Setup
from tui.storage.locations import decks_folder
from tui.storage.text_files import shown
from tui.text.catalogue import Words
from tui.text.sanitize import clean


class Variants:
    def __init__(self, game: str, given: Setup) -> None:
        """`given` comes from the command line."""
        self._game = game
        self._options = {name: bool(given.get("options", {}).get(name)) for name in GAMES[game]().OPTIONS}
        self._given_deck = given.get("deck")
        self._decks: list[Path | str] = []
        if game == WITH_DECK:
            self._decks = [*["given"] * bool(self._given_deck), "builtin", *list_decks()]
        self._deck = self._decks[0] if self._decks else "builtin"

    def rows(self, words: Words) -> list[Row]:
        rows = [
            Row(
                words(f"{self._game}-option-{name}"),
                words("setup-house-rule", text=words(f"{self._game}-option-{name}-text")),
                words("settings-on" if on else "settings-off"),
                turn=partial(self._switch, name),
            )
            for name, on in self._options.items()
        ]
        if self._decks:
            deck = self._deck
            value = clean(deck.stem) if isinstance(deck, Path) else words(f"setup-deck-{deck}")
            detail = words("setup-deck-detail", folder=shown(decks_folder()))
            rows.append(Row(words("setup-deck"), detail, value, turn=self._turn_deck))
        return rows

    def setup(self) -> dict[str, Any]:
        """The keys of the record. Raises `Problem` for a faulty deck."""
        options = {name: True for name, on in self._options.items() if on}
        deck = self._given_deck if self._deck == "given" else None
        if isinstance(self._deck, Path):
            deck = read_deck(self._deck)
        return {key: value for key, value in (("options", options), ("deck", deck)) if value}

    def _switch(self, name: str, way: int) -> None:
        self._options[name] = not self._options[name]

    def _turn_deck(self, way: int) -> None:
        self._deck = turned(self._decks, self._deck, way)
