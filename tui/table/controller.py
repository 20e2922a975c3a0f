"""The protocol of a game, a replay, a review and a lesson, and the dialogue through which a renderer drives one."""

import time
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import Final, Protocol

from tui.match.settings import Settings
from tui.table.presenter import Presenter
from tui.table.prompts import Choice, Command, Play, Prompt, Request, Show
from tui.table.scene import Scene
from tui.table.table import Refused, Table
from tui.text.catalogue import Words

_POLL: Final = 0.4
"""Seconds between two looks at work that is going on."""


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


class Controller:
    presenter: Presenter
    table: Table | None = None
    """That of a game being played."""

    def settle(self) -> None:
        """Pass over whatever needs no showing. It comes before each new scene."""

    def scene(self) -> Scene:
        """What to show now. Asking changes nothing."""
        raise NotImplementedError

    def handle(self, action: object, /) -> Reply | None:
        """Do what a choice of the latest scene stands for. May raise `Refused`."""
        raise NotImplementedError

    def warning(self) -> str:
        """A lasting trouble, shown over every scene."""
        return ""


class Dialogue:
    """A controller's scene, the half-made move or the question opened over it, and what time does to them."""

    scene: Scene
    prompt: Prompt | None
    """The question at hand."""
    _earlier: list[Prompt | None]
    """The questions to go back to. The `first` of each is what was picked there."""

    def __init__(self, controller: Controller) -> None:
        self.controller = controller
        self.notice = self.tip = ""
        """The answer to the last action: why it was refused, or some advice. The renderer clears them."""
        self.suggested: list[Choice] = []
        """The choices that the last action pointed at, one for each step."""
        self.opening: Show | None = None
        """A page to show before anything else happens. The renderer clears it."""
        self.calls = False
        """A person's turn has come after a bot's. The renderer may ring a bell, and clears it."""
        self._was_paused = self._bot_has_played = False
        self.refresh()

    @property
    def depth(self) -> int:
        """How many steps can be gone back."""
        return len(self._earlier)

    @property
    def is_paused(self) -> bool:
        """Whether a page, or a question of the table's own, holds the table loop up."""
        return self._was_paused or bool(self.depth and self._is_aside)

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
            self.send(choice.action if choice.move is None else Play(self._decision, choice.move, choice.plan))
        return None

    def back(self) -> None:
        """Go back one step."""
        self.prompt = self._earlier.pop()

    def ask(self, prompt: Prompt) -> None:
        """Put a question of the table's own, in place of any half-made move."""
        self._earlier, self.prompt, self._is_aside = [self.scene.prompt], prompt, True

    def send(self, action: object) -> None:
        try:
            reply = self.controller.handle(action) or Reply()
        except Refused as refusal:
            reply = Reply(notice=refusal.word(self.scene.perspective.words))
        if action is not Request.HELP:
            self.refresh()
        self.notice, self.tip, self.suggested = reply.notice, reply.tip, []
        if reply.prompt:
            self.ask(reply.prompt)
        for key in reply.path:
            self._suggest(key)

    def refresh(self) -> None:
        """Ask for the scene again, and close every question."""
        controller = self.controller
        controller.settle()
        self.scene, self._shown_at = controller.scene(), time.monotonic()
        self._earlier, self.prompt, self._is_aside = [], self.scene.prompt, False
        self._decision = controller.table.decision if controller.table else 0
        if self._bot_has_played and (self.prompt or self.scene.curtain is not None):
            self.calls, self._bot_has_played = True, False

    def tick(self, paused: bool = False) -> float | None:
        """The table loop: do the next thing that needs no player, if it is due. Returns the seconds to the next call.

        With `None`, nothing happens before an action or a change of the table. A bot thinks even while `paused`.
        """
        table, scene, now = self.controller.table, self.scene, time.monotonic()
        if self._was_paused:  # An event gets its whole time again.
            self._shown_at = now
        self._was_paused = paused or bool(self.depth and self._is_aside)
        turn = table and table.bot_turn()
        wait, step = None, self.refresh
        if self._was_paused:
            pass
        elif table and table.decision != self._decision:
            wait = 0.0
        elif scene.progress is not None:
            wait = self._shown_at + _POLL - now
        elif scene.telling and scene.telling.seconds is not None:
            wait, step = self._shown_at + scene.telling.seconds - now, partial(self.send, Command.NEXT)
        elif scene.awaits_bot and table and turn and (wait := turn.wait()) == 0:
            table.play_bot()
            self._bot_has_played = True
        if wait is not None and wait <= 0:
            step()
            return 0
        retry = table.save.retry() if table and table.save else None
        return retry if wait is None else wait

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
