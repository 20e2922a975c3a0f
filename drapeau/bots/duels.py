"""Rules of thumb for duels."""

from collections.abc import Sequence

from drapeau.bots import outcomes
from drapeau.bots.cargo import cargo_of
from drapeau.bots.odds import terms
from drapeau.bots.reading import Reading
from drapeau.duel import tie_winner
from drapeau.moves import Move
from drapeau.state import State, current_duel
from drapeau.strength import duel_stances

GAME = 12.0
"""The stake of a final duel."""


def score_challenge(state: State, defender: int, hand: Sequence[str], reading: Reading, chooses: bool = False) -> float:
    """Starting a duel, with the best card for it."""
    return max(_attacks(state, defender, hand, reading, chooses), default=0.0)


def final_chance(state: State, hand: Sequence[str], reading: Reading) -> float:
    """The chance that the pirate whose turn it is would beat the Black Flag with this hand."""
    return max([wins for wins, _ in reading.odds.outcomes(state, state.flag, hand)], default=0.55)


def stake(state: State, reading: Reading) -> float:
    """Roughly, what winning the duel at hand rather than losing it is worth to the seat to act."""
    duel = current_duel(state)
    if duel.treasure:
        return GAME
    cargo, enemy = cargo_of(state), duel.attacker + duel.defender - state.seat
    risk = cargo.most if duel.chooses_prize and enemy == duel.attacker else cargo.average
    return risk + reading.danger[enemy] + cargo.at_random(enemy, len(state.holds[enemy]), reading)


def score_cards(state: State, moves: Sequence[Move], reading: Reading) -> list[float]:
    """An attacker wants a card that tells them what to call, and a defender one that upsets that call."""
    duel, profile = current_duel(state), reading.profile
    cards = [move.card for move in moves]
    if state.seat == duel.attacker:
        if duel.treasure:
            return [GAME * wins for wins, _ in reading.odds.outcomes(state, duel.defender, cards)]
        return _attacks(state, duel.defender, cards, reading, duel.chooses_prize)
    favoured = tie_winner(state, duel.attacker, duel.defender)
    tie = 0.0 if favoured == duel.attacker else 1.0 if duel.treasure or favoured is not None else 0.6
    upsets, size = profile.habits(*terms(state, duel.defender)).upset, stake(state, reading)
    odds = [upsets[profile.defence_faces[card]] for card in cards]
    return [size * (wins + tie * ties) - profile.in_hand[card] for card, (wins, ties) in zip(cards, odds, strict=True)]


def score_claims(state: State, moves: Sequence[Move], reading: Reading) -> list[float]:
    """A claim is a toss of a coin, so that it tells nothing."""
    return [0.0] * len(moves)


def score_calls(state: State, moves: Sequence[Move], reading: Reading) -> list[float]:
    """Ignore the claim, and bet on the likelier side of one's own card. A close call is left to chance."""
    duel = current_duel(state)
    ((lower, higher),) = reading.odds.sides(state, duel.defender, [state.laid[state.seat][0].card])
    edge = higher - lower if duel.claims_higher else lower - higher
    return [2 * edge * abs(edge) if move.verb == "call true" else 0.0 for move in moves]


def _attacks(state: State, defender: int, cards: Sequence[str], reading: Reading, chooses: bool) -> list[float]:
    cargo, (mine, theirs) = cargo_of(state), duel_stances(state.turn, defender)
    if chooses:
        prize = cargo.by_choice(defender, reading) + 4 * reading.spite * reading.danger[defender]
    else:
        prize = cargo.at_random(defender, len(state.holds[defender]), reading)
        prize += 2.4 * reading.spite * reading.danger[defender]
    prize += outcomes.of_moment(state, mine, "you-win", reading) + outcomes.of_moment(
        state, theirs, "you-lose", reading
    )
    risk = cargo.average + 0.1 * bool(state.holds[state.turn])
    risk -= outcomes.of_moment(state, mine, "you-lose", reading) + outcomes.of_moment(state, theirs, "you-win", reading)
    chances, cost = reading.odds.outcomes(state, defender, cards), reading.profile.in_hand
    return [wins * prize - loses * risk - cost[card] for card, (wins, loses) in zip(cards, chances, strict=True)]
