"""The policy of `easy` and `normal`: each move's heuristic score, plus a learnt correction and some noise.

The correction is linear in the move's features, which name kinds of power, so that they hold for any deck.
"""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from math import log
from random import Random
from typing import assert_never

from drapeau.bots import heuristics, treasure_value, weights
from drapeau.bots.beliefs import Beliefs, counted_odds, recall
from drapeau.bots.profile import Odds, profile_of
from drapeau.bots.treasure_value import best_rival
from drapeau.cards import most_parts, treasure_of
from drapeau.events import Event, TurnBegan
from drapeau.moves import Move
from drapeau.preview import masked_state
from drapeau.state import Boarding, State, current_duel, perk, without
from drapeau.views import View

MoveFeatures = list[tuple[str, float]]
"""Each with how much it applies, about 1 at most."""

_PROGRESS = ("far", "far", "two", "three", "complete")
_most_parts = lru_cache(maxsize=4096)(most_parts)


def move_features(state: State, moves: Sequence[Move], beliefs: Beliefs) -> list[MoveFeatures]:
    """Each move's features. With a complete treasure, the heuristics need none."""
    progress = _PROGRESS[_most_parts(state.holds[state.seat])]
    return [[] if progress == "complete" else _features(state, move, progress, beliefs) for move in moves]


def correction(features: MoveFeatures, learnt: Mapping[str, float]) -> float:
    """What to add to a move's score."""
    return sum([learnt.get(feature, 0.0) * amount for feature, amount in features]) if features else 0.0


def _features(state: State, move: Move, progress: str, beliefs: Beliefs) -> MoveFeatures:
    step, verb, seat = state.step, move.verb, state.seat
    features: MoveFeatures = []
    if verb in ("draw adventure", "draw island", "duel", "board", "flee", "block"):
        features.append((f"{verb}, {progress}", 1))
    if step == "draw":
        if verb == "draw treasure" and len(state.holds[seat]) == perk(state, seat, "hold"):
            features.append(("draw treasure, full hold", 1))
        elif verb == "draw adventure" and len(state.hands[seat]) < 3:
            features.append(("draw adventure, short hand", 1))
        elif verb == "draw island":
            features.append(("draw island, well stocked", min(len(state.island), 6) / 3 - 1))
    elif step == "act":
        features += _action(state, move, beliefs)
    elif step in ("take", "jettison", "give"):
        kind, treasure = "take" if step == "take" else "part with", treasure_of(move.card)
        features.append((f"{kind}, more ashore", beliefs.parts("island", treasure)))
        features.append((f"{kind}, a rival's set", best_rival(state, treasure, beliefs) / 2))
    elif state.boarding:
        features += _boarding(state, move, state.boarding, beliefs)
    if move.card and step in ("act", "commit", "combat") and not (state.duel and state.duel.treasure):
        odds, hand = beliefs.profile.attack_odds, state.hands[seat]
        spare = max([odds[card] for card in (hand if step == "combat" else without(hand, move.card))], default=0.5)
        if odds[move.card] > spare:
            features.append((f"spend the best duel card, {progress}", 4 * (odds[move.card] - spare)))
    return features


def _card_features(move: Move, beliefs: Beliefs) -> MoveFeatures:
    """A permanent is as good looted as laid, so the two moves share their weights."""
    kind = "play" if move.verb == "play" else "gain"
    return [(f"{kind} {label}", 1) for label in beliefs.profile.labels[move.card]] if move.card else []


def _action(state: State, move: Move, beliefs: Beliefs) -> MoveFeatures:
    verb, target = move.verb, move.seat
    features = _card_features(move, beliefs)
    if verb == "lay":
        features.append(("lay, early", float(state.turns <= 2 * len(state.pirates))))
    if target is not None:
        features.append((f"{verb}, danger", 2 * beliefs.danger[target] - 0.5))
        # The more pirates play before the target, the likelier it is that one of them will do the job.
        wait = (target - state.seat) % len(state.pirates)
        features.append(("strike, danger is next", 2 * beliefs.danger[target] * (2 / wait - 1)))
        if verb != "play":
            features.append((f"{verb}, full hold", len(state.holds[target]) / 2 - 1))
            features.append((f"{verb}, armed", min(len(state.hands[target]), 7) / 3 - 1))
    return features


def _boarding(state: State, move: Move, fight: Boarding, beliefs: Beliefs) -> MoveFeatures:
    verb, gap = move.verb, beliefs.danger[fight.defender] - beliefs.danger[fight.attacker]
    if verb == "join attacker":
        return [(verb, 1), ("join attacker, danger", 2 * gap)]
    if verb == "abstain":
        return [(verb, 1), ("abstain, short hand", float(len(state.hands[state.seat]) < 2))]
    if verb == "flee":
        return [("flee, short hand", float(len(state.hands[state.seat]) < 2))]
    if verb == "keep":
        return [("keep, captain" if state.seat in (fight.attacker, fight.defender) else "keep, ally", 1)]
    if verb == "loot permanent":
        return _card_features(move, beliefs)
    return [(verb, 1)] if verb == "loot treasure" else []


