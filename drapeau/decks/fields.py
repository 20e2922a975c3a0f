"""Single values of a deck file: numbers, answers, words and texts. Each reader gives `None` after noting a fault."""

from collections.abc import Sequence
from typing import Any, Final, Literal

from drapeau.decks.faults import Faults
from drapeau.decks.spelling import as_answer, as_id, as_language, as_name, as_number, hint, shown

NAME_LIMIT: Final = 40
TEXT_LIMIT: Final = 200

_SYNONYMS: Final = {
    "cards": "card", "hand": "card", "hands": "card", "treasures": "treasure", "hold": "treasure", "holds": "treasure",
    "permanents": "permanent", "black-flag": "flag", "the-black-flag": "flag", "the-flag": "flag",
    "every-other-pirate": "others", "every-pirate": "everyone", "at-random": "random", "steal": "take",
    "throw": "discard", "specials": "special", "duels": "duel", "boardings": "boarding",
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
