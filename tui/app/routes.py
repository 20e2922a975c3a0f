"""Going from one screen to another. A table is always switched away from, so no hand is left to pop back to.

Each screen is imported when first shown, so that the menu waits for none of them.
"""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import assert_never

from textual.app import App
from textual.screen import Screen

from tui.app.screens.form import FormScreen
from tui.app.screens.menu import MenuScreen
from tui.app.screens.page import Page
from tui.forms import destinations as to
from tui.forms.context import Context
from tui.forms.form import Form
from tui.forms.picking import Picking
from tui.forms.saved import SavedGamesList, offer_salvage
from tui.forms.settings import SettingsForm
from tui.games.registry import GAMES
from tui.match.match import BadMove, Match
from tui.match.seeds import fresh_seed
from tui.play import launch
from tui.saves.save import Save
from tui.storage.locations import saves_folder
from tui.text.problems import Problem


class Routes:
    def __init__(self, app: App[None], context: Context, before_table: Callable[[], object]) -> None:
        self._app, self._context, self._before_table = app, context, before_table
        self.last_save: Save | None = None

    async def go(self, destination: to.Destination, notice: str = "") -> None:
        """Show a destination with a notice, or else say on the current screen why it cannot be shown."""
        try:
            match destination:
                case to.Back():
                    await self._back()
                case to.Hide():
                    await self.hide()
                case to.Quit(status):
                    self._app.exit(return_code=status)
                case launch.Play(game, players, seed, setup) if players:
                    await self.go(to.NewGame(game, players, 0, setup, seed), notice)
                case _:
                    over = isinstance(destination, to.Help | to.EditSettings | to.Over | launch.Replay)
                    await self._show(self._screen(destination, notice), over, notice)
        except Problem as problem:
            if len(self._app.screen_stack) == 1:
                await self._show(MenuScreen(self._context))
            _tell(self._app.screen, problem.word(self._context.words))

    async def hide(self) -> None:
        """Drop the curtain over each table, and only then uncover the top one."""
        tables = [screen for screen in self._app.screen_stack if hasattr(screen, "hide_unseen")]
        for table in tables:
            table.hide_unseen()
        self._before_table()
        while tables and self._app.screen is not tables[-1]:
            await self._app.pop_screen()

    def _screen(self, destination: to.Place, notice: str) -> Screen[None]:
        context = self._context
        match destination:
            case launch.Menu():
                return MenuScreen(context)
            case launch.Play(game, _, seed, setup):
                from tui.app.screens.setup import SetupScreen
                from tui.forms.setup import SetupForm

                return SetupScreen(context, SetupForm(context, game, setup, seed))
            case to.Help():
                from tui.app.screens.help import HelpScreen

                return HelpScreen(context, destination)
            case to.NewGame(game, players, first, setup, seed, series, hints):
                seed = fresh_seed() if seed is None else seed
                match = Match.deal(GAMES[game].rules(), players, seed, first, setup)
                match.record.notes.series, match.record.notes.hints_allowed = series, hints
                return self._game(Save.create(match, saves_folder()), seed, notice)
            case launch.Resume(save):
                return self._game(save, None, notice)
            case to.OpenSave(path):
                return self._open(path)
            case launch.Replay(path, match):
                from tui.app.tables import replay_table

                return replay_table(context, match, path)
            case launch.Review(match, seed):
                return self._screen(to.ReviewGame(match, launch.Menu(), seed), notice)
            case to.ReviewGame():
                from tui.app.tables import review_table

                return review_table(context, destination)
            case to.StartLesson(game, name):
                from tui.app.tables import lesson_table
                from tui.tutorial.lessons import course

                return lesson_table(context, next(lesson for lesson in course(game) if lesson.name == name))
            case launch.Tutorial() | to.Lessons():
                from tui.forms.lessons import CourseList, LessonList

                at = destination.at if isinstance(destination, to.Lessons) else None
                return self._form(
                    LessonList(context, destination.game, at) if destination.game else CourseList(context)
                )
            case launch.Salvage(path, problem):
                return self._form(offer_salvage(context, path, problem, partial(context.go, to.Quit(2))))
            case to.SavedGames():
                return self._form(SavedGamesList(context))
            case to.Standings():
                from tui.forms.standings import StandingsList

                return self._form(StandingsList(context))
            case to.EditSettings():
                return self._form(SettingsForm(context))
            case to.Over(form) | (Form() as form):
                return self._form(form)
            case _:
                assert_never(destination)

    def _form(self, form: Form) -> Page:
        if isinstance(form, Picking):
            from tui.app.screens.picking import PickingScreen

            return PickingScreen(self._context, form)
        return FormScreen(self._context, form)

    def _game(self, save: Save, seed: int | None, notice: str) -> Screen[None]:
        from tui.app.tables import game_table

        self.last_save = save
        return game_table(self._context, save, seed, notice)

    def _open(self, path: Path) -> Screen[None]:
        try:
            return self._game(Save.open(path, GAMES), None, "")
        except BadMove as problem:
            return self._form(offer_salvage(self._context, path, problem, partial(self._context.go, to.SavedGames())))

    async def _show(self, screen: Screen[None], over: bool = False, notice: str = "") -> None:
        """A page over a private screen is marked as private too, since closing it shows the hand again."""
        app, is_first = self._app, len(self._app.screen_stack) == 1
        if isinstance(screen, Page):
            screen.private_badge = getattr(app.screen, "private_badge", None) if over else None
        elif not is_first:
            self._before_table()
        if notice and (over or isinstance(screen, Page)):
            _tell(screen, notice)
        await (app.push_screen(screen) if over or is_first else app.switch_screen(screen))

    async def _back(self) -> None:
        stack = self._app.screen_stack
        if len(stack) <= 2:
            await self._show(MenuScreen(self._context))
            return
        if not isinstance(stack[-2], Page):
            self._before_table()
        await self._app.pop_screen()


def _tell(screen: object, notice: str) -> None:
    if hasattr(screen, "tell"):
        screen.tell(notice)
