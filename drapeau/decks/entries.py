"""One line of a deck: a treasure, a pirate or a card, checked field by field."""

from collections.abc import Mapping
from typing import Any, Final, Literal

from drapeau.cards import EFFECTS, TRAITS, YES_OR_NO_TRAITS
from drapeau.decks import soundness
from drapeau.decks.faults import Faults
from drapeau.decks.fields import NAME_LIMIT as NAME_LIMIT
from drapeau.decks.fields import read_answer, read_languages, read_number, read_text
from drapeau.decks.language import POWER_KEYS, Slot, read_powers
from drapeau.decks.spelling import ID_LIMIT, as_id, as_key, as_language, hint, is_id, shown

CARD_LIMIT: Final = 2000
"""Adventure cards, counting every copy."""
RANGES: Final[Mapping[str, range]] = {
    "value": range(100),
    "copies": range(1, CARD_LIMIT + 1),
    **dict.fromkeys(("combat", "attack", "defence", "support"), range(100)),
    **dict.fromkeys(("boarding_cards", "draw", "dig"), range(10)),
}

_NAMES: Final = ("en", "fr", "name")
_LOOKS: Final = ("text", "picture")
_REQUIRED: Final = ("value", "copies", "effect")
_FIELDS: Final[Mapping[str, tuple[str, ...]]] = {
    "treasures": _NAMES,
    "pirates": (*_NAMES, *TRAITS, "power", *_LOOKS),
    "crew": (*_NAMES, "value", "copies", "fight", *_LOOKS),
    "permanents": (*_NAMES, "value", "copies", *TRAITS, "power", "fight", *_LOOKS),
    "specials": (*_NAMES, "value", "copies", "effect", "fight", *_LOOKS),
}
_KNOWN: Final = frozenset(key for keys in _FIELDS.values() for key in keys)
_PLURALS: Final = {"powers": "power", "effects": "effect"}


def read_entry(section: str, typed: object, where: str, faults: Faults) -> dict[str, Any]:
    """An entry in its canonical form. A field at fault is left out, or is `None`."""
    if section == "treasures" and isinstance(typed, str):
        typed = {"name": typed}
    if not isinstance(typed, dict):
        faults.add("not-a-table", where)
        return {}
    fields = _read_fields(section, typed, where, faults)
    entry = _names(fields, where, faults)
    for key in _FIELDS[section]:
        if key in _REQUIRED and key not in fields:
            faults.add("missing-key", where, key=key)
        elif key in _REQUIRED or (key not in _NAMES and fields.get(key)):
            entry[key] = fields[key]
    if section == "pirates":
        soundness.check_pirate(entry.get("power", []), f"{where}.power", faults)
    return entry


def _read_fields(section: str, typed: dict[Any, Any], where: str, faults: Faults) -> dict[str, Any]:
    allowed = _FIELDS[section]
    fields: dict[str, Any] = {}
    meant: dict[str, None] = {}
    for spelled, content in typed.items():
        key = as_key(str(spelled))
        language = None if key in POWER_KEYS else as_language(key, lengths=(2,))
        key = language or _PLURALS.get(key, key)
        if key in fields:
            faults.add("key-twice", where, key=key)
        elif key in allowed or language:
            fields[key] = _read_field(section, key, content, f"{where}.{key}", faults)
        elif key in _KNOWN:
            homes = ", ".join(f"[{each}]" for each, keys in _FIELDS.items() if key in keys)
            faults.add("misplaced-key", where, key=key, sections=homes)
        else:
            guess = hint(key, allowed)
            faults.add("unknown-key", where, key=shown(spelled), **guess)
            if "choices" not in guess:
                meant[guess["nearest"]] = None  # A misspelt key is one fault, not also a missing one.
    return meant | fields


def _read_field(section: str, key: str, typed: object, where: str, faults: Faults) -> object:
    if key in RANGES:
        return read_number(typed, RANGES[key], where, faults)
    if key in YES_OR_NO_TRAITS:
        return read_answer(typed, where, faults)
    if key == "effect" and not isinstance(typed, dict | list):
        return _effect_name(typed, where, faults)
    if key in ("effect", "power", "fight"):
        slot: Slot = "effect" if key == "effect" else "fight" if key == "fight" else "permanent"
        powers = read_powers("pirate" if section == "pirates" else slot, typed, where, faults)
        return powers or ("none" if key == "effect" else None)
    if key == "picture":
        return _picture(typed, where, faults)
    kind: Literal["name", "text"] = "text" if key == "text" else "name"
    if key in ("name", "text") and isinstance(typed, dict):
        return read_languages(typed, kind, where, faults)
    return read_text(typed, kind, where, faults)


def _effect_name(typed: object, where: str, faults: Faults) -> str | None:
    if not isinstance(typed, str):
        faults.add("not-text", where, found=shown(typed))
    elif (name := as_id(typed)) in (*EFFECTS, "none"):
        return name
    else:
        faults.add("unknown-effect", where, found=shown(typed), **hint(name, (*EFFECTS, "none")))
    return None


def _picture(typed: object, where: str, faults: Faults) -> str | None:
    if not isinstance(typed, str):
        faults.add("not-text", where, found=shown(typed))
    elif is_id(name := as_id(typed)):
        return name
    else:
        faults.add("bad-id", where, limit=ID_LIMIT)
    return None


def _names(fields: Mapping[str, Any], where: str, faults: Faults) -> dict[str, Any]:
    """One name is enough: it then serves every language. Those beyond `en` and `fr` are kept under `name`."""
    name = fields.get("name", "")
    given = (name if isinstance(name, dict) else {"": name}) | {
        key: text for key, text in fields.items() if key in ("en", "fr") or key not in _KNOWN
    }
    given = {code: text for code, text in given.items() if text != ""}
    if not given:
        faults.add("no-name", where)
    others = {code: text for code, text in sorted(given.items()) if code not in ("", "en", "fr")}
    english, french, either = given.get("en"), given.get("fr"), given.get("")
    last = next(iter(others.values()), "")
    names = {"en": english or either or french or last, "fr": french or either or english or last}
    return names | ({"name": others} if others else {})
