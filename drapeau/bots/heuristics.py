"""The heuristic score of each kind of move: duels, boardings, picks, and the steps of a turn."""

from collections.abc import Sequence
from math import tanh

from drapeau import boarding, permanents, strength, triggers
from drapeau.boarding import losing_captain
from drapeau.bots.beliefs import Beliefs
from drapeau.bots.effect_value import dig, fresh_cards, of_effect, of_moment, search
from drapeau.bots.profile import terms
from drapeau.bots.treasure_value import hold_value
from drapeau.cards import FULL_HAND, complete_treasure
from drapeau.duel import tie_winner
from drapeau.moves import Move
from drapeau.permanents import has_room
from drapeau.powers import Effect, Perk, Trick, applies
from drapeau.state import Boarding, Side, State, abilities, current_boarding, current_duel, perk, without
from drapeau.strength import Stance, duel_stances, margin, stances

GAME = 12.0
"""The stake of a final duel."""
NEVER = -9.0
"""The score of a move that no noise should make a bot play."""


def score_challenge(state: State, defender: int, hand: Sequence[str], beliefs: Beliefs, chooses: bool = False) -> float:
    """Starting a duel, with the best card for it."""
    opening = _opening(state, *duel_stances(state.turn, defender), beliefs)
    return opening + max(_attacks(state, defender, hand, beliefs, chooses), default=0.0)


def _opening(state: State, attacker: Stance, defender: Stance, beliefs: Beliefs) -> float:
    """What two ships' powers would do as a fight starts."""
    return of_moment(state, attacker, "you-attack", beliefs) + of_moment(state, defender, "you-are-attacked", beliefs)


def final_chance(state: State, hand: Sequence[str], beliefs: Beliefs) -> float:
    """The chance that the pirate whose turn it is would beat the Black Flag with this hand."""
    return max([wins for wins, _ in beliefs.odds.outcomes(state, state.flag, hand)], default=0.55)


def stake(state: State, beliefs: Beliefs) -> float:
    """Roughly, what winning the duel at hand rather than losing it is worth to the seat to act."""
    duel = current_duel(state)
    if duel.treasure or duel.for_flag:
        return GAME
    hold, enemy = hold_value(state), duel.attacker + duel.defender - state.seat
    risk = hold.most if duel.chooses_prize and enemy == duel.attacker else hold.average
    return risk + beliefs.danger[enemy] + hold.at_random(enemy, len(state.holds[enemy]), beliefs)


def score_cards(state: State, moves: Sequence[Move], beliefs: Beliefs) -> list[float]:
    """An attacker wants a card that tells them what to call, and a defender one that upsets that call."""
    duel, profile = current_duel(state), beliefs.profile
    cards = [move.card for move in moves]
    if state.seat == duel.attacker:
        if duel.treasure or duel.for_flag:
            return [GAME * wins for wins, _ in beliefs.odds.outcomes(state, duel.defender, cards)]
        return _attacks(state, duel.defender, cards, beliefs, duel.chooses_prize)
    favoured = tie_winner(state, duel.attacker, duel.defender)
    tie = 0.0 if favoured == duel.attacker else 1.0 if duel.treasure or duel.for_flag or favoured is not None else 0.6
    upsets, size = profile.duel_strategy(*terms(state, duel.defender)).upset, stake(state, beliefs)
    odds = [upsets[profile.defence_faces[card]] for card in cards]
    return [size * (wins + tie * ties) - profile.in_hand[card] for card, (wins, ties) in zip(cards, odds, strict=True)]


def score_claims(state: State, moves: Sequence[Move], beliefs: Beliefs) -> list[float]:
    """A claim is a toss of a coin, so that it tells nothing."""
    return [0.0] * len(moves)


def score_calls(state: State, moves: Sequence[Move], beliefs: Beliefs) -> list[float]:
    """Ignore the claim, and bet on the likelier side of one's own card. A close call is left to chance."""
    duel = current_duel(state)
    ((lower, higher),) = beliefs.odds.sides(state, duel.defender, [state.laid[state.seat][0].card])
    edge = higher - lower if duel.claims_higher else lower - higher
    return [2 * edge * abs(edge) if move.verb == "call true" else 0.0 for move in moves]


