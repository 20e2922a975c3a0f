"""What a choice can stand for, besides a move. A replay and a lesson add a few of their own."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum, StrEnum, auto
from typing import Any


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
    TAKE_BACK = auto()
    """The table agrees to the undo."""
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
    """For whatever lies beyond the table."""

    HELP = auto()
    SETTINGS = auto()
    SEATS = auto()
    REMATCH = auto()
    OTHER_GAME = auto()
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
    OVERVIEW = auto()


@dataclass(frozen=True)
class Play:
    """A person's move, with the cards that they chose ahead."""

    move: Any
    plan: Sequence[str] | None = None


@dataclass(frozen=True)
class Planned:
    """Leave a private screen, with cards chosen ahead."""

    cards: Sequence[str]


@dataclass(frozen=True)
class BotMove:
    move: Any


@dataclass(frozen=True)
class Peek:
    seat: int


@dataclass(frozen=True)
class Resign:
    seat: int
