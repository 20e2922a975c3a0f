"""The standings, as a list to read through."""

from collections.abc import Iterator

from tui.forms.context import Context
from tui.forms.form import Form, Row
from tui.games.registry import GAMES
from tui.play.launch import Menu
from tui.saves.outcomes import Reading
from tui.saves.standings import standings
from tui.scenes.standings import details, headline
from tui.storage.locations import saves_folder
from tui.text.sanitize import clean


class StandingsList(Form):
    def __init__(self, context: Context) -> None:
        self._context, self._reading = context, Reading(saves_folder(), GAMES)
        self._read = 0
        self._rows: list[Row] | None = None
        self.cursor = 1

    def work(self) -> Iterator[None]:
        for self._read in self._reading.steps():  # noqa: B020
            yield
        self._rows = list(self._listed())

    def title(self) -> str:
        return self._context.words("standings-title")

    def intro(self) -> str:
        words = self._context.words
        if self._rows is None:
            return words("standings-progress", done=self._read, all=len(self._reading.left))
        return "" if self._rows else words("standings-none")

    def rows(self) -> list[Row]:
        return self._rows or []

    def headings(self) -> list[int]:
        return [index for index, row in enumerate(self.rows()) if row.is_heading]

    def back(self) -> None:
        self._context.go(Menu())

    def _listed(self) -> Iterator[Row]:
        words, table = self._context.words, standings(self._reading.outcomes())
        for name in GAMES:
            rows = [each for each in table if each.game == name]
            yield from [Row(words(f"common-game-{name}"))] * bool(rows)
            yield from (Row(each.name, " ".join(details(words, each)), headline(words, each), _stay) for each in rows)
        yield from [Row(words("standings-damaged"))] * bool(self._reading.damaged)
        for name, problem in self._reading.damaged.items():
            yield Row(clean(name), problem.word(words), run=_stay, alarming=True)


def _stay() -> None:
    """A row is only there to be read."""
