"""Where a screen can ask to go, beyond the openings that the command line asks for."""

from collections.abc import Sequence
from pathlib import Path
from typing import TypeAlias

from msgspec import Struct

from tui.forms.form import Form
from tui.match.game import Setup
from tui.match.match import Match
from tui.match.players import Player
from tui.match.record import Series
from tui.play.launch import Opening


class NewGame(Struct, frozen=True):
    game: str
    players: Sequence[Player]
    first: int
    setup: Setup
    seed: int | None = None
    series: Series | None = None
    hints: bool = False


class OpenSave(Struct, frozen=True):
    """Go on with a file, or say why not."""

    path: Path


class ReviewGame(Struct, frozen=True):
    match: Match
    back: "Destination"
    seed: int = 0


class SavedGames(Struct, frozen=True):
    pass


class Standings(Struct, frozen=True):
    pass


class Lessons(Struct, frozen=True):
    game: str
    at: str | None = None
    """The name of the lesson for the cursor; by default the first one left to do."""


class StartLesson(Struct, frozen=True):
    game: str
    name: str


class Help(Struct, frozen=True):
    """Shown over the current screen: a game's rules, for the cards and the house rules in `setup`."""

    game: str | None = None
    setup: Setup = {}
    keys_first: bool = False


class EditSettings(Struct, frozen=True):
    """Shown over the current screen."""


class Back(Struct, frozen=True):
    """To the screen underneath, or else to the menu."""


class Hide(Struct, frozen=True):
    """Drop the curtain over the table, and close whatever lies over it."""


class Quit(Struct, frozen=True):
    status: int = 0


class Over(Struct, frozen=True):
    """A form shown over the current screen, where a bare one replaces it."""

    form: Form


Place: TypeAlias = (
    Opening
    | NewGame
    | OpenSave
    | ReviewGame
    | SavedGames
    | Standings
    | Lessons
    | StartLesson
    | Help
    | EditSettings
    | Form
    | Over
)
"""The destinations that open a new screen."""
Destination: TypeAlias = Place | Back | Hide | Quit
