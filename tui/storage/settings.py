"""The settings, kept between runs."""

from typing import Final, Literal, TypeAlias, get_args

from msgspec import Struct
from msgspec.structs import replace

from tui.storage import versioned
from tui.storage.locations import settings_file
from tui.text.languages import find_language, system_language
from tui.text.problems import Problem

Pace: TypeAlias = Literal["instant", "fast", "normal", "step"]
PACES: Final[tuple[Pace, ...]] = get_args(Pace)


class Settings(Struct, frozen=True):
    language: str | None = None
    """`None` follows the locale."""
    pace: Pace = "normal"
    theme: Literal["dark", "light"] = "dark"
    ascii: bool = False
    memory_aid: bool = True
    always_curtain: bool = False
    """A curtain before every decision, public ones too."""
    tutorial_offered: bool = False
    pictures: bool = True
    """Off gives line drawings, for terminals that leave gaps between rows."""
    motion: bool = True
    plain: bool = False
    """Start in the line mode."""


def load_settings() -> tuple[Settings, Problem | None]:
    """The saved settings, with a notice for the players if a default stands in for any."""
    settings, notice = versioned.load(settings_file(), Settings)
    language = find_language(settings.language or "")
    if settings.language and not language:
        notice = notice or versioned.odd_values(settings_file(), "language")
    return replace(settings, language=language), notice


def save_settings(settings: Settings) -> Problem | None:
    return versioned.save(settings_file(), settings)


def language_of(settings: Settings) -> str:
    """The setting, or else the system's language."""
    return find_language(settings.language or "") or system_language()
