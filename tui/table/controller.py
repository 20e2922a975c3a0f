"""The protocol of a game, a replay, a review and a lesson, and the dialogue through which a renderer drives one."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Protocol

from tui.match.settings import Settings
from tui.table.presenter import Presenter
from tui.table.prompts import Choice, Play, Prompt, Request, Show
from tui.table.scene import Scene
from tui.table.table import BotTurn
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


class Dialogue:
    def __init__(self, controller: Controller) -> None:
        self.controller = controller
        self.scene: Scene = controller.scene()
        self.prompt = self.scene.prompt
        """The question at hand."""
        self.notice = self.tip = ""
        """The answer to the last action: why it was refused, or some advice. The renderer clears them."""
        self.suggested: list[Choice] = []
        """The choices that the last action pointed at, one for each step."""
        self._earlier: list[Prompt | None] = []
        """The questions to go back to. The `first` of each is what was picked there."""

    @property
    def depth(self) -> int:
        """How many steps can be gone back."""
        return len(self._earlier)

    @property
    def picked(self) -> list[str]:
        """The keys of the choices that led to the question at hand."""
        return [prompt.first for prompt in self._earlier if prompt and prompt.first]

    def choose(self, choice: Choice) -> Show | None:
        """Take a choice of the prompt, or a shortcut of the scene. Returns what is the renderer's to show, if any."""
        if choice.why_not:
            self.notice = choice.why_not
        elif choice.then:
            self._open(choice.then(), choice)
        elif choice.action is Show.MENU:
            self.ask(Prompt(self.scene.perspective.words("table-paused"), self.scene.menu))
        elif isinstance(choice.action, Show):
            if choice in self.scene.menu:
                self.back()
            return choice.action
        else:
            self.send(choice.action if choice.move is None else Play(choice.move, choice.plan))
        return None

    def back(self) -> None:
        """Go back one step."""
        self.prompt = self._earlier.pop()

    def ask(self, prompt: Prompt) -> None:
        """Put a question of the table's own, in place of any half-made move."""
        self._earlier, self.prompt = [self.scene.prompt], prompt

    def send(self, action: object) -> None:
        reply = self.controller.handle(action) or Reply()
        if action is not Request.HELP:
            self.refresh()
        self.notice, self.tip, self.suggested = reply.notice, reply.tip, []
        if reply.prompt:
            self.ask(reply.prompt)
        for key in reply.path:
            self._suggest(key)

    def refresh(self) -> None:
        """Ask for the scene again, and close every question."""
        self.scene = self.controller.scene()
        self._earlier, self.prompt = [], self.scene.prompt

    def _open(self, following: Prompt, choice: Choice) -> None:
        if self.prompt and choice in self.prompt.choices:
            self._earlier.append(replace(self.prompt, first=choice.key, deliberate=False))
            self.prompt = following
        else:
            self.ask(following)

    def _suggest(self, key: str) -> None:
        assert self.prompt is not None
        choice = self.prompt.choice(key)
        self.suggested += [choice] if choice else []
        if choice and choice.then:
            self._open(choice.then(), choice)
        else:
            self.prompt = replace(self.prompt, first=key)
