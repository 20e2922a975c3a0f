"""Single values of a deck file as people type them, and what can be wrong with them.

Each reader gives `None` after noting a fault.
"""

import re
import unicodedata
from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import Any, Final, Literal, TypeAlias

from msgspec import Struct

from drapeau.errors import PositionError

Reason: TypeAlias = Literal[
    "format", "not-a-table", "unknown-section", "missing-section", "too-many-entries",
    "unknown-key", "misplaced-key", "key-twice", "missing-key", "unknown-effect",
    "not-a-number", "out-of-range", "not-yes-or-no", "not-text", "no-name", "name-too-long",
    "bad-id", "id-twice", "id-of-treasure-card",
    "seats", "too-many-cards", "too-few-cards", "too-few-pirates", "too-few-treasures", "too-few-in-play",
    "too-many-faults",
]  # fmt: skip
PowerReason: TypeAlias = Literal[
    "unknown-word", "word-not-here", "no-verb", "too-many-powers", "text-too-long", "bad-language",
    "never-applies", "could-loop", "hold-too-small", "hold-drained", "not-your-turn",
]  # fmt: skip

FAULT_LIMIT: Final = 200
"""Past this many, the file is hardly a deck, and checking stops."""


class Fault(Struct, frozen=True):
    """One fault. An unknown word has `nearest` in its details, and `choices` too when nothing is really near."""

    reason: Reason | PowerReason
    where: str
    """The path to the fault, as typed: `crew.gunner.value`. Empty for the deck as a whole."""
    details: Mapping[str, str | int]


class DeckError(PositionError):
    """A deck that cannot be played. `reason` and `details` tell the first of its `faults`, as seen from a record."""

    def __init__(self, faults: Sequence[Fault]) -> None:
        first = faults[0]
        super().__init__(f"deck-{first.reason}", where=f"deck.{first.where}".removesuffix("."), **first.details)
        self.faults = tuple(faults)

    def __reduce__(self) -> tuple[type["DeckError"], tuple[Sequence[Fault]]]:
        """Simulations send errors from one process to another."""
        return DeckError, (self.faults,)


class Faults:
    """Gathers faults, so that a player can mend them all in one go."""

    def __init__(self) -> None:
        self._found: list[Fault] = []

    def add(self, reason: Reason | PowerReason, where: str, **details: str | int) -> None:
        """Note a fault; past the limit, raise them all."""
        if len(self._found) == FAULT_LIMIT:
            raise DeckError([*self._found, Fault("too-many-faults", where, {"limit": FAULT_LIMIT})])
        self._found.append(Fault(reason, where, details))

    def __len__(self) -> int:
        return len(self._found)

    def raise_any(self) -> None:
        """Raise `DeckError` if there is any fault."""
        if self._found:
            raise DeckError(self._found)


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


NAME_LIMIT: Final = 40
TEXT_LIMIT: Final = 200

_SYNONYMS: Final = {
    "cards": "card", "hand": "card", "hands": "card", "treasures": "treasure", "hold": "treasure", "holds": "treasure",
    "permanents": "permanent", "black-flag": "flag", "the-black-flag": "flag", "the-flag": "flag",
    "every-other-pirate": "others", "every-pirate": "everyone", "at-random": "random", "steal": "take",
    "throw": "discard", "specials": "special", "duels": "duel", "boardings": "boarding",
    "the-island": "island",
}  # fmt: skip


def read_number(typed: object, allowed: range, where: str, faults: Faults) -> int | None:
    """A whole number within a range."""
    number = as_number(typed)
    if number is not None and number in allowed:
        return number
    reason: Final = "not-a-number" if number is None else "out-of-range"
    faults.add(reason, where, found=shown(typed), low=allowed[0], high=allowed[-1])
    return None


def read_answer(typed: object, where: str, faults: Faults) -> bool | None:
    """Yes or no."""
    answer = as_answer(typed)
    if answer is None:
        faults.add("not-yes-or-no", where, found=shown(typed))
    return answer


def read_word(typed: object, allowed: Sequence[str], known: Sequence[str], where: str, faults: Faults) -> str | None:
    """One of the `allowed` words of the card language. The others of `known` exist, but cannot stand here."""
    if not isinstance(typed, str):
        faults.add("not-text", where, found=shown(typed))
        return None
    word = _SYNONYMS.get(as_id(typed), as_id(typed))
    if word in allowed:
        return word
    if word in known:
        faults.add("word-not-here", where, found=shown(typed), choices=", ".join(allowed))
    else:
        faults.add("unknown-word", where, found=shown(typed), **hint(word, allowed))
    return None


def read_text(typed: object, kind: Literal["name", "text"], where: str, faults: Faults) -> str | None:
    """A name or a card's own wording, on one line."""
    limit = NAME_LIMIT if kind == "name" else TEXT_LIMIT
    if not isinstance(typed, str):
        faults.add("not-text", where, found=shown(typed))
    elif len(text := as_name(typed)) <= limit:
        return text
    else:
        faults.add("name-too-long" if kind == "name" else "text-too-long", where, limit=limit)
    return None


def read_languages(typed: dict[Any, Any], kind: Literal["name", "text"], where: str, faults: Faults) -> dict[str, Any]:
    """A name or a wording for each of some languages, in the order of their codes."""
    found: dict[str, str | None] = {}
    for spelled, text in typed.items():
        code = as_language(str(spelled))
        if code is None:
            faults.add("bad-language", where, found=shown(spelled))
        elif code in found:
            faults.add("key-twice", where, key=code)
        else:
            found[code] = read_text(text, kind, f"{where}.{code}", faults)
    return {code: found[code] for code in sorted(found) if found[code] != ""}
