"""Rules of thumb for boardings."""

from collections.abc import Sequence
from math import tanh

from drapeau import boarding
from drapeau.bots import cargo
from drapeau.bots.reading import Reading
from drapeau.moves import Move
from drapeau.permanents import has_room
from drapeau.state import Boarding, Side, State, trait

FIGHT_COST = 0.2
"""The cards that a captain expects to turn."""


def score_assault(state: State, defender: int, reading: Reading, surprise: bool = False) -> float:
    """Starting a boarding."""
    hold, danger = state.holds[state.turn], reading.danger[defender]
    prize = max([reading.odds.on_ship(card) for card in state.permanents[defender]], default=0.0)
    prize *= has_room(state, state.turn)
    if state.holds[defender]:
        prize = max(prize, cargo.gain_by_choice(hold, defender, reading) + 5 * reading.spite * danger)
    wins = _chance(_lead(state, Boarding(state.turn, defender, "flight"), reading), reading)
    fought = wins * prize - (1 - wins) * _defeat(state) - FIGHT_COST
    if boarding.flight_from(state, state.turn, defender, surprise) != "possible":
        return fought
    flees = 0.3 + 0.5 * wins if len(state.holds[defender]) > 1 else 0.3
    return (1 - flees) * fought + flees * 0.25 * reading.spite * danger


def score_flight(state: State, moves: Sequence[Move], reading: Reading) -> list[float]:
    fight, hold = _current(state), state.holds[state.seat]
    loses = _chance(_lead(state, fight, reading), reading)
    prize = cargo.gain_by_choice(hold, fight.attacker, reading) if state.holds[fight.attacker] else 0.0
    prize += 5 * reading.spite * reading.danger[fight.attacker]
    fought = (1 - loses) * prize - loses * (_defeat(state) + reading.danger[fight.attacker] / 2) - FIGHT_COST
    return [fought if move.verb == "fight" else -cargo.losses(hold)[0] for move in moves]


def score_sides(state: State, moves: Sequence[Move], reading: Reading) -> list[float]:
    """Side with the likely winner for the loot, unless that helps a pirate who is close to winning."""
    fight = _current(state)
    lead, help_ = _lead(state, fight, reading), _strength(state, fight, state.seat, reading)
    stake = 5 * reading.spite * (reading.danger[fight.defender] - reading.danger[fight.attacker])
    scores = []
    for move in moves:
        if move.verb == "join attacker":
            wins = _chance(lead + help_, reading)
            scores.append(wins * (stake + _share(state, fight.defender, reading)) - FIGHT_COST / 3)
        elif move.verb == "join defender":
            wins = _chance(lead - help_, reading)
            scores.append(wins * stake + (1 - wins) * _share(state, fight.attacker, reading) - FIGHT_COST / 3)
        else:
            scores.append(_chance(lead, reading) * stake)
    return scores


def score_muster(state: State, moves: Sequence[Move], reading: Reading) -> list[float]:
    """A card that is not turned comes back, so commit all that is allowed, weak cards as a bluff."""
    odds, stake = reading.odds, _stake(state, reading)
    return [
        stake * odds.cards[move.card].value / odds.good_card / 2 - odds.in_hand(move.card) if move.card else -9.0
        for move in moves
    ]


def score_flips(state: State, moves: Sequence[Move], reading: Reading) -> list[float]:
    """Turn cards while the side can still win, the cheapest that takes the lead first."""
    fight, odds, seat = _current(state), reading.odds, state.seat
    side: Side = "attack" if seat in fight.members("attack") else "defence"
    sign = 1 if side == "attack" else -1
    lead = sign * (boarding.total(state, "attack") - boarding.total(state, "defence") + 0.5)
    mine = sum([odds.cards[laid.card].value for laid in state.laid[seat] if not laid.up])
    friends, down = 0, 0
    for other, cards in enumerate(state.laid):
        if other != seat and (count := sum([not laid.up for laid in cards])):
            down += count
            friends += count if other in fight.members(side) else 0
    # A side that gives up turns nothing, so the enemy's hidden cards count for less than their worth.
    best = lead + mine + (friends - 0.7 * (down - friends)) * odds.good_card
    wins = _chance(2 * best, reading) if down else float(best > 0)
    hopeless = not friends and lead + mine < 0
    prize = 0.0 if hopeless else wins * _stake(state, reading)
    return [
        prize * (1.0 if lead + odds.cards[move.card].value > 0 else 0.9) - odds.in_hand(move.card) if move.card else 0.0
        for move in moves
    ]


