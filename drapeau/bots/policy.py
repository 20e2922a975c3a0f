"""The policy of `easy` and `normal`: each move's heuristic score, plus a learnt correction and some noise.

The correction is a weight for each cue that a move shows. Cues name kinds of power, so that they hold for any deck.
"""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from math import log
from random import Random
from typing import assert_never

from drapeau.bots import heuristics, treasure_value
from drapeau.bots.profile import Odds, profile_of
from drapeau.bots.reading import Reading, counted_odds, recall
from drapeau.bots.treasure_value import best_rival
from drapeau.bots.weights import leanings
from drapeau.cards import most_parts, treasure_of
from drapeau.events import Event, TurnBegan
from drapeau.moves import Move
from drapeau.preview import masked_state
from drapeau.state import Boarding, State, current_duel, perk, without
from drapeau.views import View

Cues = list[tuple[str, float]]
"""Each with how much it applies, about 1 at most."""

_PROGRESS = ("far", "far", "two", "three", "complete")
_most_parts = lru_cache(maxsize=4096)(most_parts)


def cues_of(state: State, moves: Sequence[Move], reading: Reading) -> list[Cues]:
    """Each move's cues. With a complete treasure, the rules of thumb have no need of any."""
    progress = _PROGRESS[_most_parts(state.holds[state.seat])]
    return [[] if progress == "complete" else _cues(state, move, progress, reading) for move in moves]


def leaning(cues: Cues, weights: Mapping[str, float]) -> float:
    """What to add to a move's score."""
    return sum([weights.get(cue, 0.0) * amount for cue, amount in cues]) if cues else 0.0


def _cues(state: State, move: Move, progress: str, reading: Reading) -> Cues:
    step, verb, seat = state.step, move.verb, state.seat
    cues: Cues = []
    if verb in ("draw adventure", "draw island", "duel", "board", "flee", "block"):
        cues.append((f"{verb}, {progress}", 1))
    if step == "draw":
        if verb == "draw treasure" and len(state.holds[seat]) == perk(state, seat, "hold"):
            cues.append(("draw treasure, full hold", 1))
        elif verb == "draw adventure" and len(state.hands[seat]) < 3:
            cues.append(("draw adventure, short hand", 1))
        elif verb == "draw island":
            cues.append(("draw island, well stocked", min(len(state.island), 6) / 3 - 1))
    elif step == "act":
        cues += _action(state, move, reading)
    elif step in ("take", "jettison", "give"):
        kind, treasure = "take" if step == "take" else "part with", treasure_of(move.card)
        cues.append((f"{kind}, more ashore", reading.parts("island", treasure)))
        cues.append((f"{kind}, a rival's set", best_rival(state, treasure, reading) / 2))
    elif state.boarding:
        cues += _boarding(state, move, state.boarding, reading)
    if move.card and step in ("act", "commit", "combat") and not (state.duel and state.duel.treasure):
        odds, hand = reading.profile.attack_odds, state.hands[seat]
        spare = max([odds[card] for card in (hand if step == "combat" else without(hand, move.card))], default=0.5)
        if odds[move.card] > spare:
            cues.append((f"spend the best duel card, {progress}", 4 * (odds[move.card] - spare)))
    return cues


def _action(state: State, move: Move, reading: Reading) -> Cues:
    verb, target = move.verb, move.seat
    cues: Cues = [(f"{verb} {label}", 1) for label in reading.profile.labels[move.card]] if move.card else []
    if verb == "lay":
        cues.append(("lay, early", float(state.turns <= 2 * len(state.pirates))))
    if target is not None:
        cues.append((f"{verb}, danger", 2 * reading.danger[target] - 0.5))
        # The more pirates play before the target, the likelier it is that one of them will do the job.
        wait = (target - state.seat) % len(state.pirates)
        cues.append(("strike, danger is next", 2 * reading.danger[target] * (2 / wait - 1)))
        if verb != "play":
            cues.append((f"{verb}, full hold", len(state.holds[target]) / 2 - 1))
            cues.append((f"{verb}, armed", min(len(state.hands[target]), 7) / 3 - 1))
    return cues


def _boarding(state: State, move: Move, fight: Boarding, reading: Reading) -> Cues:
    verb, gap = move.verb, reading.danger[fight.defender] - reading.danger[fight.attacker]
    if verb == "join attacker":
        return [(verb, 1), ("join attacker, danger", 2 * gap)]
    if verb == "abstain":
        return [(verb, 1), ("abstain, short hand", float(len(state.hands[state.seat]) < 2))]
    if verb == "flee":
        return [("flee, short hand", float(len(state.hands[state.seat]) < 2))]
    if verb == "keep":
        return [("keep, captain" if state.seat in (fight.attacker, fight.defender) else "keep, ally", 1)]
    return [(verb, 1)] if verb == "loot treasure" else []


