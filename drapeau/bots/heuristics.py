"""The heuristic score of each kind of move: effects, duels, boardings, picks, and the steps of a turn."""

from collections.abc import Sequence
from math import tanh
from typing import assert_never

from drapeau import boarding, permanents, strength, supply, triggers
from drapeau.actions import why_not_reach, why_not_use
from drapeau.boarding import losing_captain
from drapeau.bots.profile import CARD, terms
from drapeau.bots.reading import Reading
from drapeau.bots.treasure_value import cargo_of
from drapeau.cards import FULL_HAND
from drapeau.duel import tie_winner
from drapeau.moves import Move
from drapeau.permanents import has_room
from drapeau.powers import Effect, Perk, Trick, When, applies
from drapeau.state import Boarding, Side, State, abilities, current_boarding, current_duel, perk, without
from drapeau.strength import Stance, duel_stances, margin, stances
from drapeau.turn import complete_treasure

LOOK = 0.45
"""What it is worth to see every Treasure card that is not accounted for."""


def fresh_cards(state: State, count: int) -> float:
    """Drawing Adventure cards."""
    return count * max(0.1, 0.55 - 0.04 * len(state.hands[state.seat]))


def dig(state: State, count: int, reading: Reading) -> float:
    """Drawing Treasure cards."""
    size = len(state.treasure_pile)
    return cargo_of(state).at_random("pile", size, reading) * min(size, count)


def search(state: State, reading: Reading) -> float:
    """Searching the island."""
    return cargo_of(state).by_choice("island", reading) + LOOK * reading.shares.get("island", 0.0)


def of_moment(state: State, stance: Stance, when: When, reading: Reading) -> float:
    """All that a ship's powers would do at a moment of a fight."""
    total = 0.0
    for source, effect in abilities(state, stance.seat).effects.get(when, ()):
        if applies(effect, stance.post):
            for target in triggers.reached(state, effect.who, stance.seat, stance.enemy, stance.enemy_allies):
                total += of_effect(state, effect, stance.seat, target, reading, source)
    return total


def of_effect(
    state: State, effect: Effect, user: int, target: int, reading: Reading, source: str = "", permanent: str = ""
) -> float:
    """One effect of `user` on one pirate."""
    if why_not_use(state, effect, user, source) or why_not_reach(state, effect, user, target):
        return 0.0
    me, times = state.seat, 1 + 0.7 * (min(effect.count, 4) - 1)
    match effect.do:
        case "draw" | "salvage" if target != me:
            return -reading.spite * times * (CARD if effect.what == "card" else 0.3 + reading.danger[target])
        case "draw":
            return fresh_cards(state, effect.count) if effect.what == "card" else dig(state, effect.count, reading)
        case "salvage" if effect.what == "treasure":
            return times * search(state, reading)
        case "salvage":
            return times * (CARD + max([reading.profile.in_hand[card] for card in supply.salvageable(state, source)]))
        case "take":
            gain = _gain(state, effect, target, user, reading, permanent)
            return times * (gain + _loss(state, effect, target, reading, permanent))
        case "give":
            return times * (_gain(state, effect, user, target, reading) + _loss(state, effect, user, reading))
        case "pass-left" | "pass-right":
            receiver = supply.neighbour(state, target, effect.do == "pass-left")
            return times * (_gain(state, effect, target, receiver, reading) + _loss(state, effect, target, reading))
        case "discard":
            return times * _loss(state, effect, target, reading, permanent)
        case "swap" if effect.what == "card":
            return times * 0.25 * (1 if user == me else -1 if target == me else 0)
        case "swap":
            cargo = cargo_of(state)
            if user != me:
                return -cargo.most if target == me else 0.0
            return cargo.by_choice(target, reading) - cargo.least + 3 * reading.spite * reading.danger[target]
        case "look":
            return (user == me) * (LOOK * reading.shares.get(target, 0.0) if effect.what == "treasure" else 0.05)
        case "stall":
            return -0.5 if target == me else reading.spite * (0.5 + reading.danger[target])
        case "seize-flag":
            return 0.0
        case "duel" | "board":
            return -0.4 * cargo_of(state).average if target == me else 0.0
        case _:
            assert_never(effect.do)


def _gain(state: State, effect: Effect, owner: int, receiver: int, reading: Reading, permanent: str = "") -> float:
    """A card of `owner` coming to `receiver`."""
    if receiver != state.seat:
        return -0.5 * reading.spite * CARD
    if effect.what == "permanent":
        return _permanent(state, effect, owner, reading, permanent)
    if effect.what == "card":
        return fresh_cards(state, 1) * (1.3 if effect.pick == "you" else 0.6 if effect.pick == "owner" else 1.0)
    cargo = cargo_of(state)
    if effect.pick == "you":
        return cargo.by_choice(owner, reading)
    return cargo.at_random(owner, len(state.holds[owner]), reading)


