"""A try at a task, as a value: the learner's moves, the scripted answers, and the verdict."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from fnmatch import fnmatchcase
from typing import Any

from tui.match.game import AnyGame
from tui.tutorial.coach import Coach
from tui.tutorial.lessons import LEARNER, Condition, Lesson, Slip, Task


@dataclass(frozen=True, kw_only=True)
class Attempt:
    """It always rests at a decision of the learner, or at its end."""

    game: AnyGame
    coach: Coach
    lesson: Lesson
    task: Task
    state: Any
    began: int
    """The number of the round or the turn."""
    script: tuple[str, ...]
    """What is left of it."""
    moves: tuple[Any, ...] = ()
    """Everyone's."""
    decisions: tuple[str, ...] = ()
    events: tuple[Any, ...] = ()

    @classmethod
    def begin(cls, game: AnyGame, coach: Coach, lesson: Lesson, task: Task, state: Any) -> "Attempt":
        began = game.progress(state)
        return cls(
            game=game, coach=coach, lesson=lesson, task=task, state=state, began=began, script=task.script
        )._run_on()

    @property
    def is_over(self) -> bool:
        task = self.task
        return self._has_run_out or len(self.decisions) == task.decisions or (task.stops_at_goal and self.succeeds)

    @property
    def succeeds(self) -> bool:
        return self._meets(self.task.goal)

    @property
    def slip(self) -> Slip:
        """Why an attempt that is over has failed."""
        return next(slip for slip in self.task.slips if self._meets(slip))

    @property
    def facts(self) -> Mapping[str, int]:
        seen = [self.game.redact(event, LEARNER) for event in self.events]
        return self.coach.facts(self.game.view(self.state, LEARNER), seen)

    def play(self, move: Any) -> "Attempt":
        """After a decision of the learner, and all that follows by itself."""
        real = self.game.resolve(self.state, move)
        self.game.check(self.state, real)
        return replace(self._after(real), decisions=(*self.decisions, str(real)))._run_on()

    def follow(self, moves: Iterable[str]) -> "Attempt":
        attempt = self
        for text in moves:
            attempt = attempt.play(self.game.parse(text))
        return attempt

    def endings(self) -> Iterator["Attempt"]:
        """Every way in which the learner can go on to the end."""
        if self.is_over:
            yield self
            return
        for move in self.game.legal_moves(self.state):
            yield from self.play(move).endings()

    def way_on(self) -> str | None:
        """The next move towards the goal, if it can still be reached."""
        made, solution = len(self.decisions), self.task.solution
        if self.decisions == solution[:made]:
            return solution[made]
        return next((ending.decisions[made] for ending in self.endings() if ending.succeeds), None)

    @property
    def _has_run_out(self) -> bool:
        return self.game.to_act(self.state) is None or self.game.progress(self.state) > self.began

    def _meets(self, condition: Condition) -> bool:
        facts = self.facts if condition.least or condition.most else {}
        return (
            all(any(fnmatchcase(move, pattern) for move in self.decisions) for pattern in condition.played)
            and all(facts[name] >= value for name, value in condition.least.items())
            and all(facts[name] <= value for name, value in condition.most.items())
        )

    def _after(self, move: Any) -> "Attempt":
        state, events = self.game.copy(self.state), list(self.events)
        self.game.apply(state, move, events.append)
        return replace(self, state=state, moves=(*self.moves, move), events=tuple(events))

    def _run_on(self) -> "Attempt":
        attempt, game = self, self.game
        while not attempt._has_run_out:
            actor = game.to_act(attempt.state)
            is_learner = actor == LEARNER or (self.lesson.shared and isinstance(actor, int))
            if is_learner and not game.is_forced(attempt.state):
                break
            attempt = attempt._answer(str(actor))
        return attempt

    def _answer(self, actor: str) -> "Attempt":
        """Play the first line of the script that fits, and strike it out; else a habit, or the first legal move."""
        legal = {str(move): move for move in self.game.legal_moves(self.state)}
        last = str(self.moves[-1]) if self.moves else ""
        for place, line in enumerate(self.script):
            cue, _, answer = line.rpartition(" -> ")
            seat, _, text = answer.rpartition(": ")
            if text in legal and seat in ("", actor) and fnmatchcase(last, cue or "*"):
                return replace(self._after(legal[text]), script=self.script[:place] + self.script[place + 1 :])
        habits = (*self.lesson.habits, "*")
        return self._after(next(legal[text] for habit in habits for text in legal if fnmatchcase(text, habit)))
