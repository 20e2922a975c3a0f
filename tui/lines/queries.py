"""The answers to questions about the table. Each is worked out from the scene, so it holds only what may be seen."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import islice, takewhile
from typing import Final

from tui.lines import answers
from tui.table.presenter import AnyPerspective, Cell, Grid, Note, Presenter, Spoken
from tui.table.prompts import Choice, Prompt, Show
from tui.table.scene import Scene
from tui.text.languages import in_every_language
from tui.text.sanitize import fold


def note_lines(notes: Iterable[Note], perspective: AnyPerspective) -> Iterator[str]:
    for note in notes:
        if isinstance(note, Grid):
            yield from _grid(note, perspective)
        elif note.seat is None:
            yield note.text
        else:
            yield perspective.words("rules-item", name=perspective.name(note.seat), text=note.text)


def _grid(grid: Grid, perspective: AnyPerspective) -> Iterator[str]:
    """A line for each row, in which no two numbers run together. Empty cells and zeros are left out."""
    words = perspective.words
    is_figures = all(cell.text.isdigit() for _, cells in grid.rows for cell in cells)
    yield from [] if is_figures else [grid.title]
    for name, cells in grid.rows:
        filled = [(column, cell) for column, cell in zip(grid.columns, cells, strict=True) if cell.text.strip("0")]
        if is_figures:
            said = [words("lines-figure", count=cell.text, title=grid.title.lower(), column=at) for at, cell in filled]
            yield words("rules-item", name=name, text=f"{', '.join(said) or words('lines-no-figure')}.")
        elif filled:
            said = [f"{column}, {_cell(cell, perspective)}." for column, cell in filled]
            yield words("rules-item", name=name, text=" ".join(said))


def _cell(cell: Cell, perspective: AnyPerspective) -> str:
    known = cell.text.removesuffix("?") if cell.seat in (None, perspective.viewer) else perspective.name(cell.seat or 0)
    return perspective.words("lines-perhaps", text=known) if cell.text.endswith("?") else known


_RECENT: Final = 10
"""The journal's entries that are read when no number is asked for, unless more are news."""


class Queries:
    def __init__(self, scene: Scene, presenter: Presenter, spoken: Spoken) -> None:
        self._scene, self._presenter, self._spoken = scene, presenter, spoken
        self._perspective, self._words = scene.perspective, scene.perspective.words
        self._veiled = scene.coaching.veiled if scene.coaching else ()
        self._withheld = scene.coaching.withheld if scene.coaching else ()

    def table(self) -> list[str]:
        keys = self._spoken.table(self._perspective, self._withheld)
        return [self._presenter.status(self._perspective), *self.briefs(keys)]

    def score(self) -> list[str]:
        return self.briefs(self._spoken.score(self._perspective))

    def briefs(self, keys: Iterable[str]) -> list[str]:
        return [self._spoken.brief(self._perspective, key) for key in keys if key not in self._veiled]

    def hand(self) -> list[str]:
        """Every hand on show, under its owner's name if there are several."""
        perspective, lines = self._perspective, list[str]()
        for seat in perspective.views:
            lines += [perspective.name(seat)] * (perspective.viewer is None)
            lines += self._spoken.hand(perspective, seat, self._withheld)
        return lines

    def heading(self) -> str:
        return self._spoken.heading(self._perspective)

    def reminder(self, picked: Sequence[str]) -> Sequence[str]:
        return self._spoken.reminder(self._perspective, picked)

    def recap(self, start: int, end: int) -> list[str]:
        """The table's line for each turn, for the events from `start` up to `end`, without its notes."""
        return [line.text for line in replace(self._scene.journal, length=end).recap(start, notes_since=end + 1)]

    def results(self) -> list[str]:
        return [*self._presenter.verdict(self._perspective), *self._spoken.results(self._perspective)]

    def card(self, wanted: str) -> Sequence[str]:
        if not wanted:
            return self.show(Show.CARDS)
        cards = self._spoken.cards(self._perspective)
        if found := _find(cards, wanted) or _find([replace(card, label=card.key) for card in cards], wanted):
            return [found.detail]
        return [self._words("lines-which-card", names=", ".join(card.label for card in cards))]

    def place(self, wanted: str) -> Sequence[str]:
        places = self._spoken.places(self._perspective)
        found = _find([Choice(key, name) for key, names in places.items() for name in names], wanted)
        if found is None:
            return [self._words("lines-which-place", names=", ".join(names[0] for names in places.values()))]
        if found.key in self._veiled:
            return [self._words("lines-veiled")]
        return self._spoken.inspect(self._perspective, found.key)

    def journal(self, wanted: str) -> list[str]:
        """The last entries: so many, all of them, or else the recent ones."""
        journal, words = self._scene.journal, self._words
        if fold(wanted) in in_every_language("lines-all"):
            count = None
        else:
            news = takewhile(lambda entry: 0 < self._scene.fresh <= entry.index, journal.newest_first())
            count = answers.number_in(wanted) or max(_RECENT, len(list(news)))
        entries = list(islice(journal.newest_first(), count and count + 1))
        lines = [entry.told.text for entry in reversed(entries[:count])]
        return [words("lines-earlier")] * (len(entries) > len(lines)) + lines or [words("lines-journal-empty")]

    def show(self, kind: Show) -> Sequence[str]:
        """What the full screen opens as a page."""
        if kind is Show.JOURNAL:
            return self.journal("")
        if kind is Show.OVERVIEW:
            return self.table()
        notes = self._presenter.cards if kind is Show.CARDS else self._presenter.memory
        return list(note_lines(notes(self._perspective), self._perspective))


def _find(things: Sequence[Choice], wanted: str) -> Choice | None:
    """By its name, or by enough words of it. A number is a name here, not a rank."""
    prompt = Prompt("", things)
    same = tuple(each for each in things if each.label == wanted)
    return next(iter(same or answers.exactly(prompt, wanted) or answers.loosely(prompt, wanted)), None)
