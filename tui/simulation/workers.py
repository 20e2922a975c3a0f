"""Shares a simulation's games among processes, none of which outlives it."""

import multiprocessing
import os
import signal
import sys
import threading
import time
from collections.abc import Generator, Iterator
from contextlib import ExitStack, contextmanager, suppress
from multiprocessing.connection import Connection, wait
from typing import Final

from tui.simulation.runs import Plan, play_games
from tui.simulation.tally import Tally
from tui.text.problems import Problem

BATCH_SECONDS: Final = 0.1
"""Long enough to make the exchanges cheap, short enough for a smooth progress bar and little loss at Ctrl+C."""
_MOST_WORKERS: Final = 61 if sys.platform == "win32" else sys.maxsize
"""Windows cannot wait for more pipes at once."""


def cores() -> int:
    """How many cores this process may use."""
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def simulate(plan: Plan, jobs: int | None = None) -> Tally:
    """Play all the games, by default on every core."""
    total = Tally()
    for batch in batches(plan, jobs):
        total += batch
    return total


def batches(plan: Plan, jobs: int | None = None) -> Generator[Tally, None, None]:
    """Tallies that add up to the whole plan, as they come. Closing the generator stops the work at once."""
    jobs, schedule = min(jobs or cores(), plan.games, _MOST_WORKERS), _Schedule(plan.games)
    if jobs > 1:
        yield from _in_parallel(plan, jobs, schedule)
        return
    while numbers := schedule.take():
        batch, seconds = _timed(plan, numbers)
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


def _in_parallel(plan: Plan, jobs: int, schedule: _Schedule) -> Iterator[Tally]:
    """The standard pools either cannot stop a running task, or hang when a worker is killed."""
    workers, busy = [], []
    try:
        with _postponing_ctrl_c(), _ignoring_ctrl_c():
            for _ in range(jobs):
                ours, theirs = multiprocessing.Pipe()
                worker = multiprocessing.Process(target=_work, args=(plan, theirs), daemon=True)
                worker.start()
                workers.append(worker)
                theirs.close()
                ours.send(schedule.take())
                busy.append(ours)
        while busy:
            ready = wait(busy)
            for pipe in [pipe for pipe in busy if pipe in ready]:
                if isinstance(answer := pipe.recv(), Problem):
                    raise answer
                batch, seconds = answer
                schedule.adjust(batch.games, seconds)
                if numbers := schedule.take():
                    pipe.send(numbers)
                else:
                    busy.remove(pipe)
                yield batch
    except (EOFError, ConnectionError) as error:
        raise Problem("simulate-worker-lost") from error
    except OSError as error:
        raise Problem("simulate-cannot-start", jobs=jobs) from error
    finally:
        with _ignoring_ctrl_c():
            for worker in workers:
                worker.kill()
            for worker in workers:
                worker.join()


def _work(plan: Plan, pipe: Connection) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_exit_with_parent, daemon=True).start()
    with suppress(EOFError, ConnectionError):
        while True:
            try:
                pipe.send(_timed(plan, pipe.recv()))
            except Problem as problem:
                pipe.send(problem)


def _exit_with_parent() -> None:
    """A parent that is killed outright cannot stop its workers."""
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)


@contextmanager
def _postponing_ctrl_c() -> Iterator[None]:
    """On Linux, a blocked signal is kept for later even while it is ignored."""
    with ExitStack() as stack:
        if sys.platform != "win32":
            before = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
            stack.callback(signal.pthread_sigmask, signal.SIG_SETMASK, before)
        yield


@contextmanager
def _ignoring_ctrl_c() -> Iterator[None]:
    """Workers inherit this as they start, so that Ctrl+C is the parent's business alone."""
    if threading.current_thread() is not threading.main_thread():
        yield
        return
    before = signal.signal(signal.SIGINT, signal.SIG_IGN)
    _ignore_console_ctrl_c(True)
    try:
        yield
    finally:
        _ignore_console_ctrl_c(False)
        signal.signal(signal.SIGINT, before)


def _ignore_console_ctrl_c(ignore: bool) -> None:
    """On Windows, this is the setting that a new process inherits."""
    if sys.platform == "win32":
        import ctypes

        ctypes.windll.kernel32.SetConsoleCtrlHandler(None, ignore)
