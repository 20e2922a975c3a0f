"""What the main menu lists."""

from functools import partial

from tui.forms.context import Context
from tui.forms.destinations import Destination, EditSettings, Help, OpenSave, Quit, SavedGames, Standings
from tui.forms.form import Form, Row
from tui.forms.regulars import Regulars
from tui.forms.saved import describe
from tui.forms.settings import language_row
from tui.games.registry import GAMES
from tui.play.launch import Play, Tutorial
from tui.saves.summaries import latest_unfinished
from tui.scenes.variants import Value
from tui.storage.locations import saves_folder


class MainMenu(Form):
    def __init__(self, context: Context) -> None:
        """The first start offers the tutorial, once."""
        self._context = context
        self._unfinished = latest_unfinished(saves_folder(), GAMES)
        self._regulars = Regulars()
        self._alone = self._regulars.last_game
        self._welcome = not context.settings.tutorial_offered
        if self._welcome:
            self.cursor = [row.label for row in self.rows()].index(context.words("menu-tutorial"))
            context.change_settings(tutorial_offered=True)

    def title(self) -> str:
        return self._context.words("menu-tagline")

    def intro(self) -> str:
        return self._context.words("menu-welcome") if self._welcome else ""

    def rows(self) -> list[Row]:
        words, go = self._context.words, self._context.go

        def row(name: str, destination: Destination) -> Row:
            return Row(words(f"menu-{name}"), words(f"menu-{name}-detail"), run=partial(go, destination))

        games = sorted(GAMES, key=lambda game: game != self._regulars.last_game)
        rows = [
            *(row(f"new-{game}", Play(game, None, None, {})) for game in games),
            self._alone_row(),
            row("tutorial", Tutorial(None)),
            row("rules", Help()),
            row("saved", SavedGames()),
            row("standings", Standings()),
            row("settings", EditSettings()),
            language_row(self._context),
            row("quit", Quit()),
        ]
        if summary := self._unfinished:
            rows.insert(
                0, Row(words("menu-continue"), describe(words, summary), run=partial(go, OpenSave(summary.path)))
            )
        return rows

    def back(self) -> None:
        """Escape, pressed once too often, must not end the evening."""

    def _alone_row(self) -> Row:
        words = self._context.words
        return Row(
            words("menu-alone"),
            words("menu-alone-detail"),
            run=lambda: self._context.go(self._regulars.alone(self._alone, words)),
            values=[Value(game, words(f"common-game-{game}")) for game in GAMES],
            chosen=[self._alone],
            choose=partial(setattr, self, "_alone"),
        )
