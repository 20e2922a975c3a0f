"""The callbacks from a game, a replay, a review or a lesson to the rest of the program."""

from collections.abc import Mapping
from functools import partial
from pathlib import Path

from msgspec.structs import replace

from tui.analysis.review import Analysis
from tui.games.registry import GAMES
from tui.match import seats
from tui.match.game import Judge
from tui.match.match import Match, fresh_seed, generator
from tui.match.players import Player
from tui.match.record import Notes, Record
from tui.match.saves import Save, note_viewing
from tui.match.seats import next_players, players_after
from tui.match.settings import saves_folder
from tui.menus.context import (
    Back,
    Context,
    EditSettings,
    Help,
    Lessons,
    Menu,
    NewGame,
    OpenSave,
    Replay,
    Resume,
    ReviewGame,
)
from tui.menus.lessons import real_game, start
from tui.menus.seats import SeatsForm
from tui.table import build_scene
from tui.table.controller import Controller
from tui.table.game import GameController
from tui.table.journal import announcements
from tui.table.prompts import Prompt, Request
from tui.table.replay import ReplayController
from tui.table.review import ReviewController
from tui.table.viewer import Session
from tui.text.problems import Problem
from tui.tutorial.controllers import CoachedGame, LessonController
from tui.tutorial.lessons import LEARNER, Lesson, coached_game, following, load_progress
from tui.tutorial.runner import Runner


class GameHost:
    def __init__(self, context: Context, save: Save, seed: int | None) -> None:
        self._context, self._save, match = context, save, save.match
        self._counted = match.is_over or match.record.notes.practice
        """A game that was over before it was opened is not one of this evening's."""
        self._lent = False
        """The save stays open for the form that changes the seats."""
        session = Session(match, fresh_seed() if seed is None else seed, context.settings.always_curtain)
        self._game = GameController(session, GAMES[match.game.NAME].presenter(), context, self)
        self.controller: Controller = self._game

    @property
    def tally(self) -> Mapping[str, int]:
        return self._context.tally

    @property
    def other_game(self) -> str | None:
        record = self._save.match.record
        fitting = (name for name in GAMES if name != record.game and len(record.players) in GAMES[name].rules().SEATS)
        return next(fitting, None)

    def judge(self) -> Judge:
        return GAMES[self._save.match.game.NAME].judge()

    def announcement(self, notice: str) -> Prompt | None:
        """What the table must hear first: a notice, and what was done to the game away from it."""
        text = " ".join([notice, *announcements(self._save.match, self._context.words)]).strip()
        return build_scene.announcement(self._context.words, text) if text else None

    def request(self, request: Request) -> None:
        go, record = self._context.go, self._save.match.record
        match request:
            case Request.HELP:
                go(help_for(record))
            case Request.SETTINGS:
                go(EditSettings())
            case Request.SEATS:
                self._lent = True
                go(SeatsForm(self._context, self._save, partial(go, Resume(self._save))))
            case Request.REVIEW:
                self._save.close()
                go(ReviewGame(self._save.match, OpenSave(self._save.path)))
            case Request.REPLAY:
                go(Replay(self._save.path, self._save.match))
            case Request.REMATCH:
                go(self._next_game())
            case Request.OTHER_GAME:
                go(self._next_game(self.other_game))
            case _:
                self._save.close()
                go(Menu())

    def close(self) -> None:
        if not self._lent:
            self._save.close()

    def finished(self) -> None:
        match = self._save.match
        if not self._counted:
            self._counted = True
            self._context.tally.update(
                each.name for each, won in zip(match.record.players, seats.shares(match), strict=True) if won
            )

    def warning(self) -> str:
        return self._save.warning.word(self._context.words) if self._save.warning else ""

    def _next_game(self, other: str | None = None) -> NewGame:
        """The next player starts. In a series, its next game."""
        match = self._save.match
        game, record, running = match.game, match.record, match.record.notes.series
        starter = game.to_act(game.load(record.start, setup=record.setup, log=lambda event: None))
        first = (starter + 1) % len(record.players) if isinstance(starter, int) else 0
        seed = generator(self._game.session.seed, "rematch", 0).getrandbits(64)
        setups = {**(running.setups if running else {}), record.game: dict(GAMES[record.game].variants().again(record))}
        following = None
        if running and not other:
            following = seats.following(match, running)
            following = replace(
                following, setups={name: setups[name] for name in following.games[1:] if name in setups}
            )
            running.continued = True
            match.on_change()
        name = other or (following.games[0] if following else record.game)
        setup = setups[name] if name in setups else GAMES[name].variants().from_options({}, "play")
        return NewGame(name, next_players(record), first, setup, seed, following, record.notes.hints_allowed)