def _loss(state: State, effect: Effect, owner: int, reading: Reading, permanent: str = "") -> float:
    """A card leaving `owner`."""
    mine, pick = owner == state.seat, effect.pick
    if effect.what != "treasure":
        card = CARD * (0.6 if pick == "owner" else 1.0)
        size = _permanent(state, effect, owner, reading, permanent) if effect.what == "permanent" else card
        return -size if mine else size * reading.spite * (1 + 0.75 * reading.danger[owner])
    if mine:
        cargo = cargo_of(state)
        return -(cargo.least if pick == "owner" else cargo.average if pick == "random" else cargo.most)
    return reading.spite * reading.danger[owner] * (0.5 if pick == "owner" else 2.4 if pick == "random" else 4.0)


def _permanent(state: State, effect: Effect, owner: int, reading: Reading, named: str) -> float:
    worths = [reading.profile.on_ship[card] for card in ([named] if named else state.permanents[owner])]
    return max(worths) if effect.pick == "you" else min(worths)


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
    prize += of_moment(state, mine, "you-win", reading) + of_moment(state, theirs, "you-lose", reading)
    risk = cargo.average + 0.1 * bool(state.holds[state.turn])
    risk -= of_moment(state, mine, "you-lose", reading) + of_moment(state, theirs, "you-win", reading)
    chances, cost = reading.odds.outcomes(state, defender, cards), reading.profile.in_hand
    return [wins * prize - loses * risk - cost[card] for card, (wins, loses) in zip(cards, chances, strict=True)]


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
    spent = [reading.profile.on_ship[card] for card in permanents.spendable(state, seat, "flight-loss")]
    cost = 0.0 if permanents.standing(state, seat, "flight-loss") else spent[0] if spent else cargo.least
    return [fought if move.verb == "fight" else _flight(state, theirs, mine, reading) - cost for move in moves]


def score_sides(state: State, moves: Sequence[Move], reading: Reading) -> list[float]:
    """Side with the likely winner for the loot, unless that helps a pirate close to winning, or risks too much."""
    fight, seat, hand = current_boarding(state), state.seat, state.hands[state.seat]
    stake = 5 * reading.spite * (reading.danger[fight.defender] - reading.danger[fight.attacker])
    scores = []
    for move in moves:
        if move.verb == "abstain":
            aside = of_moment(state, Stance(seat, "defender", fight.attacker), "you-stay-out", reading)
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
            score += 1.5 * hidden * frequency * of_effect(state, effect, enemy.seat, seat, reading)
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
    open_hold = size > 1 and not permanents.standing(state, loser, "ally-loot")
    return max(open_hold * cargo_of(state).at_random(loser, size, reading), _best_permanent(state, loser, reading))


def _best_permanent(state: State, owner: int, reading: Reading) -> float:
    if not (state.permanents[owner] and has_room(state, state.seat)):
        return 0.0
    return max(0.0, *[reading.profile.on_ship[card] for card in state.permanents[owner]])


def _aftermath(state: State, mine: Stance, theirs: Stance, wins: float, reading: Reading) -> float:
    """What two ships' powers should do once the fight is decided."""
    won = of_moment(state, mine, "you-win", reading) + of_moment(state, theirs, "you-lose", reading)
    lost = of_moment(state, mine, "you-lose", reading) + of_moment(state, theirs, "you-win", reading)
    return wins * won + (1 - wins) * lost


def _flight(state: State, attacker: Stance, defender: Stance, reading: Reading) -> float:
    """What the two captains' powers would do after a flight."""
    fled = of_moment(state, defender, "you-flee", reading)
    return fled + of_moment(state, attacker, "enemy-flees", reading)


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
    wins = chance_from(2 * best, reading) if friends or enemies else float(best > 0)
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
                worth = of_effect(state, power, stance.seat, target, reading, card)
                total += worth if power.when == "turned" else worth / 2
    return total


def _stake(state: State, stance: Stance, reading: Reading) -> float:
    """What winning rather than losing is worth to the seat to act."""
    fight, enemy = current_boarding(state), stance.enemy
    friend, harm = fight.attacker + fight.defender - enemy, 9 * reading.spite * reading.danger[enemy]
    if state.seat == friend:
        return cargo_of(state).by_choice(enemy, reading) + defeat(state) + harm
    return max(0.1, share(state, enemy, reading) + harm - 3 * reading.spite * reading.danger[friend])


