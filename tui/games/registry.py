"""The games on offer. Each part of a game is imported when first asked for, so that the menu waits for none."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, Final, Protocol

from tui.games.drapeau import entry as drapeau
from tui.games.oriflamme import entry as oriflamme

if TYPE_CHECKING:
    from tui.analysis.report import Balance
    from tui.drawing.board import Board
    from tui.match.game import AnyGame, Judge, Setup
    from tui.table.presenter import Presenter, Spoken
    from tui.table.reference import Page
    from tui.table.variants import CommandOption, Variants
    from tui.text.catalogue import Words
    from tui.tutorial.lessons import Coach


class GameEntry(Protocol):
    """All that the rest of the program knows of a game. A module of functions fits it."""

    @property
    def OPTIONS(self) -> Sequence[CommandOption]:  # noqa: N802
        """The game's own options of `play`, `simulate` and `rules`."""

    def rules(self) -> AnyGame: ...

    def judge(self) -> Judge: ...

    def variants(self) -> Variants: ...

    def presenter(self) -> Presenter: ...

    def spoken(self) -> Spoken: ...

    def board(self) -> Board: ...

    def coach(self) -> Coach: ...

    def balance(self) -> Balance: ...

    def rules_pages(self, words: Words, setup: Setup, /) -> list[Page]:
        """The summary, the full rules and the cards, for the house rules and the cards in `setup`."""


GAMES: Final[dict[str, GameEntry]] = {"oriflamme": oriflamme, "drapeau": drapeau}
