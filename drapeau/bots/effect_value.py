"""What an effect of the card language is worth to the seat to act, in the position at hand."""

from typing import assert_never

from drapeau import supply, triggers
from drapeau.actions import why_not_reach, why_not_use
from drapeau.bots.beliefs import Beliefs
from drapeau.bots.profile import CARD
from drapeau.bots.treasure_value import hold_value
from drapeau.powers import Effect, When, applies
from drapeau.state import Place, State, abilities
from drapeau.strength import Stance

LOOK = 0.45
"""What it is worth to see every Treasure card that is not accounted for."""


def fresh_cards(state: State, count: int) -> float:
    """Drawing Adventure cards."""
    return count * max(0.1, 0.55 - 0.04 * len(state.hands[state.seat]))


def dig(state: State, count: int, beliefs: Beliefs) -> float:
    """Drawing Treasure cards."""
    size = len(state.treasure_pile)
    return hold_value(state).at_random("pile", size, beliefs) * min(size, count)


def search(state: State, beliefs: Beliefs) -> float:
    """Searching the island."""
    return hold_value(state).by_choice("island", beliefs) + LOOK * beliefs.shares.get("island", 0.0)


def of_moment(state: State, stance: Stance, when: When, beliefs: Beliefs) -> float:
    """All that a ship's powers would do at a moment of a fight."""
    total = 0.0
    for source, effect in abilities(state, stance.seat).effects.get(when, ()):
        if applies(effect, stance.post):
            for target in triggers.reached(state, effect.who, stance.seat, stance.enemy, stance.enemy_allies):
                total += of_effect(state, effect, stance.seat, target, beliefs, source)
    return total


def of_effect(
    state: State, effect: Effect, user: int, target: int, beliefs: Beliefs, source: str = "", permanent: str = ""
) -> float:
    """One effect of `user` on one pirate."""
    if why_not_use(state, effect, user, source) or why_not_reach(state, effect, user, target):
        return 0.0
    me, times = state.seat, 1 + 0.7 * (min(effect.count, 4) - 1)
    match effect.do:
        case "draw" | "salvage" if target != me:
            return -beliefs.spite * times * (CARD if effect.what == "card" else 0.3 + beliefs.danger[target])
        case "draw":
            return fresh_cards(state, effect.count) if effect.what == "card" else dig(state, effect.count, beliefs)
        case "salvage" if effect.what == "treasure":
            return times * search(state, beliefs)
        case "salvage":
            return times * (CARD + max([beliefs.profile.in_hand[card] for card in supply.salvageable(state, source)]))
        case "take":
            gain = _gain(state, effect, target, user, beliefs, permanent)
            return times * (gain + _loss(state, effect, target, beliefs, permanent))
        case "give":
            return times * (_gain(state, effect, user, target, beliefs) + _loss(state, effect, user, beliefs))
        case "pass-left" | "pass-right":
            receiver = supply.neighbour(state, target, effect.do == "pass-left")
            return times * (_gain(state, effect, target, receiver, beliefs) + _loss(state, effect, target, beliefs))
        case "discard":
            return times * _loss(state, effect, target, beliefs, permanent)
        case "swap" if effect.what == "card":
            return times * 0.25 * (1 if user == me else -1 if target == me else 0)
        case "swap":
            hold = hold_value(state)
            if user != me:
                return -hold.most if target == me else 0.0
            return hold.by_choice(target, beliefs) - hold.least + 3 * beliefs.spite * beliefs.danger[target]
        case "look":
            place: Place = "island" if effect.what == "island" else target
            return (user == me) * (0.05 if effect.what == "card" else LOOK * beliefs.shares.get(place, 0.0))
        case "act-again":
            return 0.3 * times * (1 if user == me else -beliefs.spite)
        case "stall":
            return -0.5 if target == me else beliefs.spite * (0.5 + beliefs.danger[target])
        case "seize-flag":
            return 0.0
        case "duel" | "board":
            return -0.4 * hold_value(state).average if target == me else 0.0
        case _:
            assert_never(effect.do)


def _gain(state: State, effect: Effect, owner: int, receiver: int, beliefs: Beliefs, permanent: str = "") -> float:
    """A card of `owner` coming to `receiver`."""
    if receiver != state.seat:
        return -0.5 * beliefs.spite * CARD
    if effect.what == "permanent":
        return _permanent(state, effect, owner, beliefs, permanent)
    if effect.what == "card":
        return fresh_cards(state, 1) * (1.3 if effect.pick == "you" else 0.6 if effect.pick == "owner" else 1.0)
    hold = hold_value(state)
    if effect.pick == "you":
        return hold.by_choice(owner, beliefs)
    return hold.at_random(owner, len(state.holds[owner]), beliefs)


def _loss(state: State, effect: Effect, owner: int, beliefs: Beliefs, permanent: str = "") -> float:
    """A card leaving `owner`."""
    mine, pick = owner == state.seat, effect.pick
    if effect.what != "treasure":
        card = CARD * (0.6 if pick == "owner" else 1.0)
        size = _permanent(state, effect, owner, beliefs, permanent) if effect.what == "permanent" else card
        return -size if mine else size * beliefs.spite * (1 + 0.75 * beliefs.danger[owner])
    if mine:
        hold = hold_value(state)
        return -(hold.least if pick == "owner" else hold.average if pick == "random" else hold.most)
    return beliefs.spite * beliefs.danger[owner] * (0.5 if pick == "owner" else 2.4 if pick == "random" else 4.0)


def _permanent(state: State, effect: Effect, owner: int, beliefs: Beliefs, named: str) -> float:
    worths = [beliefs.profile.on_ship[card] for card in ([named] if named else state.permanents[owner])]
    return max(worths) if effect.pick == "you" else min(worths)
