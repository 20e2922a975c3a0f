"""Builds the screen of a game, a replay or a lesson."""

from pathlib import Path

from tui.app.screens.table import TableScreen
from tui.controllers.controller import Controller
from tui.forms.context import Context
from tui.forms.destinations import ReviewGame
from tui.forms.hosts import GameHost, LessonHost, ReplayHost
from tui.games.registry import GAMES
from tui.match.match import Match
from tui.play.table import Table
from tui.saves.save import Save
from tui.tutorial.lessons import Lesson


def game_table(context: Context, save: Save, seed: int | None, notice: str) -> TableScreen:
    host = GameHost(context, save, seed)
    table = _table(host.controller, save.match.game.NAME)
    if announcement := host.announcement(notice):
        table.dialogue.ask(announcement)
        table.follow()
    return TableScreen(context, table, host.close)


def replay_table(context: Context, match: Match, path: Path) -> TableScreen:
    return TableScreen(context, _table(ReplayHost(context, match, path).controller, match.game.NAME))


def review_table(context: Context, review: ReviewGame) -> TableScreen:
    from tui.forms.review_host import ReviewHost

    host = ReviewHost(context, review)
    return TableScreen(context, _table(host.controller, review.match.game.NAME), host.close)


def lesson_table(context: Context, lesson: Lesson) -> TableScreen:
    return TableScreen(context, _table(LessonHost(context, lesson).controller, lesson.game))


def _table(controller: Controller, game: str) -> Table:
    return Table(controller, GAMES[game].board())
