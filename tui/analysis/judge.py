"""The protocol through which a review and a hint use a game's bots. A module of functions fits it."""

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from random import Random
from typing import Any, Protocol, TypeAlias

Fact: TypeAlias = tuple[Any, ...]
"""Something that happened in a playout: its kind, then the cards and seats concerned, as far as the decider knows.

Kinds that share their first word, as `falls` and `falls-hidden` do, are ways of telling one thing.
"""

Facts: TypeAlias = Mapping[Fact, tuple[float, float]]
"""Each with its amount (1 for an event), and its worth to the decider, in a unit of the game's own."""

Playout: TypeAlias = tuple[tuple[float, float, float], Callable[[], Facts]]
"""The decider's chance of winning, place (negated, so that more is better) and score; and what happened, on demand."""


class Judge(Protocol):
    @property
    def SHARPNESS(self) -> float:  # noqa: N802
        """The power to which `chances` are raised before they are shown, to fit how games really end."""

    @property
    def HORIZON(self) -> int:  # noqa: N802
        """How many rounds or turns a playout lasts, beyond the one under way."""

    @property
    def KINDS(self) -> Sequence[str]:  # noqa: N802
        """Every kind of fact, causes before their effects."""

    @property
    def AMOUNTS(self) -> Collection[str]:  # noqa: N802
        """The kinds that are a quantity. The others happen or do not."""

    @property
    def UNSURE(self) -> tuple[str, ...]:  # noqa: N802
        """How the kinds start that depend on a rival or on luck, and so are never told as certain."""

    def trials(self, view: Any, events: Sequence[Any], rng: Random, /) -> Callable[[Sequence[Any]], Sequence[Playout]]:
        """A function that plays moves out in one new determinization of a seat's view, all with the same luck."""

    def subjects(self, view: Any, move: Any, /) -> Collection[object]:
        """The cards and seats that a move plays or aims at, as facts name them."""

    def is_relevant(self, view: Any, move: Any, other: Any, fact: Fact, happens: bool, /) -> bool:
        """Whether it would help to hear that a fact follows a move more (or less) than it follows the other."""

    def chances(self, state: Any, rng: Random, effort: float, /) -> Sequence[float]:
        """Each seat's chance of winning, with all the cards known. The usual effort is 1."""

    def outcome(self, view: Any, move: Any, events: Sequence[Any], /) -> tuple[int, int | None, int | None] | None:
        """Among the events from a move on, the index of the clash that came of it, then who won that and who lost."""

    def bluffs(self, events: Sequence[Any], /) -> Iterable[tuple[int, int, int, int, int]]:
        """Each bluff that a rival fell for: the bluffer, that rival, and three indices of events.

        They are where the card was laid, where the clash began, and where it was settled.
        """
