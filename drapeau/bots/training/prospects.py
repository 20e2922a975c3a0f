"""The prospects learn from temporal differences, in games among `normal` bots that now and then slip.

Slips show the network positions that good play avoids, which a search must judge too.
"""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from random import Random
from typing import Any, Final, TypeAlias

import numpy as np
from msgspec import Struct
from numpy.typing import NDArray

from drapeau.bots.features import all_signs
from drapeau.bots.policy import normal
from drapeau.bots.profile import profile_of
from drapeau.bots.training.games import blend, play
from drapeau.bots.value_net import HALF, SCALE, WIDTH
from drapeau.events import Event
from drapeau.moves import Move
from drapeau.state import State
from drapeau.views import view

Floats: TypeAlias = NDArray[np.float32]
Rows: TypeAlias = Mapping[str, Sequence[int]]

_SLIP: Final = 0.05
_SLIPPERY: Final = ("draw", "act", "take", "jettison", "give", "flight", "loot")
_LEAN: Final = 0.3
"""The share of games that start with short hands, which the bots would never show on `basic`, where they hoard."""
_LAMBDA: Final = 0.5
_AFRESH: Final = 10, 0.0015
"""How many passes over the games, and at what rate."""
_ONWARD: Final = 4, 0.0007
"""The same from rows already learnt, gently enough to keep what earlier games taught."""
_BATCH: Final = 24
"""In games."""
_DECAY: Final = 0.1
_RARE: Final = 200
"""A sign that shows fewer times than this is not learnt."""
_SIDES: Final = np.array([1, -1], np.float32).repeat(HALF)


class Lesson(Struct, frozen=True):
    """One game. Its rows are the seats of the first turn, then those of the second, and so on."""

    signs: NDArray[np.int16]
    """The numbers of the signs, row after row."""
    sizes: NDArray[np.int16]
    """How many signs each row has."""
    slips: list[bool]
    """By turn. What follows a slip says nothing of the turn that it spoilt."""
    result: list[float]


def learn(tables: Mapping[str, Any], games: int, rng: Random, known: Rows | None = None) -> dict[str, list[int]]:
    """Each sign's row, learnt on a deck given as its tables, from the `known` rows or from nothing."""
    return fit(_games(tables, games, rng), known)


def fit(
    games: Iterable[tuple[Sequence[State], set[int], list[float]]], known: Rows | None = None
) -> dict[str, list[int]]:
    """The rows, from games given as the starts of their turns, the turns with a slip, and the result."""
    known = known or {}
    numbers = {sign: number for number, sign in enumerate(known)}
    lessons = [_lesson(*game, numbers) for game in games if game[0]]
    counts = sum(np.bincount(lesson.signs, minlength=len(numbers)) for lesson in lessons)
    common = (np.asarray(counts) >= min(_RARE, len(lessons)))[:, None]
    rng, size = np.random.default_rng(0), min(_BATCH, len(lessons))
    rows = (0.01 * common * rng.standard_normal((len(numbers), WIDTH), np.float32)).astype(np.float32)
    rows[: len(known)] = before = np.reshape(list(known.values()), (-1, WIDTH)) / SCALE
    epochs, rate = _ONWARD if known else _AFRESH
    order = np.concatenate([rng.permutation(len(lessons)) for _ in range(epochs)])
    steps, mean, square = len(order) // size, np.zeros_like(rows), np.zeros_like(rows)
    for step in range(1, steps + 1):  # AdamW, at a rate that falls to nothing.
        gradient = common * _gradient([lessons[each] for each in order[(step - 1) * size : step * size]], rows)
        mean += 0.1 * (gradient - mean)
        square += 0.005 * (gradient**2 - square)
        push = mean / (np.sqrt(square / (1 - 0.995**step)) + 0.002) + _DECAY * common * rows
        rows -= rate * min(step / 50, 1 - step / steps) * push
    rows[: len(known)] = (rows[: len(known)] + before) / 2  # The mean forecasts new games better than either.
    whole = np.rint(SCALE * rows).astype(int).tolist()
    return {sign: whole[number] for sign, number in sorted(numbers.items()) if common[number, 0] or sign in known}


def _games(tables: Mapping[str, Any], games: int, rng: Random) -> Iterator[tuple[list[State], set[int], list[float]]]:
    slips: set[int] = set()

    def decide(state: State, moves: Sequence[Move], events: Sequence[Event]) -> Move:
        if state.step in _SLIPPERY and rng.random() < _SLIP:
            slips.add(state.turns)
            return rng.choice(moves)
        return normal(view(state, state.seat), events, rng)

    for _ in range(games):
        slips = set()
        starts, result = play(tables, decide, rng, lean=rng.random() < _LEAN)
        yield starts, slips, result


def _lesson(starts: Sequence[State], slips: set[int], result: list[float], numbers: dict[str, int]) -> Lesson:
    rows = [row for start in starts for row in all_signs(start, profile_of(start.deck))]
    signs = np.array([numbers.setdefault(sign, len(numbers)) for row in rows for sign in row], np.int16)
    return Lesson(signs, np.array(list(map(len, rows)), np.int16), [start.turns in slips for start in starts], result)


def _gradient(lessons: Sequence[Lesson], rows: Floats) -> Floats:
    """Of the cross-entropy between the chances and their targets."""
    sizes = np.concatenate([lesson.sizes for lesson in lessons])
    shown = np.zeros((len(sizes), len(rows)), np.float32)
    where = np.repeat(np.arange(len(sizes)), sizes), np.concatenate([lesson.signs for lesson in lessons])
    np.add.at(shown, where, np.float32(1))
    sums = shown @ rows
    odds = np.exp(sums[:, 0] + np.abs(sums[:, 1:]) @ _SIDES)
    ends = np.cumsum([len(lesson.sizes) for lesson in lessons])[:-1]
    errors = np.concatenate([_errors(*each) for each in zip(lessons, np.split(odds, ends), strict=True)])[:, None]
    return np.asarray(shown.T @ np.hstack([errors, errors * np.sign(sums[:, 1:]) * _SIDES]) / 500, np.float32)


def _errors(lesson: Lesson, odds: Floats) -> Floats:
    """By how much each chance of a game is too high."""
    by_turn = odds.reshape(len(lesson.slips), -1)
    chances = by_turn / by_turn.sum(axis=1, keepdims=True)
    later, targets = lesson.result, []
    for slip, judged in zip(reversed(lesson.slips), reversed(chances.tolist()), strict=True):
        targets.append(judged if slip else later)
        later = blend(targets[-1], judged, _LAMBDA)
    return np.ravel(chances - np.array(targets[::-1], np.float32))
