"""Which moves are legal, and why the others are not."""

from collections.abc import Sequence
from functools import lru_cache

from oriflamme.cards import Card
from oriflamme.errors import IllegalMoveError
from oriflamme.moves import (
    REVEAL,
    WAIT,
    Activate,
    Cash,
    Copy,
    Gain,
    Give,
    Mark,
    Move,
    Place,
    Reveal,
    Shift,
    ShiftOnto,
    Swap,
    Target,
    Wait,
)
from oriflamme.state import State

_DECISIONS = (WAIT, REVEAL)


def legal_moves(state: State) -> Sequence[Move]:
    """Every legal move, once; none when the game is over."""
    step = state.step
    if step == "decide":
        return _DECISIONS
    if step == "place":
        return _placements(state)
    return list(state.choices) if state.choices else ()


def check(state: State, move: Move) -> None:
    """Raise `IllegalMoveError`, with the reason, unless the move is legal."""
    if move not in legal_moves(state):
        raise IllegalMoveError(_reason(state, move), move=str(move))


class _Placements(dict[Card, tuple[Place, ...]]):
    """Each card's moves to the ends and to some slots, made when first asked for: legal moves are asked for often."""

    def __init__(self, slots: int) -> None:
        """`slots` has a bit for each slot, the lowest for the first."""
        self._slots = [index + 1 for index in range(slots.bit_length()) if slots >> index & 1]

    def __missing__(self, card: Card) -> tuple[Place, ...]:
        moves = self[card] = (Place(card, "left"), Place(card, "right"), *[Place(card, slot) for slot in self._slots])
        return moves


_placements_on = lru_cache(maxsize=2048)(_Placements)


def _placements(state: State) -> list[Move]:
    seat = state.seat
    if not state.line:
        return [Place(card, "left") for card in state.hands[seat]]
    own, bit = 0, 1
    for stack in state.line:
        if stack[0].seat == seat:
            own += bit
        bit += bit
    of_card = _placements_on(own)
    moves: list[Move] = []
    for card in state.hands[seat]:
        moves += of_card[card]
    return moves


def _reason(state: State, move: Move) -> str:
    step, ability = state.step, state.ability
    match step, move:
        case "over", _:
            return "game-over"
        case "place", Place(card, where):
            if card not in state.hands[state.seat]:
                return "not-in-hand"
            return "empty-line" if where == "right" else "not-own-slot"
        case "target", Target():
            return f"beyond-{ability}"
        case "copy", Copy():
            return "cannot-copy"
        case "shift", Shift():
            return "cannot-shift"
        case "shift", ShiftOnto():
            return "cannot-stack" if state.options.decree_may_stack else "no-house-rule"
        case "twin", Place("twin", _):
            return "twin-slot"
        case "give", Give():
            return "beyond-empress"
        case "activate", Activate():
            return "cannot-activate"
        case "activate", Cash():
            return "must-activate"
        case "choose", Swap(card) if ability == "informer":
            return "bribed-informer" if state.line[state.cursor][-1].owner is not None else "not-in-hand"
        case "choose", Target() if ability == "judge":
            return "no-verdict"
        case "choose", Mark() if ability == "judge":
            return "cannot-mark"
        case "choose", Give() if ability == "diplomat":
            return "beyond-diplomat"
        case "choose", Gain():
            return "must-mark" if ability == "judge" else "must-give"
        case _, Wait() | Reveal() if ability is not None:
            return "must-act"
    return f"expected-{step}"