STEADY = 0.03
CARELESS = 0.2
LOOSE = 0.6
"""Softmax temperatures; for a duel card, as a share of the stake."""
BLUFF = 0.25
"""The share of duels over a Treasure card in which the card is chosen loosely, so that a bot cannot be read."""
PATIENCE = 20
"""Turns for each pirate. Past that, a game is likely in a rut, and the temperature grows until a move breaks it."""
RESTLESS = 1.5
"""The most that it grows by."""


def easy(view: View, events: Sequence[Event], rng: Random) -> Move:
    """A beginner: remembers one round, goes by printed values, and often settles for the second-best move."""
    profile = profile_of(view.table.deck, naive=True)
    state, beliefs = masked_state(view), recall(view, _last_round(view, events), profile, Odds(profile))
    return view.legal[softmax_choice(state, scores(state, view.legal, beliefs), beliefs, CARELESS, rng)]


def normal(view: View, events: Sequence[Event], rng: Random) -> Move:
    """Remembers every Treasure card that it has seen, counts the Adventure cards, and has learnt by self-play."""
    return choose(masked_state(view), view.legal, normal_beliefs(view, events), rng)


def normal_beliefs(view: View, events: Sequence[Event]) -> Beliefs:
    """What `normal` makes of the table."""
    profile = profile_of(view.table.deck)
    return recall(view, events, profile, counted_odds(view, profile))


def scores(state: State, moves: Sequence[Move], beliefs: Beliefs) -> list[float]:
    """The heuristic scores. Each reads only what the seat to act can see of the state, so a masked one is enough."""
    match state.step:
        case "act":
            return heuristics.score_actions(state, moves, beliefs)
        case "draw":
            return heuristics.score_draws(state, moves, beliefs)
        case "muster":
            return heuristics.score_muster(state, moves, beliefs)
        case "combat":
            return heuristics.score_flips(state, moves, beliefs)
        case "rally":
            return heuristics.score_sides(state, moves, beliefs)
        case "flight":
            return heuristics.score_flight(state, moves, beliefs)
        case "loot":
            return heuristics.score_loot(state, moves, beliefs)
        case "take":
            return treasure_value.score_takes(state, moves, beliefs)
        case "give" | "jettison":
            return treasure_value.score_partings(state, moves, beliefs)
        case "commit":
            return heuristics.score_cards(state, moves, beliefs)
        case "claim":
            return heuristics.score_claims(state, moves, beliefs)
        case "call":
            return heuristics.score_calls(state, moves, beliefs)
        case "pick-card" | "salvage" | "pick-permanent":
            return heuristics.score_picks(state, moves, beliefs)
        case "guard":
            return heuristics.score_blocks(state, moves, beliefs)
        case "luck-card" | "luck-treasure" | "luck-hand" | "busy" | "over":
            raise ValueError(f"no pirate decides at the step {state.step}")
        case _:
            assert_never(state.step)


def policy_scores(state: State, moves: Sequence[Move], beliefs: Beliefs) -> list[float]:
    """Each move's heuristic score with its learnt correction."""
    learnt = weights.policy(beliefs.profile.nearest)
    both = zip(scores(state, moves, beliefs), move_features(state, moves, beliefs), strict=True)
    return [score + correction(features, learnt) for score, features in both]


def choose(state: State, moves: Sequence[Move], beliefs: Beliefs, rng: Random) -> Move:
    """The move that `normal` would play with these beliefs."""
    return moves[
        0 if len(moves) == 1 else softmax_choice(state, policy_scores(state, moves, beliefs), beliefs, STEADY, rng)
    ]


def bluffs(state: State, rng: Random) -> bool:
    """Whether to choose this duel's card loosely."""
    if state.step != "commit" or current_duel(state).treasure or current_duel(state).for_flag:
        return False
    return rng.random() < BLUFF


def softmax_choice(state: State, scored: Sequence[float], beliefs: Beliefs, temperature: float, rng: Random) -> int:
    """The index of a good score. One that is `temperature` more than another is e times as likely."""
    if state.step == "commit":
        temperature = max(temperature, (LOOSE if bluffs(state, rng) else STEADY) * heuristics.stake(state, beliefs))
    temperature += min(RESTLESS, 0.1 * max(0.0, state.turns / len(state.pirates) - PATIENCE))
    noisy = [score - temperature * log(1e-12 - log(1 - rng.random())) for score in scored]
    return noisy.index(max(noisy))


def _last_round(view: View, events: Sequence[Event]) -> Sequence[Event]:
    first = view.table.turns - len(view.table.ships)
    for index in reversed(range(len(events))):
        event = events[index]
        if type(event) is TurnBegan and event.number <= first:
            return events[index:]
    return events
