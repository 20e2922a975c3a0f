"""From the names of colours and styles to what a terminal is sent, for each theme and depth of colour."""

from functools import cache, lru_cache
from sys import intern
from typing import Final, NamedTuple

from rich.color import Color
from rich.color_triplet import ColorTriplet
from rich.style import Style

from tui.drawing.colours import FIXED, THEMED

COLOURS: Final = {
    theme: {name: pigments[place][0] for name, pigments in THEMED.items()}
    for place, theme in enumerate(("dark", "light"))
}
"""The true colours of text and surfaces, by theme."""

_ROLES: Final = {"cursor": "gold bold invert", "lit": "bold invert", "key": "gold bold", "barred": "faint"}
_ATTRIBUTES: Final = ("bold", "italic", "underline")


class Palette(NamedTuple):
    theme: str = "dark"
    indexed: bool = False
    """For a terminal of 256 colours."""


def livery(seat: int | None) -> str:
    """The name of a seat's colours: add `-body` or another of the `TONES`."""
    return "nobody" if seat is None else f"seat{seat % 6}"


def mix(first: str, second: str, share: float) -> str:
    """The name of a colour that lies a share of the way from one to another, in twentieths."""
    steps = round(share * 20)
    return first if steps <= 0 else second if steps >= 20 else intern(f"{first}/{second}/{steps}")


def define(name: str, true_colour: str, index: int) -> str:
    """Add a game's own colour, with its pick among the 256, and return its name."""
    FIXED[name] = true_colour, index
    return name


@lru_cache(maxsize=512)
def resolve(palette: Palette, name: str) -> Color:
    if "/" not in name:
        true_colour, index = FIXED.get(name) or THEMED[name][palette.theme == "light"]
        return Color.from_ansi(index) if palette.indexed else Color.parse(true_colour)
    first, second, steps = name.rsplit("/", 2)
    ends = (resolve(palette, end).get_truecolor() for end in (first, second))
    blend = ColorTriplet(*(a + (b - a) * int(steps) // 20 for a, b in zip(*ends, strict=True)))
    return Color.from_ansi(_nearest(blend)) if palette.indexed else Color.from_triplet(blend)


def meaning(style: str, paper: str) -> tuple[str, str, list[str]]:
    """The ink, the paper and the attributes of a style such as `"seat2 bold"`, written on a paper.

    A style's words are colours, `bold`, `italic`, `underline`, `invert`, and roles.
    """
    words = [word for role in style.split() for word in _ROLES.get(role, role).split()]
    ink = next((word for word in reversed(words) if word not in (*_ATTRIBUTES, "invert")), "ink")
    attributes: list[str] = [each for each in _ATTRIBUTES if each in words]
    return ("paper", ink, attributes) if "invert" in words else (ink, paper, attributes)


@lru_cache(maxsize=512)
def rich_style(palette: Palette, style: str, paper: str = "paper") -> Style:
    ink, paper, attributes = meaning(style, paper)
    bold, italic, underline = (each in attributes or None for each in _ATTRIBUTES)
    return Style(
        color=resolve(palette, ink), bgcolor=resolve(palette, paper), bold=bold, italic=italic, underline=underline
    )


@cache
def _nearest(colour: ColorTriplet) -> int:
    """The nearest grey or colour of the cube. The first 16 are left out, since each terminal has its own."""
    levels = (0, 95, 135, 175, 215, 255)
    red, green, blue = (min(range(6), key=lambda step: abs(levels[step] - value)) for value in colour)
    grey = min(max(round((sum(colour) / 3 - 8) / 10), 0), 23)

    def distance(index: int) -> int:
        other = Color.from_ansi(index).get_truecolor()
        return sum(weight * (a - b) ** 2 for weight, a, b in zip((3, 4, 2), colour, other, strict=True))

    return min(16 + 36 * red + 6 * green + blue, 232 + grey, key=distance)
