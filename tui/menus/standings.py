"""The standings in words, for the menu and for `etendard players`."""

from collections.abc import Iterator

from tui.games.registry import GAMES
from tui.match.settings import saves_folder
from tui.match.standings import Reading, Standing, standings
from tui.menus.context import Context, Menu
from tui.menus.form import Form, Row
from tui.text.catalogue import Words
from tui.text.sanitize import clean

_RIVALS = 4


def headline(words: Words, standing: Standing) -> str:
    return words("standings-record", won=round(standing.won, 2), played=standing.played)


def details(words: Words, standing: Standing) -> list[str]:
    """Recent form, best results, and how they fare against those whom they meet most."""
    form = ", ".join(words(f"standings-{'won' if won == 1 else 'shared' if won else 'lost'}") for won in standing.form)
    said = [words("standings-form", form=form, count=len(standing.form))]
    if standing.best_score is not None:
        said.append(
            words(f"standings-best-{standing.game}", score=standing.best_score, length=standing.quickest_win or 0)
        )
    if standing.strongest_bot:
        said.append(words("standings-bots", level=words(f"common-level-{standing.strongest_bot}")))
    if rivals := sorted(standing.rivals.values(), key=lambda rival: -rival.won - rival.lost)[:_RIVALS]:
        duels = (words("standings-rival", name=each.name, won=each.won, lost=each.lost) for each in rivals)
        said.append(words("standings-rivals", rivals=", ".join(duels)))
    return said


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
