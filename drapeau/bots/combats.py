"""Rules of thumb for a boarding's cards: which to commit, and which to turn."""

from collections.abc import Sequence

from drapeau import strength, triggers
from drapeau.bots import boardings, outcomes
from drapeau.bots.cargo import cargo_of
from drapeau.bots.reading import Reading
from drapeau.moves import Move
from drapeau.powers import Effect, Trick, applies
from drapeau.state import State, current_boarding
from drapeau.strength import Stance


def score_muster(state: State, moves: Sequence[Move], reading: Reading) -> list[float]:
    """A card that is not turned comes back, so commit all that is allowed, weak cards as a bluff."""
    profile, stance = reading.profile, strength.stance_of(current_boarding(state), state.seat)
    punches, rate = profile.punches(stance)[0], _stake(state, stance, reading) / profile.good_card / 2
    return [
        rate * punches[move.card] + _effects(state, move.card, stance, reading) / 2 - profile.in_hand[move.card]
        if move.card
        else -9.0
        for move in moves
    ]


def score_flips(state: State, moves: Sequence[Move], reading: Reading) -> list[float]:
    """Turn cards while the side can still win, the cheapest that takes the lead first."""
    fight, profile, seat = current_boarding(state), reading.profile, state.seat
    stance, side = strength.stance_of(fight, seat), fight.side_of(seat)
    attack, defence = strength.totals(state, fight)
    lead = (attack - defence + 0.5) * (1 if side == "attack" else -1)
    friends = enemies = 0
    for other, cards in enumerate(state.laid):
        if other != seat and (count := sum([not laid.up for laid in cards])):
            friends, enemies = (
                (friends + count, enemies) if fight.side_of(other) == side else (friends, enemies + count)
            )
    down = [laid.card for laid in state.laid[seat] if not laid.up]
    worths = {card: strength.worth_in_boarding(state, fight, seat, card) for card in down}
    tricks = {card: _tricks(state, card, stance, enemies, reading) for card in down}
    mine = sum([worths[card] + tricks[card][0] for card in down])
    enemies = max(0, enemies - sum([tricks[card][1] for card in down]))
    # A side that gives up turns nothing, so the enemy's hidden cards count for less than their worth.
    best = lead + mine + (friends - 0.7 * enemies) * profile.punches(stance)[1]
    wins = boardings.chance_from(2 * best, reading) if friends or enemies else float(best > 0)
    prize = wins * _stake(state, stance, reading) if friends or lead + mine > 0 else 0.0
    return [
        prize * (1.1 if tricks[move.card][1] else 1.0 if lead + worths[move.card] > 0 else 0.9)
        + _effects(state, move.card, stance, reading)
        - profile.in_hand[move.card]
        if move.card
        else 0.0
        for move in moves
    ]


def _tricks(state: State, card: str, stance: Stance, enemies: int, reading: Reading) -> tuple[int, int]:
    """The points that turning a card would cancel, and how many of the enemy's face-down cards it would send back."""
    points = sent = 0
    for power in state.deck.cards[card].fight:
        if type(power) is Trick and applies(power, stance.post):
            if power.do == "send-back":
                sent += min(enemies, power.count)
            elif power.do == "cancel":
                fight = current_boarding(state)
                best = strength.highest_turned(fight, fight.side_of(stance.enemy))
                points += best.amount if best else 0
    return points, sent


def _effects(state: State, card: str, stance: Stance, reading: Reading) -> float:
    """What a card's own effects should be worth, once it is turned."""
    total = 0.0
    for power in state.deck.cards[card].fight:
        if type(power) is Effect and applies(power, stance.post):
            for target in triggers.reached(state, power.who, stance.seat, stance.enemy, stance.enemy_allies):
                worth = outcomes.of_effect(state, power, stance.seat, target, reading, card)
                total += worth if power.when == "turned" else worth / 2
    return total


def _stake(state: State, stance: Stance, reading: Reading) -> float:
    """What winning rather than losing is worth to the seat to act."""
    fight, enemy = current_boarding(state), stance.enemy
    friend, harm = fight.attacker + fight.defender - enemy, 9 * reading.spite * reading.danger[enemy]
    if state.seat == friend:
        return cargo_of(state).by_choice(enemy, reading) + boardings.defeat(state) + harm
    return max(0.1, boardings.share(state, enemy, reading) + harm - 3 * reading.spite * reading.danger[friend])
