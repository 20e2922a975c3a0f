"""The catalogues: all that a player reads, in English and French.

A message's first word names its files: `menu-quit` is in `locales/<language>/menu.ftl` or a `menu-*.ftl`. Files are
read when first needed, and a message is parsed when first used, which keeps start-up short. So a message may not
refer to another, nor to a term.
"""

import re
import unicodedata
from collections.abc import Sequence
from functools import cache, cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any, Final

from tui.text.sanitize import to_ascii

if TYPE_CHECKING:
    from fluent.runtime import FluentBundle

LANGUAGES: Final = {"en": "English", "fr": "Français"}
LOCALES: Final = Path(__file__).parent / "locales"

_ENTRY = re.compile(r"^([a-z][a-z0-9_-]*) *=(.*(?:\n+ .*)*)", re.MULTILINE)


class Words:
    """The messages of one language: `words("menu-quit")`, `words("table-thinking", name="Léa")`."""

    def __init__(self, language: str = "en", ascii_only: bool = False) -> None:
        self.language = language
        self.ascii_only = ascii_only

    def __call__(self, key: str, /, **args: str | int | float) -> str:
        """A message, filled in. Arguments are inserted as they are, so a name stays as typed."""
        source = self._source(key)
        if "{" not in source and "\n" not in source:
            return source.strip()
        bundle = self._bundle
        if not bundle.has_message(key):
            from fluent.runtime import FluentResource

            bundle.add_resource(FluentResource(f"{key} ={source}\n"))
        pattern = bundle.get_message(key).value
        assert pattern is not None
        text, errors = bundle.format_pattern(pattern, args)
        if errors:
            raise KeyError(f"{key}: {errors[0]}")
        return str(text)

    def has(self, key: str) -> bool:
        return key in messages(self.language, key.partition("-")[0])

    def own(self, text: str) -> str:
        """Text that comes from data, such as a card's name, in the characters that the player asked for."""
        return to_ascii(text) if self.ascii_only else text

    def join(self, items: Sequence[str]) -> str:
        """`Léa, Tom and Zoé`."""
        if len(items) < 2:
            return "".join(items)
        return self("common-and", first=", ".join(items[:-1]), last=items[-1])

    def _source(self, key: str) -> str:
        return self.own(messages(self.language, key.partition("-")[0])[key])

    @cached_property
    def _bundle(self) -> "FluentBundle":
        from fluent.runtime import FluentBundle

        return FluentBundle([self.language], functions={"DE": self._french_of}, use_isolating=False)

    def _french_of(self, name: Any) -> Any:
        """`de Léa`, but `d'Anne`."""
        initial = unicodedata.normalize("NFD", name)[:1].lower()
        return f"d'{name}" if initial and initial in "aeiou" else f"de {name}"


@cache
def messages(language: str, topic: str) -> dict[str, str]:
    """The Fluent source of each message of a topic, by key."""
    folder = LOCALES / language
    files = [*folder.glob(f"{topic}.ftl"), *folder.glob(f"{topic}-*.ftl")]
    return {key: source for file in files for key, source in _ENTRY.findall(file.read_text(encoding="utf-8"))}
