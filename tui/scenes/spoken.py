"""What the line mode asks of a game besides its presenter: the words for what a board draws."""

from collections.abc import Mapping, Sequence
from typing import Protocol

from tui.scenes.perspective import AnyPerspective
from tui.scenes.prompts import Choice


class Spoken(Protocol):
    """A module of functions fits it. Things have the keys that the board gives them, so a lesson can veil them."""

    def table(self, perspective: AnyPerspective, withheld: Sequence[str], /) -> Sequence[str]:
        """The keys of the things on the table, the most pressing first, but for what a lesson withholds."""

    def score(self, perspective: AnyPerspective, /) -> Sequence[str]:
        """The keys of the things that tell who is winning."""

    def brief(self, perspective: AnyPerspective, key: str, /) -> str:
        """One thing in a line; nothing if it is not there."""

    def places(self, perspective: AnyPerspective, /) -> Mapping[str, Sequence[str]]:
        """What can be asked about, by key, with the names that it answers to."""

    def inspect(self, perspective: AnyPerspective, key: str, /) -> Sequence[str]:
        """All about one of the places."""

    def cards(self, perspective: AnyPerspective, /) -> Sequence[Choice]:
        """Every card of this game: its id as the key, its name as the label, and what it does as the detail."""

    def hand(self, perspective: AnyPerspective, seat: int, withheld: Sequence[str], /) -> Sequence[str]:
        """The secrets of a seat that the perspective shows."""

    def reminder(self, perspective: AnyPerspective, /) -> Sequence[str]:
        """What the decider needs that neither the last events nor the question say."""

    def results(self, perspective: AnyPerspective, /) -> Sequence[str]:
        """What follows the verdict of a finished game."""
