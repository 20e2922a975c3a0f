"""The seats being filled before a game: names, bots, order and who starts."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import count
from typing import Final

from tui.drawing.field import Field
from tui.match.players import LEVELS, Player, bot_name, check_name
from tui.text.catalogue import Words
from tui.text.problems import Problem

KINDS: Final = (None, *(level for level in LEVELS if level != "random"))
"""A human, then the bots that are worth playing against."""
_USUAL_SEATS: Final = 3


@dataclass(eq=False)
class Seat:
    name: Field = field(default_factory=Field)
    bot: str | None = None
    suggested: str = ""
    """The name that we gave it, which follows the kind of player until another is typed."""


class Seating:
    def __init__(self, words: Words, counts: range, players: Sequence[Player]) -> None:
        self._words, self.counts = words, counts
        self.seats = [Seat(Field(player.name), player.bot) for player in players[: counts[-1]]]
        while not players and len(self.seats) < _USUAL_SEATS:
            self.add()
        self.starter: Seat | None = self.seats[0]
        """`None` leaves it to chance."""

    def add(self) -> None:
        self.seats.append(Seat())
        self._suggest(self.seats[-1])

    def remove(self, seat: Seat) -> None:
        self.seats.remove(seat)
        if self.starter is seat:
            self.starter = self.seats[0]

    def move(self, seat: Seat, way: int) -> int:
        """Move a seat one place round the table, and return its new index."""
        index = (self.seats.index(seat) + way) % len(self.seats)
        self.seats.remove(seat)
        self.seats.insert(index, seat)
        return index

    def set_kind(self, seat: Seat, bot: str | None) -> None:
        renamed = (bot is None) != (seat.bot is None) and seat.name.text.strip() in ("", seat.suggested)
        seat.bot = bot
        if renamed:
            self._suggest(seat)

    def checked(self) -> list[Player | Problem]:
        """Each seat's player, or what is wrong with its name."""
        results: list[Player | Problem] = []
        for seat in self.seats:
            try:
                name = check_name(seat.name.text, [each.name for each in results if isinstance(each, Player)])
                results.append(Player(name, seat.bot))
            except Problem as problem:
                results.append(problem)
        return results

    def _suggest(self, seat: Seat) -> None:
        taken = [other.name.text for other in self.seats if other is not seat]
        numbered = (self._words("setup-player", number=number) for number in count(self.seats.index(seat) + 1))
        seat.suggested = bot_name(taken) if seat.bot else next(name for name in numbered if name not in taken)
        seat.name = Field(seat.suggested)
