"""Keys, ids, numbers and names as people type them."""

import re
import unicodedata
from collections.abc import Sequence
from functools import lru_cache
from typing import Final

ID_LIMIT: Final = 40

_ID = re.compile(r"[^\W_](?:[^\W_]|['-])*")
_NUMBER = re.compile(r"([+-]?[0-9]{1,9})(?:[.,]0+)?")
_ANSWERS: Final = {
    **dict.fromkeys(("true", "yes", "vrai", "oui", "1"), True),
    **dict.fromkeys(("false", "no", "faux", "non", "0"), False),
}
_LANGUAGE = re.compile(r"([a-z]{2,3})(?:-(?:[a-z]{2}|[a-z]{4}|[0-9]{3}))?")
_SHOWN: Final = 44
_NEAR: Final = 0.56


def as_id(text: str) -> str:
    """An id or an effect as the notation has it: `cabin-boy` for `Cabin_Boy`."""
    lowered = unicodedata.normalize("NFC", text).lower()
    return "-".join(unicodedata.normalize("NFC", lowered).replace("_", " ").split())


def is_id(text: str) -> bool:
    """Whether a move could name it."""
    return len(text) <= ID_LIMIT and _ID.fullmatch(text) is not None


@lru_cache(maxsize=256)
def as_key(text: str) -> str:
    """A section's or a field's name: `wins_ties` for `Wins-Ties`."""
    key = as_id(text).replace("-", "_")
    return "defence" if key == "defense" else key


def as_number(typed: object) -> int | None:
    """A whole number, even if it is in quotes or written `2.0`."""
    if isinstance(typed, str):
        match = _NUMBER.fullmatch(typed.strip())
        return int(match[1]) if match else None
    if isinstance(typed, float):
        return int(typed) if typed.is_integer() else None
    return typed if type(typed) is int else None


def as_answer(typed: object) -> bool | None:
    """Yes or no, in English, in French or as 1 and 0."""
    if isinstance(typed, str):
        return _ANSWERS.get(typed.strip().lower())
    return bool(typed) if typed in (0, 1) else None


def as_name(text: str) -> str:
    """On one line, with nothing that could steer a terminal or throw a frame out of line."""
    text = " ".join(text.split())
    if text.isascii() and text.isprintable():
        return text
    kept = [char for char in text if unicodedata.category(char)[0] != "C" and not "\ufe00" <= char <= "\ufe0f"]
    return " ".join(unicodedata.normalize("NFC", "".join(kept)).split())


def shown(typed: object) -> str:
    """Whatever was typed, short and safe enough to quote in a message."""
    match typed:
        case str():
            return as_name(typed[:_SHOWN]) + ("…" if len(typed) > _SHOWN else "")
        case bool():
            return str(typed).lower()
        case int() if typed.bit_length() > 64:  # Python refuses to print the longest.
            return "…"
        case dict():
            return "{…}"
        case list():
            return "[…]"
        case None:
            return "null"
    return shown(str(typed))


def as_language(text: str, lengths: tuple[int, ...] = (2, 3)) -> str | None:
    """A language code in lower case, such as `de` or `pt-br`, if the text has that shape."""
    code = as_id(text)
    match = _LANGUAGE.fullmatch(code)
    return code if match and len(match[1]) in lengths else None


def hint(typed: str, known: Sequence[str]) -> dict[str, str]:
    """The `nearest` known word; and all the `choices` too, when that one is not really near."""
    from difflib import SequenceMatcher  # A sound deck never needs it.

    typed = typed[:_SHOWN]
    likeness = {word: SequenceMatcher(None, typed, word).ratio() for word in known}
    best = max(known, key=likeness.__getitem__)
    near = likeness[best] > _NEAR or (len(typed) > 2 and typed in best)
    return {"nearest": best} if near else {"nearest": best, "choices": ", ".join(known)}
