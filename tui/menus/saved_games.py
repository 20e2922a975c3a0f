"""The saved games: a list that reads only the files that are shown, and what can be done with each."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Any

from tui.games.registry import GAMES
from tui.match.match import BadMove
from tui.match.record_files import read_match
from tui.match.saves import Save, Summary, delete_save, export_save, list_saves, note_viewing
from tui.match.settings import saves_folder
from tui.match.text_files import shown
from tui.menus.context import Context, Menu, OpenSave, Replay, Resume, Review
from tui.menus.form import Entry, Form, Question, Row
from tui.menus.previews import Preview
from tui.menus.seats import SeatsForm
from tui.text.catalogue import Words
from tui.text.problems import Problem
from tui.text.sanitize import clean


class SavedGamesList(Form):
    def __init__(self, context: Context, at: Path | None = None, place: int = 0, news: str = "") -> None:
        """The cursor goes to the file `at`, wherever it now is, or if it is gone to its `place`."""
        self._context, self._news = context, news
        self._summaries = list_saves(saves_folder(), GAMES)
        self.cursor = next((index for index, each in enumerate(self._summaries) if each.path == at), place)

    def title(self) -> str:
        return self._context.words("menu-saved")

    def intro(self) -> str:
        return self._news or ("" if self._summaries else self._context.words("saves-none"))

    def rows(self) -> Sequence[Row]:
        return _LazyRows(len(self._summaries), self._row)

    def back(self) -> None:
        self._context.go(Menu())

    def preview(self, index: int) -> Preview | None:
        with suppress(Problem):
            return Preview.of(read_match(self._summaries[index].path, GAMES), self._context.words)
        return None

    def _row(self, index: int) -> Row:
        words, summary = self._context.words, self._summaries[index]
        names = ", ".join(player.name for player in summary.players)
        label = f"{words(f'common-game-{summary.game}'):12}  {names}" if summary.game else clean(summary.path.name)
        note = f"{_stage(words, summary)}  {summary.modified:%Y-%m-%d %H:%M}"
        run = partial(self._context.go, _SaveActions(self._context, summary, index))
        return Row(label, describe(words, summary), note, run, alarming=bool(summary.problem))


class _LazyRows(Sequence[Row]):
    def __init__(self, length: int, row: Callable[[int], Row]) -> None:
        self._length, self._row = length, row

    def __len__(self) -> int:
        return self._length

    def __getitem__(self, index: Any) -> Any:
        return self._row(index)


class _SaveActions(Form):
    def __init__(self, context: Context, summary: Summary, place: int) -> None:
        self._context, self._summary, self._place = context, summary, place

    def title(self) -> str:
        return self._context.words("menu-saved")

    def intro(self) -> str:
        return describe(self._context.words, self._summary)

    def rows(self) -> list[Row]:
        words, summary = self._context.words, self._summary
        resume = partial(self._context.go, OpenSave(summary.path))
        actions: dict[str, Callable[[], object]] = {}
        if isinstance(summary.problem, BadMove):
            actions = {"salvage": resume}
        elif not summary.problem:
            actions = {"results" if summary.is_over else "resume": resume, "replay": self._replay}
            actions |= {"review": self._review} if summary.is_over else {"seats": self._change_seats}
        actions |= {"export": self._ask_where, "delete": self._ask_to_delete}
        return [
            Row(words(f"saves-do-{name}"), words(f"saves-do-{name}-detail"), run=run) for name, run in actions.items()
        ]

    def back(self, news: str = "") -> None:
        self._context.go(SavedGamesList(self._context, self._summary.path, self._place, news))

    def _replay(self) -> None:
        self._context.go(Replay(self._summary.path, read_match(self._summary.path, GAMES)))

    def _review(self) -> None:
        self._context.go(Review(read_match(self._summary.path, GAMES)))

    def _change_seats(self) -> None:
        save = Save.open(self._summary.path, GAMES)

        def done() -> None:
            save.close()
            self.back(save.warning.word(self._context.words) if save.warning else "")

        self._context.go(SeatsForm(self._context, save, done))

    def _ask_where(self) -> None:
        words = self._context.words
        entry = Entry(f"~/{clean(self._summary.path.name)}", words("saves-do-export-detail"), self._export)
        self._context.go(Question(words("saves-do-export"), words("saves-export-where"), entry, self.back))

    def _export(self, destination: str) -> None:
        """A copy of an unfinished game shows every hand, so it is only kept if the table can be told."""
        words, summary = self._context.words, self._summary
        copy = export_save(summary.path, Path(destination.strip()))
        tells = not (summary.is_over or summary.problem)
        try:
            if tells:
                note_viewing(summary.path, GAMES, None, exported=True)
        except Problem as problem:
            copy.unlink(missing_ok=True)
            raise Problem("saves-export-not-noted", cause=problem) from problem
        self.back(words("saves-exported-told" if tells else "saves-exported", file=shown(copy.absolute())))

    def _ask_to_delete(self) -> None:
        words = self._context.words
        answers = [
            Row(words("saves-keep"), run=self.back),
            Row(words("saves-delete-yes"), run=self._delete, alarming=True),
        ]
        self._context.go(Question(self.title(), f"{self.intro()}\n\n{words('saves-delete-ask')}", answers, self.back))

    def _delete(self) -> None:
        delete_save(self._summary.path)
        self._context.unsaved = [save for save in self._context.unsaved if save.path != self._summary.path]
        self.back(self._context.words("saves-deleted"))


def offer_salvage(context: Context, path: Path, problem: Problem, decline: Callable[[], object]) -> Question:
    """Asks whether to go on in a copy of a file that has an illegal move."""

    def salvage() -> None:
        context.go(Resume(Save.salvage(path, GAMES, saves_folder())))

    words = context.words
    answers = [
        Row(words("saves-do-salvage"), words("saves-do-salvage-detail"), run=salvage),
        Row(words("saves-leave-alone"), run=decline),
    ]
    return Question(words("saves-illegal-title"), problem.word(words), answers, decline)


def describe(words: Words, summary: Summary) -> str:
    if summary.problem:
        return summary.problem.word(words)
    names = [player.name for player in summary.players]
    details = {"game": words(f"common-game-{summary.game}"), "names": words.join(names)}
    if summary.is_copy:
        return words("saves-about-copy", stage=_stage(words, summary), **details)
    if summary.stopped and not summary.winners:
        return words("saves-about-stopped-match" if summary.can_continue else "saves-about-stopped", **details)
    if summary.is_over:
        return words(
            "saves-about-match" if summary.can_continue else "saves-about-finished",
            winners=words.join([names[seat] for seat in summary.winners]),
            **details,
        )
    return words("menu-continue-detail", stage=_stage(words, summary), **details)


def _stage(words: Words, summary: Summary) -> str:
    if summary.problem:
        return words("saves-damaged")
    if summary.given_up:
        return words("saves-given-up")
    stage = words("saves-finished" if summary.finished else f"saves-progress-{summary.game}", number=summary.progress)
    return words("saves-copy", stage=stage) if summary.is_copy else stage
