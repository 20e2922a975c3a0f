"""What an effect would be worth to the seat to act, here and now, whoever's power it is. Fights are scored apart."""

from typing import assert_never

from drapeau import hands, triggers
from drapeau.bots.cargo import cargo_of
from drapeau.bots.power_worth import CARD
from drapeau.bots.reading import Reading
from drapeau.needs import why_not_reach, why_not_use
from drapeau.powers import Effect, When, applies
from drapeau.state import State, abilities
from drapeau.strength import Stance

LOOK = 0.45
"""What it is worth to see every Treasure card that is not accounted for."""


def fresh_cards(state: State, count: int) -> float:
    """Drawing Adventure cards."""
    return count * max(0.1, 0.55 - 0.04 * len(state.hands[state.seat]))


def dig(state: State, count: int, reading: Reading) -> float:
    """Drawing Treasure cards."""
    size = len(state.treasure_pile)
    return cargo_of(state).at_random("pile", size, reading) * min(size, count)


def search(state: State, reading: Reading) -> float:
    """Searching the island."""
    return cargo_of(state).by_choice("island", reading) + LOOK * reading.shares.get("island", 0.0)


def of_moment(state: State, stance: Stance, when: When, reading: Reading) -> float:
    """All that a ship's powers would do at a moment of a fight."""
    total = 0.0
    for source, effect in abilities(state, stance.seat).effects.get(when, ()):
        if applies(effect, stance.post):
            for target in triggers.reached(state, effect.who, stance.seat, stance.enemy, stance.enemy_allies):
                total += of_effect(state, effect, stance.seat, target, reading, source)
    return total


def of_effect(
    state: State, effect: Effect, user: int, target: int, reading: Reading, source: str = "", permanent: str = ""
) -> float:
    """One effect of `user` on one pirate."""
    if why_not_use(state, effect, user, source) or why_not_reach(state, effect, user, target):
        return 0.0
    me, times = state.seat, 1 + 0.7 * (min(effect.count, 4) - 1)
    match effect.do:
        case "draw" | "salvage" if target != me:
            return -reading.spite * times * (CARD if effect.what == "card" else 0.3 + reading.danger[target])
        case "draw":
            return fresh_cards(state, effect.count) if effect.what == "card" else dig(state, effect.count, reading)
        case "salvage" if effect.what == "treasure":
            return times * search(state, reading)
        case "salvage":
            return times * (CARD + max([reading.profile.in_hand[card] for card in hands.salvageable(state, source)]))
        case "take":
            gain = _gain(state, effect, target, user, reading, permanent)
            return times * (gain + _loss(state, effect, target, reading, permanent))
        case "give":
            return times * (_gain(state, effect, user, target, reading) + _loss(state, effect, user, reading))
        case "pass-left" | "pass-right":
            receiver = hands.neighbour(state, target, effect.do == "pass-left")
            return times * (_gain(state, effect, target, receiver, reading) + _loss(state, effect, target, reading))
        case "discard":
            return times * _loss(state, effect, target, reading, permanent)
        case "swap" if effect.what == "card":
            return times * 0.25 * (1 if user == me else -1 if target == me else 0)
        case "swap":
            cargo = cargo_of(state)
            if user != me:
                return -cargo.most if target == me else 0.0
            return cargo.by_choice(target, reading) - cargo.least + 3 * reading.spite * reading.danger[target]
        case "look":
            return (user == me) * (LOOK * reading.shares.get(target, 0.0) if effect.what == "treasure" else 0.05)
        case "stall":
            return -0.5 if target == me else reading.spite * (0.5 + reading.danger[target])
        case "seize-flag":
            return 0.0
        case "duel" | "board":
            return -0.4 * cargo_of(state).average if target == me else 0.0
        case _:
            assert_never(effect.do)


def _gain(state: State, effect: Effect, owner: int, receiver: int, reading: Reading, permanent: str = "") -> float:
    """A card of `owner` coming to `receiver`."""
    if receiver != state.seat:
        return -0.5 * reading.spite * CARD
    if effect.what == "permanent":
        return _permanent(state, effect, owner, reading, permanent)
    if effect.what == "card":
        return fresh_cards(state, 1) * (1.3 if effect.pick == "you" else 0.6 if effect.pick == "owner" else 1.0)
    cargo = cargo_of(state)
    if effect.pick == "you":
        return cargo.by_choice(owner, reading)
    return cargo.at_random(owner, len(state.holds[owner]), reading)


def _loss(state: State, effect: Effect, owner: int, reading: Reading, permanent: str = "") -> float:
    """A card leaving `owner`."""
    mine, pick = owner == state.seat, effect.pick
    if effect.what != "treasure":
        card = CARD * (0.6 if pick == "owner" else 1.0)
        size = _permanent(state, effect, owner, reading, permanent) if effect.what == "permanent" else card
        return -size if mine else size * reading.spite * (1 + 0.75 * reading.danger[owner])
    if mine:
        cargo = cargo_of(state)
        return -(cargo.least if pick == "owner" else cargo.average if pick == "random" else cargo.most)
    return reading.spite * reading.danger[owner] * (0.5 if pick == "owner" else 2.4 if pick == "random" else 4.0)


def _permanent(state: State, effect: Effect, owner: int, reading: Reading, named: str) -> float:
    worths = [reading.profile.on_ship[card] for card in ([named] if named else state.permanents[owner])]
    return max(worths) if effect.pick == "you" else min(worths)
