"""Joins a coached game to its save and to the tutorial."""

from tui.forms.context import Context
from tui.forms.destinations import Lessons
from tui.forms.hosts import GameHost
from tui.forms.lessons import real_game, start
from tui.games.registry import GAMES
from tui.saves.save import Save
from tui.scenes.actions import Request
from tui.text.problems import Problem
from tui.tutorial.coached_game import CoachedGame
from tui.tutorial.lessons import LEARNER, coached_game
from tui.tutorial.progress import load_progress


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
