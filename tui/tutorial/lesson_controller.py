"""A lesson at the table: the coach's words over the real screens, and what the keys do between two tasks."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any, Final

from tui.drawing.text import wrap
from tui.play.chrome import MINIMUM
from tui.play.controller import Preferences
from tui.play.game_controller import Host
from tui.scenes.presenter import Presenter
from tui.scenes.prompts import Choice, Prompt
from tui.scenes.scene import Coaching, Scene
from tui.tutorial.guided import GuidedController
from tui.tutorial.lessons import Quiz, Remark
from tui.tutorial.runner import Runner

_RECAP_ROWS: Final = 3


class LessonController(GuidedController):
    def __init__(self, runner: Runner, presenter: Presenter, preferences: Preferences, host: Host) -> None:
        self.runner = runner
        self._hinted: int | None = None
        """The step whose hint in words has been given."""
        self._hint_showing = False
        super().__init__(runner.lesson, runner.session, presenter, preferences, host)

    def compose(self) -> Scene:
        scene = super().compose()
        return replace(scene, coaching=self._coaching())

    def hint(self) -> None:
        runner, step = self.runner, self.runner.step
        attempt = runner.attempt
        if runner.miss or isinstance(step, Remark) or (attempt and self.session.stage != "deciding"):
            self._tip = self.words("table-lift" if self.scene.curtain is not None else "tutorial-hint-go-on")
        elif step.hint and self._hinted != runner.place:
            self._hinted, self._hint_showing = runner.place, True
            self.show()
            self._tip = self.words("tutorial-hint-more")
        elif attempt is None:
            self.picker.point(next(f"answer:{number}" for number, wrong in runner.answers().items() if not wrong))
            self._tip = self.words("tutorial-hint-answer")
        elif move := attempt.way_on():
            self._show_move(attempt.game.parse(move), "tutorial-hint-move")
        else:
            self._tip = self.words("tutorial-hint-lost")

    def play(self, move: Any) -> None:
        self._hint_showing = False
        super().play(move)

    def act(self, command: str) -> None:
        runner = self.runner
        if runner.attempt or self.session.stage == "telling":
            super().act(command)
        elif command == "back":
            self.picker.push(self._pause_menu())
        elif command == "go-on":
            self._change(runner.step_back if runner.miss else runner.advance)
        elif command == "resume":
            self.show()
        elif command in self._extras():
            {"undo": self._undo, "sea": self._sea}[command]()
        elif command in ("help", "settings", "rematch", "leave", "next", "hint"):
            super().act(command)

    def _at_rest(self) -> Scene:
        runner = self.runner
        runner.judge()
        self.session = runner.session
        if self.session.stage == "telling":
            return super().compose()
        if runner.attempt:
            return super()._at_rest()
        scene, step = self._bare_scene(), runner.step
        if isinstance(step, Remark) and step.results:
            scene = replace(scene, board=self.presenter.results, landmarks=())
        elif isinstance(step, Quiz):
            scene = replace(scene, landmarks=[key for key in scene.landmarks if key not in step.veil])
        keys = ["confirm", *["hint"] * (isinstance(step, Quiz) and not runner.miss), "back:menu"]
        return replace(scene, prompt=self._prompt(scene), keys=[*keys, *self._extras(scene), "journal", "look"])

    def _prompt(self, scene: Scene) -> Prompt:
        runner, step, words = self.runner, self.runner.step, self.words
        if isinstance(step, Quiz):
            notes = self._said(step.notes)
            if runner.miss:
                return Prompt(words("tutorial-missed"), [self._button("go-on", "retry", self.act, notes)])
            answers = [
                Choice(f"answer:{number}", words("tutorial-answer", number=number), notes, run=answer)
                for number in runner.answers()
                for answer in [partial(self._change, runner.answer, number)]
            ]
            return Prompt(self._said(step.question), answers)
        if runner.miss:
            return Prompt(words("tutorial-missed"), [self._button("go-on", "retry", self.act, self._recap(scene))])
        if runner.is_last:
            self.host.finished()
            return self._ending(self._recap(scene))
        question = words("tutorial-done" if runner.follows_success else "tutorial-read")
        return Prompt(question, [self._button("go-on", "go-on", self.act, self._recap(scene))])

    def _recap(self, scene: Scene) -> str:
        """What followed the learner's last move, where a small screen has no room for the journal."""
        recap = ""
        told = [entry.told for entry in scene.journal() if entry.index >= self._fresh]
        for text in (each.text for each in reversed(told) if each.weight in ("plain", "grand")):
            longer = f"{recap} {text}".lstrip()
            if len(wrap(longer, MINIMUM[0] - 2)) > _RECAP_ROWS:
                break
            recap = longer
        return recap

    def _coaching(self) -> Coaching:
        runner, step, words = self.runner, self.runner.step, self.words
        title = words(
            "tutorial-coach", title=words(self.lesson.key("title")), step=runner.place + 1, steps=len(runner.steps)
        )
        veiled = step.veil if isinstance(step, Quiz) else ()
        if runner.miss:
            return Coaching(title, self._said(runner.miss.say), runner.miss.point, veiled)
        hint = None if isinstance(step, Remark) or not self._hint_showing else step.hint
        has_moved = self._at_sea or (runner.attempt and runner.attempt.decisions) or self.session.stage == "telling"
        return Coaching(title, self._said(hint or step.say), () if has_moved else step.point, veiled)

    def _said(self, say: str) -> str:
        return self.words(self.lesson.key(say), **self.runner.facts)

    def _change(self, change: Callable[..., object], *args: Any) -> None:
        """Have the runner go on or back, which may put another table in front of the learner."""
        change(*args)
        self.session, self._hint_showing, self._at_sea = self.runner.session, False, False
        self._fresh = len(self.session.match.events)
        self.show()

    def _extras(self, scene: Scene | None = None) -> list[str]:
        runner = self.runner
        extras = [extra for extra in super()._extras(scene) if extra == "sea" or (runner.attempt and extra != "undo")]
        return extras + ["undo"] * self._can_undo()

    def _can_undo(self) -> bool:
        return bool(self.runner.attempt and self.runner.attempt.decisions)

    def _undo(self) -> None:
        self._change(self.runner.step_back)