STEADY = 0.03
CARELESS = 0.2
LOOSE = 0.6
"""How far scores are blurred; for a duel card, as a share of the stake."""
BLUFF = 0.25
"""The share of duels, final ones aside, in which the card is chosen loosely, so that a bot cannot be read."""
PATIENCE = 20
"""Turns for each pirate. Past that, a game is likely to be in a rut, and the blur grows until some move breaks it."""
RESTLESS = 1.5
"""The most that it grows by."""


def easy(view: View, events: Sequence[Event], rng: Random) -> Move:
    """A beginner: remembers one round, goes by printed values, and often settles for the second-best move."""
    profile = profile_of(view.table.deck, naive=True)
    state, reading = masked_state(view), recall(view, _last_round(view, events), profile, Odds(profile))
    return view.legal[blurred_best(state, scores(state, view.legal, reading), reading, CARELESS, rng)]


def normal(view: View, events: Sequence[Event], rng: Random) -> Move:
    """Remembers every Treasure card that it has seen, counts the Adventure cards, and has had practice."""
    return choose(masked_state(view), view.legal, normal_reading(view, events), rng)


def normal_reading(view: View, events: Sequence[Event]) -> Reading:
    """What `normal` makes of the table."""
    profile = profile_of(view.table.deck)
    return recall(view, events, profile, counted_odds(view, profile))


def scores(state: State, moves: Sequence[Move], reading: Reading) -> list[float]:
    """By rules of thumb. Each reads only what the seat to act can see of the state, so a masked one is enough."""
    match state.step:
        case "act":
            return heuristics.score_actions(state, moves, reading)
        case "draw":
            return heuristics.score_draws(state, moves, reading)
        case "muster":
            return heuristics.score_muster(state, moves, reading)
        case "combat":
            return heuristics.score_flips(state, moves, reading)
        case "rally":
            return heuristics.score_sides(state, moves, reading)
        case "flight":
            return heuristics.score_flight(state, moves, reading)
        case "loot":
            return heuristics.score_loot(state, moves, reading)
        case "take":
            return treasure_value.score_takes(state, moves, reading)
        case "give" | "jettison":
            return treasure_value.score_partings(state, moves, reading)
        case "commit":
            return heuristics.score_cards(state, moves, reading)
        case "claim":
            return heuristics.score_claims(state, moves, reading)
        case "call":
            return heuristics.score_calls(state, moves, reading)
        case "pick-card" | "salvage" | "pick-permanent":
            return heuristics.score_picks(state, moves, reading)
        case "guard":
            return heuristics.score_blocks(state, moves, reading)
        case "luck-card" | "luck-treasure" | "luck-hand" | "busy" | "over":
            raise ValueError(f"no pirate decides at the step {state.step}")
        case _:
            assert_never(state.step)


def judge(state: State, moves: Sequence[Move], reading: Reading) -> list[float]:
    """A practised player's score for each move."""
    weights = leanings(reading.profile.style)
    both = zip(scores(state, moves, reading), cues_of(state, moves, reading), strict=True)
    return [score + leaning(cues, weights) for score, cues in both]


def choose(state: State, moves: Sequence[Move], reading: Reading, rng: Random) -> Move:
    """A practised player's move."""
    return moves[0 if len(moves) == 1 else blurred_best(state, judge(state, moves, reading), reading, STEADY, rng)]


def bluffs(state: State, rng: Random) -> bool:
    """Whether to choose this duel's card loosely."""
    return state.step == "commit" and not current_duel(state).treasure and rng.random() < BLUFF


def blurred_best(state: State, scored: Sequence[float], reading: Reading, blur: float, rng: Random) -> int:
    """The index of a good score. One that is `blur` more than another is e times as likely."""
    if state.step == "commit":
        blur = max(blur, (LOOSE if bluffs(state, rng) else STEADY) * heuristics.stake(state, reading))
    blur += min(RESTLESS, 0.1 * max(0.0, state.turns / len(state.pirates) - PATIENCE))
    blurred = [score - blur * log(1e-12 - log(1 - rng.random())) for score in scored]
    return blurred.index(max(blurred))


def _last_round(view: View, events: Sequence[Event]) -> Sequence[Event]:
    first = view.table.turns - len(view.table.ships)
    for index in reversed(range(len(events))):
        event = events[index]
        if type(event) is TurnBegan and event.number <= first:
            return events[index:]
    return events
