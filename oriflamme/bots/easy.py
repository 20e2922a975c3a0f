"""The `easy` bot: a beginner who takes what is on offer now.

It does not hurt its own family on purpose, but it shows its characters early, cashes a Conspiracy too soon,
hardly looks where it places a card, and attacks the biggest pile of points without a thought for the Ambush.
"""

from collections.abc import Sequence
from random import Random

from oriflamme.bots.appraisal import reach
from oriflamme.cards import ROUNDS
from oriflamme.events import Event
from oriflamme.moves import Copy, Move, Place, Reveal, Target
from oriflamme.sampling import imagine
from oriflamme.state import State
from oriflamme.views import View


def choose(view: View, events: Sequence[Event], rng: Random) -> Move:
    """The move that looks best at a glance."""
    state = imagine(view, events, rng)
    return max(view.legal, key=lambda move: _appeal(state, move) + rng.random())


def _appeal(state: State, move: Move) -> float:
    if isinstance(move, Place):
        if isinstance(move.where, int) and state.line[move.where - 1][-1].up:
            return -1
        return -0.15 if isinstance(move.where, int) else 0
    if isinstance(move, Reveal):
        return _urge_to_reveal(state)
    if isinstance(move, Target):
        piece = state.line[move.slot - 1][-1]
        return -2 if piece.seat == state.seat else 0.3 * piece.points
    if isinstance(move, Copy):
        return state.line[move.slot - 1][-1].card in ("heir", "lord")
    return 0


def _urge_to_reveal(state: State) -> float:
    piece = state.line[state.cursor][-1]
    if state.round == ROUNDS:
        return 1
    if piece.card == "ambush":
        return -1
    if piece.card == "conspiracy":
        return 0.5 * piece.points - 0.9
    if piece.card in ("archer", "soldier", "spy", "assassination"):
        has_prey = any(state.line[index][-1].seat != state.seat for index in reach(state, piece.card))
        return 0.4 if has_prey else -1
    return 0.4
