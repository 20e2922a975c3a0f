"""A process pool that can be stopped in mid-task, and whose workers never outlive this process."""

import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable, Generator, Iterator
from concurrent import futures
from contextlib import ExitStack, contextmanager, redirect_stderr
from itertools import chain, islice
from multiprocessing.connection import wait
from typing import Any, Final, TypeVar

from tui.text.problems import Problem

if sys.platform == "win32":
    from multiprocessing.connection import PipeConnection as Connection
else:
    from multiprocessing.connection import Connection

_Task = TypeVar("_Task")
_Answer = TypeVar("_Answer")

_MOST_WORKERS: Final = 61 if sys.platform == "win32" else sys.maxsize
"""Windows cannot wait for more processes at once."""


def cores() -> int:
    """How many cores this process may use."""
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def results(
    work: Callable[[_Task], _Answer], tasks: Iterator[_Task], jobs: int, fresh: bool = False
) -> Generator[_Answer, None, None]:
    """Each task's answer, as it comes. Closing the generator stops the work at once.

    `fresh` starts new interpreters, for a caller that has threads and a terminal which a fork would inherit.
    Where no pool can start, as on a full disk, this process does the work. Raises `Problem` if a worker is lost.
    """
    first = list(islice(tasks, min(jobs, _MOST_WORKERS)))
    try:
        with ExitStack() as stack:
            try:
                submit = stack.enter_context(_pool(work, len(first), fresh)) if len(first) > 1 else None
                running = {submit(task) for task in first} if submit else set()
            except (OSError, NotImplementedError):
                submit = None
            while submit and running:
                done, running = futures.wait(running, return_when=futures.FIRST_COMPLETED)
                running |= {submit(task) for task in islice(tasks, len(done))}
                yield from (future.result() for future in done)
    except futures.BrokenExecutor as error:
        raise Problem("simulate-worker-lost") from error
    if not submit:
        yield from map(work, chain(first, tasks))


@contextmanager
def _pool(work: Callable[[Any], Any], size: int, fresh: bool) -> Iterator[Callable[[Any], futures.Future[Any]]]:
    """Gives the function that submits a task. The executor cannot stop a running task, so a pipe tells the workers."""

    def submit(task: object) -> futures.Future[Any]:
        with _holding_ctrl_c():
            return executor.submit(_run, task)

    stopped, stop = multiprocessing.Pipe(duplex=False)
    context = multiprocessing.get_context("spawn" if fresh else None)
    with stopped, stop:
        # Textual's stand-in for standard error has no descriptor for the resource tracker to inherit.
        with redirect_stderr(sys.__stderr__ if fresh else sys.stderr):
            executor = futures.ProcessPoolExecutor(size, context, _start_worker, (work, stopped))
        try:
            yield submit
        finally:
            stop.send(None)
            executor.shutdown()


@contextmanager
def _holding_ctrl_c() -> Iterator[None]:
    """A worker that starts meanwhile inherits this, so that Ctrl+C is the parent's business alone."""
    with ExitStack() as stack:
        if sys.platform == "win32":
            import ctypes

            ctypes.windll.kernel32.SetConsoleCtrlHandler(None, True)
            stack.callback(ctypes.windll.kernel32.SetConsoleCtrlHandler, None, False)
        else:
            before = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
            stack.callback(signal.pthread_sigmask, signal.SIG_SETMASK, before)
        yield


# The rest runs in the workers.

_work: Callable[[Any], Any]
_in_task = threading.Event()


def _start_worker(work: Callable[[Any], Any], stopped: Connection) -> None:
    global _work
    _work = work
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_watch, args=(stopped,), daemon=True).start()


def _run(task: object) -> Any:
    _in_task.set()
    try:
        return _work(task)
    finally:
        _in_task.clear()


def _watch(stopped: Connection) -> None:
    """End this worker when the pool is stopped, or when the parent is killed outright."""
    parent = multiprocessing.parent_process()
    assert parent
    wait([stopped, parent.sentinel])
    _in_task.wait(1)  # Between tasks it may be sending an answer, and the parent would wait for the other half.
    os._exit(1)
