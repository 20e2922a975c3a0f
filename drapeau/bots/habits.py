"""The bots that play by rules of thumb: score every legal move, blur the scores, and take the best."""

from collections.abc import Callable, Mapping, Sequence
from math import log
from random import Random

from drapeau.bots import boardings, cargo, duels, turns
from drapeau.bots.experience import leanings
from drapeau.bots.odds import Odds
from drapeau.bots.reading import Reading, recall
from drapeau.bots.weights import LEANINGS
from drapeau.events import Event, TurnBegan
from drapeau.masked_state import sketch
from drapeau.moves import Move
from drapeau.state import State, Step
from drapeau.views import View

SCORES: dict[Step, Callable[[State, Sequence[Move], Reading], list[float]]] = {
    "draw": turns.score_draws,
    "act": turns.score_actions,
    "take": cargo.score_takes,
    "give": cargo.score_partings,
    "jettison": cargo.score_partings,
    "commit": duels.score_cards,
    "claim": duels.score_claims,
    "call": duels.score_calls,
    "flight": boardings.score_flight,
    "rally": boardings.score_sides,
    "muster": boardings.score_muster,
    "combat": boardings.score_flips,
    "loot": boardings.score_loot,
    **dict.fromkeys(("pick-card", "salvage", "pick-permanent", "guard"), lambda _, moves, __: [0.0] * len(moves)),
}
"""Each reads only what the seat to act can see of the state, so a sketch is enough."""

STEADY = 0.03
CARELESS = 0.2
"""How far scores are blurred."""
PATIENCE = 20
"""Turns for each pirate. Past that, a game is likely to be in a rut, and the blur grows until some move breaks it."""
RESTLESS = 1.5
"""The most that it grows by."""


def easy(view: View, events: Sequence[Event], rng: Random) -> Move:
    """A beginner: remembers one round, counts no cards, and often settles for the second-best move."""
    reading = recall(view, _last_round(view, events), Odds(view.table.deck))
    state = sketch(view)
    return _blurred(state, view.legal, SCORES[state.step](state, view.legal, reading), CARELESS, rng)


def normal(view: View, events: Sequence[Event], rng: Random, weights: Mapping[str, float] = LEANINGS) -> Move:
    """Remembers every Treasure card that it has seen, counts the Adventure cards, and has had practice."""
    return choose(sketch(view), view.legal, recall(view, events, counted_odds(view)), rng, weights)


def counted_odds(view: View) -> Odds:
    """The odds, leaving out the cards in sight."""
    permanents = [card for ship in view.table.ships for card in ship.permanents]
    return Odds(view.table.deck, [*view.hand, *view.table.discard, *permanents])


def judge(
    state: State, moves: Sequence[Move], reading: Reading, weights: Mapping[str, float] = LEANINGS
) -> list[float]:
    """A practised player's score for each move."""
    scores = SCORES[state.step](state, moves, reading)
    return [score + leaning for score, leaning in zip(scores, leanings(state, moves, reading, weights), strict=True)]


def choose(
    state: State, moves: Sequence[Move], reading: Reading, rng: Random, weights: Mapping[str, float] = LEANINGS
) -> Move:
    """A practised player's move."""
    return moves[0] if len(moves) == 1 else _blurred(state, moves, judge(state, moves, reading, weights), STEADY, rng)


def _blurred(state: State, moves: Sequence[Move], scores: Sequence[float], blur: float, rng: Random) -> Move:
    """A move that scores `blur` more than another is e times as likely."""
    blur += min(RESTLESS, 0.1 * max(0.0, state.turns / len(state.pirates) - PATIENCE))
    blurred = [score - blur * log(1e-12 - log(1 - rng.random())) for score in scores]
    return moves[blurred.index(max(blurred))]


def _last_round(view: View, events: Sequence[Event]) -> Sequence[Event]:
    first = view.table.turns - len(view.table.ships)
    for index in reversed(range(len(events))):
        event = events[index]
        if type(event) is TurnBegan and event.number <= first:
            return events[index:]
    return events
