"""Every colour by name, and what a terminal is sent for it in each theme and depth of colour."""

from functools import cache, lru_cache
from sys import intern
from typing import Final, NamedTuple, TypeAlias

from rich.color import Color
from rich.color_triplet import ColorTriplet
from rich.style import Style

Pigment: TypeAlias = tuple[str, int]

THEMED: Final[dict[str, tuple[Pigment, Pigment]]] = {
    # For text, in the dark theme and the light. Each stays distinct in 16 colours, and legible as a grey.
    "paper":     (("#17151c", 233), ("#fffdf6", 231)),
    "ink":       (("#eee9dd", 255), ("#1a1a1a", 234)),
    "dim":       (("#b0aca8", 249), ("#504c4a", 239)),
    "faint":     (("#77747a", 243), ("#858080", 244)),
    "gold":      (("#ffd24a", 221), ("#844c00", 94)),
    "good":      (("#62e06a", 77), ("#0a6e14", 22)),
    "bad":       (("#ff7868", 210), ("#b01414", 124)),
    "coach":     (("#4fe3e3", 80), ("#00696d", 23)),
    "sea":       (("#58b4ff", 75), ("#1040b8", 25)),
    "seat0":     (("#ff7464", 210), ("#b01414", 124)),
    "seat1":     (("#6aa6ff", 75), ("#1428c0", 20)),
    "seat2":     (("#58dd5e", 77), ("#0a6e14", 22)),
    "seat3":     (("#f5d94e", 220), ("#805600", 94)),
    "seat4":     (("#f26ef2", 213), ("#9a149a", 90)),
    "seat5":     (("#4fe0e0", 80), ("#00696d", 23)),
    # Surfaces, on which that text can be read.
    "panel":     (("#24202d", 235), ("#f3ecdc", 255)),
    "cloth":     (("#30213a", 236), ("#e4def0", 254)),
    "weave":     (("#3d2b49", 237), ("#e8dcc0", 254)),
    "rail":      (("#7a5524", 94), ("#a9793a", 137)),
    "shadow":    (("#07060a", 16), ("#6b5a48", 242)),
    "highlight": (("#ffee55", 227), ("#a85400", 130)),
    "plate":     (("#f1e4c3", 230), ("#ebc986", 222)),
}  # fmt: skip

PAINTS: Final[dict[str, Pigment]] = {
    "black": ("#1f181c", 233),      "slate": ("#4b4b5a", 239),
    "iron": ("#838e9e", 245),       "steel": ("#cbd3de", 252),
    "white": ("#ffffff", 231),      "sepia": ("#463725", 237),
    "yellow": ("#ffd04a", 221),     "brass": ("#c98a1b", 172),
    "wood": ("#a06a34", 130),       "bark": ("#633c1c", 94),
    "parchment": ("#f1e4c3", 230),  "tan": ("#c8b083", 180),
    "red": ("#e5392f", 196),        "blood": ("#961c24", 124),
    "green": ("#6ccb4e", 113),      "moss": ("#2f8236", 28),
    "blue": ("#62b8f0", 75),        "navy": ("#2a62b0", 25),
    "violet": ("#bb7aea", 141),     "plum": ("#70389c", 55),
    "skin": ("#f3be92", 223),       "umber": ("#bd7c52", 173),
    "ember": ("#f7862a", 208),      "pink": ("#f59ab4", 218),
}  # fmt: skip
"""What sprites are painted with, the same in both themes."""

TONES: Final = ("light", "body", "dark", "deep", "ink")
LIVERIES: Final[dict[str, tuple[Pigment, ...]]] = {
    "seat0":  (("#ee7468", 210), ("#c9362e", 160), ("#902420", 88), ("#44191f", 52), ("#ffffff", 231)),
    "seat1":  (("#76a6ee", 111), ("#2f6cd0", 26), ("#214a94", 19), ("#172548", 17), ("#ffffff", 231)),
    "seat2":  (("#6cc483", 114), ("#238443", 28), ("#1a6031", 22), ("#132f20", 234), ("#ffffff", 231)),
    "seat3":  (("#eebf5e", 221), ("#d08f14", 172), ("#8a5c0d", 94), ("#3f2d12", 235), ("#1f181c", 16)),
    "seat4":  (("#d287dd", 177), ("#a03fb4", 127), ("#712b82", 90), ("#341a40", 53), ("#ffffff", 231)),
    "seat5":  (("#7fdcd8", 116), ("#25aaa8", 37), ("#187474", 23), ("#113236", 234), ("#1f181c", 16)),
    "nobody": (("#c9a36e", 180), ("#8a6236", 94), ("#5f4224", 238), ("#2b2426", 235), ("#ffffff", 231)),
    "faded":  (("#8e8c94", 245), ("#626069", 241), ("#48464f", 238), ("#2c2a32", 235), ("#ffffff", 231)),
}  # fmt: skip
"""An owner's colours, in the order of `TONES`: `seat2-dark` is one. `ink` can be read on `body`."""

FIXED: Final = PAINTS | {
    f"{owner}-{tone}": pigment
    for owner, pigments in LIVERIES.items()
    for tone, pigment in zip(TONES, pigments, strict=True)
}


COLOURS: Final = {
    theme: {name: pigments[place][0] for name, pigments in THEMED.items()}
    for place, theme in enumerate(("dark", "light"))
}
"""The true colours of text and surfaces, by theme."""

_ROLES: Final = {"cursor": "gold bold invert", "lit": "bold invert", "key": "gold bold", "barred": "dim"}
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


def tint(owner: str) -> str:
    """A surface with a touch of an owner's colour, on which any text can be read."""
    return mix("paper", f"{owner}-body", 0.1)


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
