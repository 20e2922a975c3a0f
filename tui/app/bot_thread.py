"""Runs a bot's thinking in a thread, and holds its move back until the deadline."""

import time
from collections.abc import Callable
from functools import partial
from typing import Any

from textual.timer import Timer
from textual.widget import Widget
from textual.worker import Worker, WorkerCancelled, get_current_worker

from tui.session.bots import BotTurn


class BotThread:
    def __init__(self, owner: Widget, on_ready: Callable[[], object]) -> None:
        self._owner, self._on_ready = owner, on_ready
        self._decision: int | None = None
        self._worker: Worker[None] | None = None
        self._timer: Timer | None = None
        self._move: Any = None

    @property
    def move(self) -> Any:
        """The move, once it has been found and the deadline has come; `None` before."""
        return None if self._timer else self._move

    def follow(self, turn: BotTurn | None) -> None:
        """Think about this turn, unless that has begun; drop any other."""
        decision = turn.decision if turn else None
        if decision == self._decision:
            return
        if self._timer:
            self._timer.stop()
        if self._worker:
            self._worker.cancel()
        self._decision, self._timer, self._worker, self._move = decision, None, None, None
        if turn:
            self._timer = self._owner.set_timer(turn.deadline, partial(self._deadline, turn.decision))
            work = partial(self._think, turn.decision, turn.prepare(_Breath()))
            self._worker = self._owner.run_worker(work, name="thinking", description="thinking", thread=True)

    def _think(self, decision: int, work: Callable[[], Any]) -> None:
        try:
            move = work()
        except WorkerCancelled:
            return
        self._owner.call_later(self._found, decision, move)

    def _found(self, decision: int, move: Any) -> None:
        if decision == self._decision:
            self._move = move
            if not self._timer:
                self._on_ready()

    def _deadline(self, decision: int) -> None:
        if decision == self._decision:
            self._timer = None
            self._on_ready()


class _Breath:
    """Called often by a thinking thread. A short sleep every two milliseconds lets the screen answer keys."""

    def __init__(self) -> None:
        self._due = 0.0

    def __call__(self) -> None:
        if time.perf_counter() > self._due:
            if get_current_worker().is_cancelled:
                raise WorkerCancelled
            time.sleep(0.0001)
            self._due = time.perf_counter() + 0.002
