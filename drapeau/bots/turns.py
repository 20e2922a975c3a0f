"""Rules of thumb for a pirate's own turn: what to draw, and what to do."""

from collections.abc import Sequence

from drapeau.bots import boardings, cargo, duels
from drapeau.bots.reading import Reading
from drapeau.cards import FULL_HAND
from drapeau.moves import Move
from drapeau.state import State, trait, without
from drapeau.turn import complete_treasure

LOOK = 0.45
"""What it is worth to see every card that is not accounted for."""


def score_draws(state: State, moves: Sequence[Move], reading: Reading) -> list[float]:
    seat, hold = state.seat, state.holds[state.seat]
    scores = []
    for move in moves:
        if move.verb == "draw adventure":
            scores.append(_fresh_cards(state, 2 + trait(state, seat, "draw")))
        elif move.verb == "draw treasure":
            size = len(state.treasure_pile)
            scores.append(cargo.gain_at_random(hold, "pile", size, reading) * min(size, 1 + trait(state, seat, "dig")))
        else:
            scores.append(_search(state, reading))
    return scores


def score_actions(state: State, moves: Sequence[Move], reading: Reading) -> list[float]:
    if complete_treasure(state.holds[state.seat]):
        return [duels.GAME * _before_the_final(state, move, reading) for move in moves]
    # A full hand bars drawing, so its cards are cheaper to spend.
    relief = 0.15 * (len(state.hands[state.seat]) >= FULL_HAND)
    scores = []
    for move in moves:
        if move.verb == "lay":
            score = reading.odds.on_ship(move.card) - reading.odds.in_hand(move.card) + relief
        elif move.verb == "play":
            score = _effect(state, move, reading) - reading.odds.in_hand(move.card) + relief
        elif move.seat is None:
            score = 0.0
        elif move.verb == "duel":
            score = duels.score_challenge(state, move.seat, reading) + relief
        else:
            score = boardings.score_assault(state, move.seat, reading) + relief
        scores.append(score)
    return scores


def _effect(state: State, move: Move, reading: Reading) -> float:
    effect, target = state.deck.cards[move.card].effect, move.seat
    if target is None:
        if effect == "see-holds":
            return LOOK * sum([reading.shares.get(seat, 0.0) for seat in range(len(state.pirates))])
        if effect == "draw-three":
            return _fresh_cards(state, 3)
        return _search(state, reading) if effect == "search-island" else 0.0
    harm = 3 * reading.spite * reading.danger[target]
    if effect == "sink-treasure":
        return 0.8 * harm
    if effect == "swap-treasure":
        hold = state.holds[state.seat]
        return cargo.gain_by_choice(hold, target, reading) - cargo.losses(hold)[0] + harm
    if effect == "board-by-surprise":
        return boardings.score_assault(state, target, reading, surprise=True)
    if not move.permanent:
        return harm
    return reading.odds.on_ship(move.permanent) * (reading.spite + harm / 4 + (effect == "steal-permanent"))


def _before_the_final(state: State, move: Move, reading: Reading) -> float:
    """With a complete treasure: about the chance of winning this turn, after a move."""
    hand = state.hands[state.seat]
    if state.flag == state.seat:
        return float(move.verb == "pass")
    if move.verb == "pass":
        return duels.final_chance(state, hand, reading)
    if move.seat is not None:
        return 0.0
    card = state.deck.cards[move.card]
    if card.effect == "seize-flag":
        return 2.0
    chance = duels.final_chance(state, without(hand, move.card), reading)
    if card.effect == "draw-three":
        return max(chance, 0.75) + 0.03
    return chance + 0.1 * card.traits.get("wins_ties", 0)


def _fresh_cards(state: State, count: int) -> float:
    return count * max(0.1, 0.55 - 0.04 * len(state.hands[state.seat]))


def _search(state: State, reading: Reading) -> float:
    return cargo.gain_by_choice(state.holds[state.seat], "island", reading) + LOOK * reading.shares.get("island", 0.0)
