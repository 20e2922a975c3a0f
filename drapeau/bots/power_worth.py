"""What a power is usually worth, whatever the position. The unit is that of all the scores: a pair of parts is 1."""

from typing import Final, assert_never

from drapeau.abilities import HOLD_LIMIT, PERMANENT_LIMIT
from drapeau.powers import Bonus, Effect, Guard, Per, Perk, PerkName, Post, Power, Threat, Trick, When, applies

USUAL: Final[dict[Per | None, float]] = {
    None: 1, "ally": 0.6, "enemy-ally": 0.6, "treasure": 3, "enemy-treasure": 3, "permanent": 1, "enemy-permanent": 1,
}  # fmt: skip
"""How many times a bonus usually counts."""
_POSTS: Final[dict[Post, float]] = {
    "attacker": 0.35, "defender": 0.45, "attacking-ally": 0.12, "defending-ally": 0.12,
    "duel-attacker": 0.05, "duel-defender": 0.02,
}  # fmt: skip
"""Of a bonus as large as a good card."""
_PERKS: Final[dict[PerkName, float]] = {
    "boarding_cards": 0.3, "no_flight": 0.4, "wins_ties": 0.2, "draw": 0.35, "dig": 0.2, "hold": 0.3,
    "permanents": 0.05,
}  # fmt: skip
_GUARDS: Final[dict[Threat, float]] = {
    "special": 0.3, "duel": 0.25, "boarding": 0.35, "flight-loss": 0.25, "ally-loot": 0.15,
}  # fmt: skip
_TIMES: Final[dict[When, float]] = {
    "played": 1, "laid": 1, "each-turn": 3, "you-pass": 0.5, "you-flee": 0.4, "enemy-flees": 0.4, "you-stay-out": 0.7,
    "turned": 0.5, "you-win": 1.2, "you-lose": 1,
}  # fmt: skip
"""How often a moment should come in the rest of a game."""
CARD: Final = 0.3
"""An Adventure card not yet seen."""


def effect_worth(effect: Effect) -> float:
    """Of an effect that happens once, to the pirate whose power it is."""
    treasure, chosen = effect.what == "treasure", effect.pick == "you"
    unit = {"card": CARD, "treasure": 0.4, "permanent": 0.4, None: 0.4}[effect.what] * min(effect.count, 4)
    rivals = 2.5 if effect.who == "others" else 1.0
    for_them = 1.0 if effect.who == "you" else 0.2 if effect.who == "everyone" else -0.3 * rivals
    match effect.do:
        case "draw":
            return unit * for_them
        case "salvage":
            return 1.5 * unit * for_them
        case "take":
            return unit * rivals * (2.5 if chosen and treasure else 0.7 if effect.pick == "owner" else 1.2)
        case "give":
            return -unit * rivals * (0.6 if effect.pick == "owner" else 1.3)
        case "discard":
            return -unit * for_them * (0.5 if effect.pick == "owner" else 2.0 if treasure else 0.6)
        case "swap":
            return unit * rivals * (2.3 if treasure else 0.8)
        case "look":
            return rivals * (0.05 if treasure else 0.02)
        case "pass-left" | "pass-right":
            return 0.15
        case "stall":
            return -unit * for_them
        case "seize-flag":
            return 0.25
        case "duel":
            return 0.4 * chosen
        case "board":
            return 0.35 * effect.no_flight
        case _:
            assert_never(effect.do)


def ship_worth(power: Power, good_card: float) -> float:
    """Of a power of a pirate or of a permanent once laid."""
    match power:
        case Bonus():
            size = power.amount * USUAL[power.per] * (-1 if power.to_enemy else 1) / good_card
            return max(-3.0, min(3.0, size)) * sum([share for post, share in _POSTS.items() if applies(power, post)])
        case Perk(name, amount):
            usual = HOLD_LIMIT if name == "hold" else PERMANENT_LIMIT if name == "permanents" else 0
            return _PERKS[name] * min(3, amount - usual)
        case Guard(threat, discard):
            return _GUARDS[threat] * (1 if discard or threat == "ally-loot" else 2.5)
        case Effect():
            narrowed = 0.6 ** ((power.fight != "any") + (power.role != "any"))
            return effect_worth(power) * _TIMES[power.when] * narrowed
        case Trick():
            return 0.0
        case _:
            assert_never(power)


def label(power: Power) -> str:
    """The name under which a kind of power has its learnt weights."""
    match power:
        case Effect(when="played"):
            return " ".join([power.do, *filter(None, [power.what]), *["all"] * (power.who in ("others", "everyone"))])
        case Effect():
            return power.when
        case Bonus():
            return "add per" if power.per else f"add {power.role if power.fight != 'duel' else power.fight}"
        case Perk():
            return power.name
        case Guard():
            return f"prevent {power.prevent}"
        case Trick():
            return power.do
        case _:
            assert_never(power)
