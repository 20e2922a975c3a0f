"""Each person's results in each game, added up from the outcomes of the saves."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Final

from tui.saves.outcomes import Outcome, Result

RECENT: Final = 5
"""How many games make a player's form."""
_STRENGTH: Final = ("random", "easy", "normal", "hard")


@dataclass
class Rivalry:
    name: str
    won: int = 0
    lost: int = 0
    """Of the games that both played, those that the rival won and this player did not."""


@dataclass
class Standing:
    name: str
    """As it was last written."""
    game: str
    played: int = 0
    won: float = 0
    form: list[float] = field(default_factory=list)
    """The share won of each of the last games, oldest first."""
    rivals: dict[str, Rivalry] = field(default_factory=dict)
    best_score: int | None = None
    quickest_win: int | None = None
    """In rounds or turns."""
    strongest_bot: str | None = None
    """The highest level beaten."""

    def add(self, own: Result, outcome: Outcome) -> None:
        self.name, self.played, self.won = own.name, self.played + 1, round(self.won + own.won, 6)
        self.form = [*self.form[1 - RECENT :], own.won]
        if own.score is not None:
            self.best_score = max(own.score, self.best_score or 0)
        if own.won:
            self.quickest_win = min(outcome.length, self.quickest_win or outcome.length)
        for other in outcome.results:
            if other.bot and own.won > other.won:
                self.strongest_bot = max(other.bot, self.strongest_bot or other.bot, key=_STRENGTH.index)
            elif not other.bot and other is not own:
                rivalry = self.rivals.setdefault(other.name.casefold(), Rivalry(other.name))
                rivalry.name = other.name
                rivalry.won += own.won > other.won
                rivalry.lost += own.won < other.won


def standings(outcomes: Iterable[Outcome]) -> list[Standing]:
    """By game, most wins first. Names match whatever their letter case."""
    table: dict[tuple[str, str], Standing] = {}
    for outcome in outcomes:
        for result in outcome.results:
            if not result.bot:
                key = result.name.casefold(), outcome.game
                if key not in table:
                    table[key] = Standing(result.name, outcome.game)
                table[key].add(result, outcome)
    return sorted(table.values(), key=lambda each: (each.game, -each.won, each.played, each.name.casefold()))
