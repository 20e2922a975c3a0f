"""The protocol for what the tutorial must know of a game besides its rules. A module of functions fits it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Protocol


@dataclass(frozen=True)
class Advice:
    """A message of the catalogues, and the keys of the things on the table that it means."""

    key: str
    details: Mapping[str, int] = field(default_factory=dict)
    pointed: tuple[str, ...] = ()


class Coach(Protocol):
    """It is given the learner's view and events, and so knows no more than the learner."""

    def setup(self) -> dict[str, Any]:
        """The cards and the options that the course is played with, as in a record."""

    def facts(self, view: Any, events: Sequence[Any], /) -> Mapping[str, int]:
        """Numbers by name, for a lesson's goals and messages: those of the rules, the table and these events."""

    def reminder(self, view: Any, /) -> Advice:
        """What to bear in mind for the learner's decision in a coached game."""

    def warning(self, view: Any, move: Any, /) -> Advice | None:
        """The trap that a legal move walks into, if any."""
