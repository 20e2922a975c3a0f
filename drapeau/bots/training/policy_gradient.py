"""The policy's weights learn by natural policy gradient, with the value network as the critic."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from concurrent.futures import Executor
from functools import partial
from random import Random
from typing import Final, TypeAlias

from drapeau.bots.beliefs import Beliefs
from drapeau.bots.policy import softmax_choice
from drapeau.bots.profile import profile_of
from drapeau.bots.training.self_play import in_chunks, lambda_return, play, policy_scores
from drapeau.bots.training.td_learning import Dataset, Game, episode, fit
from drapeau.bots.value_net import ValueNet, pack, softmax
from drapeau.decks import builtin_deck
from drapeau.moves import Move
from drapeau.state import State

_BATCH: Final = 100
_TEMPERATURE: Final = 0.12
"""More than a bot's at play, so that near misses are tried too."""
_LAMBDA: Final = 0.6
_RATE: Final = 4.0
_DAMPING: Final = 60.0
"""Added to each feature's Fisher information, so that a rare one moves little."""

_Sums: TypeAlias = defaultdict[str, float]


def learn(
    pool: Executor, deck: str, games: int, known: Mapping[str, float], data: Dataset, rng: Random
) -> dict[str, float]:
    """Better weights than the `known` ones. The critic learns from the `data`, to which these games are then added."""
    policy, critic = dict(known), pack(fit(data, rng))
    for played in range(0, games, _BATCH):
        gradient: _Sums = defaultdict(float)
        fisher: _Sums = defaultdict(float)
        batch = in_chunks(pool, partial(_game, deck, policy, critic), min(_BATCH, games - played), rng)
        for slopes, squares, game in batch:
            data.extend([game])
            for feature, slope in slopes.items():
                gradient[feature] += slope
                fisher[feature] += squares[feature]
        rate = _RATE * min(1.0, 0.15 + 1.3 * (1 - played / games))
        steps = {feature: rate * slope / (fisher[feature] + _DAMPING) for feature, slope in gradient.items()}
        policy = policy | {feature: policy.get(feature, 0.0) + step for feature, step in steps.items()}
    return {feature: round(weight, 2) for feature, weight in policy.items() if round(weight, 2)}


def _game(deck: str, policy: Mapping[str, float], critic: Mapping[str, int], rng: Random) -> tuple[_Sums, _Sums, Game]:
    """One game's gradient, the diagonal of its Fisher information, and the game itself."""
    choices: defaultdict[int, list[tuple[int, _Sums]]] = defaultdict(list)

    def decide(state: State, moves: Sequence[Move], beliefs: Beliefs) -> Move:
        scored, features = policy_scores(state, moves, beliefs, policy)
        chosen = softmax_choice(state, scored, beliefs, _TEMPERATURE, rng)
        slopes: _Sums = defaultdict(float)  # Of the logarithm of this choice's chance.
        for index, chance in enumerate(softmax([each / _TEMPERATURE for each in scored])):
            for feature, amount in features[index] if state.step != "commit" else ():
                slopes[feature] += amount * ((index == chosen) - chance)
        choices[state.turns].append((state.seat, slopes))
        return moves[chosen]

    starts, target = play(deck, decide, rng)
    game = episode(starts, set(), target)
    gradient: _Sums = defaultdict(float)
    fisher: _Sums = defaultdict(float)
    value_net = ValueNet(profile_of(builtin_deck(deck)), critic)
    for start in reversed(starts):
        now = value_net.chances(start)
        for seat, slopes in choices[start.turns]:
            for feature, slope in slopes.items():
                gradient[feature] += slope * (target[seat] - now[seat])
                fisher[feature] += slope * slope
        target = lambda_return(target, now, _LAMBDA)
    return gradient, fisher, game
