"""Learns `weights.json` by self-play: `python -m oriflamme.bots.training GAMES FILE`, going on from FILE if it exists.

The policy is learnt by actor-critic, the forecast by temporal differences, and the beliefs by logistic regression.
"""

import sys
from collections import defaultdict
from math import log, sqrt
from pathlib import Path
from random import Random
from typing import NamedTuple

from oriflamme.bots import easy
from oriflamme.bots.features import Situation, describe
from oriflamme.bots.playouts import assets, chance, deeds, hidden_cards, lead, shortlist
from oriflamme.bots.weights import READERS, Model, Tables, dumps, loads
from oriflamme.boxes import CHOOSABLE
from oriflamme.events import Event
from oriflamme.legality import legal_moves
from oriflamme.moves import Move
from oriflamme.positions import OPTIONS, deal, load
from oriflamme.rules import apply, to_act
from oriflamme.state import State
from oriflamme.views import public_view, unseen, view

_PLAYERS = ("learner",) * 18 + ("easy", "random")
_BOXES = ("base", "base", "ablaze", "ablaze", "alliance", "alliance", "mixed", "mixed", "mixed", None)
"""`None` stands for any ten cards."""
_SEATS = (2, 3, 3, 4, 4, 4, 4, 5)
_BATCH = 100
_STRIDE = 3
"""Moves between two forecasts."""
_FADE = 0.84
"""How much of a forecast's target comes from later forecasts than the next."""
_TEMPERATURE = 0.22
"""The Influence that the policy gives up to make a move e times likelier: it keeps the choices mixed."""
_RATE = 0.3
_DAMPING = 300.0
"""Holds back the first steps of a cue that is seldom met."""
_SETTLED = 3000.0
"""The same for a cue that has been learnt before."""

_Pulls = defaultdict[Situation, float]
"""The gradient, by situation."""


class _Choice(NamedTuple):
    seat: int
    situations: list[Situation]
    shares: list[float]
    taken: int


class _Leg(NamedTuple):
    """A forecast, and the learners' choices from there to the next."""

    assets: list[list[Situation]]
    forecast: list[float]
    choices: list[_Choice]


def train(games: int, rng: Random, start: Tables | None = None) -> Tables:
    """The weights after so many games, by AdaGrad with a rate that falls towards the end."""
    weights: Tables = defaultdict(lambda: defaultdict(float))
    squares: Tables = defaultdict(lambda: defaultdict(lambda: _DAMPING))
    for name, table in (start or {}).items():
        weights[name].update(table)
        squares[name].update(dict.fromkeys(table, _SETTLED))
    for played in range(0, games, _BATCH):
        model, pulls = Model(weights), _Pulls(float)
        for _ in range(_BATCH):
            _play(model, pulls, rng)
        rate = _RATE * min(1, 2.5 * (1 - played / games))
        for name, gradient in _by_cue(pulls).items():
            for cue, pull in gradient.items():
                squares[name][cue] += pull * pull
                weights[name][cue] += rate * pull / sqrt(squares[name][cue])
    return weights


def _by_cue(pulls: _Pulls) -> Tables:
    gradient: Tables = defaultdict(lambda: defaultdict(float))
    for situation, pull in pulls.items():
        for name, read in READERS[situation[0]]:
            gradient[name][read(situation)] += pull
    return gradient


def _play(model: Model, pulls: _Pulls, rng: Random) -> None:
    players = rng.choices(_PLAYERS, k=rng.choice(_SEATS))
    events: list[Event] = []
    options = {name: rng.random() < 0.1 for name in OPTIONS}
    box = rng.choice(_BOXES)
    setup = {"options": options, "box": box, "cards": None if box else rng.sample(CHOOSABLE, 10)}
    state = load(deal(len(players), rng, setup=setup), setup=setup, log=events.append)
    legs: list[_Leg] = []
    while state.step != "over":
        owned = assets(state)
        gains = [sum(map(model.score.__getitem__, situations)) for situations in owned]
        legs.append(_Leg(owned, [now + gain for now, gain in zip(state.influence, gains, strict=True)], []))
        if rng.random() < 0.04:
            _learn_beliefs(state, events, players, model, pulls)
        for _ in range(_STRIDE):
            if to_act(state) is not None:
                apply(state, _move(state, players[state.seat], model, legs[-1], rng), events.append)
    target: list[float] = list(state.influence)
    for leg in reversed(legs):
        for seat, situations in enumerate(leg.assets):
            for situation in situations:
                pulls[situation] += target[seat] - leg.forecast[seat]
        for choice in leg.choices:
            _reinforce(choice, lead(target, choice.seat) - lead(leg.forecast, choice.seat), pulls)
        target = [_FADE * late + (1 - _FADE) * soon for late, soon in zip(target, leg.forecast, strict=True)]


def _move(state: State, player: str, model: Model, leg: _Leg, rng: Random) -> Move:
    moves = legal_moves(state)
    if player == "random" or len(moves) == 1:
        return rng.choice(moves)
    if player == "easy":
        return easy.choose(view(state, state.seat), (), rng)
    moves = shortlist(state, moves, rng.random())
    situations = describe(state, moves)
    shares = _shares(situations, model)
    taken = rng.choices(range(len(moves)), shares)[0]
    leg.choices.append(_Choice(state.seat, situations, shares, taken))
    return moves[taken]


def _shares(situations: list[Situation], model: Model) -> list[float]:
    odds = [model.odds[situation] for situation in situations]
    total = sum(odds)
    return [share / total for share in odds]


def _reinforce(choice: _Choice, advantage: float, pulls: _Pulls) -> None:
    surprises = [-log(share) for share in choice.shares]
    entropy = sum([share * surprise for share, surprise in zip(choice.shares, surprises, strict=True)])
    for situation, share, surprise in zip(choice.situations, choice.shares, surprises, strict=True):
        pulls[situation] += share * (_TEMPERATURE * (surprise - entropy) - advantage)
    pulls[choice.situations[choice.taken]] += advantage


def _learn_beliefs(state: State, events: list[Event], players: list[str], model: Model, pulls: _Pulls) -> None:
    table = public_view(state)
    for seat, (done, hidden) in enumerate(zip(deeds(events, len(players)), hidden_cards(table), strict=True)):
        careless = players[seat] == "random"
        error = careless - chance(sum(model.score[deed] for deed in done))
        for deed in done:
            pulls[deed] += 5 * error
        if careless:
            continue
        cards = unseen(table, seat)
        truth = [p.card for stack in state.line for p in stack if p.seat == seat and not (p.up or p.known)]
        for situation, card in zip(hidden, truth, strict=True):
            guesses = [(*situation, other) for other in cards]
            for guess, share in zip(guesses, _shares(guesses, model), strict=True):
                pulls[guess] -= share
            pulls[*situation, card] += 1


if __name__ == "__main__":
    file = Path(sys.argv[2])
    known = loads(file.read_text(encoding="utf-8")) if file.exists() else None
    file.write_text(dumps(train(int(sys.argv[1]), Random(sys.argv[1]), known)), encoding="utf-8")
