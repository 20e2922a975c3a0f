"""Rough values in Influence, for the family that is to act. Only cards that it may see are read."""

from math import sqrt

from oriflamme.abilities import ABILITIES
from oriflamme.cards import CARDS, CHARACTERS, ROUNDS, Card
from oriflamme.events import ignore
from oriflamme.state import Piece, State, copy

_INCOME: dict[Card, float] = {"lord": 1.6, "spy": 1.4, "shapeshifter": 1.3, "soldier": 1.2}


def reach(state: State, card: Card) -> list[int]:
    """The indexes of the slots among which an ability chooses."""
    return [move.slot - 1 for move in ABILITIES[card].choices(state)]


def steps_left(state: State, index: int) -> int:
    """How many more steps a slot takes before the game ends."""
    return ROUNDS - state.round + (state.step == "place" or index > state.cursor)


def income(state: State, index: int) -> float:
    """What a top card brings at each step."""
    piece = state.line[index][-1]
    if not piece.up:
        return 1
    return _pay(state, index, "heir") if piece.card == "heir" else _INCOME.get(piece.card, 1)


def danger(state: State, index: int) -> float:
    """The chance that a top card of the family is eliminated within a round."""
    line = state.line
    at_end = index in (0, len(line) - 1)
    risk = 0.0
    for other, stack in enumerate(line):
        piece, beside = stack[-1], abs(other - index) == 1
        if piece.seat == state.seat:
            continue
        if not piece.up:
            risk += 0.08 if beside else 0.01
        elif piece.card == "soldier" and beside:
            risk += 0.5
        elif piece.card == "archer" and at_end:
            risk += 0.35
    return min(risk, 0.8)


def kill(state: State, index: int) -> float:
    """What the acting card gains by eliminating a top card."""
    piece = state.line[index][-1]
    stake = piece.points + 0.6 * income(state, index) * steps_left(state, index)
    if piece.seat == state.seat:
        return 0.5 - stake
    is_ahead = state.influence[piece.seat] == max(state.influence)
    share = (1.2 if is_ahead else 0.8) / sqrt(len(state.influence) - 1)
    stays = state.line[state.cursor][-1].card in CHARACTERS
    backlash = 4 * share + (0.7 * (ROUNDS - state.round) if stays else 0)
    odds = _ambush_odds(state, index)
    return 1 + (1 - odds) * share * stake - odds * backlash


def use(state: State, ability: Card) -> float:
    """What an ability is worth right now, from the acting card's slot."""
    line = state.line
    if ability == "heir" or ability == "lord":
        return _pay(state, state.cursor, ability)
    if ability == "conspiracy":
        return line[state.cursor][-1].points
    if ability == "decree":
        return 0.9
    slots = reach(state, ability)
    if ability == "spy":
        victims = (line[index][-1].seat for index in slots)
        return 1.4 if any(seat != state.seat and state.influence[seat] for seat in victims) else 0
    if ability == "shapeshifter":
        return max((use(state, line[index][-1].card) for index in slots), default=0)
    return max((kill(state, index) for index in slots), default=0)


def _pay(state: State, index: int, ability: Card) -> int:
    """What the rules would pay a top card, once face up, for an ability that has no choice."""
    trial = copy(state)
    *beneath, piece = state.line[index]
    trial.line[index] = (*beneath, Piece(piece.card, piece.seat, True, 0))
    trial.cursor = index
    trial.seat = piece.seat
    ABILITIES[ability].act(trial, ignore)
    return trial.influence[piece.seat] - state.influence[piece.seat]


def _ambush_odds(state: State, index: int) -> float:
    """From the cards that its family has shown. The longer a card has waited, the more suspect it is."""
    piece = state.line[index][-1]
    if piece.up or "ambush" in state.out[piece.seat]:
        return 0
    shown = len(state.out[piece.seat]) + sum(p.up and p.seat == piece.seat for stack in state.line for p in stack)
    suspicion = 1.3 + 1.5 * min(piece.points, 3)
    return suspicion / (suspicion + len(CARDS) - shown - 1)
