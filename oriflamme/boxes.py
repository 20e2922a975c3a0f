"""Which ten cards a game uses: a box, a random mix of the three, or any ten."""

from collections.abc import Iterable, Mapping, Sequence
from random import Random
from typing import Any, Final

from oriflamme.cards import ALL_CARDS, CARDS, ORDER, Card
from oriflamme.errors import PositionError
from oriflamme.state import Options

MIXED: Final = "mixed"

BOXES: Final[Mapping[str, tuple[Card, ...]]] = {
    "base": CARDS,
    "ablaze": (
        "apothecary", "cutthroat", "felon", "prince", "queen", "schemer", "bribery", "impersonation", "plot", "trap",
    ),
    "alliance": (
        "deserter", "judge", "diplomat", "empress", "fanatic", "informer",
        "infiltration", "rebellion", "deal", "extortion",
    ),
}  # fmt: skip

PILES: Final[tuple[tuple[int, tuple[Card, ...]], ...]] = (
    (1, ("conspiracy", "plot", "deal")),
    (1, ("ambush", "trap", "extortion")),
    (2, ("assassination", "decree", "bribery", "impersonation", "infiltration", "rebellion")),
    (2, ("archer", "soldier", "apothecary", "cutthroat", "deserter", "judge")),
    (4, (
        "heir", "lord", "shapeshifter", "spy", "felon", "prince", "queen", "schemer",
        "diplomat", "empress", "fanatic", "informer",
    )),
)  # fmt: skip
"""A mixed game draws so many cards from each of these piles."""

CHOOSABLE: Final[tuple[Card, ...]] = tuple(card for card in ALL_CARDS if card != "twin")
"""The Twin is never one of the ten: it comes with the Prince."""

ALTERED: Final[Mapping[str, Card]] = {"lord_counts_covered": "lord", "decree_may_stack": "decree"}
"""The card that a house rule alters."""


def in_order(cards: Iterable[Card]) -> tuple[Card, ...]:
    """Characters, then intrigues."""
    return tuple(sorted(cards, key=ORDER.__getitem__))


def with_twin(cards: Sequence[Card]) -> tuple[Card, ...]:
    """Every card that can appear in a game of these ten."""
    return in_order([*cards, "twin"] if "prince" in cards else cards)


def box_of(cards: Sequence[Card]) -> str:
    """The name of the box that holds exactly these cards, or `MIXED`."""
    return next((name for name, box in BOXES.items() if set(box) == set(cards)), MIXED)


def draw_mix(rng: Random) -> tuple[Card, ...]:
    """Ten cards drawn from the five piles."""
    return in_order(card for count, pile in PILES for card in rng.sample(pile, count))


def ten_cards(names: Any, where: str) -> tuple[Card, ...]:
    """The cards that a list names. Raises `PositionError` unless they are ten different ones."""
    if not isinstance(names, list | tuple):
        raise PositionError("shape", where=where, fault="Expected `array`")
    found: list[Card] = []
    for name in names:
        if name == "twin":
            raise PositionError("twin-chosen", where=where)
        if name not in CHOOSABLE:
            raise PositionError("no-such-card", where=where, card=str(name)[:60])
        if name in found:
            raise PositionError("chosen-twice", where=where, card=name)
        found.append(name)
    if len(found) != len(CARDS):
        raise PositionError("ten-cards", where=where, count=len(found))
    return in_order(found)


def cards_for(setup: Mapping[str, Any], rng: Random) -> tuple[Card, ...]:
    """The `cards` of a set-up, or else those of its `box`. Only a mix draws from the generator."""
    if setup.get("cards") is not None:
        return ten_cards(setup["cards"], "cards")
    box = setup.get("box") or "base"
    if box == MIXED:
        return draw_mix(rng)
    if not isinstance(box, str) or box not in BOXES:
        raise PositionError("no-such-box", where="box", box=str(box)[:60])
    return BOXES[box]


def possible_cards(setup: Mapping[str, Any]) -> tuple[Card, ...]:
    """The cards that a valid set-up can deal: its ten, or for a mix all of them."""
    return in_order(setup.get("cards") or BOXES.get(setup.get("box") or "base", CHOOSABLE))


def house_rules_for(cards: Sequence[Card]) -> list[str]:
    """The house rules that can matter with these cards."""
    return [rule for rule in Options.__struct_fields__ if rule not in ALTERED or ALTERED[rule] in cards]