def score_picks(state: State, moves: Sequence[Move], reading: Reading) -> list[float]:
    """Part with one's own worst card; take or destroy the best of any others."""
    assert state.card_transfer
    worth = reading.profile.on_ship if state.step == "pick-permanent" else reading.profile.in_hand
    sign = -1 if state.card_transfer.source == state.seat else 1
    return [sign * worth[move.card] for move in moves]


def score_blocks(state: State, moves: Sequence[Move], reading: Reading) -> list[float]:
    """Block when what is coming costs more than the permanent."""
    tasks = state.tasks if state.threat == "special" else state.tasks[:1]
    coming = sum([
        of_effect(state, task.effect, task.seat, task.target, reading, task.source, task.permanent)
        / task.effect.count
        for task in tasks
        if not task.delivers
    ])  # fmt: skip
    return [-reading.profile.on_ship[move.card] if move.card else coming for move in moves]


def score_draws(state: State, moves: Sequence[Move], reading: Reading) -> list[float]:
    """Cards for the hand, or the source likeliest to have a missing part."""
    scores = []
    for move in moves:
        if move.verb == "draw adventure":
            scores.append(fresh_cards(state, 2 + perk(state, state.seat, "draw")))
        elif move.verb == "draw treasure":
            scores.append(dig(state, 1 + perk(state, state.seat, "dig"), reading))
        else:
            scores.append(search(state, reading))
    return scores


def score_actions(state: State, moves: Sequence[Move], reading: Reading) -> list[float]:
    """What each action should gain, less the card that it spends."""
    hand, profile = state.hands[state.seat], reading.profile
    if complete_treasure(state.holds[state.seat]):
        return [GAME * _before_the_final(state, move, reading) for move in moves]
    # A full hand bars drawing, so its cards are cheaper to spend.
    relief = 0.15 * (len(hand) >= FULL_HAND)
    scores = []
    for move in moves:
        if move.verb == "lay":
            score = profile.on_ship[move.card] - profile.in_hand[move.card] + relief
        elif move.verb == "play":
            score = _special(state, move, reading) - profile.in_hand[move.card] + relief
        elif move.seat is None:
            score = of_moment(state, Stance(state.seat, "attacker", state.seat), "you-pass", reading)
        elif move.verb == "duel":
            score = score_challenge(state, move.seat, hand, reading) + relief
        else:
            score = score_assault(state, move.seat, hand, reading) + relief
        scores.append(score)
    return scores


def _special(state: State, move: Move, reading: Reading) -> float:
    seat, total = state.seat, 0.0
    for effect in state.deck.cards[move.card].effects:
        for target in triggers.reached(state, effect.who, seat, move.seat):
            if effect.do == "duel":
                hand = without(state.hands[seat], move.card)
                total += score_challenge(state, target, hand, reading, effect.pick == "you")
            elif effect.do == "board":
                hand = without(state.hands[seat], move.card)
                total += score_assault(state, target, hand, reading, effect.no_flight)
            else:
                named = move.permanent if target == move.seat else ""
                total += of_effect(state, effect, seat, target, reading, move.card, named)
    # A guard that can be discarded takes the sting out of the card, at the cost of that permanent.
    if move.seat is not None and any(g.prevent == "special" for _, g in abilities(state, move.seat).guards):
        return min(total, 0.15)
    return total


def _before_the_final(state: State, move: Move, reading: Reading) -> float:
    """With a complete treasure: about the chance of winning this turn, after a move."""
    hand = state.hands[state.seat]
    if state.flag == state.seat:
        return float(move.verb == "pass")
    if move.verb == "pass":
        return final_chance(state, hand, reading)
    if not move.card or any(map(_risks_the_hold, state.deck.cards[move.card].effects)):
        return 0.0
    card, chance = state.deck.cards[move.card], final_chance(state, without(hand, move.card), reading)
    for effect in card.effects:
        if effect.do == "seize-flag":
            return 2.0
        if effect.what == "card" and (effect.do, effect.who) == ("draw", "you"):
            usual = sum([share * reading.profile.attack_odds[name] for name, share in reading.profile.shares.items()])
            chance = max(chance, usual + 0.03 * min(effect.count, 3)) + 0.01 * min(effect.count, 3)
        elif effect.what == "card" and effect.do in ("take", "discard") and move.seat == state.flag:
            chance += 0.03
    return chance - 0.005 + 0.1 * (Perk("wins_ties", 1) in card.powers)


def _risks_the_hold(effect: Effect) -> bool:
    if effect.what != "treasure":
        return effect.do in ("duel", "board")
    own = effect.who in ("you", "everyone")
    return effect.do in ("give", "pass-left", "pass-right") or (effect.do == "discard" and own)
