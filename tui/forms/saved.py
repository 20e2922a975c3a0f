"""The saved games: a list that reads only the files on screen, and what can be done with each."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import Any

from tui.app import routes
from tui.app.screens.lists import ListPage, Row, draw_detail
from tui.app.screens.page import Page
from tui.app.screens.question import QuestionPage
from tui.drawing.canvas import Area
from tui.drawing.field import Field
from tui.drawing.text import wrap
from tui.games.registry import GAMES
from tui.saves.save import BadMove, Summary, delete_save, export_save, list_saves, read_match
from tui.storage.locations import saves_folder
from tui.storage.text_files import shown
from tui.text.catalogue import Words
from tui.text.problems import Problem
from tui.text.sanitize import clean


class SavedGamesPage(ListPage):
    WIDTH = 120

    def __init__(self, at: Path | None = None, place: int = 0, news: str = "") -> None:
        """The cursor goes to the file `at`, wherever it now is, or if it is gone to its `place`."""
        self._summaries = list_saves(saves_folder(), GAMES)
        super().__init__(next((index for index, each in enumerate(self._summaries) if each.path == at), place))
        self._news = news

    def heading(self) -> str:
        return self.words("menu-saved")

    def intro(self) -> str:
        return self._news or ("" if self._summaries else self.words("saves-none"))

    def rows(self) -> Sequence[Row]:
        return _LazyRows(len(self._summaries), self._row)

    def _row(self, index: int) -> Row:
        words, summary = self.words, self._summaries[index]
        names = ", ".join(player.name for player in summary.players)
        label = f"{words(f'common-game-{summary.game}'):12}  {names}" if summary.game else clean(summary.path.name)
        value = f"{_stage(words, summary)}  {summary.modified:%Y-%m-%d %H:%M}"
        return Row(
            label, _about(words, summary), value, partial(self._open, index), style="bad" if summary.problem else ""
        )

    def _open(self, index: int) -> None:
        routes.go(self.app, _SavePage(self._summaries[index], index))


class _LazyRows(Sequence[Row]):
    def __init__(self, length: int, row: Callable[[int], Row]) -> None:
        self._length, self._row = length, row

    def __len__(self) -> int:
        return self._length

    def __getitem__(self, index: Any) -> Any:
        return self._row(index)


class _SavePage(ListPage):
    WIDTH = 72

    def __init__(self, summary: Summary, place: int) -> None:
        super().__init__()
        self._summary, self._place = summary, place

    def heading(self) -> str:
        return self.words("menu-saved")

    def intro(self) -> str:
        return _about(self.words, self._summary)

    def rows(self) -> Sequence[Row]:
        summary = self._summary
        resume = partial(routes.open_save, self, summary.path)
        actions: dict[str, Callable[[], object]] = {}
        if isinstance(summary.problem, BadMove):
            actions = {"salvage": resume}
        elif not summary.problem:
            actions = {"results" if summary.finished else "resume": resume, "replay": self._replay}
        actions |= {"export": self._export, "delete": self._ask_to_delete}
        return [
            Row(self.words(f"saves-do-{name}"), self.words(f"saves-do-{name}-detail"), run=run)
            for name, run in actions.items()
        ]

    def leave(self, news: str = "") -> None:
        routes.go(self.app, SavedGamesPage(self._summary.path, self._place, news))

    def _replay(self) -> None:
        try:
            routes.open_replay(self.app, read_match(self._summary.path, GAMES), self._summary.path)
        except Problem as problem:
            self.notice = problem.word(self.words)

    def _export(self) -> None:
        routes.go(self.app, _ExportPage(self._summary.path, self.leave))

    def _ask_to_delete(self) -> None:
        words = self.words
        answers = [
            Row(words("saves-keep"), run=self.leave),
            Row(words("saves-delete-yes"), run=self._delete, style="bad"),
        ]
        text = f"{self.intro()}\n\n{words('saves-delete-ask')}"
        routes.go(self.app, QuestionPage(self.heading(), text, answers, self.leave))

    def _delete(self) -> None:
        try:
            delete_save(self._summary.path)
            self.leave(self.words("saves-deleted"))
        except Problem as problem:
            self.leave(problem.word(self.words))


class _ExportPage(Page):
    def __init__(self, path: Path, done: Callable[[str], object]) -> None:
        super().__init__()
        self._path, self._done = path, done
        self._destination = Field(f"~/{clean(path.name)}")

    def heading(self) -> str:
        return self.words("saves-do-export")

    def field(self) -> Field:
        return self._destination

    def footer(self) -> Sequence[str]:
        return ["confirm", "back"]

    def draw(self, body: Area) -> None:
        page = body.part(4, 3, body.width - 8)
        lines = wrap(self.words("saves-export-where"), page.width)
        for y, line in enumerate(lines):
            page.put(0, y, line)
        self._destination.draw(page.part(0, len(lines) + 1), active=True)
        draw_detail(body, self.notice, self.words("saves-do-export-detail"))

    def command(self, command: str) -> None:
        if command != "confirm":
            super().command(command)
            return
        try:
            copy = export_save(self._path, Path(self._destination.text.strip()))
            self._done(self.words("saves-exported", file=shown(copy.absolute())))
        except Problem as problem:
            self.notice = problem.word(self.words)

    def leave(self) -> None:
        self._done("")


def _stage(words: Words, summary: Summary) -> str:
    if summary.problem:
        return words("saves-damaged")
    return words("saves-finished" if summary.finished else f"saves-progress-{summary.game}", number=summary.progress)


def _about(words: Words, summary: Summary) -> str:
    if summary.problem:
        return summary.problem.word(words)
    names = [player.name for player in summary.players]
    details = {"game": words(f"common-game-{summary.game}"), "names": words.join(names)}
    if summary.finished:
        return words("saves-about-finished", winners=words.join([names[seat] for seat in summary.winners]), **details)
    return words("menu-continue-detail", stage=_stage(words, summary), **details)
