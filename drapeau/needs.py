"""What a fight or an effect needs, and the reason when it is not there. Every answer rests on public facts."""

from typing import assert_never

from drapeau import guards, hands, permanents
from drapeau.powers import Effect, What
from drapeau.state import State


def why_not_duel(state: State, defender: int, spent: int = 0) -> str | None:
    """`spent` counts the cards that will have left the attacker's hand by then."""
    if len(state.hands[state.turn]) <= spent:
        return "empty-hand"
    if not state.holds[defender]:
        return "target-no-treasure"
    return "target-guarded" if guards.standing(state, defender, "duel") else None


def why_not_board(state: State, defender: int) -> str | None:
    """A boarding needs something to loot."""
    if not (state.holds[defender] or state.permanents[defender]):
        return "nothing-to-loot"
    return "target-guarded" if guards.standing(state, defender, "boarding") else None


def why_not_use(state: State, effect: Effect, seat: int, source: str, spent: int = 0) -> str | None:
    """What an effect lacks on the side of the pirate who uses it, whatever its target."""
    match effect.do:
        case "draw":
            return "treasure-pile-empty" if effect.what == "treasure" and not state.treasure_pile else None
        case "salvage" if effect.what == "treasure":
            return None if state.island else "island-empty"
        case "salvage":
            return None if hands.salvageable(state, source) else "discard-empty"
        case "take":
            return "no-room" if effect.what == "permanent" and not permanents.has_room(state, seat) else None
        case "give" | "swap":
            return _why_not_own(state, seat, effect.what, spent)
        case "seize-flag":
            return "holds-flag" if state.flag == seat else None
        case "duel":
            return "empty-hand" if len(state.hands[seat]) <= spent else None
        case "discard" | "look" | "pass-left" | "pass-right" | "stall" | "board":
            return None
        case _:
            assert_never(effect.do)


def why_not_reach(state: State, effect: Effect, seat: int, target: int, spent: int = 0) -> str | None:
    """What a pirate lacks, for an effect of `seat` to do anything to them."""
    match effect.do:
        case "look" if effect.who == "others":
            return None
        case "take" | "discard" | "swap" | "look" | "pass-left" | "pass-right":
            if target == seat:
                return _why_not_own(state, seat, effect.what, spent)
            return _why_not_theirs(state, target, effect.what)
        case "stall":
            return "already-stalled" if target in state.stalled else None
        case "duel":
            return why_not_duel(state, target, spent)
        case "board":
            return why_not_board(state, target)
        case "draw" | "salvage" | "give" | "seize-flag":
            return None
        case _:
            assert_never(effect.do)


def _why_not_own(state: State, seat: int, what: What | None, spent: int) -> str | None:
    if _count(state, seat, what) > (spent if what == "card" else 0):
        return None
    return "no-other-card" if what == "card" else "own-hold-empty" if what == "treasure" else "own-no-permanent"


def _why_not_theirs(state: State, seat: int, what: What | None) -> str | None:
    if _count(state, seat, what):
        return None
    return "target-no-card" if what == "card" else "target-no-treasure" if what == "treasure" else "target-no-permanent"


def _count(state: State, seat: int, what: What | None) -> int:
    if what == "permanent":
        return len(state.permanents[seat])
    cards = state.hands[seat] if what == "card" else state.holds[seat]
    return len(cards) - sum([owner == seat for owner, _ in state.passing]) if state.passing else len(cards)
