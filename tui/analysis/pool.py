"""Shares tasks among processes, none of which outlives it."""

import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable, Generator, Iterator
from contextlib import ExitStack, contextmanager, redirect_stderr, suppress
from itertools import islice
from multiprocessing.connection import Connection, wait
from typing import Any, Final, TypeVar

from tui.text.problems import Problem

_Task = TypeVar("_Task")
_Answer = TypeVar("_Answer")

_MOST_WORKERS: Final = 61 if sys.platform == "win32" else sys.maxsize
"""Windows cannot wait for more pipes at once."""


def cores() -> int:
    """How many cores this process may use."""
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def results(
    work: Callable[[_Task], _Answer], tasks: Iterator[_Task], jobs: int, fresh: bool = False
) -> Generator[_Answer, None, None]:
    """Each task's answer, as it comes. Closing the generator stops the work at once.

    `fresh` starts new interpreters, for a caller that has threads and a terminal which a fork would inherit.
    The standard pools either cannot stop a running task, or hang when a worker is killed.
    """
    if jobs == 1:
        yield from map(work, tasks)
        return
    context: Any = multiprocessing.get_context("spawn" if fresh else None)
    workers, busy = [], []
    try:
        # Textual's stand-in for standard error has no descriptor for a new interpreter to inherit.
        with _postponing_ctrl_c(), _ignoring_ctrl_c(), redirect_stderr(sys.__stderr__ if fresh else sys.stderr):
            for task in islice(tasks, min(jobs, _MOST_WORKERS)):
                ours, theirs = multiprocessing.Pipe()
                worker = context.Process(target=_work, args=(work, theirs), daemon=True)
                worker.start()
                workers.append(worker)
                theirs.close()
                ours.send(task)
                busy.append(ours)
        while busy:
            ready = wait(busy)
            for pipe in [pipe for pipe in busy if pipe in ready]:
                if isinstance(answer := pipe.recv(), Problem):
                    raise answer
                if (following := next(tasks, None)) is None:
                    busy.remove(pipe)
                else:
                    pipe.send(following)
                yield answer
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


def _work(work: Callable[[Any], object], pipe: Connection) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_exit_with_parent, daemon=True).start()
    with suppress(EOFError, ConnectionError):
        while True:
            try:
                pipe.send(work(pipe.recv()))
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
