"""The hard bot: it plays each promising move to the end of the turn, in many deals that fit what it has seen."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import islice
from math import ceil, log2
from random import Random

from drapeau.bots.habits import choose, counted_odds, judge
from drapeau.bots.prospects import Prospects
from drapeau.bots.reading import DANGER, Reading, spite_among
from drapeau.cards import most_parts, treasure_of
from drapeau.events import Event, ignore
from drapeau.legality import cards_on_offer, legal_moves
from drapeau.masked_state import sketch
from drapeau.moves import Move
from drapeau.rules import apply, to_act
from drapeau.sampling import deals
from drapeau.state import Place, State, Step, copy
from drapeau.treasure_tracking import Layout, guess_layouts
from drapeau.views import View

EFFORT: dict[Step, int] = {
    "draw": 5000,
    "act": 8000,
    "take": 1200,
    "give": 600,
    "jettison": 1200,
    "flight": 2000,
    "rally": 3000,
    "loot": 1000,
}
"""Simulated moves, for the decisions where a search pays. Rules of thumb take the others."""
CANDIDATES = 8
LAYOUTS = 100
TRUST = 0.03
"""The chance of winning that a rule of thumb's unit is taken for: it knows things, like the worth of a look."""


def hard(view: View, events: Sequence[Event], rng: Random) -> Move:
    """Works out where the Treasure cards probably are, and searches."""
    if len(view.legal) == 1:
        return view.legal[0]
    effort = EFFORT.get(view.table.step, 0)
    count = min(LAYOUTS if effort else LAYOUTS // 8, max(2, 100_000 // (len(events) + 1)))
    layouts = guess_layouts(view, events, rng, count)
    state, reading = sketch(view), _read(view, layouts)
    if not effort:
        return choose(state, view.legal, reading, rng)
    scores = dict(zip(view.legal, judge(state, view.legal, reading), strict=True))
    candidates = sorted(scores, key=lambda move: -scores[move])[:CANDIDATES]
    priors = {move: TRUST * scores[move] for move in candidates}
    return _best(priors, deals(view, events, layouts, rng), reading, effort, rng)


def _best(priors: dict[Move, float], states: Iterator[State], reading: Reading, effort: int, rng: Random) -> Move:
    """Try every move in the same deals, drop the worse half, and go on until one is left."""
    prospects, totals = Prospects(reading.odds), dict.fromkeys(priors, 0.0)
    share = effort / ceil(log2(len(totals)))
    while len(totals) > 1:
        spent = 0
        while spent < share:
            start = next(states)
            luck = [rng.random() for _ in range(8)]
            for move in totals:
                state = copy(start)
                spent += 2 + _play_out(state, move, reading, luck, rng)
                totals[move] += prospects.chance(state, start.seat) + priors[move]
        totals = dict(islice(sorted(totals.items(), key=lambda item: -item[1]), ceil(len(totals) / 2)))
    return next(iter(totals))


def _play_out(state: State, move: Move, reading: Reading, luck: Sequence[float], rng: Random) -> int:
    """Play a move, then rules of thumb to the end of the turn; returns how many moves that took."""
    turn, moves, draws = state.turns, 1, 0
    apply(state, move, ignore)
    while state.turns == turn and (actor := to_act(state)) is not None:
        if actor == "chance":
            cards = cards_on_offer(state)
            move = Move("luck", cards[int((luck[draws] if draws < len(luck) else rng.random()) * len(cards))])
            draws += 1
        else:
            move = choose(state, legal_moves(state), reading, rng)
        apply(state, move, ignore)
        moves += 1
    return moves


def _read(view: View, layouts: Sequence[Layout]) -> Reading:
    seats = len(view.table.ships)
    places: list[Place] = [*range(seats), "island", "pile"]
    expected: dict[tuple[Place, str], float] = {}
    danger = [0.0] * seats
    for index, place in enumerate(places):
        for cards, times in Counter([layout[index] for layout in layouts]).items():
            share = times / len(layouts)
            for treasure in map(treasure_of, cards):
                expected[place, treasure] = expected.get((place, treasure), 0.0) + share
            if index < seats:
                danger[index] += share * DANGER[most_parts(cards)]
    # The others only suspect what this hold has.
    danger[view.seat] = (danger[view.seat] + sum(danger) / seats) / 2
    return Reading(counted_odds(view), expected, {}, {}, danger, spite_among(seats))
