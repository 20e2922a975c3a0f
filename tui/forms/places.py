"""What each destination opens, whichever renderer shows it. Each model is imported when first asked for."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, assert_never

from msgspec import Struct

from tui.forms import destinations as to
from tui.forms.context import Context
from tui.forms.form import Form
from tui.forms.menu import MainMenu
from tui.forms.saved import SavedGamesList, offer_salvage
from tui.forms.settings import SettingsForm
from tui.games.registry import GAMES
from tui.match.game import Setup
from tui.match.match import BadMove, Match
from tui.match.seeds import fresh_seed
from tui.play import launch
from tui.saves.save import Save
from tui.storage.locations import saves_folder

if TYPE_CHECKING:
    from tui.controllers.controller import Controller
    from tui.scenes.prompts import Prompt


class OpenTable(Struct, frozen=True):
    """A game, a replay, a review or a lesson, ready to be shown."""

    game: str
    controller: Controller
    setup: Setup = {}
    """Its cards and house rules."""
    close: Callable[[], object] = lambda: None
    save: Save | None = None
    """That of a real game."""
    announcement: Prompt | None = None
    """To acknowledge before play goes on."""


def lies_over(place: to.Place) -> bool:
    """Whether a place is shown over the current one, which `Back` returns to. Any other replaces it."""
    return isinstance(place, to.Help | to.EditSettings | to.Over | launch.Replay)


def open_place(context: Context, place: to.Place, notice: str = "") -> Form | OpenTable | to.Help:
    """A game takes the notice into its announcement. Raises `Problem`."""
    match place:
        case launch.Menu():
            return MainMenu(context)
        case launch.Play(game, players, seed, setup):
            if players:
                return open_place(context, to.NewGame(game, players, 0, setup, seed), notice)
            from tui.forms.setup import SetupForm

            return SetupForm(context, game, setup, seed)
        case to.NewGame(game, players, first, setup, seed, series, hints):
            seed = fresh_seed() if seed is None else seed
            match = Match.deal(GAMES[game].rules(), players, seed, first, setup)
            match.record.notes.series, match.record.notes.hints_allowed = series, hints
            return _game(context, Save.create(match, saves_folder()), seed, notice)
        case launch.Resume(save):
            return _game(context, save, None, notice)
        case to.OpenSave(path):
            return _saved_game(context, path)
        case launch.Replay(path, match):
            from tui.forms.hosts import ReplayHost

            return OpenTable(match.game.NAME, ReplayHost(context, match, path).controller, match.record.setup)
        case launch.Review(match, seed):
            return open_place(context, to.ReviewGame(match, launch.Menu(), seed))
        case to.ReviewGame(match):
            from tui.forms.review_host import ReviewHost

            host = ReviewHost(context, place)
            return OpenTable(match.game.NAME, host.controller, match.record.setup, host.close)
        case to.StartLesson(game, name):
            from tui.forms.hosts import LessonHost
            from tui.tutorial.lessons import course

            lesson = next(lesson for lesson in course(game) if lesson.name == name)
            return OpenTable(game, LessonHost(context, lesson).controller)
        case launch.Tutorial() | to.Lessons():
            from tui.forms.lessons import CourseList, LessonList

            at = place.at if isinstance(place, to.Lessons) else None
            return LessonList(context, place.game, at) if place.game else CourseList(context)
        case launch.Salvage(path, problem):
            return offer_salvage(context, path, problem, partial(context.go, to.Quit(2)))
        case to.SavedGames():
            return SavedGamesList(context)
        case to.Standings():
            from tui.forms.standings import StandingsList

            return StandingsList(context)
        case to.EditSettings():
            return SettingsForm(context)
        case to.Over(form):
            return form
        case Form() | to.Help():
            return place
        case _:
            assert_never(place)


def _game(context: Context, save: Save, seed: int | None, notice: str) -> OpenTable:
    from tui.forms.coached_host import game_host

    host = game_host(context, save, seed)
    record = save.match.record
    return OpenTable(record.game, host.controller, record.setup, host.close, save, host.announcement(notice))


def _saved_game(context: Context, path: Path) -> OpenTable | Form:
    try:
        return _game(context, Save.open(path, GAMES), None, "")
    except BadMove as problem:
        return offer_salvage(context, path, problem, partial(context.go, to.SavedGames()))
