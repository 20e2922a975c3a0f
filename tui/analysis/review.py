"""Works through a whole game on every core: each seat's chances after each move, and a grade for each decision."""

import threading
from collections.abc import Iterator
from contextlib import closing
from functools import cached_property
from random import Random
from typing import Final, Protocol, TypeAlias

from tui.analysis.grading import Comparison, Decision
from tui.analysis.judge import Judge
from tui.analysis.pool import cores, results
from tui.match.game import AnyGame
from tui.match.match import Match, Timeline, generator
from tui.match.record import Record
from tui.match.seats import players_after
from tui.text.problems import Problem

_STRETCH: Final = 20
"""How many moments' chances make one task."""
_USUAL: Final = 200
"""A game with more decisions gets less effort for each."""

_Task: TypeAlias = int | range
"""The moment of a decision, or some moments whose chances are wanted. A moment is a number of moves played."""


class Judged(Protocol):
    """A game's entry. Its two functions are sent to the workers, which load the game for themselves."""

    def rules(self) -> AnyGame: ...

    def judge(self) -> Judge: ...


class Analysis:
    """It fills in as `steps` is run, or by itself after `start`."""

    def __init__(self, match: Match, entry: Judged, seed: int = 0, jobs: int | None = None) -> None:
        self.match, self.timeline, self._jobs = match, Timeline(match), jobs or cores()
        self.judge = entry.judge()
        self.chances: list[list[float] | None] = [None] * (len(match.record.moves) + 1)
        self.grades: dict[int, Comparison] = {}
        """By moment."""
        self.problem: Problem | None = None
        self._analyst = _Analyst(entry, match.record, seed, min(_USUAL / max(len(self.timeline.choices), 1), 1))
        self._stopped = threading.Event()
        moments = range(len(self.chances))
        people_first = sorted(self.timeline.choices, key=lambda moment: bool(self.decider(moment)[1]))
        self._tasks: list[_Task] = [*(moments[at : at + _STRETCH] for at in moments[::_STRETCH]), *people_first]
        self._done = 0

    @property
    def progress(self) -> float:
        return 1 if self.problem else self._done / len(self._tasks)

    def decider(self, moment: int) -> tuple[int, str | None]:
        """The seat that had a choice, and its level if a bot held it."""
        seat = self.timeline.choices[moment]
        return seat, players_after(self.match, self.match.marks[moment])[seat].bot

    def steps(self) -> Iterator[None]:
        """Raises `Problem` if a worker is lost."""
        with closing(results(self._analyst, iter(self._tasks), self._jobs, fresh=True)) as answers:
            for task, answer in answers:
                if isinstance(answer, Comparison):
                    assert isinstance(task, int)
                    self.grades = self.grades | {task: answer}  # Another thread may be reading the old one.
                else:
                    assert isinstance(task, range)
                    self.chances[task.start : task.stop] = answer
                self._done += 1
                yield
                if self._stopped.is_set():
                    return

    def start(self) -> None:
        threading.Thread(target=self._run, daemon=True).start()

    def stop(self) -> None:
        self._stopped.set()

    def _run(self) -> None:
        try:
            for _ in self.steps():
                pass
        except Problem as problem:
            self.problem = problem


class _Analyst:
    """Does the tasks, in whichever process it is sent to. An answer depends on the seed and the task alone."""

    def __init__(self, entry: Judged, record: Record, seed: int, effort: float) -> None:
        self._rules, self._judge = entry.rules, entry.judge
        self._record, self._seed, self._effort = record, seed, effort

    @cached_property
    def _game(self) -> tuple[Match, Timeline]:
        match = Match(self._rules(), self._record)
        return match, Timeline(match)

    def __call__(self, task: _Task) -> tuple[_Task, Comparison | list[list[float]]]:
        (match, timeline), judge = self._game, self._judge()
        if isinstance(task, range):
            # The same luck at every moment, so that a change in the chances comes from the game.
            return task, [chances_at(judge, timeline.state(at), generator(self._seed, "chances", 0)) for at in task]
        decision = decision_at(match, judge, timeline.state(task), task, self._seed)
        return task, decision.graded(match.record.moves[task], self._effort)


def chances_at(judge: Judge, state: object, rng: Random) -> list[float]:
    """Each seat's chance of winning, as the review shows it."""
    odds = [chance**judge.SHARPNESS for chance in judge.chances(state, rng)]
    return [each / sum(odds) for each in odds]


def decision_at(match: Match, judge: Judge, state: object, moment: int, seed: int) -> Decision:
    """The decision after so many moves, as the seat to act saw it."""
    game = match.game
    seat = game.to_act(state)
    assert isinstance(seat, int)
    events = [game.redact(event, seat) for event in match.events[: match.marks[moment]]]
    rng = generator(seed, "review", moment)
    return Decision(judge, game.view(state, seat), events, game.legal_moves(state), rng)
