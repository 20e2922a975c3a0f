"""The keys of the table, declared once. The help reads `keys-<name>-help`."""

import unicodedata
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
    "inspect": ("tab",),
    "peek": ("p",),
    "hide": ("h",),
    "undo": ("u",),
    "journal": ("l",),
    "memory": ("m",),
    "cards": ("c",),
    "overview": ("s",),
    "hint": ("i",),
    "view": ("v",),
    "rematch": ("r",),
    "review": ("a",),
    "other": ("g",),
    "table": ("t",),
    "leave": ("q",),
    "search": ("slash", "f"),
    "page-up": ("pageup",),
    "page-down": ("pagedown",),
    "home": ("home",),
    "end": ("end",),
    "help": ("question_mark", "f1"),
}
"""By our name for each, the keys as Textual names them."""

STEPS: Final = {
    "left": "earlier",
    "right": "later",
    "confirm": "later",
    "up": "round-back",
    "down": "round-on",
    "page-up": "round-back",
    "page-down": "round-on",
}
"""The shortcuts that these keys stand for in a scene with no question, such as a replay's."""

_AZERTY: Final = (
    "ampersand", "é", "quotation_mark", "apostrophe", "left_parenthesis", "minus", "è", "underscore", "ç",
)  # fmt: skip
_NAMES: Final = {
    **{key: name for name, keys in KEYS.items() for key in keys},
    **{key: str(digit) for digit, plain in enumerate(_AZERTY, 1) for key in (str(digit), plain)},
    "section_sign": "6",
    "exclamation_mark": "8",  # These two, on a Mac's AZERTY.
}
_LAYOUTS: Final = (
    "qwertyuiopasdfghjklzxcvbnm",
    "йцукенгшщзфывапролдячсмить",  # Russian
    "           і              ",  # Ukrainian, where it differs
    " ςερτυθιοπασδφγηξκλζχψωβνμ",  # Greek
    "  קראטוןםפשדגכעיחלךזסבהנמצ",  # Hebrew
    "ضصثقفغعهخحشسيبلاتنمئءؤر ىة",  # Arabic
    "ㅂㅈㄷㄱㅅㅛㅕㅑㅐㅔㅁㄴㅇㄹㅎㅗㅓㅏㅣㅋㅌㅊㅍㅠㅜㅡ",  # Korean
    "ๆไำพะัีรนยฟหกดเ้่าสผปแอิืท",  # Thai
)
"""What the letter keys type in each layout."""
_LATIN: Final = {
    typed: latin for layout in _LAYOUTS for typed, latin in zip(layout, _LAYOUTS[0], strict=True) if typed != " "
}
_HARMLESS: Final = frozenset({"shift", "caps_lock", "num_lock"})


def key_name(key: str) -> str | None:
    """Our name for a key, or its digit, from Textual's: whatever the layout, Caps Lock, or the width of the letter."""
    *modifiers, typed = key.split("+")
    if not _HARMLESS.issuperset(modifiers):
        return None
    typed = typed.lower()
    if len(typed) == 1 and typed.isdecimal():
        typed = str(int(typed))
    return _NAMES.get(_LATIN.get(typed) or unicodedata.normalize("NFKC", typed))


def key_label(words: Words, name: str) -> str:
    """How a key is written on screen."""
    return words(f"keys-label-{name}") if words.has(f"keys-label-{name}") else KEYS[name][0]
