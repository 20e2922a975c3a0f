"""Playing a move: hand it to the rule that waits for it, then work through the agenda to the next decision."""

from typing import Literal, assert_never

from drapeau import actions, boarding, duel, effects, permanents, supply, turn
from drapeau.events import Event, Log
from drapeau.legality import check, resolve
from drapeau.moves import Move
from drapeau.state import Chore, State, Step, copy


def to_act(state: State) -> int | Literal["chance"] | None:
    """The seat that makes the next move, `"chance"`, or `None` when the game is over."""
    step = state.step
    if step == "luck-card" or step == "luck-treasure" or step == "luck-hand":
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
    step, state.step = state.step, "busy"
    _play_step(state, step, move, log)
    advance(state, log)


def advance(state: State, log: Log) -> None:
    """Work through the agenda until a decision is needed."""
    while state.step == "busy":
        chore, seat = state.agenda[0]
        state.agenda = state.agenda[1:]
        _do_chore(state, chore, seat, log)


def winners(state: State) -> tuple[int, ...]:
    """The winning seat, alone in a tuple; none before the end."""
    return (state.turn,) if state.step == "over" else ()


def _play_step(state: State, step: Step, move: Move, log: Log) -> None:
    match step:
        case "luck-card":
            supply.receive_card(state, move.card, log)
        case "draw":
            turn.draw(state, move, log)
        case "act":
            actions.act(state, move, log)
        case "luck-treasure" | "take" | "give" | "jettison":
            supply.finish_transfer(state, move.card, log)
        case "muster":
            boarding.muster(state, move, log)
        case "combat":
            boarding.turn_or_keep(state, move, log)
        case "rally":
            boarding.rally(state, move, log)
        case "flight":
            boarding.choose_flight(state, move, log)
        case "loot":
            boarding.loot(state, move, log)
        case "commit":
            duel.commit(state, move, log)
        case "claim":
            duel.claim(state, move, log)
        case "call":
            duel.call(state, move, log)
        case "pick-card" | "salvage" | "luck-hand":
            supply.finish_hand_transfer(state, move.card, log)
        case "pick-permanent":
            permanents.finish_transfer(state, move.card, log)
        case "guard":
            permanents.answer(state, move, log)
        case "busy" | "over":
            raise AssertionError(f"no move is legal at the step {step}")
        case _:
            assert_never(step)


def _do_chore(state: State, chore: Chore, seat: int, log: Log) -> None:
    match chore:
        case "card":
            supply.await_card(state, seat, log)
        case "limit":
            supply.enforce_limit(state, seat)
        case "act":
            turn.await_action(state, seat, log)
        case "finish":
            turn.finish(state, seat, log)
        case "task":
            effects.run_next(state, log)
        case "dig":
            supply.await_treasure(state, seat)
        case "loot":
            boarding.offer_loot(state, seat, log)
        case "give":
            supply.await_gift(state, seat)
        case "give-card":
            supply.await_hand_gift(state, seat, log)
        case "trim":
            permanents.enforce_limit(state, seat)
        case "duel":
            duel.arm(state, log)
        case "hand-on":
            turn.hand_on(state, seat, log)
        case _:
            assert_never(chore)
