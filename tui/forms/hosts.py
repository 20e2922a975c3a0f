"""Joins a game, a replay or a lesson to what lies beyond its table: the save, the progress and the other screens."""

from collections.abc import Mapping
from contextlib import closing
from pathlib import Path

from tui.controllers.game import GameController
from tui.controllers.replay import ReplayController
from tui.forms.context import Context
from tui.forms.destinations import Back, EditSettings, Help, Lessons, NewGame, StartLesson
from tui.games.registry import GAMES
from tui.match.match import Match
from tui.match.record import Viewing
from tui.match.seeds import fresh_seed, generator
from tui.play import launch
from tui.saves.save import Save
from tui.scenes import menus
from tui.scenes.actions import Request
from tui.scenes.journal import viewing_text
from tui.scenes.prompts import Prompt
from tui.session.session import Session
from tui.text.problems import Problem
from tui.tutorial.launch import open_lesson
from tui.tutorial.lessons import Lesson, following
from tui.tutorial.progress import load_progress


class GameHost:
    def __init__(self, context: Context, save: Save, seed: int | None) -> None:
        self._context, self._save, match = context, save, save.match
        self._counted = match.to_act is None
        """A game that was over before it was opened is not one of this evening's."""
        session = Session(match, fresh_seed() if seed is None else seed, context.settings.always_curtain)
        self.controller = GameController(session, GAMES[match.game.NAME].presenter(), context, self)

    @property
    def tally(self) -> Mapping[str, int]:
        return self._context.tally

    def announcement(self, notice: str) -> Prompt | None:
        """What the table must hear first: a notice, and any replay that showed secrets since the game was last open."""
        untold = [viewing for viewing in self._save.match.record.notes.viewings if not viewing.announced]
        perspective = self.controller.bare_scene().perspective
        texts = [notice, *dict.fromkeys(viewing_text(perspective, viewing.seat) for viewing in untold)]
        for viewing in untold:
            viewing.announced = True
        text = " ".join(texts).strip()
        return menus.announcement(self._context.words, text) if text else None

    def request(self, request: Request) -> None:
        go, record = self._context.go, self._save.match.record
        match request:
            case Request.HELP:
                go(Help(record.game, record.setup))
            case Request.SETTINGS:
                go(EditSettings())
            case Request.REPLAY:
                go(launch.Replay(self._save.path, self._save.match))
            case Request.REMATCH:
                go(self._rematch())
            case _:
                self._save.close()
                go(launch.Menu())

    def finished(self) -> None:
        match = self._save.match
        if not self._counted:
            self._counted = True
            self._context.tally.update(match.record.players[seat].name for seat in match.game.winners(match.state))

    def warning(self) -> str:
        return self._save.warning.word(self._context.words) if self._save.warning else ""

    def _rematch(self) -> NewGame:
        game, record = self._save.match.game, self._save.match.record
        starter = game.to_act(game.load(record.start, setup=record.setup, log=lambda event: None))
        first = (starter + 1) % len(record.players) if isinstance(starter, int) else 0
        seed = generator(self.controller.session.seed, "rematch", 0).getrandbits(64)
        return NewGame(record.game, record.players, first, record.setup, seed)


class ReplayHost:
    def __init__(self, context: Context, match: Match, path: Path) -> None:
        self._context, self._record, self._path = context, match.record, path
        self.controller = ReplayController(match, GAMES[match.game.NAME].presenter(), context, self)

    def request(self, request: Request) -> None:
        self._context.go(Help(self._record.game, self._record.setup) if request is Request.HELP else Back())

    def note_viewing(self, seat: int | None) -> str:
        """Secrets stay hidden unless the file takes the note: the game may be open in another window."""
        try:
            with closing(Save.open(self._path, GAMES)) as save:
                record = save.match.record
                record.notes.viewings.append(Viewing(len(record.moves), seat))
                save.flush()
                problem = save.warning
        except Problem as refusal:
            problem = refusal
        return Problem("replay-not-noted", cause=problem).word(self._context.words) if problem else ""


class LessonHost:
    def __init__(self, context: Context, lesson: Lesson) -> None:
        self._context, self._lesson, entry = context, lesson, GAMES[lesson.game]
        self._finished = False
        self._unsaved: Problem | None = None
        self.controller = open_lesson(
            lesson, entry.rules(), entry.coach(), entry.presenter(), context, self, fresh_seed()
        )

    @property
    def tally(self) -> Mapping[str, int]:
        return {}

    def request(self, request: Request) -> None:
        go, lesson, after = self._context.go, self._lesson, following(self._lesson)
        match request:
            case Request.HELP:
                go(Help(lesson.game))
            case Request.SETTINGS:
                go(EditSettings())
            case Request.REMATCH:
                go(StartLesson(lesson.game, lesson.name))
            case Request.NEXT_LESSON if after:
                go(StartLesson(lesson.game, after.name))
            case _:
                at = after if self._finished else lesson
                go(Lessons(lesson.game, at.name if at else None))

    def finished(self) -> None:
        if not self._finished:
            self._finished, self._unsaved = True, load_progress()[0].add(self._lesson)

    def warning(self) -> str:
        return self._unsaved.word(self._context.words) if self._unsaved else ""
