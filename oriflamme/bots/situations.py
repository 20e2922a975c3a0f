"""Each legal move put into a few words, from what the family that is to act may see.

A situation is its kind followed by that kind's fields, as `weights.PATTERNS` lists them. It is one string because a
string is the cheapest key of a cache, and a search meets the same situations again and again.
"""

from collections.abc import Sequence
from typing import Any

from oriflamme.bots.appraisal import reach
from oriflamme.cards import CARDS, ROUNDS
from oriflamme.moves import Copy, Place, Shift, ShiftOnto, Target
from oriflamme.state import State

_OWN_UP = {card: f"own-{card}" for card in CARDS}
_OWN_DOWN = {card: f"own-hidden-{card}" for card in CARDS}
_SUSPECT = tuple(f"suspect-{points}" for points in range(4))
_SAFE = tuple(f"safe-{points}" for points in range(4))

_PREY = (
    "edge", "own-hidden-ambush", *reversed(_SUSPECT), "safe-0", "safe-1",
    "archer", "shapeshifter", "soldier", "spy", "safe-2", "heir", "lord", "safe-3",
)  # fmt: skip
_APPETITE = dict.fromkeys([*_OWN_UP.values(), *_OWN_DOWN.values()], -1) | {name: i for i, name in enumerate(_PREY)}
"""Victims, from the least tempting to the most."""
_ENCORE = {"own-archer": 1, "own-soldier": 2, "own-spy": 3, "own-shapeshifter": 4, "own-lord": 5, "own-heir": 6}
"""The cards to which a Royal Decree would most like to give a second step."""


def describe(state: State, moves: Sequence[Any]) -> list[str]:
    """The situation of each of these legal moves."""
    step = state.step
    if step == "decide":
        return ["wait", _reveal(state)]
    if step == "place":
        return _placements(state, moves)
    if step == "target":
        return [_target(state, move) for move in moves]
    if step == "copy":
        return [_copy(state, move) for move in moves]
    return [_shift(state, move) for move in moves]


def _look(state: State, index: int) -> str:
    """A top card. Another family's hidden card is `safe` once its Ambush is out, and `suspect` until then."""
    if not 0 <= index < len(state.line):
        return "edge"
    piece = state.line[index][-1]
    if piece.seat == state.seat:
        return _OWN_UP[piece.card] if piece.up else _OWN_DOWN[piece.card]
    if piece.up:
        return piece.card
    return (_SAFE if "ambush" in state.out[piece.seat] else _SUSPECT)[piece.points if piece.points < 3 else 3]


def _climate(state: State) -> str:
    """Two fields: whether another family shows an Archer, and whose Heir is showing."""
    archer, heir = "calm", "none"
    for stack in state.line:
        piece = stack[-1]
        if piece.up:
            if piece.card == "heir":
                heir = "own" if piece.seat == state.seat else "rival"
            elif piece.card == "archer" and piece.seat != state.seat:
                archer = "archer"
    return f"{archer} {heir}"


def _placements(state: State, moves: Sequence[Place]) -> list[str]:
    last = len(state.line) - 1
    followers = min((state.first - state.seat - 1) % len(state.hands), 2)
    common = f"{state.round} {followers} {_climate(state)}"
    leftmost, rightmost = _look(state, 0), _look(state, last)
    spots: dict[int | str, str] = {
        "left": f"place {common} left {leftmost} {rightmost} ",
        "right": f"place {common} right {rightmost} {leftmost} ",
    }
    for index, stack in enumerate(state.line):
        if stack[0].seat == state.seat:
            where = "outer" if index in (0, last) else "inner"
            beside = f"{_look(state, index - 1)} {_look(state, index + 1)}"
            spots[index + 1] = f"stack {common} {where} {_look(state, index)} {beside} "
    return [spots[move.where] + move.card for move in moves]


def _reveal(state: State) -> str:
    here = state.cursor
    stack = state.line[here]
    piece = stack[-1]
    card = piece.card
    prey = "-"
    if card in ("archer", "soldier", "assassination"):
        prey = max([_look(state, index) for index in reach(state, card)], key=_APPETITE.__getitem__, default="edge")
    elif card == "decree":
        prey = max(
            [_look(state, index) for index in range(here)], key=lambda look: _ENCORE.get(look, 0), default="edge"
        )
    beneath = "-" if len(stack) == 1 else stack[-2].card if stack[-2].up else f"hidden-{stack[-2].card}"
    place = "outer" if here == 0 or here == len(state.line) - 1 else "inner"
    beside = f"{_look(state, here - 1)} {_look(state, here + 1)}"
    timing = f"{state.round} {state.round == ROUNDS} {piece.points if piece.points < 4 else 4}"
    return f"reveal {card} {timing} {beside} {prey} {beneath} {place} {_climate(state)}"


def _standing(state: State, seat: int) -> str:
    influence = state.influence
    if seat == state.seat:
        return "own"
    if not influence[seat]:
        return "broke"
    return "leader" if influence[seat] == max(influence) else "ahead" if influence[seat] > min(influence) else "last"


def _target(state: State, move: Target) -> str:
    index = move.slot - 1
    stack = state.line[index]
    standing = _standing(state, stack[-1].seat)
    if state.ability == "spy":
        return f"steal {standing}"
    side = "self" if index == state.cursor else "before" if index < state.cursor else "after"
    return f"kill {state.ability} {_look(state, index)} {state.round} {side} {standing} {len(stack) > 1}"


def _copy(state: State, move: Copy) -> str:
    here = state.cursor
    other = _look(state, 2 * here - move.slot + 1)
    return f"copy {state.line[move.slot - 1][-1].card} {_look(state, move.slot - 1)} {other} {state.round}"


def _shift(state: State, move: Shift | ShiftOnto) -> str:
    origin, here = move.slot - 1, state.cursor
    moved = _look(state, origin)
    if isinstance(move, ShiftOnto):
        return f"bury {moved} {_look(state, move.onto - 1)}"
    gap = move.gap
    left = _look(state, gap - 2 if gap - 1 == here else gap - 1)
    right = _look(state, gap + 1 if gap == here else gap)
    owner = _standing(state, state.line[origin][-1].seat)
    return f"shift {moved} {(gap > here) - (origin > here)} {state.round == ROUNDS} {owner} {left} {right}"
