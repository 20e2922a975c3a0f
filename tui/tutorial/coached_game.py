"""A whole game against easy bots, with a coach who sees what the learner sees and no more."""

from dataclasses import dataclass, replace
from typing import Any

from tui.controllers.controller import Reply
from tui.controllers.game import GameController
from tui.match.game import AnyGame
from tui.match.match import Match
from tui.scenes.actions import Command, Play, Request
from tui.scenes.menus import shortcut
from tui.scenes.prompts import Choice, Prompt
from tui.scenes.scene import Coaching, Scene
from tui.session.bots import BotTurn
from tui.tutorial import guidance
from tui.tutorial.coach import Advice, Coach
from tui.tutorial.lessons import LEARNER, Lesson
from tui.tutorial.runner import players


@dataclass(frozen=True)
class Insist:
    """Play a move in spite of the coach's warning."""

    move: Any


def deal(lesson: Lesson, game: AnyGame, coach: Coach, seed: int) -> Match:
    match = Match.deal(game, players(lesson), seed, 0, coach.setup())
    match.record.notes.practice = match.record.notes.coached = True
    return match


class CoachedGame:
    def __init__(self, lesson: Lesson, game: GameController, coach: Coach) -> None:
        self.lesson, self.game, self.presenter, self._coach = lesson, game, game.presenter, coach
        self._held: Any = None
        """A move that the coach has warned of, until the learner insists or thinks again."""

    def scene(self) -> Scene:
        scene, stage, words = self.game.scene(), self.game.session.stage, self.game.preferences.words
        if stage == "over":
            return self._with_ending(scene)
        title, advice = words("tutorial-coach-game"), Advice("tutorial-watching")
        if self._held is not None and (warning := self._trap(self._held)):
            title, advice = words("tutorial-coach-warns"), warning
            scene = self._second_thoughts(scene)
        elif stage == "deciding":
            advice = self._coach.reminder(scene.perspective.view)
        coaching = Coaching(title, words(advice.key, **advice.details), advice.pointed)
        return guidance.guided(replace(scene, coaching=coaching), self.lesson)

    def handle(self, action: object) -> Reply | None:
        self._held = None
        match action:
            case Command.HINT:
                return self._hint()
            case Insist(move):
                return self.game.handle(Play(move))
            # The coach does not warn of a move that it has just suggested: a trap is sometimes worth it.
            case Play(move) if self.game.hinted != (self.game.session.decision, move) and self._trap(move):
                self._held = move
                return None
        return self.game.handle(action)

    def bot_turn(self) -> BotTurn | None:
        return self.game.bot_turn()

    def warning(self) -> str:
        return self.game.warning()

    def _hint(self) -> Reply | None:
        session = self.game.session
        session.skip()
        return self.game.handle(Command.HINT) if session.stage == "deciding" else None

    def _trap(self, move: Any) -> Advice | None:
        game, state = self.game.session.match.game, self.game.session.match.state
        return self._coach.warning(game.view(state, LEARNER), game.resolve(state, move))

    def _second_thoughts(self, scene: Scene) -> Scene:
        words = scene.perspective.words
        choices = [
            Choice("tutorial:back", words("tutorial-rethink"), action=Command.RESUME),
            Choice("tutorial:insist", words("tutorial-insist"), action=Insist(self._held)),
        ]
        back = shortcut(words, "back", Command.RESUME)
        return replace(scene, prompt=Prompt(words("tutorial-sure"), choices), shortcuts=[back])

    def _with_ending(self, scene: Scene) -> Scene:
        """The review comes first, then the tutorial's ways on in place of the table's."""
        assert scene.prompt is not None
        kept = [each for each in scene.prompt.choices if each.action is Request.REVIEW]
        cards = [each for each in scene.prompt.choices if isinstance(each.action, Command)]
        ending = guidance.ending(scene.perspective.words, self.lesson)
        prompt = replace(scene.prompt, question=ending.question, choices=[*kept, *ending.choices, *cards])
        dropped = (Request.REMATCH, Request.OTHER_GAME, Request.LEAVE)
        return replace(scene, prompt=prompt, shortcuts=[each for each in scene.shortcuts if each.action not in dropped])
