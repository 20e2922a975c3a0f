"""A whole game against easy bots, with a coach who sees what the learner sees and no more."""

from dataclasses import replace
from functools import partial
from typing import Any, Final

from tui.match.automatic import thought
from tui.play.controller import Preferences
from tui.play.game_controller import Host
from tui.scenes.presenter import Presenter
from tui.scenes.prompts import Choice, Prompt
from tui.scenes.scene import Coaching, Scene
from tui.session.session import Session
from tui.tutorial.coach import Advice, Coach
from tui.tutorial.guided import GuidedController
from tui.tutorial.lessons import LEARNER, Lesson

_ADVISER: Final = "normal"
"""The bot whose moves the coach suggests: it answers at once."""


class CoachedGame(GuidedController):
    def __init__(
        self, lesson: Lesson, session: Session, coach: Coach, presenter: Presenter, preferences: Preferences, host: Host
    ) -> None:
        self._coach = coach
        self._held: Any = None
        """A move that the coach has warned of, until the learner insists or thinks again."""
        self._suggested: tuple[int, str] | None = None
        super().__init__(lesson, session, presenter, preferences, host)

    def compose(self) -> Scene:
        scene, words = super().compose(), self.words
        if self.session.stage == "over":
            return scene
        title, advice = words("tutorial-coach-game"), Advice("tutorial-watching")
        if self._held is not None and (warning := self._warning(self._held)):
            title, advice = words("tutorial-coach-warns"), warning
            scene = replace(scene, prompt=self._second_thoughts(), keys=["left:choose", "confirm", "back", "hint"])
        elif self.session.stage == "deciding":
            advice = self._coach.reminder(scene.perspective.view)
        return replace(scene, coaching=Coaching(title, words(advice.key, **advice.details), advice.pointed))

    def hint(self) -> None:
        session = self.session
        if session.stage == "deciding":
            move = thought(session.match, _ADVISER, session.seed)()
            self._suggested = self._dated(move)
            self._show_move(move, "tutorial-hint-suggestion")

    def play(self, move: Any) -> None:
        """The coach does not warn of a move that it has just suggested: a trap is sometimes worth it."""
        if self._dated(move) != self._suggested and self._warning(move):
            self._held = move
            self.show()
        else:
            self._insist(move)

    def act(self, command: str) -> None:
        if self._held is not None and command in ("back", "hint", "undo"):
            self._held = None
            if command == "back":
                self.show()
                return
        super().act(command)

    def _insist(self, move: Any) -> None:
        self._held = None
        super().play(move)

    def _dated(self, move: Any) -> tuple[int, str]:
        """A move of the decision at hand, told apart from the same one at another."""
        match = self.session.match
        return len(match.record.moves), str(match.game.resolve(match.state, move))

    def _warning(self, move: Any) -> Advice | None:
        game, state = self.session.match.game, self.session.match.state
        return self._coach.warning(game.view(state, LEARNER), game.resolve(state, move))

    def _second_thoughts(self) -> Prompt:
        words = self.words
        insist = Choice("tutorial:insist", words("tutorial-insist"), run=partial(self._insist, self._held))
        return Prompt(words("tutorial-sure"), [self._button("back", "rethink", self.act, ""), insist])

    def _results(self) -> Scene:
        scene = super()._results()
        assert scene.prompt is not None
        kept = [choice for choice in scene.prompt.choices if choice.key in ("end:cards", "end:results")]
        ending = self._ending()
        return replace(scene, prompt=Prompt(ending.question, [*ending.choices, *kept], scene.prompt.first))
