"""Rules of thumb for the choices that shape a boarding: to board, to flee, to rally and to loot."""

from collections.abc import Sequence
from math import tanh

from drapeau import boarding, guards
from drapeau.bots import outcomes
from drapeau.bots.cargo import cargo_of
from drapeau.bots.reading import Reading
from drapeau.combat import losing_captain
from drapeau.moves import Move
from drapeau.permanents import has_room
from drapeau.state import Boarding, Side, State, current_boarding
from drapeau.strength import Stance, margin, stances

FIGHT_COST = 0.2
"""The cards that a captain expects to turn."""


def score_assault(state: State, defender: int, hand: Sequence[str], reading: Reading, surprise: bool = False) -> float:
    """Starting a boarding."""
    fight, danger = Boarding(state.turn, defender, "flight"), reading.danger[defender]
    mine, theirs = stances(fight)
    prize = _best_permanent(state, defender, reading)
    if state.holds[defender]:
        prize = max(prize, cargo_of(state).by_choice(defender, reading) + 5 * reading.spite * danger)
    wins = attack_chance(state, fight, hand, reading)
    fought = wins * prize - (1 - wins) * defeat(state) - FIGHT_COST + _aftermath(state, mine, theirs, wins, reading)
    if boarding.flight_from(state, state.turn, defender, surprise) != "possible":
        return fought
    flees = 0.3 + 0.5 * wins if len(state.holds[defender]) > 1 else 0.3
    return (1 - flees) * fought + flees * (0.25 * reading.spite * danger + _flight(state, mine, theirs, reading))


def score_flight(state: State, moves: Sequence[Move], reading: Reading) -> list[float]:
    """Stand when the attacker's hold is worth more than the risk to one's own."""
    fight, cargo, seat = current_boarding(state), cargo_of(state), state.seat
    theirs, mine = stances(fight)
    danger, wins = reading.danger[fight.attacker], 1 - attack_chance(state, fight, state.hands[seat], reading)
    prize = (
        cargo.by_choice(fight.attacker, reading) if state.holds[fight.attacker] else 0
    ) + 5 * reading.spite * danger
    fought = wins * prize - (1 - wins) * (defeat(state) + danger / 2) - FIGHT_COST
    fought += _aftermath(state, mine, theirs, wins, reading)
    spent = [reading.profile.on_ship[card] for card in guards.spendable(state, seat, "flight-loss")]
    cost = 0.0 if guards.standing(state, seat, "flight-loss") else spent[0] if spent else cargo.least
    return [fought if move.verb == "fight" else _flight(state, theirs, mine, reading) - cost for move in moves]


def score_sides(state: State, moves: Sequence[Move], reading: Reading) -> list[float]:
    """Side with the likely winner for the loot, unless that helps a pirate close to winning, or risks too much."""
    fight, seat, hand = current_boarding(state), state.seat, state.hands[state.seat]
    stake = 5 * reading.spite * (reading.danger[fight.defender] - reading.danger[fight.attacker])
    scores = []
    for move in moves:
        if move.verb == "abstain":
            aside = outcomes.of_moment(state, Stance(seat, "defender", fight.attacker), "you-stay-out", reading)
            scores.append(attack_chance(state, fight, hand, reading) * stake + aside)
            continue
        side: Side = "attack" if move.verb == "join attacker" else "defence"
        joined = Boarding(fight.attacker, fight.defender, "rally", (*fight.allies, (seat, side)), fight.abstained)
        chance, everyone = attack_chance(state, joined, hand, reading), stances(joined)
        wins, enemy = (chance, everyone[1]) if side == "attack" else (1 - chance, everyone[0])
        score = chance * stake + wins * share(state, enemy.seat, reading) - FIGHT_COST / 3
        score += _aftermath(state, everyone[-1], enemy, wins, reading)
        hidden = min(2, len(state.hands[enemy.seat])) + enemy.allies
        for frequency, effect in reading.profile.ally_hazards:
            score += 1.5 * hidden * frequency * outcomes.of_effect(state, effect, enemy.seat, seat, reading)
        scores.append(score)
    return scores


def score_loot(state: State, moves: Sequence[Move], reading: Reading) -> list[float]:
    """Take the most useful thing, counting the harm to its owner."""
    fight, cargo = current_boarding(state), cargo_of(state)
    loser = losing_captain(fight)
    harm = 3 * reading.spite * reading.danger[loser]
    if state.seat in (fight.attacker, fight.defender):
        treasure = cargo.by_choice(loser, reading) + harm + 0.1
    else:
        treasure = cargo.at_random(loser, len(state.holds[loser]), reading) + harm
    on_ship = reading.profile.on_ship
    return [treasure if move.verb == "loot treasure" else on_ship[move.card] if move.card else -1.0 for move in moves]


def attack_chance(state: State, fight: Boarding, hand: Sequence[str], reading: Reading) -> float:
    """As the seat to act can judge it, counting on those yet to rally to turn against the greater danger."""
    profile, lead, decided = reading.profile, 0.5, len(fight.abstained)
    for stance in stances(fight):
        punches, usual = profile.punches(stance)
        limit = boarding.card_limit(state, stance.seat, stance.post in ("attacker", "defender"))
        if stance.seat == state.seat:
            cards = sum(sorted([punches[card] for card in hand], reverse=True)[:limit])
        else:
            size = len(state.hands[stance.seat])
            cards = usual * (limit if size > limit else 0.8 * size)
            decided += 1
        lead += (margin(state, stance) + cards) * (1 if stance.post in ("attacker", "attacking-ally") else -1)
    lean = tanh(reading.danger[fight.defender] - reading.danger[fight.attacker])
    return chance_from(lead + (len(state.pirates) - 1 - decided) * lean * profile.good_card, reading)


def chance_from(lead: float, reading: Reading) -> float:
    """The chance of winning a combat in which one should lead by so much."""
    return 0.5 + 0.5 * tanh(0.6 * lead / reading.profile.good_card)


def defeat(state: State) -> float:
    """What the seat to act stands to lose as a captain."""
    return cargo_of(state).most + 0.1 * len(state.permanents[state.seat])


def share(state: State, loser: int, reading: Reading) -> float:
    """What the seat to act could loot as an ally, after the captain."""
    size = len(state.holds[loser])
    open_hold = size > 1 and not guards.standing(state, loser, "ally-loot")
    return max(open_hold * cargo_of(state).at_random(loser, size, reading), _best_permanent(state, loser, reading))


def _best_permanent(state: State, owner: int, reading: Reading) -> float:
    if not (state.permanents[owner] and has_room(state, state.seat)):
        return 0.0
    return max(0.0, *[reading.profile.on_ship[card] for card in state.permanents[owner]])


def _aftermath(state: State, mine: Stance, theirs: Stance, wins: float, reading: Reading) -> float:
    """What two ships' powers should do once the fight is decided."""
    won = outcomes.of_moment(state, mine, "you-win", reading) + outcomes.of_moment(state, theirs, "you-lose", reading)
    lost = outcomes.of_moment(state, mine, "you-lose", reading) + outcomes.of_moment(state, theirs, "you-win", reading)
    return wins * won + (1 - wins) * lost


def _flight(state: State, attacker: Stance, defender: Stance, reading: Reading) -> float:
    """What the two captains' powers would do after a flight."""
    fled = outcomes.of_moment(state, defender, "you-flee", reading)
    return fled + outcomes.of_moment(state, attacker, "enemy-flees", reading)
