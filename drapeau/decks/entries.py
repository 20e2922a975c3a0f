"""One line of a deck: a treasure, a pirate or a card, checked field by field."""

from collections.abc import Mapping
from typing import Any, Final

from drapeau.cards import EFFECTS, TRAITS, YES_OR_NO_TRAITS
from drapeau.decks.faults import Faults
from drapeau.decks.spelling import as_answer, as_id, as_key, as_name, as_number, nearest, shown

CARD_LIMIT: Final = 2000
"""Adventure cards, counting every copy."""
NAME_LIMIT: Final = 40
RANGES: Final[Mapping[str, range]] = {
    "value": range(100),
    "copies": range(1, CARD_LIMIT + 1),
    **dict.fromkeys(("combat", "attack", "defence", "support"), range(100)),
    **dict.fromkeys(("boarding_cards", "draw", "dig"), range(10)),
}

_NAMES: Final = ("en", "fr", "name")
_REQUIRED: Final = ("value", "copies", "effect")
_KNOWN: Final = (*_NAMES, *_REQUIRED, *TRAITS)
_FIELDS: Final[Mapping[str, tuple[str, ...]]] = {
    "treasures": _NAMES,
    "pirates": (*_NAMES, *TRAITS),
    "crew": (*_NAMES, "value", "copies"),
    "permanents": (*_NAMES, "value", "copies", *TRAITS),
    "specials": (*_NAMES, "value", "copies", "effect"),
}


def read_entry(section: str, typed: object, where: str, faults: Faults) -> dict[str, Any]:
    """An entry in its canonical form. A field at fault is left out, or is `None`."""
    if section == "treasures" and isinstance(typed, str):
        typed = {"name": typed}
    if not isinstance(typed, dict):
        faults.add("not-a-table", where)
        return {}
    fields = _read_fields(_FIELDS[section], typed, where, faults)
    entry = _names(fields, where, faults)
    for key in _FIELDS[section]:
        if key in _REQUIRED and key not in fields:
            faults.add("missing-key", where, key=key)
        elif key in _REQUIRED or (key not in _NAMES and fields.get(key)):
            entry[key] = fields[key]
    return entry


def read_number(typed: object, allowed: range, where: str, faults: Faults) -> int | None:
    number = as_number(typed)
    if number is not None and number in allowed:
        return number
    reason: Final = "not-a-number" if number is None else "out-of-range"
    faults.add(reason, where, found=shown(typed), low=allowed[0], high=allowed[-1])
    return None


def _read_fields(allowed: tuple[str, ...], typed: dict[Any, Any], where: str, faults: Faults) -> dict[str, Any]:
    fields: dict[str, Any] = {}
    meant: dict[str, None] = {}
    for spelled, content in typed.items():
        key = as_key(str(spelled))
        if key in fields:
            faults.add("key-twice", where, key=key)
        elif key in allowed:
            fields[key] = _read_field(key, content, f"{where}.{key}", faults)
        elif key in _KNOWN:
            homes = ", ".join(f"[{section}]" for section, keys in _FIELDS.items() if key in keys)
            faults.add("misplaced-key", where, key=key, sections=homes)
        else:
            guess = nearest(key, allowed)
            faults.add("unknown-key", where, key=shown(spelled), nearest=guess)
            meant[guess] = None  # A misspelt key is one fault, not also a missing one.
    return meant | fields


def _read_field(key: str, typed: object, where: str, faults: Faults) -> str | int | None:
    if key in RANGES:
        return read_number(typed, RANGES[key], where, faults)
    if key in YES_OR_NO_TRAITS:
        answer = as_answer(typed)
        if answer is None:
            faults.add("not-yes-or-no", where, found=shown(typed))
        return answer
    if not isinstance(typed, str):
        faults.add("not-text", where, found=shown(typed))
    elif key == "effect":
        if (effect := as_id(typed)) in EFFECTS:
            return effect
        faults.add("unknown-effect", where, found=shown(typed), nearest=nearest(effect, EFFECTS))
    elif len(name := as_name(typed)) <= NAME_LIMIT:
        return name
    else:
        faults.add("name-too-long", where, limit=NAME_LIMIT)
    return None


def _names(fields: Mapping[str, Any], where: str, faults: Faults) -> dict[str, Any]:
    """One name is enough: it then serves both languages."""
    english, french, either = fields.get("en", ""), fields.get("fr", ""), fields.get("name", "")
    if english == french == either == "":
        faults.add("no-name", where)
    return {"en": english or either or french, "fr": french or either or english}
