"""The rows of the set-up that alter the rules."""

from functools import partial
from typing import Any

from tui.app.screens.lists import Row, turned
from tui.games.registry import GAMES
from tui.match.game import Setup
from tui.scenes.variants import Field
from tui.text.catalogue import Words


class Variants:
    def __init__(self, game: str, given: Setup) -> None:
        self._form = GAMES[game].variants().form(given)

    def rows(self, words: Words) -> list[Row]:
        return [
            Row(field.label, field.detail, value.label, turn=partial(self._turn, field))
            for field in self._form.fields(words)
            for value in field.values
            if value.id in field.chosen
        ]

    def setup(self) -> dict[str, Any]:
        return self._form.setup()

    def _turn(self, field: Field, way: int) -> None:
        self._form.set(field.key, [turned([value.id for value in field.values], field.chosen[0], way)])
