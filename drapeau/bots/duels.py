"""Rules of thumb for duels."""

from collections.abc import Sequence

from drapeau.bots import cargo
from drapeau.bots.reading import Reading
from drapeau.duel import tie_winner
from drapeau.moves import Move
from drapeau.state import State

GAME = 12.0
"""The stake of a final duel."""


def score_challenge(state: State, defender: int, reading: Reading) -> float:
    """Starting a duel, with the best card for it."""
    return max(_attacks(state, defender, state.hands[state.turn], reading))


def final_chance(state: State, hand: Sequence[str], reading: Reading) -> float:
    """The chance that the pirate whose turn it is would beat the Black Flag with this hand."""
    ties = tie_winner(state, state.turn, state.flag) == state.turn
    return max([reading.odds.duel(card, ties)[0] for card in hand], default=0.6)


def score_cards(state: State, moves: Sequence[Move], reading: Reading) -> list[float]:
    """A very low or very high card tells an attacker what to call, and is the defender's only way to upset that."""
    duel, odds = state.duel, reading.odds
    assert duel
    cards = [move.card for move in moves]
    if state.seat == duel.attacker:
        if duel.treasure:
            return [GAME * final_chance(state, [card], reading) for card in cards]
        return _attacks(state, duel.defender, cards, reading)
    stake = GAME if duel.treasure else cargo.losses(state.holds[state.seat])[1] + reading.danger[duel.attacker]
    favoured = tie_winner(state, duel.attacker, duel.defender)
    tie = 0.0 if favoured == duel.attacker else 1.0 if duel.treasure or favoured is not None else 0.6
    scores = []
    for card in cards:
        lower, higher = odds.attack[odds.cards[card].value]
        upset = max(0.0, lower - 0.5, higher - 0.5)
        scores.append(stake * (upset + tie * (1 - lower - higher)) - odds.in_hand(card))
    return scores


def score_claims(state: State, moves: Sequence[Move], reading: Reading) -> list[float]:
    """A claim is a toss of a coin, so that it tells nothing."""
    return [0.0] * len(moves)


def score_calls(state: State, moves: Sequence[Move], reading: Reading) -> list[float]:
    """Ignore the claim, and bet on the likelier side of one's own card. A close call is left to chance."""
    assert state.duel
    lower, higher = reading.odds.defence[reading.odds.cards[state.laid[state.seat][0].card].value]
    edge = higher - lower if state.duel.claims_higher else lower - higher
    return [edge * abs(edge) if move.verb == "call true" else 0.0 for move in moves]


def _attacks(state: State, defender: int, cards: Sequence[str], reading: Reading) -> list[float]:
    hold = state.holds[state.turn]
    prize = cargo.gain_at_random(hold, defender, len(state.holds[defender]), reading)
    prize += 2.4 * reading.spite * reading.danger[defender]
    risk = cargo.losses(hold)[1] + 0.1
    ties = tie_winner(state, state.turn, defender) == state.turn
    scores = []
    for card in cards:
        wins, loses = reading.odds.duel(card, ties)
        scores.append(wins * prize - loses * risk - reading.odds.in_hand(card))
    return scores
