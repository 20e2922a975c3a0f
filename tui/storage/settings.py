"""What the players prefer, kept between runs."""

import os
import sys
from typing import Final, Literal, TypeAlias, get_args

from msgspec import Struct

from tui.storage import versioned
from tui.storage.locations import settings_file
from tui.text.catalogue import LANGUAGES
from tui.text.problems import Problem

Pace: TypeAlias = Literal["instant", "fast", "normal", "step"]
PACES: Final[tuple[Pace, ...]] = get_args(Pace)


class Settings(Struct, frozen=True):
    language: Literal["en", "fr"] | None = None
    """`None` follows the locale."""
    pace: Pace = "normal"
    theme: Literal["dark", "light"] = "dark"
    ascii: bool = False
    memory_aid: bool = True
    always_curtain: bool = False
    """A curtain before every decision, public ones too."""
    tutorial_offered: bool = False


def load_settings() -> tuple[Settings, Problem | None]:
    """The saved settings, or else the defaults and a notice for the players."""
    return versioned.load(settings_file(), Settings)


def save_settings(settings: Settings) -> Problem | None:
    return versioned.save(settings_file(), settings)


def language_of(settings: Settings) -> str:
    """The setting, else the first language of the locale that we speak, else English."""
    if settings.language:
        return settings.language
    codes = (name[:2].lower() for name in _locales() if not name[2:3].isalpha())
    return next((code for code in codes if code in LANGUAGES), "en")


def _locales() -> list[str]:
    """By preference, as gettext has it: `LANGUAGE` is a list that comes first, unless the locale is plain C."""
    env = os.environ
    name = env.get("LC_ALL") or env.get("LC_MESSAGES") or env.get("LANG") or _system_locale()
    return [] if name in ("C", "POSIX") else [*env.get("LANGUAGE", "").split(":"), name]


def _system_locale() -> str:
    if sys.platform == "win32":
        import ctypes
        import locale

        return locale.windows_locale.get(ctypes.windll.kernel32.GetUserDefaultUILanguage(), "")
    return ""