def _attacks(state: State, defender: int, cards: Sequence[str], beliefs: Beliefs, chooses: bool) -> list[float]:
    hold, (mine, theirs) = hold_value(state), duel_stances(state.turn, defender)
    if chooses:
        prize = hold.by_choice(defender, beliefs) + 4 * beliefs.spite * beliefs.danger[defender]
    else:
        prize = hold.at_random(defender, len(state.holds[defender]), beliefs)
        prize += 2.4 * beliefs.spite * beliefs.danger[defender]
    prize += of_moment(state, mine, "you-win", beliefs) + of_moment(state, theirs, "you-lose", beliefs)
    risk = hold.average + 0.1 * bool(state.holds[state.turn])
    risk -= of_moment(state, mine, "you-lose", beliefs) + of_moment(state, theirs, "you-win", beliefs)
    chances, cost = beliefs.odds.outcomes(state, defender, cards), beliefs.profile.in_hand
    return [wins * prize - loses * risk - cost[card] for card, (wins, loses) in zip(cards, chances, strict=True)]


FIGHT_COST = 0.2
"""The cards that a captain expects to turn."""


def score_assault(state: State, defender: int, hand: Sequence[str], beliefs: Beliefs, surprise: bool = False) -> float:
    """Starting a boarding."""
    fight, danger = Boarding(state.turn, defender, "flight"), beliefs.danger[defender]
    mine, theirs = stances(fight)
    prize = _best_permanent(state, defender, beliefs)
    if state.holds[defender]:
        prize = max(prize, hold_value(state).by_choice(defender, beliefs) + 5 * beliefs.spite * danger)
    wins, opening = attack_chance(state, fight, hand, beliefs), _opening(state, mine, theirs, beliefs)
    fought = wins * prize - (1 - wins) * defeat(state) - FIGHT_COST + _aftermath(state, mine, theirs, wins, beliefs)
    if boarding.flight_from(state, state.turn, defender, surprise) != "possible":
        return opening + fought
    flees = 0.3 + 0.5 * wins if len(state.holds[defender]) > 1 else 0.3
    fled = 0.25 * beliefs.spite * danger + _flight(state, mine, theirs, beliefs)
    return opening + (1 - flees) * fought + flees * fled


def score_flight(state: State, moves: Sequence[Move], beliefs: Beliefs) -> list[float]:
    """Stand when the attacker's hold is worth more than the risk to one's own."""
    fight, hold, seat = current_boarding(state), hold_value(state), state.seat
    theirs, mine = stances(fight)
    danger, wins = beliefs.danger[fight.attacker], 1 - attack_chance(state, fight, state.hands[seat], beliefs)
    prize = (hold.by_choice(fight.attacker, beliefs) if state.holds[fight.attacker] else 0) + 5 * beliefs.spite * danger
    fought = wins * prize - (1 - wins) * (defeat(state) + danger / 2) - FIGHT_COST
    fought += _aftermath(state, mine, theirs, wins, beliefs)
    spent = [beliefs.profile.on_ship[card] for card in permanents.spendable(state, seat, "flight-loss")]
    cost = 0.0 if permanents.standing(state, seat, "flight-loss") else spent[0] if spent else hold.least
    return [fought if move.verb == "fight" else _flight(state, theirs, mine, beliefs) - cost for move in moves]


def score_sides(state: State, moves: Sequence[Move], beliefs: Beliefs) -> list[float]:
    """Side with the likely winner for the loot, unless that helps a pirate close to winning, or risks too much."""
    fight, seat, hand = current_boarding(state), state.seat, state.hands[state.seat]
    stake = 5 * beliefs.spite * (beliefs.danger[fight.defender] - beliefs.danger[fight.attacker])
    scores = []
    for move in moves:
        if move.verb == "abstain":
            aside = of_moment(state, Stance(seat, "defender", fight.attacker), "you-stay-out", beliefs)
            scores.append(attack_chance(state, fight, hand, beliefs) * stake + aside)
            continue
        side: Side = "attack" if move.verb == "join attacker" else "defence"
        joined = Boarding(fight.attacker, fight.defender, "rally", (*fight.allies, (seat, side)), fight.abstained)
        chance, everyone = attack_chance(state, joined, hand, beliefs), stances(joined)
        wins, enemy = (chance, everyone[1]) if side == "attack" else (1 - chance, everyone[0])
        score = chance * stake + wins * share(state, enemy.seat, beliefs) - FIGHT_COST / 3
        score += _aftermath(state, everyone[-1], enemy, wins, beliefs)
        hidden = min(2, len(state.hands[enemy.seat])) + enemy.allies
        for frequency, effect in beliefs.profile.ally_hazards:
            score += 1.5 * hidden * frequency * of_effect(state, effect, enemy.seat, seat, beliefs)
        scores.append(score)
    return scores