def score_loot(state: State, moves: Sequence[Move], reading: Reading) -> list[float]:
    fight, hold = _current(state), state.holds[state.seat]
    loser = boarding.losing_captain(fight)
    harm = 3 * reading.spite * reading.danger[loser]
    if state.seat in (fight.attacker, fight.defender):
        treasure = cargo.gain_by_choice(hold, loser, reading) + harm + 0.1
    else:
        treasure = cargo.gain_at_random(hold, loser, len(state.holds[loser]), reading) + harm
    return [
        treasure if move.verb == "loot treasure" else reading.odds.on_ship(move.card) if move.card else -1.0
        for move in moves
    ]


def _strength(state: State, fight: Boarding, seat: int, reading: Reading) -> float:
    """What a pirate should bring to a side, as the seat to act can judge it."""
    odds, hand = reading.odds, state.hands[seat]
    captain = seat in (fight.attacker, fight.defender)
    limit = min(len(hand), boarding.card_limit(state, seat, captain))
    if seat == state.seat:
        cards: float = sum(sorted([odds.cards[card].value for card in hand], reverse=True)[:limit])
    else:
        cards = limit * odds.good_card * (1.0 if len(hand) > limit else 0.8)
    return trait(state, seat, "combat") + trait(state, seat, boarding.role_trait(fight, seat)) + cards


def _lead(state: State, fight: Boarding, reading: Reading) -> float:
    """By how much the attack should lead, counting on those yet to rally to turn against the greater danger."""
    lead = 0.5 + sum([_strength(state, fight, seat, reading) for seat in fight.members("attack")])
    lead -= sum([_strength(state, fight, seat, reading) for seat in fight.members("defence")])
    undecided = len(state.pirates) - 2 - len(fight.allies) - len(fight.abstained) - (state.step == "rally")
    lean = tanh(reading.danger[fight.defender] - reading.danger[fight.attacker])
    return lead + undecided * lean * reading.odds.good_card


def _chance(lead: float, reading: Reading) -> float:
    return 0.5 + 0.5 * tanh(0.6 * lead / reading.odds.good_card)


def _defeat(state: State) -> float:
    """What the seat to act stands to lose as a captain."""
    return cargo.losses(state.holds[state.seat])[2] + 0.1 * len(state.permanents[state.seat])


def _share(state: State, loser: int, reading: Reading) -> float:
    """What the seat to act could loot as an ally, after the captain."""
    treasure = cargo.gain_at_random(state.holds[state.seat], loser, len(state.holds[loser]), reading)
    permanents = [reading.odds.on_ship(card) for card in state.permanents[loser] if has_room(state, state.seat)]
    return max([treasure if len(state.holds[loser]) > 1 else 0.0, *permanents])


def _stake(state: State, reading: Reading) -> float:
    """What winning rather than losing is worth to the seat to act."""
    fight, seat = _current(state), state.seat
    friend, enemy = fight.attacker, fight.defender
    if seat not in fight.members("attack"):
        friend, enemy = enemy, friend
    harm = 9 * reading.spite * reading.danger[enemy]
    if seat == friend:
        return cargo.gain_by_choice(state.holds[seat], enemy, reading) + _defeat(state) + harm
    return max(0.1, _share(state, enemy, reading) + harm - 3 * reading.spite * reading.danger[friend])


def _current(state: State) -> Boarding:
    assert state.boarding
    return state.boarding
