"""The keys of the table, declared once, and telling a deliberate press from a held key or a double click.

The help reads `keys-<name>-help`.
"""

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


PAUSE: Final = 0.7
"""Seconds: longer than the wait before a held key starts to repeat."""
_RELEASE: Final = 0.35
"""Seconds: longer than a slow key repeat, and than a double click."""


class Debounce:
    """Times are those of the input events, so a busy screen does not blur them."""

    def __init__(self) -> None:
        self._space = self._press = float("-inf")
        self._until: float | None = None

    def lets_lift(self, time: float) -> bool:
        """A Space counts only after a pause since the last one, whether or not that one counted."""
        paused = time - self._space >= PAUSE
        self._space = time
        return paused

    def lets_confirm(self, time: float) -> bool:
        """After `arm`, an Enter or a click counts once there has been a pause, and the key has been let go."""
        gap, self._press = time - self._press, time
        if self._until is None:
            return True
        if gap < _RELEASE or time < self._until:
            return False
        self.disarm()
        return True

    def arm(self, time: float, brief: bool = False) -> None:
        """A press has changed the screen, so the next would land on something that the player has not seen.

        The `brief` pause is that of a double click.
        """
        self._until = time + (_RELEASE if brief else PAUSE)

    def disarm(self) -> None:
        """Another key was pressed: the player is in control."""
        self._until = None
