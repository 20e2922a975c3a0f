"""What every screen is given: the settings, the words, the evening so far, and the destinations that it can go to."""

from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeAlias

from msgspec import Struct
from msgspec.structs import replace

from tui.match.game import Setup
from tui.match.match import BadMove, Match
from tui.match.players import Player
from tui.match.record import Series
from tui.match.saves import Save
from tui.match.settings import Settings, language_of, save_settings
from tui.menus.debounce import Debounce
from tui.menus.form import Form
from tui.text.catalogue import Words
from tui.text.problems import Problem

if TYPE_CHECKING:
    from asyncio import AbstractEventLoop

    from tui.phones.server import Post, Server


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
    seed: int = 0


class Tutorial(Struct, frozen=True):
    game: str | None


class WithPhones(Struct, frozen=True):
    """The game starts with the joining screen."""

    game: Play | Resume
    listen: str
    """`ADDRESS[:PORT]` as typed, or nothing."""


Opening: TypeAlias = Menu | WithPhones | Play | Resume | Salvage | Replay | Review | Tutorial


class NewGame(Struct, frozen=True):
    game: str
    players: Sequence[Player]
    first: int
    setup: Setup
    seed: int | None = None
    series: Series | None = None
    hints: bool = False
    phones: bool | None = None
    """Whether to open the joining screen or to play without phones. With `None`, each phone keeps its seat."""


class OpenSave(Struct, frozen=True):
    """Go on with a file, or say why not."""

    path: Path


class Practise(Struct, frozen=True):
    """A copy of a game, played over the review that made it."""

    save: Save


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
    | Practise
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


class Context:
    def __init__(
        self,
        settings: Settings,
        overrides: Mapping[str, Any],
        go: Callable[[Destination], object],
        on_change: Callable[[], object] = lambda: None,
        spoken: bool = False,
    ) -> None:
        """`overrides` are settings for this run only. `on_change` is called when the settings have changed."""
        self.go = go
        """Ask for another screen. It comes once the caller has returned, and before the next key."""
        self.evening: Form | None = None
        """After several games, their summary, until it has been shown."""
        self.unsaved: list[Save] = []
        """The games that were left while they could not be saved. They are tried again at each change of screen."""
        self.debounce = Debounce()
        """One for all screens, since a key can be held from one to the next."""
        self.phones: Server | None = None
        """From the first time that phones are asked for."""
        self.invites_phones = False
        """The next game starts with the joining screen."""
        self.listen = ""
        self.loop: Callable[[], AbstractEventLoop | None] = lambda: None
        self.post: Post = lambda call: call()
        """The front end sets both: its event loop if it has one, and how the phones' server reaches its thread."""
        self._spoken = spoken
        self._stored, self._overrides, self._on_change = settings, dict(overrides), on_change
        self._apply()

    def change_settings(self, **changes: Any) -> Problem | None:
        """Apply and keep settings; returns why they could not be kept, if so."""
        self._stored = replace(self._stored, **changes)
        self._overrides = {key: value for key, value in self._overrides.items() if key not in changes}
        self._apply()
        self._on_change()
        return save_settings(self._stored)

    def _apply(self) -> None:
        self.settings = replace(self._stored, **self._overrides)
        self.words = Words(language_of(self.settings), self.settings.ascii, self._spoken)
