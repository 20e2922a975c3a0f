"""A lesson and a coached game at the table: the coach's words over the real scenes."""

from dataclasses import dataclass, replace
from textwrap import wrap
from typing import Any, Final

from tui.match.game import AnyGame
from tui.match.match import Match
from tui.table import build_scene
from tui.table.build_scene import button, shortcut
from tui.table.controller import Controller, Preferences, Reply
from tui.table.game import GameController, Host
from tui.table.hints import way_to
from tui.table.presenter import Presenter
from tui.table.prompts import Choice, Command, Peek, Play, Prompt, Request, Show
from tui.table.scene import Coaching, Scene
from tui.text.catalogue import Words
from tui.tutorial.lessons import LEARNER, Advice, Coach, Lesson, Quiz, Remark, Task, following, withheld
from tui.tutorial.runner import Runner, players


def guided(scene: Scene, lesson: Lesson) -> Scene:
    """The scene with the hint key, and the tutorial's ways out in its pause menu."""
    words = scene.perspective.words
    menu = [
        choice for choice in scene.menu if choice.key not in ("menu:seats", "menu:give-up", "menu:hint", "menu:leave")
    ]
    menu += [_again(words), _leave(words, lesson)]
    others = [choice for choice in scene.shortcuts if choice.action is not Command.HINT]
    at = int(scene.curtain is not None) if scene.prompt or scene.curtain is not None else len(others)
    return replace(scene, menu=menu, shortcuts=[*others[:at], shortcut(words, "hint", Command.HINT), *others[at:]])


def closing_question(words: Words, lesson: Lesson, recap: str = "") -> Prompt:
    """The question at the end of a lesson."""
    after = following(lesson)
    question = words(f"tutorial-finished-{'core' if lesson.section == 'core' and not after else lesson.kind}")
    if after:
        question += " " + words("tutorial-up-next", title=words(after.key("title")))
        onward = Choice("tutorial:next", words("tutorial-next"), recap, action=Request.NEXT_LESSON)
    else:
        onward = button(words, "tutorial:play", "tutorial-real-game", Request.NEXT_LESSON)
    return Prompt(question, [onward, _leave(words, lesson), _again(words)])


def suggestion(scene: Scene, match: Match, move: Any, tip: str) -> Reply:
    """Point at a move, through however many questions lead to it. Confirming it is left to the learner."""
    assert scene.prompt is not None
    wanted = str(match.game.resolve(match.state, move))
    return Reply(tip=tip, path=[choice.key for choice in way_to(scene.prompt, match.game, match.state, wanted)])


def _again(words: Words) -> Choice:
    return button(words, "tutorial:rematch", "tutorial-again", Request.REMATCH)


def _leave(words: Words, lesson: Lesson) -> Choice:
    return button(words, "tutorial:leave", "tutorial-leave" + "-game" * (lesson.kind == "game"), Request.LEAVE)


_RECAP_SIZE: Final = (76, 3)
"""Columns and rows."""


@dataclass(frozen=True)
class GoOn:
    """To the next step, or after a miss to this one again."""


@dataclass(frozen=True)
class Answer:
    number: int


class LessonController(Controller):
    def __init__(self, runner: Runner, presenter: Presenter, preferences: Preferences, host: Host) -> None:
        self.runner, self.lesson, self.presenter = runner, runner.lesson, presenter
        self.game = GameController(runner.viewer, presenter, preferences, host)
        self.game.shows_wins = self.lesson.kind != "puzzle"
        self._hinted: int | None = None
        """The step whose hint in words has been given."""
        self._hint_showing = False

    def settle(self) -> None:
        runner, game = self.runner, self.game
        game.pass_over_silence()
        runner.judge()
        if game.viewer is not runner.viewer:
            game.look_through(runner.viewer, game.fresh)
        game.pass_over_silence()
        self.table = runner.table
        if runner.is_last and isinstance(runner.step, Remark) and runner.viewer.stage != "telling":
            game.host.finished()

    def scene(self) -> Scene:
        runner = self.runner
        scene = self.game.scene() if runner.attempt or runner.viewer.stage == "telling" else self._between_tasks()
        coaching = self._coaching()
        landmarks = [key for key in scene.landmarks if key not in (*coaching.veiled, *coaching.withheld)]
        return guided(replace(self._with_own_undo(scene), coaching=coaching, landmarks=landmarks), self.lesson)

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
                reply = self.game.handle(action)
                runner.has_peeked |= action is Command.LIFT and runner.viewer.curtain.viewer == LEARNER
                return reply
        self.game.look_through(runner.viewer, len(runner.table.match.events))
        self._hint_showing = False
        return None

    def warning(self) -> str:
        return self.game.warning()

    @property
    def _words(self) -> Words:
        return self.game.preferences.words

    def _hint(self) -> Reply:
        """First in words, if the step has any; then by pointing at the answer."""
        self.game.viewer.skip()
        self.settle()
        scene, words, runner = self.scene(), self._words, self.runner
        step, attempt = runner.step, runner.attempt
        if runner.miss or isinstance(step, Remark) or (attempt and runner.viewer.stage != "deciding"):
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
            return suggestion(scene, runner.viewer.match, attempt.game.parse(move), tip)
        return Reply(tip=words("tutorial-hint-lost"))

    def _between_tasks(self) -> Scene:
        scene, step, words = self.game.bare_scene(), self.runner.step, self._words
        if isinstance(step, Remark) and step.results:
            scene = replace(scene, results=True, landmarks=())
        others = [*build_scene.overview(scene.perspective, self.presenter), *build_scene.pages(scene.perspective)]
        shortcuts = [build_scene.shortcut(words, "back", Show.MENU, "menu"), *others]
        return replace(
            scene, prompt=self._prompt(scene), shortcuts=shortcuts, menu=build_scene.pause(words, others, ())
        )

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
            return closing_question(words, self.lesson, detail)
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
        has_moved = bool(runner.attempt and runner.attempt.decisions)
        if runner.miss:
            text, pointed = self._said(runner.miss.say), runner.miss.point
        elif runner.viewer.stage == "telling":
            text, pointed = words("tutorial-watching") if has_moved else self._said(step.say), ()
        else:
            hint = None if isinstance(step, Remark) or not self._hint_showing else step.hint
            then = step.then if has_moved and isinstance(step, Task) else None
            text, pointed = self._said(hint or then or step.say), () if has_moved else step.point
        veiled = step.veil if isinstance(step, Quiz) else ()
        return Coaching(title, text, pointed, veiled, withheld(self.lesson, step))

    def _said(self, say: str) -> str:
        """Once a move has been made, with the figures as they now stand."""
        attempt = self.runner.attempt
        now = attempt.facts if attempt and attempt.decisions else {}
        return self._words(self.lesson.key(say), **{**self.runner.facts, **now})


