"""The seats being filled before a game: names, bots, order and who starts."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import count
from typing import Final

from tui.match.players import LEVELS, Player, bot_name, check_name
from tui.scenes.variants import Value
from tui.text.catalogue import Words
from tui.text.problems import Problem

HUMAN: Final = "human"
USUAL_LEVEL: Final = "normal"
_USUAL_SEATS: Final = 3


@dataclass(eq=False)
class Seat:
    name: str = ""
    bot: str | None = None
    suggested: str = ""
    """The name that we gave it, which follows the kind of player until another is typed."""

    @property
    def kind(self) -> str:
        return self.bot or HUMAN


class Seating:
    def __init__(self, words: Words, counts: range, players: Sequence[Player]) -> None:
        self._words, self.counts = words, counts
        self.seats = [Seat(player.name, player.bot) for player in players[: counts[-1]]]
        while not players and len(self.seats) < _USUAL_SEATS:
            self.add()
        self.starter: Seat | None = self.seats[0]
        """`None` leaves it to chance."""

    @property
    def is_full(self) -> bool:
        return len(self.seats) >= self.counts[-1]

    def limits(self) -> Problem:
        return Problem("setup-counts", least=self.counts[0], most=self.counts[-1])

    def kinds(self, seat: Seat) -> list[Value]:
        """Who may take a seat. The ids are `HUMAN` and the bots' levels."""
        words = self._words
        levels = [level for level in LEVELS if level != "random" or level == seat.bot]
        bots = [(level, words("setup-bot", level=words(f"common-level-{level}"))) for level in levels]
        return [
            Value(kind, label, words(f"setup-kind-{kind}-detail"))
            for kind, label in [(HUMAN, words("setup-human")), *bots]
        ]

    def add(self, bot: str | None = None) -> None:
        """Raises `Problem` if the table is full."""
        if self.is_full:
            raise self.limits()
        self.seats.append(Seat(bot=bot))
        self._suggest(self.seats[-1])

    def fill(self, players: Sequence[Player]) -> None:
        """Replace every seat. Raises `Problem` if they are too few or too many."""
        if len(players) not in self.counts:
            raise self.limits()
        self.seats = [Seat(player.name, player.bot) for player in players]
        self.starter = self.seats[0]

    def remove(self, seat: Seat) -> None:
        """Raises `Problem` if too few would be left."""
        if len(self.seats) <= self.counts[0]:
            raise self.limits()
        self.seats.remove(seat)
        if self.starter is seat:
            self.starter = self.seats[0]

    def move(self, seat: Seat, way: int) -> int:
        """Move a seat one place round the table, and return its new index."""
        index = (self.seats.index(seat) + way) % len(self.seats)
        self.seats.remove(seat)
        self.seats.insert(index, seat)
        return index

    def set_kind(self, seat: Seat, kind: str) -> None:
        bot = None if kind == HUMAN else kind
        renamed = (bot is None) != (seat.bot is None) and seat.name.strip() in ("", seat.suggested)
        seat.bot = bot
        if renamed:
            self._suggest(seat)

    def checked(self) -> list[Player | Problem]:
        """Each seat's player, or what is wrong with its name."""
        results: list[Player | Problem] = []
        for seat in self.seats:
            try:
                name = check_name(seat.name, [each.name for each in results if isinstance(each, Player)])
                results.append(Player(name, seat.bot))
            except Problem as problem:
                results.append(problem)
        return results

    def _suggest(self, seat: Seat) -> None:
        taken = [other.name for other in self.seats if other is not seat]
        numbered = (self._words("setup-player", number=number) for number in count(self.seats.index(seat) + 1))
        seat.suggested = bot_name(taken) if seat.bot else next(name for name in numbered if name not in taken)
        seat.name = seat.suggested
