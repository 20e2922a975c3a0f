"""Running totals over games. They are whole numbers, so the order in which games are added changes nothing."""

from collections import Counter
from collections.abc import Iterable
from typing import TypeAlias

from msgspec import Struct, field

Count: TypeAlias = tuple[str, str, int, int]
"""What one game adds to one row: the table, the row, an amount, and the number of occasions that gave it."""


class Sample(Struct, gc=False):
    """The sums that give a row's mean and its interval, with each game as one observation."""

    games: int = 0
    amount: int = 0
    occasions: int = 0
    amount_squared: int = 0
    product: int = 0
    occasions_squared: int = 0

    def __add__(self, other: "Sample") -> "Sample":
        return Sample(
            self.games + other.games,
            self.amount + other.amount,
            self.occasions + other.occasions,
            self.amount_squared + other.amount_squared,
            self.product + other.product,
            self.occasions_squared + other.occasions_squared,
        )


class Tally(Struct):
    """All that is kept of the games played. Its size does not grow with their number."""

    games: int = 0
    unfinished: int = 0
    moves: int = 0
    by_moves: Counter[int] = field(default_factory=Counter)
    """How many finished games took each number of moves."""
    by_progress: Counter[int] = field(default_factory=Counter)
    """The same, in rounds or turns."""
    samples: dict[tuple[str, str], Sample] = {}
    """By table and row."""

    def count(self, counts: Iterable[Count]) -> None:
        """Add one game's counts, at most one for each row."""
        samples = self.samples
        for table, row, amount, occasions in counts:
            sample = samples.get((table, row)) or samples.setdefault((table, row), Sample())
            sample.games += 1
            sample.amount += amount
            sample.occasions += occasions
            sample.amount_squared += amount * amount
            sample.product += amount * occasions
            sample.occasions_squared += occasions * occasions

    def sample(self, table: str, row: str) -> Sample:
        return self.samples.get((table, row), Sample())

    def __add__(self, other: "Tally") -> "Tally":
        return Tally(
            self.games + other.games,
            self.unfinished + other.unfinished,
            self.moves + other.moves,
            self.by_moves + other.by_moves,
            self.by_progress + other.by_progress,
            {key: self.sample(*key) + other.sample(*key) for key in self.samples | other.samples},
        )
