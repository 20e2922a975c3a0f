"""Imagined games, in which each family follows the learnt policy and reads only the cards that it may see."""

from bisect import bisect
from collections.abc import Hashable, Sequence
from itertools import accumulate
from random import Random

from oriflamme.bots.situations import describe
from oriflamme.bots.weights import Model
from oriflamme.events import ignore
from oriflamme.legality import legal_moves
from oriflamme.moves import Move
from oriflamme.rules import apply
from oriflamme.state import State

_MOST_SHIFTS = 14
_LONGEST = 600
"""The most effort for one playout, which only a Plot with a heap of points in a start position can reach."""


def shortlist(state: State, moves: Sequence[Move], luck: float) -> Sequence[Move]:
    """The moves worth describing: all, except for a Royal Decree, which may have hundreds."""
    if state.step != "shift" or len(moves) <= _MOST_SHIFTS:
        return moves
    return [
        moves[int((index + luck * 997 % 1) * len(moves) / _MOST_SHIFTS) % len(moves)] for index in range(_MOST_SHIFTS)
    ]


class World:
    """One deal and one run of luck, in which every candidate move is tried.

    Luck is tied to who decides what in which round, not to the order of the draws. Two playouts therefore stay alike
    after they part, and their difference owes more to the move under test than to chance.
    """

    def __init__(self, careless: Sequence[bool], model: Model, rng: Random) -> None:
        self._careless = careless
        self._odds = model.odds.__getitem__
        self._rng = rng
        self._luck: dict[Hashable, float] = {}

    def play(self, state: State, last_round: int) -> int:
        """Play in place to the end of `last_round`. Returns the effort spent, in moves."""
        effort = 0
        careless, odds, drawn = self._careless, self._odds, self._luck
        while (step := state.step) != "over" and state.round <= last_round and effort < _LONGEST:
            moves = legal_moves(state)
            effort += 1 + len(moves) // 8 if step != "shift" else 8
            if len(moves) == 1:
                apply(state, moves[0], ignore)
                continue
            seat = state.seat
            occasion = (
                seat,
                state.round,
                step,
                state.line[state.cursor][-1].card if step == "decide" else state.ability,
            )
            luck = drawn.get(occasion)
            if luck is None:
                luck = drawn[occasion] = self._rng.random()
            if careless[seat]:
                move = moves[int(luck * len(moves))]
            elif step == "decide":
                move = moves[luck * (1 + odds(describe(state, moves)[1])) >= 1]
            else:
                moves = shortlist(state, moves, luck)
                bounds = list(accumulate(map(odds, describe(state, moves))))
                move = moves[bisect(bounds, luck * bounds[-1], hi=len(moves) - 1)]
            apply(state, move, ignore)
        return effort
