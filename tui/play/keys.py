"""The keys of the table, declared once. The footer reads `keys-<command>`, and the help `keys-<command>-help`."""

from typing import Final

from tui.text.catalogue import Words

KEYS: Final[dict[str, tuple[str, ...]]] = {
    "left": ("left",),
    "right": ("right",),
    "up": ("up",),
    "down": ("down",),
    "confirm": ("enter",),
    "back": ("escape", "backspace"),
    "lift": ("space",),
    "look": ("tab",),
    "peek": ("p", "P"),
    "hide": ("h", "H"),
    "prepare": ("o", "O"),
    "undo": ("u", "U"),
    "journal": ("l", "L"),
    "memory": ("m", "M"),
    "sea": ("s", "S"),
    "hint": ("i", "I"),
    "view": ("v", "V"),
    "search": ("slash", "f", "F"),
    "page-up": ("pageup",),
    "page-down": ("pagedown",),
    "home": ("home",),
    "end": ("end",),
    "help": ("question_mark", "f1"),
}

_AZERTY: Final = (
    "ampersand", "é", "quotation_mark", "apostrophe", "left_parenthesis", "minus", "è", "underscore", "ç",
)  # fmt: skip

COMMANDS: Final[dict[str, str]] = {
    **{key: command for command, keys in KEYS.items() for key in keys},
    **{key: str(digit) for digit, plain in enumerate(_AZERTY, 1) for key in (str(digit), plain, f"shift+{plain}")},
    "section_sign": "6",
    "exclamation_mark": "8",  # These two, on a Mac's AZERTY.
}
"""By Textual's name for a key. A digit is its own command."""


def key_label(words: Words, command: str) -> str:
    """How a command's key is written on screen."""
    return words(f"keys-label-{command}") if words.has(f"keys-label-{command}") else KEYS[command][0]
