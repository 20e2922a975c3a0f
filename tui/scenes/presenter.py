"""The protocol that a game's words fit. A module of functions fits it as well as an object does."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Literal, Protocol, TypeAlias

from tui.scenes.notes import Note
from tui.scenes.perspective import AnyPerspective
from tui.scenes.prompts import Prompt

Weight: TypeAlias = Literal["brief", "plain", "grand", "heading"]


@dataclass(frozen=True)
class EventText:
    """An event in words."""

    text: str
    lit: tuple[str, ...] = ()
    """The keys of the things concerned."""
    seat: int | None = None
    """Who did it."""
    weight: Weight = "plain"
    """How long it stays on screen. A heading opens a round or a turn, in the journal and in a replay."""
    fight: Literal["begins", "ends"] | None = None
    """How a fight ended stays in sight until the next one begins."""


class Presenter(Protocol):
    def status(self, perspective: AnyPerspective, /) -> str:
        """For the title bar: the round, the phase."""

    def has_overview(self, perspective: AnyPerspective, /) -> bool:
        """Whether one part of the table, such as a fight, is shown in place of the whole."""

    def landmarks(self, perspective: AnyPerspective, /) -> Sequence[str]:
        """The keys of what can be inspected. Those that start with `score:` belong to the results."""

    def describe(self, perspective: AnyPerspective, key: str, /) -> str:
        """A landmark in about three lines."""

    def prompt(self, perspective: AnyPerspective, /) -> Prompt:
        """The decision of the seat to act, from the public view alone unless the perspective is that seat's."""

    def planning(self, perspective: AnyPerspective, /) -> Prompt | None:
        """What a viewer who has just moved and read the result can choose ahead, before they pass the device on."""

    def tell(self, event: Any, perspective: AnyPerspective, /) -> EventText | None:
        """An event, already redacted, in words; `None` if it goes without saying. It may be long past."""

    def memory(self, perspective: AnyPerspective, /) -> Sequence[Note]:
        """The memory aid."""

    def cards(self, perspective: AnyPerspective, /) -> Sequence[Note]:
        """What each card of this game does."""

    def verdict(self, perspective: AnyPerspective, /) -> Sequence[str]:
        """Who has won a finished game, then how, if that needs saying."""
