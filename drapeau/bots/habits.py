"""The bots that play by rules of thumb: score every legal move, blur the scores, and take the best."""

from collections.abc import Sequence
from math import log
from random import Random
from typing import assert_never

from drapeau.bots import boardings, cargo, combats, duels, picks, turns
from drapeau.bots.experience import cues_of, leaning
from drapeau.bots.odds import Odds
from drapeau.bots.profile import profile_of
from drapeau.bots.reading import Reading, counted_odds, recall
from drapeau.bots.weights import leanings
from drapeau.events import Event, TurnBegan
from drapeau.masked_state import sketch
from drapeau.moves import Move
from drapeau.state import State, current_duel
from drapeau.views import View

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
    state, reading = sketch(view), recall(view, _last_round(view, events), profile, Odds(profile))
    return view.legal[blurred_best(state, scores(state, view.legal, reading), reading, CARELESS, rng)]


def normal(view: View, events: Sequence[Event], rng: Random) -> Move:
    """Remembers every Treasure card that it has seen, counts the Adventure cards, and has had practice."""
    return choose(sketch(view), view.legal, normal_reading(view, events), rng)


def normal_reading(view: View, events: Sequence[Event]) -> Reading:
    """What `normal` makes of the table."""
    profile = profile_of(view.table.deck)
    return recall(view, events, profile, counted_odds(view, profile))


def scores(state: State, moves: Sequence[Move], reading: Reading) -> list[float]:
    """By rules of thumb. Each reads only what the seat to act can see of the state, so a masked one is enough."""
    match state.step:
        case "act":
            return turns.score_actions(state, moves, reading)
        case "draw":
            return turns.score_draws(state, moves, reading)
        case "muster":
            return combats.score_muster(state, moves, reading)
        case "combat":
            return combats.score_flips(state, moves, reading)
        case "rally":
            return boardings.score_sides(state, moves, reading)
        case "flight":
            return boardings.score_flight(state, moves, reading)
        case "loot":
            return boardings.score_loot(state, moves, reading)
        case "take":
            return cargo.score_takes(state, moves, reading)
        case "give" | "jettison":
            return cargo.score_partings(state, moves, reading)
        case "commit":
            return duels.score_cards(state, moves, reading)
        case "claim":
            return duels.score_claims(state, moves, reading)
        case "call":
            return duels.score_calls(state, moves, reading)
        case "pick-card" | "salvage" | "pick-permanent":
            return picks.score_picks(state, moves, reading)
        case "guard":
            return picks.score_blocks(state, moves, reading)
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
        blur = max(blur, (LOOSE if bluffs(state, rng) else STEADY) * duels.stake(state, reading))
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
