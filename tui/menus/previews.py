"""What a menu shows of a game that is not being played: its public table, and its cards."""

from dataclasses import replace
from typing import NamedTuple

from tui.games.registry import GAMES, GameEntry
from tui.match.game import Setup
from tui.match.match import Match
from tui.match.players import BOT_NAMES, Player
from tui.menus.context import Back, Context
from tui.menus.form import Form, Row
from tui.table.curtain import Curtain
from tui.table.presenter import AnyPerspective, perspective_of
from tui.text.catalogue import Words


class Preview(NamedTuple):
    """It holds no secret."""

    entry: GameEntry
    perspective: AnyPerspective
    is_finished: bool

    @classmethod
    def of(cls, match: Match, words: Words) -> "Preview":
        perspective = perspective_of(match, match.state, len(match.events), Curtain(), words)
        return cls(GAMES[match.game.NAME], perspective, match.to_act is None)

    @classmethod
    def of_cards(cls, game: str, setup: Setup, words: Words) -> "Preview":
        """A game dealt for show, to nobody. Raises `Problem`."""
        rules = GAMES[game].rules()
        dealt = cls.of(Match.deal(rules, [*map(Player, BOT_NAMES[: rules.SEATS[0]])], 0, setup=setup), words)
        return dealt._replace(perspective=replace(dealt.perspective, players=()))


class CardList(Form):
    """The cards that a set-up has chosen. The full screen shows their pictures in place of the rows."""

    def __init__(self, context: Context, preview: Preview) -> None:
        self._context, self.preview = context, preview

    def title(self) -> str:
        return self._context.words(f"common-game-{self.preview.entry.name}")

    def rows(self) -> list[Row]:
        cards = self.preview.entry.spoken().cards(self.preview.perspective)
        return [Row(card.label, card.detail, run=lambda: None) for card in cards]

    def back(self) -> None:
        self._context.go(Back())