def score_loot(state: State, moves: Sequence[Move], beliefs: Beliefs) -> list[float]:
    """Take the most useful thing, counting the harm to its owner."""
    fight, hold = current_boarding(state), hold_value(state)
    loser = losing_captain(fight)
    harm = 3 * beliefs.spite * beliefs.danger[loser]
    if state.seat in (fight.attacker, fight.defender):
        treasure = hold.by_choice(loser, beliefs) + harm + 0.1
    else:
        treasure = hold.at_random(loser, len(state.holds[loser]), beliefs) + harm
    on_ship, both_ways = beliefs.profile.on_ship, 1 + beliefs.spite
    return [
        treasure if move.verb == "loot treasure" else both_ways * on_ship[move.card] if move.card else NEVER
        for move in moves
    ]


def attack_chance(state: State, fight: Boarding, hand: Sequence[str], beliefs: Beliefs) -> float:
    """As the seat to act can judge it, counting on those yet to rally to turn against the greater danger."""
    profile, lead, decided = beliefs.profile, 0.5, len(fight.abstained)
    for stance in stances(fight):
        usual = profile.boarding_values(stance)[1]
        limit = boarding.card_limit(state, stance.seat, stance.post in ("attacker", "defender"))
        drawn = _opening_draw(state, stance) if state.step == "act" else 0
        if stance.seat == state.seat:
            values = [*_own_values(state, hand, stance, beliefs), *[0.8 * usual] * drawn]
            cards = sum(sorted(values, reverse=True)[:limit])
        else:
            size = len(state.hands[stance.seat]) + drawn
            cards = usual * (limit if size > limit else 0.8 * size)
            decided += 1
        lead += (margin(state, stance) + cards) * (1 if stance.post in ("attacker", "attacking-ally") else -1)
    lean = tanh(beliefs.danger[fight.defender] - beliefs.danger[fight.attacker])
    return chance_from(lead + (len(state.pirates) - 1 - decided) * lean * profile.good_card, beliefs)


def _own_values(state: State, cards: Sequence[str], stance: Stance, beliefs: Beliefs) -> list[float]:
    """What each card should bring to a boarding; one that counts the cards on a ship counts those that are there."""
    usual, counting = beliefs.profile.boarding_values(stance)[0], beliefs.profile.counting
    return [strength.worth(state, card, stance) if card in counting else usual[card] for card in cards]


def _opening_draw(state: State, stance: Stance) -> int:
    """How many Adventure cards a captain would draw as a boarding starts."""
    effects = abilities(state, stance.seat).effects.get(
        "you-attack" if stance.post == "attacker" else "you-are-attacked", ()
    )
    return sum(
        [e.count for _, e in effects if (e.do, e.what, e.who) == ("draw", "card", "you") and applies(e, stance.post)]
    )


def chance_from(lead: float, beliefs: Beliefs) -> float:
    """The chance of winning a combat in which one should lead by so much."""
    return 0.5 + 0.5 * tanh(0.6 * lead / beliefs.profile.good_card)


def defeat(state: State) -> float:
    """What the seat to act stands to lose as a captain."""
    return hold_value(state).most + 0.1 * len(state.permanents[state.seat])


def share(state: State, loser: int, beliefs: Beliefs) -> float:
    """What the seat to act could loot as an ally, after the captain."""
    size = len(state.holds[loser])
    open_hold = size > 1 and not permanents.standing(state, loser, "ally-loot")
    return max(open_hold * hold_value(state).at_random(loser, size, beliefs), _best_permanent(state, loser, beliefs))


def _best_permanent(state: State, owner: int, beliefs: Beliefs) -> float:
    if not (state.permanents[owner] and has_room(state, state.seat)):
        return 0.0
    return max(0.0, *[beliefs.profile.on_ship[card] for card in state.permanents[owner]])


def _aftermath(state: State, mine: Stance, theirs: Stance, wins: float, beliefs: Beliefs) -> float:
    """What two ships' powers should do once the fight is decided."""
    won = of_moment(state, mine, "you-win", beliefs) + of_moment(state, theirs, "you-lose", beliefs)
    lost = of_moment(state, mine, "you-lose", beliefs) + of_moment(state, theirs, "you-win", beliefs)
    return wins * won + (1 - wins) * lost


def _flight(state: State, attacker: Stance, defender: Stance, beliefs: Beliefs) -> float:
    """What the two captains' powers would do after a flight."""
    fled = of_moment(state, defender, "you-flee", beliefs)
    return fled + of_moment(state, attacker, "enemy-flees", beliefs)


