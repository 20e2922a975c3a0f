"""A deck file's tables in their canonical form: each entry is checked, then the whole."""

from collections.abc import Mapping
from typing import Any, Final, Literal

from drapeau.cards import (
    PARTS,
    SEATS,
    STARTING_HAND,
    Kind,
)
from drapeau.decks.fields import (
    ID_LIMIT,
    DeckError,
    Fault,
    Faults,
    as_id,
    as_key,
    as_language,
    as_number,
    hint,
    is_id,
    read_answer,
    read_languages,
    read_number,
    read_text,
    shown,
)
from drapeau.decks.language import POWER_KEYS, Slot, check_pirate, read_powers
from drapeau.decks.shorthand import NAMED_EFFECTS, TRAITS, YES_OR_NO_TRAITS

CARD_LIMIT: Final = 2000
"""Adventure cards, counting every copy."""
RANGES: Final[Mapping[str, range]] = {
    "value": range(100),
    "copies": range(1, CARD_LIMIT + 1),
    **dict.fromkeys(("combat", "attack", "defence", "support"), range(100)),
    **dict.fromkeys(("boarding_cards", "draw", "dig"), range(10)),
}

SHARED: Final = "every_pirate"
_NAMES: Final = ("en", "fr", "name")
_LOOKS: Final = ("text", "short", "picture")
_REQUIRED: Final = ("value", "copies", "effect")
_FIELDS: Final[Mapping[str, tuple[str, ...]]] = {
    "treasures": _NAMES,
    "every_pirate": (*_NAMES, *TRAITS, "power", "text", "short"),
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
            homes = ", ".join(f"[{each}]" for each, keys in _FIELDS.items() if key in keys and each != SHARED)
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
        powers = read_powers("pirate" if section in ("pirates", SHARED) else slot, typed, where, faults)
        return powers or ("none" if key == "effect" else None)
    if key == "picture":
        return _picture(typed, where, faults)
    kind: Literal["name", "text"] = "text" if key == "text" else "name"
    if key in ("name", "text", "short") and isinstance(typed, dict):
        return read_languages(typed, kind, where, faults)
    return read_text(typed, kind, where, faults)


def _effect_name(typed: object, where: str, faults: Faults) -> str | None:
    if not isinstance(typed, str):
        faults.add("not-text", where, found=shown(typed))
    elif (name := as_id(typed)) in (*NAMED_EFFECTS, "none"):
        return name
    else:
        faults.add("unknown-effect", where, found=shown(typed), **hint(name, (*NAMED_EFFECTS, "none")))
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


FORMAT: Final = 1
KINDS: Final[Mapping[str, Kind]] = {"crew": "crew", "permanents": "permanent", "specials": "special"}
"""The sections of Adventure cards."""
ENTRY_LIMITS: Final[Mapping[str, int]] = {
    "treasures": 100,
    SHARED: 8,
    "pirates": 500,
    **dict.fromkeys(KINDS, CARD_LIMIT),
}

_IN_PLAY: Final = "treasures_in_play"
_KEYS: Final = ("format", _IN_PLAY, *ENTRY_LIMITS)

Tables = dict[str, Any]


def canonical(typed: object) -> Tables:
    """The tables in their one spelling, fit for JSON: two ways of typing a deck give the same result.

    Raises `DeckError`, with every fault.
    """
    if not isinstance(typed, dict):
        raise DeckError([Fault("not-a-table", "", {})])
    faults = Faults()
    sections = _sections(typed, faults)
    tables: Tables = {"format": FORMAT, _IN_PLAY: _treasures_in_play(sections[_IN_PLAY], faults)}
    ids: dict[str, str] = {}
    for section in ENTRY_LIMITS:
        tables[section] = _entries(section, sections[section] or {}, ids, faults)
    shared = [power for entry in tables[SHARED].values() for power in entry.get("power", ())]
    for name, entry in tables["pirates"].items():
        check_pirate([*entry.get("power", ()), *shared], f"{ids[name]}.power", faults)
    if not tables[SHARED]:
        del tables[SHARED]
    _check_treasure_cards(tables, ids, faults)
    _check_dealing(tables[_IN_PLAY], sections, _card_count(tables, sections), faults)
    faults.raise_any()
    return tables


def _sections(typed: dict[Any, Any], faults: Faults) -> Tables:
    """Each section: empty if it is absent, `None` if it cannot be read, so that nothing is concluded from it."""
    found: Tables = {}
    meant: Tables = {}
    for spelled, content in typed.items():
        key = as_key(str(spelled))
        if key not in _KEYS:
            guess = hint(key, _KEYS)
            faults.add("unknown-section", shown(spelled), **guess)
            meant[guess["nearest"]] = None
        elif key in found:
            faults.add("key-twice", shown(spelled), key=key)
            found[key] = None
        else:
            found[key] = _section(key, content, faults)
    return {key: {} for key in _KEYS} | meant | found


def _section(key: str, content: object, faults: Faults) -> object:
    if key == "format":
        if as_number(content) != FORMAT:
            faults.add("format", key, found=shown(content), known=FORMAT)
            faults.raise_any()  # The rest may well be right, in that other format.
    elif not isinstance(content, dict):
        faults.add("not-a-table", key)
    elif key in ENTRY_LIMITS and len(content) > ENTRY_LIMITS[key]:
        faults.add("too-many-entries", key, limit=ENTRY_LIMITS[key])
    else:
        return content
    return None


def _treasures_in_play(typed: dict[Any, Any] | None, faults: Faults) -> dict[str, int | None]:
    if typed == {}:
        faults.add("missing-section", _IN_PLAY)
    offered: dict[str, int | None] = {}
    for spelled, count in (typed or {}).items():
        seats, where = as_number(spelled), f"{_IN_PLAY}.{shown(spelled)}"
        if seats not in SEATS:
            faults.add("seats", where, low=SEATS[0], high=SEATS[-1])
        elif str(seats) in offered:
            faults.add("key-twice", _IN_PLAY, key=str(seats))
        else:
            offered[str(seats)] = read_number(count, range(1, ENTRY_LIMITS["treasures"] + 1), where, faults)
    return dict(sorted(offered.items()))


def _entries(section: str, typed: dict[Any, Any], ids: dict[str, str], faults: Faults) -> Tables:
    """`ids` gathers where each id of the deck was first seen."""
    entries = {}
    for spelled, content in typed.items():
        name, where = as_id(str(spelled)), f"{section}.{shown(spelled)}"
        if not is_id(name):
            faults.add("bad-id", where, limit=ID_LIMIT)
        elif name in ids:
            faults.add("id-twice", where, other=ids[name])
        ids.setdefault(name, where)
        entries[name] = read_entry(section, content, where, faults)
    return entries


def _check_treasure_cards(tables: Tables, ids: Mapping[str, str], faults: Faults) -> None:
    """`luck gold-1` must name one card only."""
    for treasure in tables["treasures"]:
        for part in range(1, PARTS + 1):
            name = f"{treasure}-{part}"
            if name in ids and any(name in tables[section] for section in KINDS):
                faults.add("id-of-treasure-card", ids[name], treasure=shown(treasure), part=part)


def _card_count(tables: Tables, sections: Tables) -> int | None:
    """How many Adventure cards there are, unless a fault hides some."""
    if any(sections[key] is None or len(sections[key]) != len(tables[key]) for key in KINDS):
        return None
    copies = [entry.get("copies") for key in KINDS for entry in tables[key].values()]
    return None if None in copies else sum(copies)


def _check_dealing(offered: Mapping[str, int | None], sections: Tables, cards: int | None, faults: Faults) -> None:
    """There must be cards, pirates and Treasure cards enough for every table size on offer."""
    pirates, treasures = sections["pirates"], sections["treasures"]
    if cards is not None and cards > CARD_LIMIT:
        faults.add("too-many-cards", "copies", count=cards, limit=CARD_LIMIT)
    if not offered:
        return
    most = max(map(int, offered))
    where = f"{_IN_PLAY}.{most}"
    if cards is not None and cards < most * STARTING_HAND:
        faults.add("too-few-cards", where, seats=most, needed=most * STARTING_HAND, count=cards)
    if pirates is not None and len(pirates) < most:
        faults.add("too-few-pirates", where, seats=most, count=len(pirates))
    for seats, count in offered.items():
        where, needed = f"{_IN_PLAY}.{seats}", -(-int(seats) // PARTS)
        if count is not None and count < needed:
            faults.add("too-few-in-play", where, seats=int(seats), needed=needed)
        elif count is not None and treasures is not None and count > len(treasures):
            faults.add("too-few-treasures", where, needed=count, count=len(treasures))
