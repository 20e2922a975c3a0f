"""Which language a person or the system asks for, and what they mean by a word of any language."""

import os
import re
import sys
from collections.abc import Collection, Iterator
from contextlib import suppress
from pathlib import Path

from tui.text.catalogue import LANGUAGES, SOURCE_LANGUAGE, Words, language_names
from tui.text.sanitize import fold


def find_language(typed: str) -> str | None:
    """The language meant by a code, a locale or a name: `FR`, `fr_CA.UTF-8`, `français`, `French`."""
    wanted = fold(re.split(r"[.@]", typed)[0])
    for spelling in (wanted, wanted.partition(" ")[0]) if wanted else ():
        for code in LANGUAGES:
            if spelling in map(fold, (code, *language_names(code))):
                return code
    return None


def system_language() -> str:
    """The first of the system's languages that we have, or else English."""
    return next(filter(None, map(find_language, _preferred_locales())), SOURCE_LANGUAGE)


def find_game(typed: str, games: Collection[str]) -> str | None:
    """The game meant by its id or by its title in any language, however it is spaced."""
    if typed in games:
        return typed
    wanted = fold(typed[:100]).replace(" ", "")
    for game in games:
        if wanted in {name.replace(" ", "") for name in (game, *in_every_language(f"common-game-{game}"))}:
            return game
    return None


def in_every_language(key: str) -> set[str]:
    """A word of the catalogues as it may be typed, folded."""
    return {fold(Words(code)(key)) for code in LANGUAGES if Words(code).has(key)}


def _preferred_locales() -> Iterator[str]:
    """As gettext has it: `LANGUAGE` is a list that comes first, unless the locale is plain C."""
    env = os.environ
    name = env.get("LC_ALL") or env.get("LC_MESSAGES") or env.get("LANG")
    if name not in ("C", "POSIX"):
        yield from env.get("LANGUAGE", "").split(":")
        yield from [name] if name else _desktop_languages()


def _desktop_languages() -> list[str]:
    if sys.platform == "win32":
        import ctypes
        import locale

        return [locale.windows_locale.get(ctypes.windll.kernel32.GetUserDefaultUILanguage(), "")]
    return _macos_languages() if sys.platform == "darwin" else []


def _macos_languages() -> list[str]:
    import plistlib

    with suppress(Exception):  # A damaged property list raises errors of many kinds.
        preferences = plistlib.loads((Path.home() / "Library/Preferences/.GlobalPreferences.plist").read_bytes())
        return [str(name) for name in preferences["AppleLanguages"]]
    return []
