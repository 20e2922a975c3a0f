"""Runs a lesson: the step at hand, each try at a task, and stepping back."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from fnmatch import fnmatchcase
from typing import Any

from tui.match.game import AnyGame
from tui.match.match import Match
from tui.match.players import Player
from tui.match.record import Record
from tui.table.table import Table
from tui.table.viewer import SharedViewer
from tui.tutorial.lessons import LEARNER, NAMES, Coach, Condition, Lesson, Mistake, Quiz, Slip, Step, Task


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


def players(lesson: Lesson) -> list[Player]:
    """The learner, and easy bots in the other seats unless the lesson is shared."""
    names = NAMES[: lesson.seats]
    return [Player(name, None if lesson.shared or seat == LEARNER else "easy") for seat, name in enumerate(names)]


class ScriptedTable(Table):
    """A table at which only the learner moves freely: all else comes from the attempt at hand."""

    attempt: Attempt | None = None

    def begin(self, attempt: Attempt) -> None:
        self.attempt = attempt
        if attempt.moves:
            self._play(attempt.moves)

    def bot_turn(self) -> None:
        """The opponents follow a script."""

    def _with_answers(self, move: Any) -> Iterable[Any]:
        assert self.attempt is not None
        played, self.attempt = len(self.attempt.moves), self.attempt.play(move)
        return self.attempt.moves[played:]

    def _automatic(self) -> None:
        return None


class Runner:
    def __init__(self, lesson: Lesson, game: AnyGame, coach: Coach) -> None:
        self.lesson = lesson
        self._game, self._coach = game, coach
        self.steps = [(part, step) for part in lesson.parts for step in part.steps]
        self.place = 0
        self.miss: Slip | Mistake | None = None
        """What went wrong at this step, until it is tried again."""
        self.facts: Mapping[str, int] = {}
        """What the coach may quote. After a task, they tell of that task alone."""
        self.has_peeked = False
        """The learner has lifted the curtain over their own secrets, in this step."""
        self._enter()

    @property
    def step(self) -> Step:
        return self.steps[self.place][1]

    @property
    def is_last(self) -> bool:
        return self.place == len(self.steps) - 1

    @property
    def follows_success(self) -> bool:
        """Whether the step before this one, on the same table, was a quiz or a task that could be missed."""
        before = self.steps[self.place - 1][1]
        return not self._opens_part and (isinstance(before, Quiz) or (isinstance(before, Task) and bool(before.slips)))

    @property
    def attempt(self) -> Attempt | None:
        """The try at the task at hand, until it has been judged."""
        return self.table.attempt if isinstance(self.step, Task) and not self.miss else None

    @property
    def awaits_peek(self) -> bool:
        return isinstance(self.step, Task) and bool(self.step.blind) and not self.has_peeked

    def judge(self) -> None:
        """Once an attempt is over and has been narrated, go on or say what went wrong."""
        attempt = self.attempt
        if attempt and attempt.is_over and self.viewer.stage != "telling":
            self.facts = {**self.facts, **attempt.facts}
            if self.awaits_peek and attempt.task.blind:
                self.miss = Slip(say=attempt.task.blind)
            elif attempt.succeeds:
                self.advance()
            else:
                self.miss = attempt.slip

    def answers(self) -> Mapping[int, Mistake | None]:
        """The numbers that a quiz offers, in order, each with the mistake that leads to it."""
        quiz, facts = self.step, self.facts
        assert isinstance(quiz, Quiz)
        right = facts[quiz.answer]
        found: dict[int, Mistake | None] = {right: None}
        for each in quiz.mistakes:
            found[right + (facts[each.plus] if each.plus else 0) - (facts[each.minus] if each.minus else 0)] = each
        return dict(sorted(found.items()))

    def answer(self, number: int) -> None:
        self.miss = self.answers()[number]
        if not self.miss:
            self.advance()

    def advance(self) -> None:
        self.place += 1
        self._enter()

    def step_back(self) -> None:
        """Put the table back as it was when this step began."""
        self.miss = None
        self._seat(self._before)
        self._begin()

    @property
    def _opens_part(self) -> bool:
        return self.place == 0 or self.steps[self.place - 1][0] is not self.steps[self.place][0]

    def _enter(self) -> None:
        if self._opens_part:
            self._seat(self.steps[self.place][0].moves)
            match = self.table.match
            self.facts = self._coach.facts(self._game.view(match.state, LEARNER), match.seen_by(LEARNER))
        self._before = tuple(self.table.match.record.moves)
        self._facts_before = self.facts
        self._begin()

    def _seat(self, moves: Sequence[str]) -> None:
        start = self.steps[self.place][0].start
        record = Record(
            game=self._game.NAME,
            players=players(self.lesson),
            start=start,
            moves=list(moves),
            setup=self._coach.setup(),
        )
        record.notes.looked = [len(moves)] * self.lesson.seats
        self.table = ScriptedTable(Match(self._game, record), seed=0)
        self.viewer = SharedViewer(self.table)

    def _begin(self) -> None:
        self.facts, self.has_peeked = self._facts_before, False
        if isinstance(task := self.step, Task):
            attempt = Attempt.begin(self._game, self._coach, self.lesson, task, self.table.match.state)
            best = attempt.follow(task.solution).facts
            self.facts = {**self.facts, **{f"best_{name}": value for name, value in best.items()}}
            self.table.begin(attempt)
