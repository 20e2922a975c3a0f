"""Rules of thumb for a pirate's own turn: what to draw, and what to do."""

from collections.abc import Sequence

from drapeau import triggers
from drapeau.bots import boardings, duels, outcomes
from drapeau.bots.reading import Reading
from drapeau.cards import FULL_HAND
from drapeau.moves import Move
from drapeau.powers import Effect, Perk
from drapeau.state import State, abilities, perk, without
from drapeau.strength import Stance
from drapeau.turn import complete_treasure


def score_draws(state: State, moves: Sequence[Move], reading: Reading) -> list[float]:
    """Cards for the hand, or the source likeliest to have a missing part."""
    scores = []
    for move in moves:
        if move.verb == "draw adventure":
            scores.append(outcomes.fresh_cards(state, 2 + perk(state, state.seat, "draw")))
        elif move.verb == "draw treasure":
            scores.append(outcomes.dig(state, 1 + perk(state, state.seat, "dig"), reading))
        else:
            scores.append(outcomes.search(state, reading))
    return scores


def score_actions(state: State, moves: Sequence[Move], reading: Reading) -> list[float]:
    """What each action should gain, less the card that it spends."""
    hand, profile = state.hands[state.seat], reading.profile
    if complete_treasure(state.holds[state.seat]):
        return [duels.GAME * _before_the_final(state, move, reading) for move in moves]
    # A full hand bars drawing, so its cards are cheaper to spend.
    relief = 0.15 * (len(hand) >= FULL_HAND)
    scores = []
    for move in moves:
        if move.verb == "lay":
            score = profile.on_ship[move.card] - profile.in_hand[move.card] + relief
        elif move.verb == "play":
            score = _special(state, move, reading) - profile.in_hand[move.card] + relief
        elif move.seat is None:
            score = outcomes.of_moment(state, Stance(state.seat, "attacker", state.seat), "you-pass", reading)
        elif move.verb == "duel":
            score = duels.score_challenge(state, move.seat, hand, reading) + relief
        else:
            score = boardings.score_assault(state, move.seat, hand, reading) + relief
        scores.append(score)
    return scores


def _special(state: State, move: Move, reading: Reading) -> float:
    seat, total = state.seat, 0.0
    for effect in state.deck.cards[move.card].effects:
        for target in triggers.reached(state, effect.who, seat, move.seat):
            if effect.do == "duel":
                hand = without(state.hands[seat], move.card)
                total += duels.score_challenge(state, target, hand, reading, effect.pick == "you")
            elif effect.do == "board":
                hand = without(state.hands[seat], move.card)
                total += boardings.score_assault(state, target, hand, reading, effect.no_flight)
            else:
                named = move.permanent if target == move.seat else ""
                total += outcomes.of_effect(state, effect, seat, target, reading, move.card, named)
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
        return duels.final_chance(state, hand, reading)
    if not move.card or any(map(_risks_the_hold, state.deck.cards[move.card].effects)):
        return 0.0
    card, chance = state.deck.cards[move.card], duels.final_chance(state, without(hand, move.card), reading)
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
