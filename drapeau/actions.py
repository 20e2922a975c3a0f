"""The action step: which actions are legal, why the others are not, and what each starts."""

from collections.abc import Sequence
from typing import Final, Literal

from drapeau import guards, permanents, triggers
from drapeau.cards import Card
from drapeau.events import Log, Passed, PermanentLaid, SpecialPlayed
from drapeau.moves import BARE, Move
from drapeau.needs import why_not_board, why_not_duel, why_not_reach, why_not_use
from drapeau.powers import Effect
from drapeau.state import State, Task, schedule, without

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
    return "target-guarded" if victim is not None and guards.standing(state, victim, "special") else None


def why_not_aim(state: State, card: str, target: int) -> str | None:
    """What another pirate lacks, as the target of a special."""
    effect = aimed_effect(state.deck.cards[card])
    assert effect is not None
    if guards.standing(state, target, "special"):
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
        guards.offer(state, victim, "special")


def _victim(state: State, card: Card, target: int | None) -> int | None:
    """The pirate that a special is aimed at: the move's target, or else the first single rival that it reaches."""
    if target is not None or aimed_effect(card):
        return target
    for effect in card.effects:
        for seat in triggers.reached(state, effect.who, state.turn, None) if effect.who in triggers.ONE_RIVAL else ():
            return seat
    return None
