"""The protocol through which a review and a hint use a game's bots."""

from collections.abc import Callable, Mapping, Sequence
from random import Random
from typing import Any, Protocol


class Judge(Protocol):
    """What a review and a hint need of a game's bots."""

    @property
    def WEIGHTS(self) -> Mapping[str, float]:  # noqa: N802
        """What a unit of each figure of a trial is worth to the player, which decides the reasons to give."""

    @property
    def SHARPNESS(self) -> float:  # noqa: N802
        """The power to which `chances` are raised before they are shown, to fit how games really end."""

    def trials(
        self, view: Any, events: Sequence[Any], rng: Random, /
    ) -> Callable[[Sequence[Any]], list[dict[str, float]]]:
        """A function that plays moves out in one new deal that fits a seat's view, all with the same luck.

        For each it gives that seat's `chance` of winning, and figures such as `influence` or `rival:2`.
        """

    def chances(self, state: Any, rng: Random, /) -> Sequence[float]:
        """Each seat's chance of winning, with all the cards known."""

    def bluffer(self, event: Any, /) -> int | None:
        """The seat whose bluff this event rewards, if any."""
