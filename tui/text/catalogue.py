"""The Fluent catalogues: all that a player reads. A language is a folder of them, named by its code.

A message's first word names its files: `menu-quit` is in `locales/<language>/menu.ftl` or a `menu-*.ftl`. They are
parsed when first needed, which keeps start-up short. A message that a language lacks is given in English.

Every message can select on `$medium`, which is `spoken` in the line mode and `screen` elsewhere.
"""

import re
from collections.abc import Sequence
from functools import cache, lru_cache
from pathlib import Path
from typing import Any, Final

from fluent.runtime import FluentBundle
from fluent.syntax import FluentParser, ast
from fluent.syntax.visitor import Visitor

from tui.text.sanitize import fold, to_ascii

SOURCE_LANGUAGE: Final = "en"
LOCALES: Final = Path(__file__).parent / "locales"

_ELIDES = re.compile(
    r"[aeiou]|y[^aeiou]"  # Yves, but not Yann, whose Y is a consonant.
    # Only spelling tells a mute H. These are the usual French names; "de" is never wrong before the others.
    r"|h(?:adri|ect|el[eio]|enri|erc|erm[ei]|erv|ila|ipp|omer|onor|ora|ort|ub|ug|umb|y[ap])"
)


class Words:
    """The messages of one language: `words("menu-quit")`, `words("table-thinking", name="Léa")`."""

    def __init__(self, language: str = SOURCE_LANGUAGE, ascii_only: bool = False, spoken: bool = False) -> None:
        self.language = language
        self.ascii_only = ascii_only
        self.spoken = spoken
        """For the line mode, whose words may be read aloud."""

    def __call__(self, key: str, /, **args: str | int | float) -> str:
        """A message, filled in. Arguments are inserted as they are, so a name stays as typed."""
        return _format(self._bundle_with(key), key, medium="spoken" if self.spoken else "screen", **args)

    def has(self, key: str) -> bool:
        return self._bundle_with(key) is not None

    def own(self, text: str) -> str:
        """Text that comes from data, such as a card's name, in the characters that the player asked for."""
        return to_ascii(text) if self.ascii_only else text

    def join(self, items: Sequence[str]) -> str:
        """`Léa, Tom and Zoé`."""
        if len(items) < 2:
            return "".join(items)
        return self("common-and", first=", ".join(items[:-1]), last=items[-1])

    def _bundle_with(self, key: str) -> FluentBundle | None:
        for language in (self.language, SOURCE_LANGUAGE):
            bundle = _bundle(language, key.partition("-")[0], self.ascii_only)
            if bundle.has_message(key):
                return bundle
        return None


@lru_cache(maxsize=2048, typed=True)
def _format(bundle: FluentBundle | None, key: str, /, **args: str | int | float) -> str:
    """Kept, since each scene asks for much the same messages as the one before."""
    pattern = bundle and bundle.get_message(key).value
    if not bundle or not pattern:
        raise KeyError(key)
    text, errors = bundle.format_pattern(pattern, args)
    if errors:
        raise KeyError(f"{key}: {errors[0]}")
    return str(text)


def french_of(name: str) -> str:
    """The catalogues' function `DE`: `de Léa`, but `d'Anne`."""
    return f"d'{name}" if name[:1].isalpha() and _ELIDES.match(fold(name)) else f"de {name}"


class _ToAscii(Visitor):
    """Takes the accents out of a parsed catalogue's own text, and so leaves its syntax and its arguments alone."""

    def visit_TextElement(self, node: ast.TextElement | ast.StringLiteral) -> None:  # noqa: N802
        node.value = to_ascii(node.value)

    visit_StringLiteral = visit_TextElement  # noqa: N815


@cache
def _bundle(language: str, topic: str, ascii_only: bool) -> FluentBundle:
    functions: dict[str, Any] = {"DE": french_of}
    bundle = FluentBundle([language, SOURCE_LANGUAGE], functions=functions, use_isolating=False)
    folder = LOCALES / language
    for file in (*folder.glob(f"{topic}.ftl"), *folder.glob(f"{topic}-*.ftl")):
        resource = FluentParser(with_spans=False).parse(file.read_text(encoding="utf-8-sig"))
        if ascii_only:
            _ToAscii().visit(resource)
        bundle.add_resource(resource)
    return bundle


def language_names(code: str) -> list[str]:
    """What a language may be called, its own name first."""
    is_named = _bundle(code, "common", False).has_message("common-language-names")
    return Words(code)("common-language-names").split(", ") if is_named else [code]


LANGUAGES: Final = sorted({file.parent.name for file in LOCALES.glob("*/*.ftl")})
"""The codes."""
