"""What each destination opens, whichever front end shows it, and the exit messages."""

from __future__ import annotations

import os
import shlex
import sys
import traceback
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, assert_never

from msgspec import Struct

from tui.games.registry import GAMES
from tui.match.game import Setup
from tui.match.match import BadMove, Match, fresh_seed
from tui.match.saves import Save
from tui.match.settings import saves_folder
from tui.menus import context as to
from tui.menus.context import Context, Menu, Play, Replay, Resume, Review, Salvage, Tutorial
from tui.menus.form import Form
from tui.menus.main_menu import MainMenu, SettingsForm
from tui.menus.saved_games import SavedGamesList, offer_salvage
from tui.text.problems import Problem

if TYPE_CHECKING:
    from tui.match.saves import Save
    from tui.table.controller import Controller
    from tui.table.prompts import Prompt


def parting_line(save: Save, command: str = "etendard resume") -> Problem | None:
    """That the game is saved and how to resume it, or why it is not saved. Nothing for a game that is over or gone."""
    if save.failure:
        return Problem("saves-parting-unsaved", cause=save.failure)
    if save.match.is_over or not os.path.exists(save.path):  # noqa: PTH110 (`Path.exists` can raise)
        return None
    return Problem("saves-parting", command=command + ("" if _is_newest(save) else f" {_quoted(save)}"))


def crash_line(fault: BaseException) -> Problem:
    """The kind of fault and its place, but not its message, which may name a card."""
    frames = traceback.extract_tb(fault.__traceback__)
    place = f"{Path(frames[-1].filename).name}:{frames[-1].lineno}" if frames else "?"
    return Problem("common-crash", kind=type(fault).__name__, place=place)


def _is_newest(save: Save) -> bool:
    from tui.match.saves import list_saves

    return [summary.path for summary in list_saves(saves_folder(), {})[:1]] == [save.path]


def _quoted(save: Save) -> str:
    return f'"{save.path}"' if sys.platform == "win32" else shlex.quote(str(save.path))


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
    return isinstance(place, to.Help | to.EditSettings | to.Over | Replay)


def open_place(context: Context, place: to.Place, notice: str = "") -> Form | OpenTable | to.Help:
    """A game takes the notice into its announcement. Raises `Problem`."""
    match place:
        case Menu():
            return MainMenu(context)
        case Play(game, players, seed, setup):
            if players:
                return open_place(context, to.NewGame(game, players, 0, setup, seed), notice)
            from tui.menus.setup import SetupForm

            return SetupForm(context, game, setup, seed)
        case to.NewGame(game, players, first, setup, seed, series, hints):
            seed = fresh_seed() if seed is None else seed
            match = Match.deal(GAMES[game].rules(), players, seed, first, setup)
            match.record.notes.series, match.record.notes.hints_allowed = series, hints
            return _game(context, Save.create(match, saves_folder()), seed, notice)
        case Resume(save):
            return _game(context, save, None, notice)
        case to.OpenSave(path):
            return _saved_game(context, path)
        case Replay(path, match):
            from tui.menus.hosts import ReplayHost

            return OpenTable(match.game.NAME, ReplayHost(context, match, path).controller, match.record.setup)
        case Review(match, seed):
            return open_place(context, to.ReviewGame(match, Menu(), seed))
        case to.ReviewGame(match):
            from tui.menus.hosts import ReviewHost

            host = ReviewHost(context, place)
            return OpenTable(match.game.NAME, host.controller, match.record.setup, host.close)
        case to.StartLesson(game, name):
            from tui.menus.hosts import LessonHost
            from tui.tutorial.lessons import course

            lesson = next(lesson for lesson in course(game) if lesson.name == name)
            return OpenTable(game, LessonHost(context, lesson).controller)
        case Tutorial() | to.Lessons():
            from tui.menus.lessons import CourseList, LessonList

            at = place.at if isinstance(place, to.Lessons) else None
            return LessonList(context, place.game, at) if place.game else CourseList(context)
        case Salvage(path, problem):
            return offer_salvage(context, path, problem, partial(context.go, to.Quit(2)))
        case to.SavedGames():
            return SavedGamesList(context)
        case to.Standings():
            from tui.menus.standings import StandingsList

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
    from tui.menus.hosts import game_host

    host = game_host(context, save, seed)
    record = save.match.record
    return OpenTable(record.game, host.controller, record.setup, host.close, save, host.announcement(notice))


def _saved_game(context: Context, path: Path) -> OpenTable | Form:
    try:
        return _game(context, Save.open(path, GAMES), None, "")
    except BadMove as problem:
        return offer_salvage(context, path, problem, partial(context.go, to.SavedGames()))
