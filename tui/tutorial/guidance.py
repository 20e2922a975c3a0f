"""What a lesson and a coached game share at the table: the hint, the pause menu and the way on."""

from abc import abstractmethod
from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from tui.drawing.text import Span
from tui.play.controller import Preferences
from tui.play.game_controller import GameController, Host
from tui.scenes.presenter import Presenter
from tui.scenes.prompts import Choice, Prompt
from tui.scenes.scene import Scene
from tui.session.session import Session
from tui.tutorial.lessons import Lesson, following


class GuidedController(GameController):
    """Its host is also asked for `next`, the lesson that follows; `rematch` is this one again."""

    def __init__(
        self, lesson: Lesson, session: Session, presenter: Presenter, preferences: Preferences, host: Host
    ) -> None:
        self.lesson = lesson
        self._tip = ""
        """The coach's answer to the hint key, shown until the next key."""
        super().__init__(session, presenter, preferences, host)

    @abstractmethod
    def hint(self) -> None:
        """The hint key was pressed, with no event left to tell."""

    def show(self) -> None:
        self._tip = ""
        super().show()

    def command(self, command: str) -> None:
        self._tip = ""
        super().command(command)

    def act(self, command: str) -> None:
        if command == "hint":
            self.session.skip()
            self.show()
            self.hint()
        elif command == "next":
            self.host.request(command)
        else:
            super().act(command)

    def _show_move(self, move: Any, tip: str) -> None:
        """Put the cursor on a move, through however many questions lead to it. Enter is left to the learner."""
        game, state = self.session.match.game, self.session.match.state
        wanted = str(game.resolve(state, move))

        def is_wanted(choice: Choice) -> bool:
            return choice.move is not None and str(game.resolve(state, choice.move)) == wanted

        assert self.scene.prompt is not None
        for choice in route(self.scene.prompt, is_wanted):
            self.picker.point(choice.key)
            if choice.then:
                self.picker.push(choice.then())
        self._tip = self.words(tip)

    def _detail(self) -> list[Span]:
        return [(self._tip, "coach bold")] * bool(self._tip) + super()._detail()

    def _footer(self, scene: Scene) -> list[str]:
        first, *others = super()._footer(scene)
        return [first, "hint", *others] if scene.prompt or scene.curtain is not None else [first, *others]

    def _pause_menu(self) -> Prompt:
        leave = "abandon" if self.lesson.kind == "game" else "leave"
        shared = [choice for choice in super()._pause_menu().choices if choice.key != "menu:leave"]
        own = [self._button("rematch", "again", self._from_pause), self._button("leave", leave, self._from_pause)]
        return Prompt(self.words("table-paused"), [*shared, *own])

    def _button(self, command: str, wording: str, act: Callable[[str], object], detail: str | None = None) -> Choice:
        key = f"tutorial-{wording}"
        detail = self.words(f"{key}-detail") if detail is None else detail
        return Choice(f"tutorial:{command}", self.words(key), detail, run=partial(act, command))

    def _ending(self, recap: str = "") -> Prompt:
        """The question at the end of a lesson."""
        words, question = self.words, self.words(f"tutorial-finished-{self.lesson.kind}")
        choices = [self._button("leave", "leave", self.act), self._button("rematch", "again", self.act)]
        if after := following(self.lesson):
            question += " " + words("tutorial-up-next", title=words(after.key("title")))
            choices.insert(0, self._button("next", "next", self.act, recap))
        return Prompt(question, choices)


def route(prompt: Prompt, is_wanted: Callable[[Choice], bool]) -> Sequence[Choice]:
    """The choices to make, one for each question, to reach one that is wanted; none if there is no way."""
    for choice in prompt.choices:
        if choice.why_not:
            continue
        if is_wanted(choice):
            return [choice]
        if choice.then and (rest := route(choice.then(), is_wanted)):
            return [choice, *rest]
    return []
