"""What the command line asks the app to show first. Everything in them has been checked."""

from pathlib import Path
from typing import Any, TypeAlias

from msgspec import Struct

from tui.match.match import BadMove, Match
from tui.match.players import Player
from tui.saves.save import Save


class Menu(Struct, frozen=True):
    pass


class Play(Struct, frozen=True):
    game: str
    players: list[Player] | None
    """The first one starts. `None` asks for the set-up screen."""
    seed: int | None
    setup: dict[str, Any]


class Resume(Struct, frozen=True):
    save: Save


class Salvage(Struct, frozen=True):
    """A file with an illegal move: offer to go on in a copy, and return 2 if that is declined."""

    path: Path
    problem: BadMove


class Replay(Struct, frozen=True):
    path: Path
    match: Match


class Review(Struct, frozen=True):
    match: Match
    seed: int


class Tutorial(Struct, frozen=True):
    game: str | None


Opening: TypeAlias = Menu | Play | Resume | Salvage | Replay | Review | Tutorial
