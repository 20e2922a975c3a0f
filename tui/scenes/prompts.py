"""Questions put to a player. A move of several steps is a prompt whose choices lead to further prompts."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any


@dataclass(frozen=True)
class Choice:
    """Something to pick. It has one of `move`, `then` and `run`, unless it is greyed."""

    key: str
    """Such as `slot:3`. The board draws a choice in place by making a spot with its key."""
    label: str = ""
    """The text of its button. A choice with none is drawn by the board."""
    detail: str = ""
    """What it is and what it would do, shown under the cursor: about three lines."""
    why_not: str = ""
    """Set, it greys the choice and says why."""
    move: Any = None
    then: Callable[[], "Prompt"] | None = None
    run: Callable[[], object] | None = None


@dataclass(frozen=True)
class Prompt:
    question: str
    choices: Sequence[Choice]
    first: str | None = None
    """The key on which the cursor starts; else the first choice that is not greyed."""


@dataclass(frozen=True)
class Focus:
    """What the board should make stand out, by key. Each mark needs a shape as well as a colour."""

    cursor: str | None = None
    chosen: frozenset[str] = frozenset()
    """Picked in earlier steps of this move."""
    offered: frozenset[str] = frozenset()
    barred: frozenset[str] = frozenset()
    lit: frozenset[str] = frozenset()
    """Concerned by the event being told."""

    def style(self, key: str, otherwise: str = "") -> str:
        """The style of a thing written on one line."""
        if key == self.cursor:
            return "cursor"
        if key in self.chosen:
            return "gold bold"
        if key in self.lit:
            return f"{otherwise} lit"
        return "barred" if key in self.barred else otherwise

    def bracket(self, key: str, text: str) -> str:
        """The text between marks that show the cursor or an earlier pick; two cells wider in every case."""
        marks = "[]" if key == self.cursor else "<>" if key in self.chosen else "()" if key in self.barred else "  "
        return marks[0] + text + marks[1]
