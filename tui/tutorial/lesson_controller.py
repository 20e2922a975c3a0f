"""A lesson at the table: the coach's words over the real scenes, and the questions between two tasks."""

from dataclasses import dataclass, replace
from textwrap import wrap
from typing import Final

from tui.controllers.controller import Preferences, Reply
from tui.controllers.game import GameController, Host
from tui.scenes import menus
from tui.scenes.actions import Command, Peek, Play, Show
from tui.scenes.presenter import Presenter
from tui.scenes.prompts import Choice, Prompt
from tui.scenes.scene import Coaching, Scene
from tui.text.catalogue import Words
from tui.tutorial import guidance
from tui.tutorial.lessons import LEARNER, Quiz, Remark, withheld
from tui.tutorial.runner import Runner

_RECAP_SIZE: Final = (76, 3)
"""Columns and rows."""


@dataclass(frozen=True)
class GoOn:
    """To the next step, or after a miss to this one again."""


@dataclass(frozen=True)
class Answer:
    number: int


class LessonController:
    def __init__(self, runner: Runner, presenter: Presenter, preferences: Preferences, host: Host) -> None:
        self.runner, self.lesson, self.presenter = runner, runner.lesson, presenter
        self.game = GameController(runner.session, presenter, preferences, host)
        self._hinted: int | None = None
        """The step whose hint in words has been given."""
        self._hint_showing = False

    def scene(self) -> Scene:
        runner, game = self.runner, self.game
        scene = game.telling()
        if scene is None:
            runner.judge()
            game.session = runner.session
            scene = game.telling() or (game.scene() if runner.attempt else self._between_tasks())
        coaching = self._coaching()
        landmarks = [key for key in scene.landmarks if key not in (*coaching.veiled, *coaching.withheld)]
        return guidance.guided(replace(self._with_own_undo(scene), coaching=coaching, landmarks=landmarks), self.lesson)

    def handle(self, action: object) -> Reply | None:
        runner = self.runner
        match action:
            case Command.HINT:
                return self._hint()
            case GoOn() if not runner.miss:
                runner.advance()
            case GoOn() | Command.UNDO:
                runner.step_back()
            case Answer(number):
                runner.answer(number)
            case _:
                self._hint_showing = self._hint_showing and not isinstance(action, Play)
                return self.game.handle(action)
        self.game.session, self.game.fresh = runner.session, len(runner.session.match.events)
        self._hint_showing = False
        return None

    def bot_turn(self) -> None:
        """The opponents follow a script."""

    def warning(self) -> str:
        return self.game.warning()

    @property
    def _words(self) -> Words:
        return self.game.preferences.words

    def _hint(self) -> Reply:
        """First in words, if the step has any; then by pointing at the answer."""
        self.game.session.skip()
        scene, words, runner = self.scene(), self._words, self.runner
        step, attempt = runner.step, runner.attempt
        if runner.miss or isinstance(step, Remark) or (attempt and runner.session.stage != "deciding"):
            return Reply(tip=words("table-lift" if scene.curtain is not None else "tutorial-hint-go-on"))
        if runner.awaits_peek:
            self.game.handle(Peek(LEARNER))
            return Reply(tip=words("tutorial-hint-peek"))
        if step.hint and self._hinted != runner.place:
            self._hinted, self._hint_showing = runner.place, True
            return Reply(tip=words("tutorial-hint-more"))
        if attempt is None:
            right = next(number for number, wrong in runner.answers().items() if not wrong)
            return Reply(tip=words("tutorial-hint-answer"), path=[f"answer:{right}"])
        if move := attempt.way_on():
            tip = words("tutorial-hint-move")
            return guidance.suggestion(scene, runner.session.match, attempt.game.parse(move), tip)
        return Reply(tip=words("tutorial-hint-lost"))

    def _between_tasks(self) -> Scene:
        scene, step, words = self.game.bare_scene(), self.runner.step, self._words
        if isinstance(step, Remark) and step.results:
            scene = replace(scene, results=True, landmarks=())
        others = [*menus.overview(scene.perspective, self.presenter), *menus.pages(scene.perspective)]
        shortcuts = [menus.shortcut(words, "back", Show.MENU, "menu"), *others]
        return replace(scene, prompt=self._prompt(scene), shortcuts=shortcuts, menu=menus.pause(words, others))

    def _with_own_undo(self, scene: Scene) -> Scene:
        """Undo goes back to the start of the task, whatever has been seen since."""
        attempt = self.runner.attempt
        why_not = "" if attempt and attempt.decisions else self._words("table-no-undo-start")
        shortcuts, menu = (
            [replace(choice, why_not=why_not) if choice.action is Command.UNDO else choice for choice in choices]
            for choices in (scene.shortcuts, scene.menu)
        )
        return replace(scene, shortcuts=shortcuts, menu=menu)

    def _prompt(self, scene: Scene) -> Prompt:
        runner, step, words = self.runner, self.runner.step, self._words
        detail = self._said(step.notes) if isinstance(step, Quiz) else self._recap(scene)
        if runner.miss:
            retry = Choice("tutorial:go-on", words("tutorial-retry"), detail, action=GoOn())
            return Prompt(words("tutorial-missed"), [retry])
        if isinstance(step, Quiz):
            answers = [
                Choice(f"answer:{number}", words("tutorial-answer", number=number), detail, action=Answer(number))
                for number in runner.answers()
            ]
            return Prompt(self._said(step.question), answers)
        if runner.is_last:
            self.game.host.finished()
            return guidance.ending(words, self.lesson, detail)
        question = words("tutorial-done" if runner.follows_success else "tutorial-read")
        return Prompt(question, [Choice("tutorial:go-on", words("tutorial-go-on"), detail, action=GoOn())])

    def _recap(self, scene: Scene) -> str:
        """What followed the learner's last move, where a small screen has no room for the journal."""
        recap, (columns, rows) = "", _RECAP_SIZE
        for entry in scene.journal.oldest_first(self.game.fresh):
            if entry.told.weight in ("plain", "grand"):
                longer = f"{recap} {entry.told.text}".lstrip()
                if len(wrap(longer, columns)) > rows:
                    break
                recap = longer
        return recap

    def _coaching(self) -> Coaching:
        runner, step, words = self.runner, self.runner.step, self._words
        title = words(
            "tutorial-coach", title=words(self.lesson.key("title")), step=runner.place + 1, steps=len(runner.steps)
        )
        if runner.miss:
            say, pointed = runner.miss.say, runner.miss.point
        else:
            hint = None if isinstance(step, Remark) or not self._hint_showing else step.hint
            has_moved = (runner.attempt and runner.attempt.decisions) or runner.session.stage == "telling"
            say, pointed = hint or step.say, () if has_moved else step.point
        veiled = step.veil if isinstance(step, Quiz) else ()
        return Coaching(title, self._said(say), pointed, veiled, withheld(self.lesson, step))

    def _said(self, say: str) -> str:
        return self._words(self.lesson.key(say), **self.runner.facts)
