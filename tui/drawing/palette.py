"""The colours of both themes, declared once. Each stays distinct in 16 colours, and legible as a grey."""

from functools import cache
from typing import Final

from rich.style import Style

COLOURS: Final = {
    "dark": {
        "paper": "#12141a",
        "ink": "#e8e4da",
        "dim": "#a8a8a8",
        "faint": "#6e6e6e",
        "gold": "#ffd24a",
        "good": "#62e06a",
        "bad": "#ff6e5e",
        "coach": "#4fe3e3",
        "sea": "#58b4ff",
        "seat0": "#ff6a5a",
        "seat1": "#5a9cff",
        "seat2": "#58dd5e",
        "seat3": "#f5e14e",
        "seat4": "#f26ef2",
        "seat5": "#4fe0e0",
    },
    "light": {
        "paper": "#fffdf6",
        "ink": "#1a1a1a",
        "dim": "#555555",
        "faint": "#8a8a8a",
        "gold": "#8f5400",
        "good": "#0a7a14",
        "bad": "#b81414",
        "coach": "#00767a",
        "sea": "#1040b8",
        "seat0": "#b81414",
        "seat1": "#1428c0",
        "seat2": "#0a7a14",
        "seat3": "#8f6000",
        "seat4": "#9a149a",
        "seat5": "#00767a",
    },
}
_ROLES: Final = {"cursor": "gold bold invert", "lit": "bold invert", "key": "gold bold", "barred": "faint"}


@cache
def rich_style(theme: str, style: str) -> Style:
    """A style such as `"seat2 bold"`: colours above, `bold`, `italic`, `underline`, `invert`, or a role."""
    colours = COLOURS[theme]
    words = [word for role in style.split() for word in _ROLES.get(role, role).split()]
    ink = next((colours[word] for word in reversed(words) if word in colours), colours["ink"])
    front, back = (colours["paper"], ink) if "invert" in words else (ink, colours["paper"])
    attributes = {word: True for word in words if word not in colours and word != "invert"}
    return Style(color=front, bgcolor=back) + Style.parse(" ".join(attributes) or "none")
