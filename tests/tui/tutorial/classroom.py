"""A lesson with no terminal, driven by the keys that a learner has."""

from dataclasses import dataclass

import pytest

from tests.tui.evenings import keys_to, way_to
from tests.tui.tables import OpenTable, Room, at_table, press, prose
from tui.drawing.canvas import Canvas
from tui.drawing.panels import COACH_ROWS, PANEL_ROWS
from tui.games.registry import GAMES
from tui.match.settings import Settings
from tui.table.game import GameController
from tui.tutorial.controllers import CoachedGame, LessonController, deal
from tui.tutorial.lessons import Quiz, Task, course
from tui.tutorial.runner import Runner

BOARD_ROWS = 24 - 2 - PANEL_ROWS - COACH_ROWS


def each(*kinds):
    lessons = [lesson for game in GAMES for lesson in course(game) if lesson.kind in kinds]
    return pytest.mark.parametrize("lesson", lessons, ids=lambda lesson: f"{lesson.game}-{lesson.name}")


def named(game, name):
    return next(lesson for lesson in course(game) if lesson.name == name)


@dataclass
class Classroom(Room):
    has_finished: bool = False

    def finished(self):
        self.has_finished = True


class Lesson(OpenTable):
    @property
    def lesson(self):
        return self.controller.lesson

    @property
    def runner(self):
        return self.controller.runner


def opened(lesson, seed=1, **settings):
    room, game = Classroom(Settings(**{"pace": "instant", **settings})), lesson.game
    rules, coach, presenter = GAMES[game].rules(), GAMES[game].coach(), GAMES[game].presenter()
    if lesson.kind != "game":
        return Lesson(LessonController(run(lesson), presenter, room, room), game, room)
    viewer = at_table(deal(lesson, rules, coach, seed), seed)
    return Lesson(CoachedGame(lesson, GameController(viewer, presenter, room, room), coach), game, room)


def run(lesson):
    return Runner(lesson, GAMES[lesson.game].rules(), GAMES[lesson.game].coach())


def solve(runner, moves=None):
    """Get past the step at hand, with no screen."""
    step = runner.step
    if isinstance(step, Task):
        if runner.awaits_peek:
            runner.has_peeked = True
        for text in moves or step.solution:
            runner.viewer.skip()
            runner.viewer.lift()
            runner.viewer.play(runner.table.decision, runner.attempt.game.parse(text))
        runner.viewer.skip()
        runner.judge()
    elif isinstance(step, Quiz):
        runner.answer(runner.facts[step.answer])
    else:
        runner.advance()


def run_to(game, name, say):
    """A lesson solved as far as one of its steps."""
    runner = run(named(game, name))
    while runner.step.say != say:
        solve(runner)
    return runner


def pick(table, key):
    """Go to a choice with the arrows, and confirm it."""
    for arrow in keys_to(table, key):
        read(table, arrow)
    read(table, "confirm")


def make(table, text):
    """Play a move by keys, lifting the curtain if there is one, after a peek if the lesson needs one."""
    if hasattr(table.controller, "runner") and table.runner.awaits_peek:
        read(table, "peek", "confirm")
    if table.viewer.stage == "curtain":
        read(table, "lift")
    for choice in way_to(table, text):
        pick(table, choice.key)


def read(table, *commands):
    """Press keys, and check that at 80x24 the coach, the table and the question are all there in full."""
    screen = press(table, *commands)
    scene, cursor = table.scene, table.cursor
    if not scene.coaching or table.pager:
        return screen
    said = [scene.coaching.title, scene.coaching.text]
    if cursor.prompt:
        said += [cursor.prompt.question, *(choice.label for choice in cursor.buttons)]
        if cursor.key.startswith(("tutorial:", "answer:")):
            said.append(cursor.choice(cursor.key).detail)
    for text in said:
        assert prose(text) in prose(screen), f"cut off: {text}\n{screen}"
    board = GAMES[table.lesson.game].board()
    draw = board.draw_results if scene.results else board.draw
    assert draw(Canvas(80, BOARD_ROWS).area, scene.perspective, cursor.focus()) <= BOARD_ROWS, screen
    return screen


def first_course(game):
    return [lesson for lesson in course(game) if lesson.section != "sequels"]
