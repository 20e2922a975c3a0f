"""Hosts: each joins a game, a replay or a lesson to the rest of the program, and opens what its scenes ask for."""

from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from tui.games.registry import GAMES
from tui.match.match import Match, fresh_seed
from tui.match.saves import Save, note_viewing
from tui.match.standings import Season
from tui.menus import context as to
from tui.menus.context import Context, Destination
from tui.menus.lessons import real_game, start
from tui.menus.next_game import NextGameForm, next_game, other_game
from tui.menus.seats import SeatsForm
from tui.menus.standings import Evening, StandingsList, quick_season, rating_moves, wins_tonight
from tui.table import build_scene
from tui.table.commentary import Commentator
from tui.table.controller import Controller, Dialogue
from tui.table.ending import Aftermath
from tui.table.game import GameController
from tui.table.journal import announcements
from tui.table.prompts import Request
from tui.table.replay import ReplayController
from tui.table.table import Table
from tui.table.viewer import SharedViewer
from tui.text.problems import Problem
from tui.tutorial.controllers import CoachedGame, LessonController
from tui.tutorial.lessons import LEARNER, Lesson, coached_game, following, load_progress
from tui.tutorial.runner import Runner

if TYPE_CHECKING:
    from tui.phones.lobby import Game, Lobby


class Host:
    """A subclass sets `controller`, and adds to `destination`."""

    controller: Controller
    save: Save | None = None
    """That of a real game."""
    is_in_front = False

    def __init__(self, context: Context, match: Match) -> None:
        self.context, self.match, self.entry = context, match, GAMES[match.game.NAME]

    @cached_property
    def dialogue(self) -> Dialogue:
        return Dialogue(self.controller)

    def request(self, request: Request) -> None:
        self.context.go(self.destination(request))

    def destination(self, request: Request) -> Destination:
        if request is Request.HELP:
            return self.help()
        return to.EditSettings() if request is Request.SETTINGS else to.Back()

    def help(self) -> to.Help:
        """The rules, for this game's cards and house rules."""
        return to.Help(self.entry.name, self.entry.variants().again(self.match.record))

    def judge(self) -> Commentator:
        return self.entry.judge()

    def arrive(self, notice: str = "") -> None:
        """It comes to the front, for the first time or once another screen has closed."""
        self.dialogue.refresh()
        self.dialogue.notice = notice

    def close(self) -> None:
        """It is left for good."""


class GameHost(Host):
    save: Save

    def __init__(self, context: Context, save: Save, seed: int | None) -> None:
        super().__init__(context, save.match)
        self.save, self.table = save, Table(save.match, fresh_seed() if seed is None else seed, save)
        self._counted = self.match.is_over or self.match.record.notes.practice
        """A game that was over before it was opened is not one of this evening's."""
        self._season: Season | None = None
        """Read once the game is over, and saved."""
        self._has_seen_standings = False
        self._viewer = SharedViewer(self.table, context.settings.always_curtain)
        self.controller = self.game = GameController(self._viewer, self.entry.presenter(), context, self)

    @property
    def aftermath(self) -> Aftermath:
        record, season = self.match.record, self._season
        if not season:
            return Aftermath(other_game=other_game(record), counts=not record.notes.practice)
        ratings = rating_moves(self.context.words, season, self.save.path.name)
        return Aftermath(wins_tonight(season, record.players), other_game(record), ratings, counts=True)

    @property
    def _lobby(self) -> "Lobby | None":
        """The phones, if they are at this table."""
        lobby = self.context.phones and self.context.phones.lobby
        return lobby if lobby and lobby.game and lobby.game.host is self else None

    def for_phones(self) -> "Game":
        from tui.phones.lobby import Game

        return Game(self._viewer, self, lambda: not self.is_in_front or self.dialogue.is_paused)

    def destination(self, request: Request) -> Destination:
        match request:
            case Request.SEATS:
                return to.Over(SeatsForm(self.context, self.save, self._reseated))
            case Request.PHONES:
                from tui.menus.joining import Joining

                return to.Over(Joining(self.context, self.for_phones()))
            case Request.REVIEW:
                return to.Review(self.match)
            case Request.REPLAY:
                return to.Replay(self.save.path, self.match)
            case Request.REMATCH:
                return next_game(self.match, self.table.seed)
            case Request.OTHER_GAME:
                return next_game(self.match, self.table.seed, other_game(self.match.record))
            case Request.CHANGE_TABLE:
                return NextGameForm(self.context, self.save, self.table.seed)
            case Request.STANDINGS:
                self._has_seen_standings = True
                return to.Over(StandingsList(self.context, self.entry.name))
            case Request.LEAVE if self.context.evening and not self.match.record.notes.practice:
                evening, self.context.evening = self.context.evening, None
                return evening
        return super().destination(request)

    def arrive(self, notice: str = "") -> None:
        """The table first hears the notice, and what was done to the game away from it."""
        if self._has_seen_standings:  # Where more saves may have been read, or names merged.
            self._season, self._has_seen_standings = None, False
        if self._lobby:
            self._lobby.follow_seats()
        super().arrive()
        words = self.context.words
        if text := " ".join([notice, *announcements(self.match, words)]).strip():
            self.dialogue.ask(build_scene.announcement(words, text))

    def close(self) -> None:
        if self._lobby:
            self._lobby.rise()
        self.table.close()

    def finished(self) -> None:
        context, match = self.context, self.match
        if not (match.record.notes.practice or self.save.failure):
            self._season = self._season or quick_season()
        if self._season and not self._counted:
            self._counted, evening = True, Evening(context, self._season)
            context.evening = evening if len(evening.games) > 1 else None

    def warning(self) -> str:
        if self.save.warning:
            return self.save.warning.word(self.context.words)
        awaited = self._lobby and self._lobby.awaited()
        return self.context.words("phones-lost", name=awaited) if awaited else ""

    def _reseated(self) -> None:
        self.table.reset()
        self.context.go(to.Back())


