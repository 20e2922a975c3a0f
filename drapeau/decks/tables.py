"""A whole deck as typed: its sections, its ids, and whether it can be dealt."""

from collections.abc import Mapping
from typing import Any, Final

from drapeau.cards import PARTS, SEATS, STARTING_HAND, Kind
from drapeau.decks.entries import CARD_LIMIT, read_entry
from drapeau.decks.faults import DeckError, Fault, Faults
from drapeau.decks.fields import read_number
from drapeau.decks.spelling import ID_LIMIT, as_id, as_key, as_number, hint, is_id, shown

FORMAT: Final = 1
KINDS: Final[Mapping[str, Kind]] = {"crew": "crew", "permanents": "permanent", "specials": "special"}
"""The sections of Adventure cards."""
ENTRY_LIMITS: Final[Mapping[str, int]] = {"treasures": 100, "pirates": 500, **dict.fromkeys(KINDS, CARD_LIMIT)}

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
