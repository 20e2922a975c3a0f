"""What the players prefer, kept between runs."""

from typing import Final, Literal, TypeAlias, get_args

from msgspec import Struct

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
