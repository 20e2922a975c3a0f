"""The settings. Each change applies at once and is kept."""

from collections.abc import Mapping, Sequence
from typing import Any, Final

from tui.forms.context import Context
from tui.forms.destinations import Back
from tui.forms.form import Form, Row
from tui.scenes.variants import Value
from tui.storage.settings import PACES
from tui.text.catalogue import LANGUAGES

_SWITCH: Final = (False, True)
_VALUES: Final[Mapping[str, Sequence[str | bool]]] = {
    "pace": PACES,
    "theme": ("dark", "light"),
    "pictures": _SWITCH,
    "motion": _SWITCH,
    "ascii": _SWITCH,
    "memory_aid": _SWITCH,
    "always_curtain": _SWITCH,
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
    return _row(context, "language", words.language, {code: words.own(name) for code, name in LANGUAGES.items()})


def _row(context: Context, name: str, current: Any, labels: Mapping[Any, str]) -> Row:
    def choose(chosen: str) -> None:
        if problem := context.change_settings(**{name: next(value for value in labels if str(value) == chosen)}):
            raise problem

    words, values = context.words, [Value(str(value), label) for value, label in labels.items()]
    label, detail = words(f"settings-{name}"), words(f"settings-{name}-detail")
    return Row(label, detail, values=values, chosen=[str(current)], choose=choose)
