"""Which rulings a deck needs: only those on the powers that it has."""

from collections.abc import Iterator
from typing import Final, assert_never

from drapeau.cards import Deck
from drapeau.powers import Bonus, Effect, Guard, Perk, Power, Trick

_RULINGS: Final = (
    "order", "after-fight", "worth", "copy", "cancel", "send-back", "reverse", "duel-bonus", "prize",
    "aimed", "block", "flight-loss", "ally-loot", "limits", "pass", "stall", "salvage", "hands",
)  # fmt: skip


def rulings_for(deck: Deck) -> list[str]:
    """The ends of the keys `rules-drapeau-ruling-*`, in reading order."""
    needed = {topic for pirate in deck.pirates.values() for power in pirate.powers for topic in _topics(power, False)}
    for card in deck.cards.values():
        needed.update(topic for power in (*card.powers, *card.effects) for topic in _topics(power, False))
        needed.update(topic for power in card.fight for topic in _topics(power, True))
        needed.update(["order"] * (len(card.effects) > 1))
    return [topic for topic in _RULINGS if topic in needed]


def _topics(power: Power, when_turned: bool) -> Iterator[str]:
    match power:
        case Effect():
            yield from _effect_topics(power)
        case Bonus(mode="copy"):
            yield from ("worth", "copy")
        case Bonus():
            yield "worth" if when_turned else "duel-bonus" * (power.fight != "boarding")
        case Trick():
            yield power.do
        case Guard():
            yield from (power.prevent, "aimed" * (power.prevent == "special"))
            yield "block" * (power.discard and power.prevent != "flight-loss")
        case Perk():
            yield "limits" * (power.name in ("hold", "permanents"))
        case _:
            assert_never(power)


def _effect_topics(effect: Effect) -> Iterator[str]:
    if effect.when in ("turned", "you-win", "you-lose", "you-stay-out"):
        yield "after-fight"
    if effect.do in ("pass-left", "pass-right"):
        yield "pass"
    if effect.do == "stall":
        yield "stall"
    if effect.do == "duel" and effect.pick == "you":
        yield "prize"
    if effect.what == "card" and effect.do != "draw":
        yield "salvage" if effect.do == "salvage" else "hands"
