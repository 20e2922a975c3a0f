"""Playing a move: hand it to the rule that waits for it, then work through the agenda to the next decision."""

from collections.abc import Callable
from typing import Literal

from drapeau import actions, boarding, duel, supply, turn
from drapeau.events import Event, Log
from drapeau.legality import check, resolve
from drapeau.moves import Move
from drapeau.state import Chore, State, Step, copy


def _receive_card(state: State, move: Move, log: Log) -> None:
    supply.receive_card(state, move.card, log)


def _move_treasure(state: State, move: Move, log: Log) -> None:
    supply.move_treasure(state, move.card, log)


_STEPS: dict[Step, Callable[[State, Move, Log], None]] = {
    "draw": turn.draw,
    "act": actions.act,
    "luck-card": _receive_card,
    "luck-treasure": _move_treasure,
    "take": _move_treasure,
    "give": _move_treasure,
    "jettison": _move_treasure,
    "commit": duel.commit,
    "claim": duel.claim,
    "call": duel.call,
    "flight": boarding.choose_flight,
    "rally": boarding.rally,
    "muster": boarding.muster,
    "combat": boarding.fight,
    "loot": boarding.loot,
}
_CHORES: dict[Chore, Callable[[State, int, Log], None]] = {
    "card": supply.await_card,
    "dig": supply.await_treasure,
    "limit": supply.enforce_limit,
    "give": supply.await_gift,
    "act": turn.await_action,
    "duel": duel.arm,
    "loot": boarding.offer_loot,
    "finish": turn.finish,
    "hand-on": turn.hand_on,
}


def to_act(state: State) -> int | Literal["chance"] | None:
    """The seat that makes the next move, `"chance"`, or `None` when the game is over."""
    step = state.step
    if step == "luck-card" or step == "luck-treasure":
        return "chance"
    return None if step == "over" else state.seat


def play(state: State, move: Move) -> tuple[State, list[Event]]:
    """The state after a move, and what happened. An illegal move raises `IllegalMoveError`."""
    move = resolve(state, move)
    check(state, move)
    after = copy(state)
    events: list[Event] = []
    apply(after, move, events.append)
    return after, events


def apply(state: State, move: Move, log: Log) -> None:
    """Play in place a move that is known to be legal."""
    rule = _STEPS[state.step]
    state.step = "busy"
    rule(state, move, log)
    while state.step == "busy":
        chore, seat = state.agenda[0]
        state.agenda = state.agenda[1:]
        _CHORES[chore](state, seat, log)


def winners(state: State) -> tuple[int, ...]:
    """The winning seat, alone in a tuple; none before the end."""
    return (state.turn,) if state.step == "over" else ()