@dataclass(frozen=True)
class Insist:
    """Play a move in spite of the coach's warning."""

    play: Play


def deal(lesson: Lesson, game: AnyGame, coach: Coach, seed: int) -> Match:
    match = Match.deal(game, players(lesson), seed, 0, coach.setup())
    match.record.notes.practice = match.record.notes.coached = True
    return match


class CoachedGame(Controller):
    def __init__(self, lesson: Lesson, game: GameController, coach: Coach) -> None:
        self.lesson, self.game, self.presenter, self._coach = lesson, game, game.presenter, coach
        self.table = game.table
        self._held: Play | None = None
        """A move that the coach has warned of, until the learner insists or thinks again."""

    def settle(self) -> None:
        self.game.settle()

    def scene(self) -> Scene:
        scene, stage, words = self.game.scene(), self.game.viewer.stage, self.game.preferences.words
        if stage == "over":
            return self._with_ending(scene)
        title, advice = words("tutorial-coach-game"), Advice("tutorial-watching")
        if self._held is not None and (warning := self._trap(self._held.move)):
            title, advice = words("tutorial-coach-warns"), warning
            scene = self._second_thoughts(scene, self._held)
        elif stage == "deciding":
            advice = self._coach.reminder(scene.perspective.view)
        coaching = Coaching(title, words(advice.key, **advice.details), advice.pointed)
        return guided(replace(scene, coaching=coaching), self.lesson)

    def handle(self, action: object) -> Reply | None:
        self._held = None
        match action:
            case Command.HINT:
                return self._hint()
            case Insist(play):
                return self.game.handle(play)
            # The coach does not warn of a move that it has just suggested: a trap is sometimes worth it.
            case Play(decision, move) if self.game.hinted != (decision, move) and self._trap(move):
                self._held = action
                return None
        return self.game.handle(action)

    def warning(self) -> str:
        return self.game.warning()

    def _hint(self) -> Reply | None:
        viewer = self.game.viewer
        viewer.skip()
        return self.game.handle(Command.HINT) if viewer.stage == "deciding" else None

    def _trap(self, move: Any) -> Advice | None:
        game, state = self.game.viewer.match.game, self.game.viewer.match.state
        return self._coach.warning(game.view(state, LEARNER), game.resolve(state, move))

    def _second_thoughts(self, scene: Scene, held: Play) -> Scene:
        words = scene.perspective.words
        choices = [
            Choice("tutorial:back", words("tutorial-rethink"), action=Command.RESUME),
            Choice("tutorial:insist", words("tutorial-insist"), action=Insist(held)),
        ]
        back = shortcut(words, "back", Command.RESUME)
        return replace(scene, prompt=Prompt(words("tutorial-sure"), choices), shortcuts=[back])

    def _with_ending(self, scene: Scene) -> Scene:
        """The review comes first, then the tutorial's ways on in place of the table's."""
        assert scene.prompt is not None
        kept = [each for each in scene.prompt.choices if each.action is Request.REVIEW]
        cards = [each for each in scene.prompt.choices if isinstance(each.action, Command)]
        ending = closing_question(scene.perspective.words, self.lesson)
        prompt = replace(scene.prompt, question=ending.question, choices=[*kept, *ending.choices, *cards])
        dropped = (Request.REMATCH, Request.OTHER_GAME, Request.LEAVE)
        return replace(scene, prompt=prompt, shortcuts=[each for each in scene.shortcuts if each.action not in dropped])
