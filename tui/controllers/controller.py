"""What a game, a replay and a lesson have in common: each gives a scene, and handles the actions that it offers."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Protocol

from tui.scenes.presenter import Presenter
from tui.scenes.prompts import Prompt
from tui.scenes.scene import Scene
from tui.session.bots import BotTurn
from tui.storage.settings import Settings
from tui.text.catalogue import Words


class Preferences(Protocol):
    """Read afresh for each scene, since the settings can change during a game."""

    @property
    def words(self) -> Words: ...

    @property
    def settings(self) -> Settings: ...


@dataclass(frozen=True)
class Reply:
    """What to add to the scene that follows an action."""

    prompt: Prompt | None = None
    """A question to open over it."""
    notice: str = ""
    """Why the action was refused."""
    tip: str = ""
    path: Sequence[str] = ()
    """The keys of the choices to suggest, one for each step of the prompt."""


class Controller(Protocol):
    @property
    def presenter(self) -> Presenter: ...

    def scene(self) -> Scene:
        """What to show now."""

    def handle(self, action: object, /) -> Reply | None:
        """Do what a choice of the latest scene stands for."""

    def bot_turn(self) -> BotTurn | None:
        """The thinking to do meanwhile. Its move comes back as a `BotMove`, once a scene awaits it."""

    def warning(self) -> str:
        """A lasting trouble, shown over every scene."""
