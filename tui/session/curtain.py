"""Who may look. A game, a lesson and a replay all take the secrets that they show from here."""

from collections.abc import Iterable


class Curtain:
    def __init__(self, sole: int | None = None) -> None:
        self.sole = sole
        """The only person at the table, whose secrets always show."""
        self.shown: tuple[int, ...] = ()
        """The seats whose secrets are on screen."""
        self.waits_for: int | None = None
        """While the curtain is down, the seat that may lift it."""
        self.conceal()

    @property
    def viewer(self) -> int | None:
        """Whose private screen is showing."""
        return self.shown[0] if len(self.shown) == 1 else None

    @property
    def can_hide(self) -> bool:
        return bool(self.shown) and self.sole is None

    def drop(self, seat: int) -> None:
        """Hide every secret, and wait for a seat."""
        self.shown, self.waits_for = (), seat

    def lift(self) -> None:
        """Show the secrets of the seat that the curtain waits for, if it is down."""
        if self.waits_for is not None:
            self.shown, self.waits_for = (self.waits_for,), None

    def conceal(self) -> None:
        """Show the public table."""
        self.shown, self.waits_for = () if self.sole is None else (self.sole,), None

    def uncover(self, seats: Iterable[int]) -> None:
        """Show secrets to everyone: for a game that is over, or whose table will be told."""
        self.shown, self.waits_for = tuple(seats), None