def score_muster(state: State, moves: Sequence[Move], beliefs: Beliefs) -> list[float]:
    """A card that is not turned comes back, so commit all that is allowed, weak cards as a bluff."""
    profile, stance = beliefs.profile, strength.stance_of(current_boarding(state), state.seat)
    cards, rate = [move.card for move in moves if move.card], _stake(state, stance, beliefs) / profile.good_card / 2
    scores = {
        card: rate * value + _effects(state, card, stance, beliefs) / 2 - profile.in_hand[card]
        for card, value in zip(cards, _own_values(state, cards, stance, beliefs), strict=True)
    }
    return [scores.get(move.card, NEVER) for move in moves]


def score_flips(state: State, moves: Sequence[Move], beliefs: Beliefs) -> list[float]:
    """Turn cards while the side can still win, the cheapest that takes the lead first."""
    fight, profile, seat = current_boarding(state), beliefs.profile, state.seat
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
    tricks = {card: _tricks(state, card, stance, enemies, beliefs) for card in down}
    mine = sum([worths[card] + tricks[card][0] for card in down])
    enemies = max(0, enemies - sum([tricks[card][1] for card in down]))
    # A side that gives up turns nothing, so the enemy's hidden cards count for less than their worth.
    usual = profile.boarding_values(stance)[1]
    best = lead + mine + (friends - 0.7 * enemies) * usual
    wins = chance_from(2 * best, beliefs) if friends or enemies else float(best > 0)
    hopeless = lead + mine + 1.3 * friends * usual < 0
    prize = 0.0 if hopeless else wins * _stake(state, stance, beliefs)

    def score(card: str) -> float:
        effects = _effects(state, card, stance, beliefs, 0.0 if hopeless else wins)
        if hopeless and effects <= 0:
            return NEVER
        order = 1.1 if tricks[card][1] else 1.0 if lead + worths[card] > 0 else 0.9
        return prize * order + effects - profile.in_hand[card]

    return [score(move.card) if move.card else 0.0 for move in moves]


def _tricks(state: State, card: str, stance: Stance, enemies: int, beliefs: Beliefs) -> tuple[int, int]:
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


def _effects(state: State, card: str, stance: Stance, beliefs: Beliefs, wins: float = 0.5) -> float:
    """What a card's own effects should be worth once it is turned, by a side with that chance of winning."""
    total = 0.0
    for power in state.deck.cards[card].fight:
        if type(power) is Effect and applies(power, stance.post):
            for target in triggers.reached(state, power.who, stance.seat, stance.enemy, stance.enemy_allies):
                worth = of_effect(state, power, stance.seat, target, beliefs, card)
                total += worth * (1 if power.when == "turned" else wins if power.when == "you-win" else 1 - wins)
    return total


def _stake(state: State, stance: Stance, beliefs: Beliefs) -> float:
    """What winning rather than losing is worth to the seat to act."""
    fight, enemy = current_boarding(state), stance.enemy
    friend, harm = fight.attacker + fight.defender - enemy, 9 * beliefs.spite * beliefs.danger[enemy]
    powers = of_moment(state, stance, "you-win", beliefs) - of_moment(state, stance, "you-lose", beliefs)
    if state.seat == friend:
        return hold_value(state).by_choice(enemy, beliefs) + defeat(state) + harm + powers
    return max(0.1, share(state, enemy, beliefs) + harm + powers - 3 * beliefs.spite * beliefs.danger[friend])


def score_picks(state: State, moves: Sequence[Move], beliefs: Beliefs) -> list[float]:
    """Part with one's own worst card; take or destroy the best of any others."""
    assert state.card_transfer
    worth = beliefs.profile.on_ship if state.step == "pick-permanent" else beliefs.profile.in_hand
    sign = -1 if state.card_transfer.source == state.seat else 1
    return [sign * worth[move.card] for move in moves]


def score_blocks(state: State, moves: Sequence[Move], beliefs: Beliefs) -> list[float]:
    """Block when what is coming costs more than the permanent."""
    tasks = state.tasks if state.threat == "special" else state.tasks[:1]
    coming = sum([
        of_effect(state, task.effect, task.seat, task.target, beliefs, task.source, task.permanent)
        / task.effect.count
        for task in tasks
        if not task.delivers
    ])  # fmt: skip
    return [-beliefs.profile.on_ship[move.card] if move.card else coming for move in moves]


def score_draws(state: State, moves: Sequence[Move], beliefs: Beliefs) -> list[float]:
    """Cards for the hand, or the source likeliest to have a missing part."""
    scores = []
    for move in moves:
        if move.verb == "draw adventure":
            scores.append(fresh_cards(state, 2 + perk(state, state.seat, "draw")))
        elif move.verb == "draw treasure":
            scores.append(dig(state, 1 + perk(state, state.seat, "dig"), beliefs))
        else:
            scores.append(search(state, beliefs))
    return scores


