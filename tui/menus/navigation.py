"""The router that both front ends share: what each destination opens, and what lies over what.

Each model is imported when first asked for, so that the menu waits for none of them.
"""

from __future__ import annotations

from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Literal, NamedTuple, TypeAlias, assert_never

from tui.games.registry import GAMES
from tui.match.match import BadMove, Match, fresh_seed
from tui.match.saves import Save
from tui.match.settings import saves_folder
from tui.menus import context as to
from tui.menus.context import Context
from tui.menus.exit_messages import exit_messages
from tui.menus.form import Form
from tui.menus.main_menu import MainMenu, SettingsForm
from tui.menus.saved_games import SavedGamesList, offer_salvage
from tui.table.prompts import Request, Show
from tui.text.problems import Problem

if TYPE_CHECKING:
    from tui.menus.hosts import Host

Page: TypeAlias = "Form | to.Help | Host"
_OVER = (to.Help, to.EditSettings, to.Over, to.Replay, to.Review, to.Practise)
"""The places that open over the current page, which stays as it is underneath. Any other replaces it."""


class Step(NamedTuple):
    """What a front end must do to its own stack of pages."""

    kind: Literal["push", "replace", "pop"]
    page: Page
    """The one now in front."""
    notice: str = ""
    """For it to show."""


class Router:
    def __init__(self, context: Context) -> None:
        self.context = context
        self.stack: list[Page] = []
        self._last_save: Save | None = None
        self._held_notice = ""
        """For a game that starts under the joining screen."""

    def go(self, destination: to.Place | to.Back, notice: str = "") -> Step:
        """Raises `Problem`, and then stays where it is."""
        self._retry_saves()
        if isinstance(destination, to.Back) and len(self.stack) > 1:
            left = self.stack.pop()
            notice = self._close(left)
            notice, self._held_notice = f"{self._held_notice} {notice}".strip(), ""
            self._mark_front()
            return Step("pop", self.stack[-1], notice if isinstance(left, to.Help) else self._arrive(notice))
        page = self._open(to.Menu() if isinstance(destination, to.Back) else destination)
        replaces = bool(self.stack) and not isinstance(destination, _OVER)
        if replaces:
            notice = f"{notice} {self._close(self.stack.pop())}".strip()
        self.stack.append(page)
        self._mark_front()
        if self.context.invites_phones and not isinstance(page, Form | to.Help) and page.save:
            self.context.invites_phones, self._last_save, self._held_notice = False, page.save, notice
            page.request(Request.PHONES)
            return Step("replace" if replaces else "push", page)
        return Step("replace" if replaces else "push", page, self._arrive(notice))

    def leave(self, fault: BaseException | None, command: str = "etendard resume") -> list[str]:
        """Close everything, and return the lines to print."""
        while self.stack:
            self._close(self.stack.pop())
        if phones := self.context.phones:
            phones.close()
            command += " --phones" * phones.lobby.is_in_use
        self._retry_saves()
        saves = [save for save in self.context.unsaved if save is not self._last_save]
        saves += [self._last_save] if self._last_save else []
        return list(exit_messages(self.context.words, saves, fault, command, self.context.evening))

    def _mark_front(self) -> None:
        for page in self.stack:
            if not isinstance(page, Form | to.Help):
                page.is_in_front = page is self.stack[-1]

    def _arrive(self, notice: str) -> str:
        """Returns the notice, unless the page in front has taken it."""
        page = self.stack[-1]
        if isinstance(page, Form | to.Help):
            return notice
        self._last_save = page.save or self._last_save
        page.arrive(notice)
        return ""

    def _close(self, page: Page) -> str:
        """Returns a notice if that leaves a game unsaved."""
        if isinstance(page, to.Help):
            return ""
        page.close()
        if isinstance(page, Form) or not (page.save and page.save.failure):
            return ""
        self.context.unsaved.append(page.save)
        return Problem("saves-left-unsaved", cause=page.save.failure).word(self.context.words)

    def _retry_saves(self) -> None:
        for save in self.context.unsaved:
            save.close()
        self.context.unsaved = [save for save in self.context.unsaved if save.failure]

    def _open(self, place: to.Place) -> Page:
        context = self.context
        match place:
            case to.Menu():
                return MainMenu(context)
            case to.WithPhones(opening, listen):
                context.invites_phones, context.listen = True, listen
                return self._open(opening)
            case to.Play(game, players, seed, setup):
                if players:
                    return self._open(to.NewGame(game, players, 0, setup, seed))
                from tui.menus.setup import SetupForm

                return SetupForm(context, game, setup, seed)
            case to.NewGame():
                from tui.menus.next_game import has_new_cards

                seed = fresh_seed() if place.seed is None else place.seed
                match = Match.deal(GAMES[place.game].rules(), place.players, seed, place.first, place.setup)
                match.record.notes.series, match.record.notes.hints_allowed = place.series, place.hints
                context.invites_phones = context.invites_phones if place.phones is None else place.phones
                if place.phones is False and context.phones:
                    context.phones.lobby.dismiss()
                is_new = has_new_cards(match.record)
                host = self._game(Save.create(match, saves_folder()), seed)
                host.dialogue.opening = Show.TONIGHT if is_new else None
                return host
            case to.Resume(save):
                return self._game(save)
            case to.OpenSave(path):
                return self._saved_game(path)
            case to.Replay(path, match):
                from tui.menus.hosts import ReplayHost

                return ReplayHost(context, match, path)
            case to.Review(match, seed):
                from tui.menus.review import ReviewHost

                return ReviewHost(context, match, seed)
            case to.Practise(save):
                from tui.menus.review import PracticeHost

                return PracticeHost(context, save, None)
            case to.StartLesson(game, name):
                from tui.menus.hosts import LessonHost
                from tui.tutorial.lessons import course

                return LessonHost(context, next(lesson for lesson in course(game) if lesson.name == name))
            case to.Tutorial() | to.Lessons():
                from tui.menus.lessons import CourseList, LessonList

                at = place.at if isinstance(place, to.Lessons) else None
                return LessonList(context, place.game, at) if place.game else CourseList(context)
            case to.Salvage(path, problem):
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

    def _game(self, save: Save, seed: int | None = None) -> Host:
        from tui.menus.hosts import game_host

        self.context.unsaved = [each for each in self.context.unsaved if each is not save]
        return game_host(self.context, save, seed)

    def _saved_game(self, path: Path) -> Host | Form:
        """A game whose file is behind comes from memory."""
        kept = next((save for save in self.context.unsaved if save.path == path), None)
        try:
            return self._game(kept or Save.open(path, GAMES))
        except BadMove as problem:
            return offer_salvage(self.context, path, problem, partial(self.context.go, to.SavedGames()))
