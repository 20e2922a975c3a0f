"""The value network learns by TD(λ), from games among bots that now and then explore with a random move.

Those moves show the network positions that good play avoids, which a search must judge too.
"""

from collections.abc import Iterable, Mapping, Sequence
from concurrent.futures import Executor
from functools import partial
from random import Random
from typing import Final, TypeAlias

import numpy as np
from msgspec import Struct
from numpy.typing import NDArray

from drapeau.bots.beliefs import Beliefs
from drapeau.bots.features import all_features
from drapeau.bots.policy import STEADY, softmax_choice
from drapeau.bots.profile import profile_of
from drapeau.bots.training.self_play import in_chunks, lambda_return, play, policy_scores
from drapeau.bots.value_net import HALF, SCALE, WIDTH
from drapeau.moves import Move
from drapeau.state import State

Floats: TypeAlias = NDArray[np.float32]

_EXPLORATION: Final = 0.05
_EXPLORED: Final = ("draw", "act", "take", "jettison", "give", "flight", "loot")
_LEAN: Final = 0.3
"""The share of games that start with short hands, which the bots would never show on `basic`, where they hoard."""
_LAMBDA: Final = 0.5
_EPOCHS: Final = 6
_RATE: Final = 0.004
_BATCH: Final = 24
"""In games."""
_DECAY: Final = 2.5
_RARE: Final = 200
"""A feature that shows fewer times than this is not learnt."""
_SIDES: Final = np.array([1, -1], np.float32).repeat(HALF)


class Episode(Struct, frozen=True):
    """One game. Its rows are the seats of the first turn, then those of the second, and so on."""

    features: NDArray[np.int16]
    """The numbers of the features, row after row."""
    sizes: NDArray[np.int16]
    """How many features each row has."""
    explored: list[bool]
    """By turn. What follows a random move says nothing of the turn that it spoilt."""
    result: list[float]


Game: TypeAlias = tuple[list[str], Episode]
"""An episode, with the names of its own features."""


class Dataset:
    """Episodes, with one numbering of their features."""

    def __init__(self) -> None:
        self.numbers: dict[str, int] = {}
        self.episodes: list[Episode] = []

    def extend(self, games: Iterable[Game]) -> None:
        """Add the games that ended."""
        for names, game in games:
            if names:
                numbers = np.array([self.numbers.setdefault(name, len(self.numbers)) for name in names], np.int16)
                self.episodes.append(Episode(numbers[game.features], game.sizes, game.explored, game.result))


def games(pool: Executor, deck: str, count: int, policy: Mapping[str, float], rng: Random) -> Iterable[Game]:
    """Games for a `Dataset`, played with a policy's weights."""
    return in_chunks(pool, partial(_game, deck, policy), count, rng)


def _game(deck: str, policy: Mapping[str, float], rng: Random) -> Game:
    explored: set[int] = set()

    def decide(state: State, moves: Sequence[Move], beliefs: Beliefs) -> Move:
        if state.step in _EXPLORED and rng.random() < _EXPLORATION:
            explored.add(state.turns)
            return rng.choice(moves)
        return moves[softmax_choice(state, policy_scores(state, moves, beliefs, policy)[0], beliefs, STEADY, rng)]

    starts, result = play(deck, decide, rng, lean=rng.random() < _LEAN)
    return episode(starts, explored, result)


def episode(starts: Sequence[State], explored: set[int], result: list[float]) -> Game:
    """A game for a `Dataset`, from the starts of its turns, the turns with a random move, and its result."""
    rows, numbers = [row for start in starts for row in all_features(start, profile_of(start.deck))], dict[str, int]()
    features = np.array([numbers.setdefault(name, len(numbers)) for row in rows for name in row], np.int16)
    sizes = np.array(list(map(len, rows)), np.int16)
    return list(numbers), Episode(features, sizes, [start.turns in explored for start in starts], result)


def fit(data: Dataset, seeds: Random) -> dict[str, list[int]]:
    """Each feature's row, learnt from nothing by AdamW at a rate that falls to zero."""
    episodes, numbers = data.episodes, data.numbers
    counts = sum(np.bincount(each.features, minlength=len(numbers)) for each in episodes)
    common = (np.asarray(counts) >= min(_RARE, len(episodes)))[:, None]
    rng, size = np.random.default_rng(seeds.getrandbits(64)), min(_BATCH, len(episodes))
    rows = (0.01 * common * rng.standard_normal((len(numbers), WIDTH), np.float32)).astype(np.float32)
    order = np.concatenate([rng.permutation(len(episodes)) for _ in range(_EPOCHS)])
    steps, mean, square = len(order) // size, np.zeros_like(rows), np.zeros_like(rows)
    for step in range(1, steps + 1):
        gradient = common * _gradient([episodes[each] for each in order[(step - 1) * size : step * size]], rows)
        mean += 0.1 * (gradient - mean)
        square += 0.005 * (gradient**2 - square)
        push = mean / (np.sqrt(square / (1 - 0.995**step)) + 0.002) + _DECAY * common * rows
        rows -= _RATE * min(step / 50, 1 - step / steps) * push
    whole = np.rint(SCALE * rows).astype(int).tolist()
    return {name: whole[number] for name, number in sorted(numbers.items()) if common[number, 0]}


def _gradient(episodes: Sequence[Episode], rows: Floats) -> Floats:
    """Of the cross-entropy between the chances and their targets."""
    sizes = np.concatenate([each.sizes for each in episodes])
    shown = np.zeros((len(sizes), len(rows)), np.float32)
    where = np.repeat(np.arange(len(sizes)) * len(rows), sizes) + np.concatenate([each.features for each in episodes])
    np.add.at(shown.reshape(-1), where, np.float32(1))
    sums = shown @ rows
    odds = np.exp(sums[:, 0] + np.abs(sums[:, 1:]) @ _SIDES)
    ends = np.cumsum([len(each.sizes) for each in episodes])[:-1]
    errors = np.concatenate([_errors(*each) for each in zip(episodes, np.split(odds, ends), strict=True)])[:, None]
    return np.asarray(shown.T @ np.hstack([errors, errors * np.sign(sums[:, 1:]) * _SIDES]) / 500, np.float32)


def _errors(game: Episode, odds: Floats) -> Floats:
    """By how much each chance of a game is too high."""
    by_turn = odds.reshape(len(game.explored), -1)
    chances = by_turn / by_turn.sum(axis=1, keepdims=True)
    later, targets = game.result, []
    for explored, estimates in zip(reversed(game.explored), reversed(chances.tolist()), strict=True):
        targets.append(estimates if explored else later)
        later = lambda_return(targets[-1], estimates, _LAMBDA)
    return np.ravel(chances - np.array(targets[::-1], np.float32))
