"""The action step: which actions are legal, why the others are not, and playing them.

Whether an action's needs are met rests on public facts alone.
"""

from collections.abc import Sequence
from typing import Final, Literal, assert_never

from drapeau import permanents, supply, triggers
from drapeau.cards import Card
from drapeau.events import Log, Passed, PermanentLaid, SpecialPlayed
from drapeau.moves import BARE, Move
from drapeau.powers import Effect, What
from drapeau.state import State, Task, schedule, without


def why_not_duel(state: State, defender: int, spent: int = 0, for_flag: bool = False) -> str | None:
    """`spent` counts the cards that will have left the attacker's hand by then."""
    if len(state.hands[state.turn]) <= spent:
        return "empty-hand"
    if not (for_flag or state.holds[defender]):
        return "target-no-treasure"
    return "target-guarded" if permanents.standing(state, defender, "duel") else None


def why_not_board(state: State, defender: int) -> str | None:
    """A boarding needs something to loot."""
    if not (state.holds[defender] or state.permanents[defender]):
        return "nothing-to-loot"
    return "target-guarded" if permanents.standing(state, defender, "boarding") else None


def why_not_use(state: State, effect: Effect, seat: int, source: str, spent: int = 0) -> str | None:
    """What an effect lacks on the side of the pirate who uses it, whatever its target."""
    match effect.do:
        case "draw":
            return "treasure-pile-empty" if effect.what == "treasure" and not state.treasure_pile else None
        case "salvage" if effect.what == "treasure":
            return None if state.island else "island-empty"
        case "salvage":
            return None if supply.salvageable(state, source) else "discard-empty"
        case "take":
            return "no-room" if effect.what == "permanent" and not permanents.has_room(state, seat) else None
        case "give" | "swap":
            return _why_not_own(state, seat, effect.what, spent)
        case "seize-flag":
            return "holds-flag" if state.flag == seat else None
        case "duel":
            return "empty-hand" if len(state.hands[seat]) <= spent else None
        case "look":
            return "island-empty" if effect.what == "island" and not state.island else None
        case "act-again":
            return None if seat == state.turn and state.extra_actions is None else "acted-again"
        case "discard" | "pass-left" | "pass-right" | "stall" | "board":
            return None
        case _:
            assert_never(effect.do)


def why_not_reach(state: State, effect: Effect, seat: int, target: int, spent: int = 0) -> str | None:
    """What a pirate lacks, for an effect of `seat` to do anything to them."""
    match effect.do:
        case "look" if effect.who == "others" or effect.what == "island":
            return None
        case "take" | "discard" | "swap" | "look" | "pass-left" | "pass-right":
            if target == seat:
                return _why_not_own(state, seat, effect.what, spent)
            return _why_not_theirs(state, target, effect.what)
        case "stall":
            return "already-stalled" if target in state.stalled else None
        case "duel":
            return why_not_duel(state, target, spent, effect.prize == "flag")
        case "board":
            return why_not_board(state, target)
        case "draw" | "salvage" | "give" | "seize-flag" | "act-again":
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


_FIGHTS: Final = {"duel": Effect("duel", who="a-pirate", pick="random"), "board": Effect("board", who="a-pirate")}


def aimed_effect(card: Card) -> Effect | None:
    """A special's first effect on the pirate that the move names."""
    for effect in card.effects:
        if effect.who == "a-pirate":
            return effect
    return None


def aim_of(card: Card) -> Literal["nothing", "pirate", "permanent"]:
    """What the move that plays a special names."""
    effect = aimed_effect(card)
    if effect is None:
        return "nothing"
    return "permanent" if effect.what == "permanent" and effect.pick == "you" else "pirate"


