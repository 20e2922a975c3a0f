"""Starts a lesson, whatever its kind."""

from tui.controllers.controller import Preferences
from tui.controllers.game import GameController, Host
from tui.match.game import AnyGame
from tui.match.match import Match
from tui.scenes.presenter import Presenter
from tui.session.session import Session
from tui.tutorial.coach import Coach
from tui.tutorial.coached_game import CoachedGame
from tui.tutorial.lesson_controller import LessonController
from tui.tutorial.lessons import Lesson
from tui.tutorial.runner import Runner, players


def open_lesson(
    lesson: Lesson, game: AnyGame, coach: Coach, presenter: Presenter, preferences: Preferences, host: Host, seed: int
) -> CoachedGame | LessonController:
    """Only a coached game depends on the seed."""
    if lesson.kind == "game":
        session = Session(Match.deal(game, players(lesson), seed), seed)
        return CoachedGame(lesson, GameController(session, presenter, preferences, host), coach)
    return LessonController(Runner(lesson, game, coach), presenter, preferences, host)