class ReplayHost:
    def __init__(self, context: Context, match: Match, path: Path) -> None:
        self._context, self._record, self._path = context, match.record, path
        self.controller = ReplayController(match, GAMES[match.game.NAME].presenter(), context, self)

    def request(self, request: Request) -> None:
        self._context.go(help_for(self._record) if request is Request.HELP else Back())

    def note_viewing(self, seat: int | None) -> str:
        """Secrets stay hidden unless the file takes the note: the game may be open in another window."""
        try:
            note_viewing(self._path, GAMES, seat)
        except Problem as problem:
            return Problem("replay-not-noted", cause=problem).word(self._context.words)
        return ""


class LessonHost:
    def __init__(self, context: Context, lesson: Lesson) -> None:
        self._context, self._lesson, entry = context, lesson, GAMES[lesson.game]
        self._finished = False
        self._unsaved: Problem | None = None
        self.controller = LessonController(
            Runner(lesson, entry.rules(), entry.coach()), entry.presenter(), context, self
        )

    @property
    def tally(self) -> Mapping[str, int]:
        return {}

    @property
    def other_game(self) -> None:
        return None

    def judge(self) -> Judge:
        return GAMES[self._lesson.game].judge()

    def request(self, request: Request) -> None:
        go, lesson, after = self._context.go, self._lesson, following(self._lesson)
        match request:
            case Request.HELP:
                go(help_for(self.controller.runner.session.match.record))
            case Request.SETTINGS:
                go(EditSettings())
            case Request.REMATCH:
                go(start(lesson))
            case Request.NEXT_LESSON:
                go(start(after) if after else real_game(lesson.game, self._context.words))
            case _:
                at = after if self._finished else lesson
                go(Lessons(lesson.game, at.name if at else None))

    def finished(self) -> None:
        if not self._finished:
            self._finished, self._unsaved = True, load_progress()[0].add(self._lesson)

    def warning(self) -> str:
        return self._unsaved.word(self._context.words) if self._unsaved else ""


def help_for(record: Record) -> Help:
    return Help(record.game, GAMES[record.game].variants().again(record))


def game_host(context: Context, save: Save, seed: int | None) -> GameHost:
    """The coach reads the learner's cards aloud, so it leaves a game whose seats have changed."""
    is_coached = save.match.record.notes.coached and list(save.match.humans) == [LEARNER]
    return (CoachedHost if is_coached else GameHost)(context, save, seed)


class CoachedHost(GameHost):
    def __init__(self, context: Context, save: Save, seed: int | None) -> None:
        super().__init__(context, save, seed)
        self._lesson = coached_game(save.match.game.NAME)
        self._ticked = False
        self._unticked: Problem | None = None
        self.controller = CoachedGame(self._lesson, self._game, GAMES[self._lesson.game].coach())

    def request(self, request: Request) -> None:
        go, lesson = self._context.go, self._lesson
        match request:
            case Request.REMATCH:
                go(start(lesson))
            case Request.NEXT_LESSON:
                go(real_game(lesson.game, self._context.words))
            case Request.LEAVE:
                self._save.close()
                go(Lessons(lesson.game, lesson.name))
            case _:
                super().request(request)

    def finished(self) -> None:
        if not self._ticked:
            self._ticked, self._unticked = True, load_progress()[0].add(self._lesson)

    def warning(self) -> str:
        return self._unticked.word(self._context.words) if self._unticked else super().warning()


class ReviewHost:
    def __init__(self, context: Context, review: ReviewGame) -> None:
        self._context, self._review, entry = context, review, GAMES[review.match.game.NAME]
        self._analysis = Analysis(review.match, entry, review.seed)
        self.controller = ReviewController(self._analysis, entry.presenter(), context, self)
        self._analysis.start()

    def request(self, request: Request) -> None:
        self._context.go(help_for(self._review.match.record) if request is Request.HELP else self._review.back)

    def try_again(self, moment: int, seat: int) -> None:
        match = self._review.match
        players = [
            Player(player.name, None if other == seat else player.bot or "normal")
            for other, player in enumerate(players_after(match, match.marks[moment]))
        ]
        blind = {number: text for number, text in match.record.notes.blind.items() if number <= moment}
        notes = Notes(blind=blind, practice=True)
        record = replace(match.record, players=players, moves=match.record.moves[:moment], notes=notes, raw={})
        self._context.go(Resume(Save.create(Match(match.game, record), saves_folder())))

    def close(self) -> None:
        self._analysis.stop()
