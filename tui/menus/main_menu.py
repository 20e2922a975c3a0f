"""The main menu and the settings. Each change of a setting applies at once and is kept."""

from collections.abc import Mapping, Sequence
from functools import partial
from typing import Any, Final

from tui.games.registry import GAMES
from tui.match.saves import latest_unfinished
from tui.match.settings import PACES, saves_folder
from tui.menus.context import (
    Back,
    Context,
    Destination,
    EditSettings,
    Help,
    OpenSave,
    Play,
    Quit,
    Resume,
    SavedGames,
    Standings,
    Tutorial,
)
from tui.menus.form import Form, Row
from tui.menus.saved_games import describe
from tui.menus.setup import Regulars
from tui.table.variants import Value
from tui.text.catalogue import LANGUAGES, language_names

_SWITCH: Final = (False, True)
_VALUES: Final[Mapping[str, Sequence[str | bool]]] = {
    "pace": PACES,
    "theme": ("dark", "light"),
    "pictures": _SWITCH,
    "motion": _SWITCH,
    "ascii": _SWITCH,
    "memory_aid": _SWITCH,
    "always_curtain": _SWITCH,
    "bell": _SWITCH,
    "plain": _SWITCH,
}
"""By the name of the setting. Its messages are `settings-<name>`, and that with `-detail` or `-<value>`."""
_SCREEN_ONLY: Final = ("pace", "theme", "pictures", "motion")


class SettingsForm(Form):
    def __init__(self, context: Context) -> None:
        self._context = context

    def title(self) -> str:
        return self._context.words("menu-settings")

    def rows(self) -> list[Row]:
        context = self._context
        rows = [
            _row(context, name, getattr(context.settings, name), {each: self._label(name, each) for each in values})
            for name, values in _VALUES.items()
            if not (context.words.spoken and name in _SCREEN_ONLY)
        ]
        return [language_row(context), *rows]

    def back(self) -> None:
        self._context.go(Back())

    def _label(self, name: str, value: str | bool) -> str:
        words = self._context.words
        return words(
            f"settings-{name}-{value}" if isinstance(value, str) else "settings-on" if value else "settings-off"
        )


def language_row(context: Context) -> Row:
    words = context.words
    return _row(context, "language", words.language, {code: words.own(language_names(code)[0]) for code in LANGUAGES})


def _row(context: Context, name: str, current: Any, labels: Mapping[Any, str]) -> Row:
    def choose(chosen: str) -> None:
        if problem := context.change_settings(**{name: next(value for value in labels if str(value) == chosen)}):
            raise problem

    words, values = context.words, [Value(str(value), label) for value, label in labels.items()]
    label, detail = words(f"settings-{name}"), words(f"settings-{name}-detail")
    return Row(label, detail, values=values, chosen=[str(current)], choose=choose)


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
        if unsaved := self._context.unsaved:
            rows.insert(
                0, Row(words("menu-continue"), words("saves-continue-unsaved"), run=partial(go, Resume(unsaved[-1])))
            )
        elif summary := self._unfinished:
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
