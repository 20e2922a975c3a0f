"""Which moves are legal, and why the others are not."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Literal

from oriflamme.abilities import reach
from oriflamme.cards import Card
from oriflamme.errors import IllegalMoveError
from oriflamme.moves import REVEAL, WAIT, Copy, Move, Place, Reveal, Shift, ShiftOnto, Target, Wait
from oriflamme.state import State

_DECISIONS = (WAIT, REVEAL)


def legal_moves(state: State) -> Sequence[Move]:
    """Every legal move, once; none when the game is over."""
    step = state.step
    if step == "decide":
        return _DECISIONS
    if step == "place":
        return _placements(state)
    if state.ability is None:
        return ()
    slots = reach(state, state.ability)
    if step == "target":
        return [Target(index + 1) for index in slots]
    if step == "copy":
        return [Copy(index + 1) for index in slots]
    return [move for index in slots for move in _shifts(state, index)]


def check(state: State, move: Move) -> None:
    """Raise `IllegalMoveError`, with the reason, unless the move is legal."""
    if move not in legal_moves(state):
        raise IllegalMoveError(_reason(state, move), move=str(move))


def _placements(state: State) -> list[Move]:
    seat = state.seat
    places: tuple[Literal["left", "right"] | int, ...] = ("left",)
    if state.line:
        places = ("left", "right", *[slot for slot, stack in enumerate(state.line, 1) if stack[0].seat == seat])
    moves: list[Move] = []
    for card in state.hands[seat]:
        moves += _placements_of(card, places)
    return moves


@lru_cache(maxsize=4096)
def _placements_of(card: Card, places: tuple[Literal["left", "right"] | int, ...]) -> tuple[Place, ...]:
    return tuple(Place(card, where) for where in places)


def _shifts(state: State, index: int) -> list[Move]:
    line = state.line
    unmoved = (index, index + 1) if len(line[index]) == 1 else ()
    moves: list[Move] = [Shift(index + 1, gap) for gap in range(len(line) + 1) if gap not in unmoved]
    if state.options.decree_may_stack:
        moves += [
            ShiftOnto(index + 1, other + 1)
            for other, stack in enumerate(line)
            if other not in (index, state.cursor) and stack[0].seat == line[index][0].seat
        ]
    return moves


def _reason(state: State, move: Move) -> str:
    match state.step, move:
        case "over", _:
            return "game-over"
        case "place", Place(card, where):
            if card not in state.hands[state.seat]:
                return "not-in-hand"
            return "empty-line" if where == "right" else "not-own-slot"
        case "target", Target():
            return f"beyond-{state.ability}"
        case "copy", Copy():
            return "cannot-copy"
        case "shift", Shift():
            return "cannot-shift"
        case "shift", ShiftOnto():
            return "cannot-stack" if state.options.decree_may_stack else "no-house-rule"
        case "target" | "copy" | "shift", Wait() | Reveal():
            return "must-act"
    return f"expected-{state.step}"