def legal_actions(state: State) -> list[Move]:
    """The moves of the action step."""
    seat, cards = state.turn, state.deck.cards
    others = [other for other in range(len(state.pirates)) if other != seat]
    moves = [BARE["pass"]]
    for card in dict.fromkeys(state.hands[seat]):
        kind = cards[card].kind
        if kind == "permanent" and not why_not_lay(state, card):
            moves.append(Move("lay", card))
        elif kind == "special" and not why_not_play(state, card):
            moves += _plays(state, card, others)
    for other in others:
        if not why_not_duel(state, other):
            moves.append(Move("duel", "", other))
        if not why_not_board(state, other):
            moves.append(Move("board", "", other))
    return moves


def _plays(state: State, card: str, others: Sequence[int]) -> list[Move]:
    aim = aim_of(state.deck.cards[card])
    if aim == "nothing":
        return [Move("play", card)]
    targets = [other for other in others if not why_not_aim(state, card, other)]
    if aim == "pirate":
        return [Move("play", card, other) for other in targets]
    return [Move("play", card, other, each) for other in targets for each in dict.fromkeys(state.permanents[other])]


def why_not_lay(state: State, card: str) -> str | None:
    """What keeps a card of the hand from being laid."""
    if state.deck.cards[card].kind != "permanent":
        return "not-a-permanent"
    return None if permanents.has_room(state, state.turn) else "no-room"


def why_not_play(state: State, card: str) -> str | None:
    """What a special lacks, whichever pirate the move names. Its first effect must be able to do something."""
    seat, printed = state.turn, state.deck.cards[card]
    if printed.kind != "special":
        return "not-a-special"
    if not printed.effects:
        return None
    first = printed.effects[0]
    if reason := why_not_use(state, first, seat, card, spent=1):
        return reason
    if first.who != "a-pirate":
        lacks = [why_not_reach(state, first, seat, each, 1) for each in triggers.reached(state, first.who, seat, None)]
        if all(lacks):
            return "holds-flag" if not lacks else lacks[0] if len(lacks) == 1 else "nobody-affected"
    victim = _victim(state, printed, None)
    return "target-guarded" if victim is not None and permanents.standing(state, victim, "special") else None


def why_not_aim(state: State, card: str, target: int) -> str | None:
    """What another pirate lacks, as the target of a special."""
    effect = aimed_effect(state.deck.cards[card])
    assert effect is not None
    if permanents.standing(state, target, "special"):
        return "target-guarded"
    return why_not_reach(state, effect, state.turn, target, spent=1)


def act(state: State, move: Move, log: Log) -> None:
    """Play the turn's action."""
    seat, verb = state.turn, move.verb
    state.agenda = (("finish", seat),)
    if verb == "pass":
        log(Passed(seat))
        schedule(state, triggers.of_ship(state, seat, "you-pass"))
    elif verb == "lay":
        state.hands[seat] = without(state.hands[seat], move.card)
        schedule(state, triggers.of_laying(state, seat, move.card))
        permanents.add(state, seat, move.card)
        log(PermanentLaid(seat, move.card))
    elif verb == "play":
        _play(state, move, log)
    else:
        assert move.seat is not None
        schedule(state, (Task(_FIGHTS[verb], seat, "", move.seat),))


def _play(state: State, move: Move, log: Log) -> None:
    seat, printed = state.turn, state.deck.cards[move.card]
    state.hands[seat] = without(state.hands[seat], move.card)
    state.discard += (move.card,)
    log(SpecialPlayed(seat, move.card, move.seat, move.permanent))
    tasks: list[Task] = []
    for effect in printed.effects:
        permanent = move.permanent if effect is aimed_effect(printed) else ""
        tasks += triggers.tasks_for(
            effect, seat, move.card, triggers.reached(state, effect.who, seat, move.seat), permanent
        )
    schedule(state, tuple(tasks))
    victim = _victim(state, printed, move.seat)
    if victim is not None:
        permanents.offer(state, victim, "special")


def _victim(state: State, card: Card, target: int | None) -> int | None:
    """The pirate that a special is aimed at: the move's target, or else the first single rival that it reaches."""
    if target is not None or aimed_effect(card):
        return target
    for effect in card.effects:
        for seat in triggers.reached(state, effect.who, state.turn, None) if effect.who in triggers.ONE_RIVAL else ():
            return seat
    return None
