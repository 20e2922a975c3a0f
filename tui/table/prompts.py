"""Questions put to a player, and the actions that a choice can stand for.

A move of several steps is a prompt whose choices lead to further prompts.
"""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from enum import Enum, StrEnum, auto
from typing import Any


@dataclass(frozen=True)
class Choice:
    """Something to pick. It has one of `move`, `action` and `then`, unless it is greyed."""

    key: str
    """Such as `slot:3`. A board that draws the thing with this key shows the choice there, in place of a button."""
    label: str
    """Enough to tell it from the other choices, with no board to look at."""
    detail: str = ""
    """What it is and what it would do: about three lines."""
    why_not: str = ""
    """Set, it greys the choice and says why."""
    wins: bool = False
    """As far as this viewer knows, it wins the game or leads to the move that does. It stands out, with the cursor."""
    move: Any = None
    plan: Sequence[str] | None = None
    """With a move: the cards to play for the player when their turn comes, later in the same fight."""
    action: object = None
    then: Callable[[], "Prompt"] | None = field(default=None, compare=False)
    """The next step, which is worded only if it is reached."""


@dataclass(frozen=True)
class Prompt:
    question: str
    choices: Sequence[Choice]
    first: str | None = None
    """The key of the choice to suggest; else the first that is not greyed."""
    deliberate: bool = False
    """No choice is suggested, so that a stray Enter picks none."""

    def choice(self, key: str | None) -> Choice | None:
        return next((choice for choice in self.choices if choice.key == key), None)


def routes(prompt: Prompt) -> Iterator[tuple[Choice, ...]]:
    """Every way of answering a prompt to its last step, as one choice for each step."""
    for choice in prompt.choices:
        if not choice.why_not:
            yield from ((choice, *rest) for rest in routes(choice.then())) if choice.then else [(choice,)]


def route(prompt: Prompt, is_wanted: Callable[[Choice], bool]) -> Sequence[Choice]:
    """The first way of answering that ends on a wanted choice; none if there is no way."""
    return next((choices for choices in routes(prompt) if is_wanted(choices[-1])), ())


class Command(Enum):
    """For the controller."""

    LIFT = auto()
    HIDE = auto()
    DONE = auto()
    """Leave a private screen, or a curtain that was optional."""
    NEXT = auto()
    """Tell the next event."""
    SKIP = auto()
    UNDO = auto()
    SHOW_CARDS = auto()
    SHOW_RESULTS = auto()
    GIVE_UP = auto()
    """Ask who is giving up, on the public table."""
    STOP = auto()
    """The table agrees to leave the game unfinished."""
    HURRY = auto()
    """With no person left, have the bots finish at once."""
    HINT = auto()
    RESUME = auto()
    """Close whatever question was opened."""


class Request(StrEnum):
    """For the host, which opens another screen."""

    HELP = auto()
    SETTINGS = auto()
    SEATS = auto()
    PHONES = auto()
    REMATCH = auto()
    OTHER_GAME = auto()
    CHANGE_TABLE = auto()
    STANDINGS = auto()
    REPLAY = auto()
    REVIEW = auto()
    NEXT_LESSON = auto()
    LEAVE = auto()


class Show(Enum):
    """For the renderer: it changes nothing in the game."""

    MENU = auto()
    JOURNAL = auto()
    MEMORY = auto()
    CARDS = auto()
    TONIGHT = auto()
    """The cards, before a game in which some are new to the table."""
    OVERVIEW = auto()


@dataclass(frozen=True)
class Play:
    """A person's answer to a decision, with the cards that they chose ahead."""

    decision: int
    move: Any
    plan: Sequence[str] | None = None


@dataclass(frozen=True)
class Planned:
    """Leave a private screen, with cards chosen ahead."""

    cards: Sequence[str]


@dataclass(frozen=True)
class TakeBack:
    """The table agrees to an undo from this decision."""

    decision: int


@dataclass(frozen=True)
class Peek:
    seat: int


@dataclass(frozen=True)
class Resign:
    seat: int
