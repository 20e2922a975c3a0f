"""Shares a simulation's games among processes, in batches."""

import time
from collections.abc import Generator
from contextlib import closing
from functools import partial
from typing import Final

from tui.simulation.pool import cores, results
from tui.simulation.runs import Plan, play_games
from tui.simulation.tally import Tally

BATCH_SECONDS: Final = 0.1
"""Long enough to make the exchanges cheap, short enough for a smooth progress bar and little loss at Ctrl+C."""


def batches(plan: Plan, jobs: int | None = None) -> Generator[Tally, None, None]:
    """Tallies that add up to the whole plan, as they come. Closing the generator stops the work at once."""
    schedule = _Schedule(plan.games)
    tasks = iter(schedule.take, range(0))
    with closing(results(partial(_timed, plan), tasks, min(jobs or cores(), plan.games))) as answers:
        for batch, seconds in answers:
            schedule.adjust(batch.games, seconds)
            yield batch


class _Schedule:
    """Hands out the games' numbers, in batches that take about `BATCH_SECONDS` whatever the bots."""

    def __init__(self, games: int) -> None:
        self._left = range(games)
        self._size = 1

    def take(self) -> range:
        taken, self._left = self._left[: self._size], self._left[self._size :]
        return taken

    def adjust(self, games: int, seconds: float) -> None:
        self._size = 2 * games if seconds < BATCH_SECONDS / 2 else max(1, int(games * BATCH_SECONDS / seconds))


def _timed(plan: Plan, numbers: range) -> tuple[Tally, float]:
    began = time.perf_counter()
    return play_games(plan, numbers), time.perf_counter() - began
