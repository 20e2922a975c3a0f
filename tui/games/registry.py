"""The games on offer. Each part of a game is imported when first asked for, so that the menu waits for none."""

from __future__ import annotations

from dataclasses import dataclass
from importlib import import_module
from typing import TYPE_CHECKING, Final, cast

from tui.table.variants import CommandOption

if TYPE_CHECKING:
    from tui.analysis.report import Balance
    from tui.drawing.board import Board
    from tui.drawing.tiles import PhoneLayout
    from tui.match.game import AnyGame, Setup
    from tui.match.outcomes import Feats
    from tui.table.commentary import Commentator
    from tui.table.presenter import Presenter, Spoken
    from tui.table.reference import Page
    from tui.table.variants import Variants
    from tui.text.catalogue import Words
    from tui.tutorial.lessons import Coach

    Parts = tuple[AnyGame, Commentator, Variants, Presenter, Spoken, Board, PhoneLayout, Coach, Balance, Feats]


@dataclass
class GameEntry:
    """All that the rest of the program knows of a game: the modules of its package and of its folder here."""

    name: str
    options: tuple[CommandOption, ...]
    """The game's own options of `play`, `simulate` and `rules`."""

    def rules(self) -> AnyGame:
        return cast("AnyGame", import_module(f"{self.name}.game"))

    def judge(self) -> Commentator:
        return cast("Commentator", self._module("text.review"))

    def variants(self) -> Variants:
        return cast("Variants", self._module("variants"))

    def presenter(self) -> Presenter:
        return cast("Presenter", self._module("text.presenter"))

    def spoken(self) -> Spoken:
        return cast("Spoken", self._module("text.spoken"))

    def board(self) -> Board:
        return cast("Board", self._module("board.table"))

    def phone(self) -> PhoneLayout:
        return cast("PhoneLayout", self._module("phone"))

    def coach(self) -> Coach:
        return cast("Coach", self._module("coaching"))

    def balance(self) -> Balance:
        return cast("Balance", self._module("balance"))

    def feats(self) -> Feats:
        return cast("Feats", self._module("feats"))

    def rules_pages(self, words: Words, setup: Setup) -> list[Page]:
        """The summary, the full rules and the cards, for the house rules and the cards in `setup`."""
        pages: list[Page] = import_module(f"tui.games.{self.name}.text.reference").pages(words, setup)
        return pages

    def _module(self, name: str) -> object:
        return import_module(f"tui.games.{self.name}.{name}")


GAMES: Final = {
    "oriflamme": GameEntry("oriflamme", (CommandOption("box", "NAME"), CommandOption("cards", "LIST"))),
    "drapeau": GameEntry("drapeau", (CommandOption("deck", "DECK", takes_file=True, simulated="basic"),)),
}
