"""Builds a `Deck` from canonical tables."""

from collections.abc import Mapping
from typing import Any, get_args

from drapeau.cards import TRAITS, Card, Deck, Kind, Names, Pirate, Texts
from drapeau.decks.language import COPY
from drapeau.decks.tables import KINDS
from drapeau.powers import Bonus, Effect, Guard, Perk, Power, Stunt, Trick
from drapeau.shorthand import NAMED_EFFECTS, trait_powers

Entry = Mapping[str, Any]


def build(tables: Mapping[str, Any]) -> Deck:
    """The deck of tables that `canonical` has returned."""
    return Deck(
        {int(seats): count for seats, count in tables["treasures_in_play"].items()},
        {name: _names(entry) for name, entry in tables["treasures"].items()},
        {
            name: Pirate(_names(entry), _traits(entry), _ship_powers(entry), _texts(entry), entry.get("picture"))
            for name, entry in tables["pirates"].items()
        },
        {name: _card(kind, entry) for section, kind in KINDS.items() for name, entry in tables[section].items()},
    )


def _card(kind: Kind, entry: Entry) -> Card:
    written = entry.get("effect", "none")
    effects: list[Any] = [] if written == "none" else [written] if isinstance(written, str) else written
    return Card(
        _names(entry),
        kind,
        entry["value"],
        entry["copies"],
        _traits(entry),
        written if effects == [written] else None,
        _ship_powers(entry),
        tuple([_effect(each) if isinstance(each, dict) else NAMED_EFFECTS[each] for each in effects]),
        tuple(map(_fight_power, entry.get("fight", ()))),
        _texts(entry),
        entry.get("picture"),
    )


def _names(entry: Entry) -> Names:
    return {"en": entry["en"], "fr": entry["fr"], **entry.get("name", {})}


def _texts(entry: Entry) -> Texts:
    text: str | Texts = entry.get("text", {})
    return {"": text} if isinstance(text, str) else text


def _traits(entry: Entry) -> dict[Any, int]:
    return {trait: int(entry[trait]) for trait in TRAITS if trait in entry}


def _ship_powers(entry: Entry) -> tuple[Power, ...]:
    return (*trait_powers(_traits(entry)), *map(_ship_power, entry.get("power", ())))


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
