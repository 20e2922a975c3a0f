"""From a deck's canonical tables to a `Deck`."""

from collections.abc import Mapping, Sequence
from itertools import takewhile
from typing import Any, get_args

from msgspec.structs import replace

from drapeau.cards import UNNAMED, Card, Deck, Kind, Names, Pirate, Texts
from drapeau.decks.language import COPY
from drapeau.decks.shorthand import NAMED_EFFECTS, TRAITS, trait_power
from drapeau.decks.tables import KINDS, SHARED
from drapeau.powers import Bonus, Effect, Guard, Perk, Power, Stunt, Trick, is_flat

Entry = Mapping[str, Any]


def build(tables: Mapping[str, Any]) -> Deck:
    """The deck of tables that `canonical` has returned."""
    pirates = {name: _pirate(entry) for name, entry in tables["pirates"].items()}
    shared = {name: _pirate(entry) for name, entry in tables.get(SHARED, {}).items()}
    if repeated := _repeated(list(pirates.values())):
        pirates = {name: replace(each, powers=each.powers[: -len(repeated)]) for name, each in pirates.items()}
        shared = {UNNAMED: Pirate({}, repeated), **shared}
    return Deck(
        {int(seats): count for seats, count in tables["treasures_in_play"].items()},
        {name: _built_names(entry) for name, entry in tables["treasures"].items()},
        pirates,
        {name: _card(kind, entry) for section, kind in KINDS.items() for name, entry in tables[section].items()},
        shared,
    )


def _repeated(pirates: Sequence[Pirate]) -> tuple[Power, ...]:
    """The powers that end every pirate's list. Shared powers come right after a pirate's own, so the order is kept."""
    ends = zip(*[reversed(pirate.powers) for pirate in pirates], strict=False)
    return tuple([end[0] for end in takewhile(lambda end: len(set(end)) == 1 and not is_flat(end[0]), ends)][::-1])


def _pirate(entry: Entry) -> Pirate:
    return Pirate(_built_names(entry), _ship_powers(entry), *_wordings(entry), entry.get("picture"))


def _card(kind: Kind, entry: Entry) -> Card:
    written = entry.get("effect", "none")
    effects: list[Any] = [] if written == "none" else [written] if isinstance(written, str) else written
    return Card(
        _built_names(entry),
        kind,
        entry["value"],
        entry["copies"],
        _ship_powers(entry),
        tuple([_effect(each) if isinstance(each, dict) else NAMED_EFFECTS[each] for each in effects]),
        tuple(map(_fight_power, entry.get("fight", ()))),
        *_wordings(entry),
        entry.get("picture"),
    )


def _built_names(entry: Entry) -> Names:
    return {"en": entry["en"], "fr": entry["fr"], **entry.get("name", {})}


def _wordings(entry: Entry) -> tuple[Texts, Texts]:
    text, short = (
        {"": each} if isinstance(each, str) else each for each in (entry.get("text", {}), entry.get("short", {}))
    )
    return text, short


def _ship_powers(entry: Entry) -> tuple[Power, ...]:
    traits = [trait_power(trait, int(entry[trait])) for trait in TRAITS if trait in entry]
    return (*traits, *map(_ship_power, entry.get("power", ())))


def _ship_power(table: Entry) -> Power:
    if "prevent" in table:
        return Guard(table["prevent"], table.get("discard", False))
    if "hold" in table:
        return Perk("hold", table["hold"])
    if "permanents" in table:
        return Perk("permanents", table["permanents"])
    return _effect(table) if "do" in table else _bonus(table)


def _fight_power(table: Entry) -> Bonus | Trick | Effect:
    if table.get("do") in get_args(Stunt):
        return Trick(table["do"], table.get("count", 1), **_stance(table))
    return _effect(table) if "do" in table else _bonus(table)


def _effect(table: Entry) -> Effect:
    return Effect(**{key: value for key, value in table.items() if key not in ("in", "as")}, **_stance(table))


def _bonus(table: Entry) -> Bonus:
    if table.get("worth") == COPY:
        return Bonus("copy", **_stance(table))
    amount = table.get("add", table.get("worth"))
    return Bonus("add" if "add" in table else "worth", amount, table.get("per"), "who" in table, **_stance(table))


def _stance(table: Entry) -> dict[str, Any]:
    return {"fight": table.get("in", "any"), "role": table.get("as", "any")}