def score_actions(state: State, moves: Sequence[Move], beliefs: Beliefs) -> list[float]:
    """What each action should gain, less the card that it spends."""
    hand, profile = state.hands[state.seat], beliefs.profile
    if complete_treasure(state.holds[state.seat]):
        return [GAME * _before_the_final(state, move, beliefs) for move in moves]
    # A full hand bars drawing, so its cards are cheaper to spend.
    relief = 0.15 * (len(hand) >= FULL_HAND)
    scores = []
    for move in moves:
        if move.verb == "lay":
            score = profile.on_ship[move.card] - profile.in_hand[move.card] + relief
        elif move.verb == "play":
            score = _special(state, move, beliefs) - profile.in_hand[move.card] + relief
        elif move.seat is None:
            score = of_moment(state, Stance(state.seat, "attacker", state.seat), "you-pass", beliefs)
        elif move.verb == "duel":
            score = score_challenge(state, move.seat, hand, beliefs) + relief
        else:
            score = score_assault(state, move.seat, hand, beliefs) + relief
        scores.append(score)
    return _with_extra_actions(state, moves, scores)


def _with_extra_actions(state: State, moves: Sequence[Move], scores: list[float]) -> list[float]:
    """A special that grants actions is also worth the best of the other moves, one for each card or kind of fight."""
    cards, others = state.deck.cards, dict[str, float]()
    granted = [
        sum([e.count for e in cards[m.card].effects if e.do == "act-again"]) if m.verb == "play" else 0 for m in moves
    ]
    if state.extra_actions is not None or not any(granted):
        return scores
    for move, score, count in zip(moves, scores, granted, strict=True):
        if not count:
            others[move.card or move.verb] = max(score, others.get(move.card or move.verb, 0.0))
    best = sorted(others.values(), reverse=True)
    return [score + sum(best[:count]) for score, count in zip(scores, granted, strict=True)]


def _special(state: State, move: Move, beliefs: Beliefs) -> float:
    seat, total = state.seat, 0.0
    for effect in state.deck.cards[move.card].effects:
        for target in triggers.reached(state, effect.who, seat, move.seat):
            if effect.do == "act-again" or effect.prize == "flag":
                continue  # The first is counted apart, and the second serves only with a complete treasure.
            if effect.do == "duel":
                hand = without(state.hands[seat], move.card)
                total += score_challenge(state, target, hand, beliefs, effect.pick == "you")
            elif effect.do == "board":
                hand = without(state.hands[seat], move.card)
                total += score_assault(state, target, hand, beliefs, effect.no_flight)
            else:
                named = move.permanent if target == move.seat else ""
                total += of_effect(state, effect, seat, target, beliefs, move.card, named)
    # A guard that can be discarded takes the sting out of the card, at the cost of that permanent.
    if move.seat is not None and any(g.prevent == "special" for _, g in abilities(state, move.seat).guards):
        return min(total, 0.15)
    return total


def _before_the_final(state: State, move: Move, beliefs: Beliefs) -> float:
    """With a complete treasure: about the chance of winning this turn, after a move."""
    hand = state.hands[state.seat]
    if state.flag == state.seat:
        return float(move.verb == "pass")
    if move.verb == "pass":
        return final_chance(state, hand, beliefs)
    if not move.card or any(map(_risks_the_hold, state.deck.cards[move.card].effects)):
        return 0.0
    card, chance = state.deck.cards[move.card], final_chance(state, without(hand, move.card), beliefs)
    for effect in card.effects:
        if effect.do == "seize-flag":
            return 2.0
        if effect.prize == "flag":
            return chance + (1 - chance) * 0.5  # Failing that, the final duel is still to come.
        if effect.what == "card" and (effect.do, effect.who) == ("draw", "you"):
            usual = sum([share * beliefs.profile.attack_odds[name] for name, share in beliefs.profile.shares.items()])
            chance = max(chance, usual + 0.03 * min(effect.count, 3)) + 0.01 * min(effect.count, 3)
        elif effect.what == "card" and effect.do in ("take", "discard") and move.seat == state.flag:
            chance += 0.03
    return chance - 0.005 + 0.1 * (Perk("wins_ties", 1) in card.powers)


def _risks_the_hold(effect: Effect) -> bool:
    if effect.what != "treasure":
        return effect.do in ("duel", "board") and effect.prize != "flag"
    own = effect.who in ("you", "everyone")
    return effect.do in ("give", "pass-left", "pass-right") or (effect.do == "discard" and own)
