"""The catalogues: all that a player reads. A language is a folder of them, named by its code, and nothing else.

A message's first word names its files: `menu-quit` is in `locales/<language>/menu.ftl` or a `menu-*.ftl`. Files are
read when first needed, and a message is parsed when first used, which keeps start-up short. So a message may not
refer to another, nor to a term. One that a language lacks is given in English.

Words that only make sense on the full screen are written `{ SCREEN("Press Tab", lines: "Type table") }`. The line mode
reads the `lines` instead, or nothing if there is none.
"""

import re
import sys
from collections.abc import Mapping, Sequence
from functools import cache, cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any, Final

from tui.text.sanitize import fold, to_ascii

if TYPE_CHECKING:
    from fluent.runtime import FluentBundle

_ELIDES = re.compile(
    r"[aeiou]|y[^aeiou]"  # Yves, but not Yann, whose Y is a consonant.
    # Only spelling tells a mute H. These are the usual French names; "de" is never wrong before the others.
    r"|h(?:adri|ect|el[eio]|enri|erc|erm[ei]|erv|ila|ipp|omer|onor|ora|ort|ub|ug|umb|y[ap])"
)


def _french_of(name: str) -> str:
    """`de Léa`, but `d'Anne`."""
    return f"d'{name}" if name[:1].isalpha() and _ELIDES.match(fold(name)) else f"de {name}"


SOURCE_LANGUAGE: Final = "en"
LOCALES: Final = Path(__file__).parent / "locales"

_ENTRY = re.compile(r"^([a-z][a-z0-9_-]*) *=(.*(?:\n+ .*)*)", re.MULTILINE)
_VARIABLE = re.compile(r"\{ \$(\w+) \}")
_MARKS = re.compile(r" \([●◆]\)|[●◆] |[#●](?={)")
_SCREEN = re.compile(r'\{ SCREEN\("([^"]*)"(?:, lines: "([^"]*)")?\) \}')


class Words:
    """The messages of one language: `words("menu-quit")`, `words("table-thinking", name="Léa")`."""

    def __init__(self, language: str = SOURCE_LANGUAGE, ascii_only: bool = False, spoken: bool = False) -> None:
        self.language = language
        self.ascii_only = ascii_only
        self.spoken = spoken
        """For the line mode, whose words may be read aloud."""

    def __call__(self, key: str, /, **args: str | int | float) -> str:
        """A message, filled in. Arguments are inserted as they are, so a name stays as typed."""
        source = self._source(key)
        filled = _filled_in(source, args)
        return self._formatted(key, source, args) if filled is None else filled

    def has(self, key: str) -> bool:
        return self._find(key) is not None

    def own(self, text: str) -> str:
        """Text that comes from data, such as a card's name, in the characters that the player asked for."""
        return to_ascii(text) if self.ascii_only else text

    def join(self, items: Sequence[str]) -> str:
        """`Léa, Tom and Zoé`."""
        if len(items) < 2:
            return "".join(items)
        return self("common-and", first=", ".join(items[:-1]), last=items[-1])

    def _formatted(self, key: str, source: str, args: dict[str, str | int | float]) -> str:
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

    def _source(self, key: str) -> str:
        source = self._find(key)
        if source is None:
            raise KeyError(key)
        if "SCREEN(" in source:
            source = _SCREEN.sub(r"\2" if self.spoken else r"\1", source)
        return self.own(self._without_marks(source) if self.spoken else source)

    def _without_marks(self, source: str) -> str:
        """`Round 2/6 · Card #1 (●)` is `Round 2 of 6, Card 1`."""
        if "}/{" in source:
            source = source.replace("}/{", f"}} {self('common-out-of')} {{")
        return _MARKS.sub("", source.replace(" · ", ", "))

    def _find(self, key: str) -> str | None:
        topic = key.partition("-")[0]
        return messages(self.language, topic).get(key) or messages(SOURCE_LANGUAGE, topic).get(key)

    @cached_property
    def _bundle(self) -> "FluentBundle":
        from fluent.runtime import FluentBundle

        functions: dict[str, Any] = {"DE": _french_of}
        bundle = FluentBundle([self.language, SOURCE_LANGUAGE], functions=functions, use_isolating=False)
        # Babel read 2 MiB of world data to find the language's parent. It would read them again if it needed them.
        vars(sys.modules["babel.core"])["_global_data"] = None
        return bundle


def _filled_in(source: str, args: Mapping[str, object]) -> str | None:
    """A one-line message that only inserts words and small numbers. Fluent would give the same, but is slow to load."""
    parts = _VARIABLE.split(source.strip(" "))
    values = [args.get(name) for name in parts[1::2]]
    if any("{" in text or "\n" in text for text in parts[::2]):
        return None
    if not all(type(value) is str or (type(value) is int and 0 <= value < 1000) for value in values):
        return None
    parts[1::2] = map(str, values)
    return "".join(parts)


@cache
def messages(language: str, topic: str) -> dict[str, str]:
    """The Fluent source of each message of a topic, by key."""
    folder = LOCALES / language
    files = [*folder.glob(f"{topic}.ftl"), *folder.glob(f"{topic}-*.ftl")]
    return {key: source for file in files for key, source in _ENTRY.findall(file.read_text(encoding="utf-8-sig"))}


def language_names(code: str) -> list[str]:
    """What a language may be called, its own name first."""
    return [name.strip() for name in messages(code, "common").get("common-language-names", code).split(",")]


LANGUAGES: Final = {
    code: language_names(code)[0] for code in sorted({file.parent.name for file in LOCALES.glob("*/*.ftl")})
}
"""Each language's own name, by its code."""
