"""The `normal` bot: rules of thumb, each counted roughly in Influence, with a little noise so that it can bluff.

It works on an imagined state in order to ask the rules what a card can reach, and never reads the imagined cards.
"""

from collections.abc import Sequence
from math import log
from random import Random

from oriflamme.bots.appraisal import danger, income, kill, steps_left, use
from oriflamme.cards import CHARACTERS, ROUNDS, Card
from oriflamme.events import Event, ignore
from oriflamme.line import neighbours
from oriflamme.moves import Copy, Move, Place, Reveal, Shift, ShiftOnto, Target
from oriflamme.rules import apply
from oriflamme.sampling import imagine
from oriflamme.state import State, copy
from oriflamme.views import View

_NOISE = 0.8
_DISGUISE = 0.2
"""A placement worth this much less is e times rarer. None is ruled out, so a face-down card may be anything."""


def choose(view: View, events: Sequence[Event], rng: Random) -> Move:
    """The move that the rules of thumb like best, or one nearly as good."""
    state = imagine(view, events, rng)
    return max(view.legal, key=lambda move: _worth(state, move) + _noise(state, rng))


def _noise(state: State, rng: Random) -> float:
    if state.step == "place":
        return -_DISGUISE * log(1e-12 - log(1 - rng.random()))
    return _NOISE * rng.random()


def _worth(state: State, move: Move) -> float:
    match move:
        case Place():
            return _placing(state, move)
        case Reveal():
            return _revealing(state)
        case Target(slot) if state.ability == "spy":
            victim = state.line[slot - 1][-1].seat
            return -1 if victim == state.seat or not state.influence[victim] else state.influence[victim]
        case Target(slot):
            return 2 * kill(state, slot - 1)
        case Copy(slot):
            return 2 * use(state, state.line[slot - 1][-1].card)
        case Shift() | ShiftOnto():
            return _shifting(state, move)
    return 0


def _placing(state: State, move: Place) -> float:
    after = copy(state)
    # As first player, a placement never starts the resolution, which would act on imagined cards.
    after.first = state.seat
    apply(after, move, ignore)
    after.seat = state.seat
    cost = 0.0
    if isinstance(move.where, int):
        after.cursor = move.where - 1
        cost = _covering(state, move.card, after.cursor)
    else:
        after.cursor = 0 if move.where == "left" else len(state.line)
    return _promise(after, move.card) - cost


def _promise(state: State, card: Card) -> float:
    """What a card just placed under the cursor should bring, next to the others in hand."""
    later = ROUNDS - state.round
    risk = danger(state, state.cursor)
    if card == "ambush":
        return 0.9 + 3.5 * risk + 0.15 * later
    if card == "conspiracy":
        return (0.3 + 0.5 * later) * (1 - risk)
    if card in CHARACTERS:
        # The first round's line is all face down and still growing: it says little of what a character will earn.
        each_step = use(state, card) if state.round > 1 else 1.26 + 0.1 * max(0, use(state, card))
        return each_step * (1 + 0.15 * later * (1 - 2 * risk))
    return use(state, card) - 0.25 * later


def _covering(state: State, card: Card, index: int) -> float:
    """What is lost by covering a card. One that leaves at once costs little, as the card beneath then steps."""
    covered = state.line[index][-1]
    if card == "assassination" or card == "decree" or (card not in CHARACTERS and state.round == ROUNDS):
        return 0
    if card == "ambush":
        return 1.2 - 1.5 * danger(state, index)
    return 1 + covered.points + 0.5 * income(state, index) * steps_left(state, index)


def _revealing(state: State) -> float:
    """How much better it is to reveal than to wait."""
    here = state.cursor
    piece = state.line[here][-1]
    risk = danger(state, here)
    if piece.card == "ambush":
        return 1 if state.round == ROUNDS else -1
    if state.round == ROUNDS:
        return 2 * (piece.points + use(state, piece.card)) + 1
    if piece.card == "conspiracy":
        return 2 * ((risk + 0.1) * (piece.points + 1) - 1) if piece.points else -1
    freed = 1 if len(state.line[here]) > 1 and piece.card not in CHARACTERS else 0
    patience = {"assassination": 2.2, "decree": 1.8, "soldier": 1.5, "archer": 1.7}.get(piece.card, 1.1)
    if piece.card == "soldier" and all(state.line[index][-1].seat == state.seat for index in neighbours(state)):
        return -1
    return use(state, piece.card) + freed + (risk + 0.15) * piece.points - patience


def _shifting(state: State, move: Shift | ShiftOnto) -> float:
    """Give a card of the family a second step, or make an opponent's miss one."""
    origin = move.slot - 1
    if isinstance(move, ShiftOnto):
        return income(state, move.onto - 1) * (-1 if state.line[origin][-1].seat == state.seat else 1)
    extra_steps = (move.gap > state.cursor) - (origin > state.cursor)
    piece = state.line[origin][-1]
    stake = income(state, origin)
    if piece.seat == state.seat:
        return 2 * extra_steps * stake - (move.gap in (0, len(state.line)))
    return -extra_steps * (stake + (piece.points if state.round == ROUNDS else 0))