class ReplayHost(Host):
    def __init__(self, context: Context, match: Match, path: Path) -> None:
        super().__init__(context, match)
        self._path, self.controller = path, ReplayController(match, self.entry.presenter(), context, self)

    def note_viewing(self, seat: int | None) -> str:
        """Secrets stay hidden unless the file takes the note: the game may be open in another window."""
        try:
            note_viewing(self._path, GAMES, seat)
        except Problem as problem:
            return Problem("replay-not-noted", cause=problem).word(self.context.words)
        return ""


class _Tutoring(Host):
    """What a lesson and a coached game share: ticking the lesson off, and the tutorial's ways on."""

    lesson: Lesson
    _is_finished = False
    _unticked: Problem | None = None

    def destination(self, request: Request) -> Destination:
        lesson, after = self.lesson, following(self.lesson)
        match request:
            case Request.REMATCH:
                return start(lesson)
            case Request.NEXT_LESSON:
                return start(after) if after else real_game(self.context, lesson.game)
            case Request.LEAVE:
                at = after if self._is_finished and lesson.kind != "game" else lesson
                return to.Lessons(lesson.game, at.name if at else None)
        return super().destination(request)

    def finished(self) -> None:
        if not self._is_finished:
            self._is_finished, self._unticked = True, load_progress()[0].add(self.lesson)

    def warning(self) -> str:
        problem = self._unticked or (self.save and self.save.warning)
        return problem.word(self.context.words) if problem else ""


class LessonHost(_Tutoring):
    aftermath = Aftermath()

    def __init__(self, context: Context, lesson: Lesson) -> None:
        runner = Runner(lesson, GAMES[lesson.game].rules(), GAMES[lesson.game].coach())
        super().__init__(context, runner.table.match)
        self.lesson = lesson
        self.controller = LessonController(runner, self.entry.presenter(), context, self)


class CoachedHost(_Tutoring, GameHost):
    def __init__(self, context: Context, save: Save, seed: int | None) -> None:
        super().__init__(context, save, seed)
        self.lesson = coached_game(self.entry.name)
        self.controller = CoachedGame(self.lesson, self.game, self.entry.coach())


def game_host(context: Context, save: Save, seed: int | None = None) -> GameHost:
    """The coach reads the learner's cards aloud, so it leaves a game whose seats have changed, or that has phones."""
    if save.match.record.notes.coached and save.match.humans == [LEARNER] and not context.invites_phones:
        return CoachedHost(context, save, seed)
    host = GameHost(context, save, seed)
    host.table.takes_phones = True
    if context.phones and context.phones.endpoint:
        context.phones.lobby.sit(host.for_phones())
    return host
