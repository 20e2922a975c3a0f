"""The settings. Each change applies at once and is kept."""

from collections.abc import Mapping, Sequence
from typing import Any

from tui.app.screens.lists import ListPage, Row, turned
from tui.app.screens.page import Page
from tui.storage.settings import PACES
from tui.text.catalogue import LANGUAGES


class SettingsPage(ListPage):
    def heading(self) -> str:
        return self.words("menu-settings")

    def rows(self) -> Sequence[Row]:
        words, settings = self.words, self.app.settings
        switch = {False: words("settings-off"), True: words("settings-on")}
        values: dict[str, Mapping[Any, str]] = {
            "pace": {pace: words(f"settings-pace-{pace}") for pace in PACES},
            "theme": {theme: words(f"settings-theme-{theme}") for theme in ("dark", "light")},
            **dict.fromkeys(("ascii", "memory_aid", "always_curtain"), switch),
        }
        rows = [_row(self, name, getattr(settings, name), labels) for name, labels in values.items()]
        return [language_row(self), *rows]


def language_row(page: Page) -> Row:
    return _row(page, "language", page.words.language, {code: page.words.own(name) for code, name in LANGUAGES.items()})


def _row(page: Page, name: str, value: Any, labels: Mapping[Any, str]) -> Row:
    def turn(way: int) -> None:
        if problem := page.app.change_settings(**{name: turned(list(labels), value, way)}):
            page.notice = problem.word(page.words)

    return Row(page.words(f"settings-{name}"), page.words(f"settings-{name}-detail"), labels[value], turn=turn)
