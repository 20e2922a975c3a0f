"""Runs a lesson: the step at hand, the table that it is played on, and stepping back."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from tui.match.game import AnyGame
from tui.match.match import Match
from tui.match.players import Player
from tui.match.record import Record
from tui.session.session import Session
from tui.tutorial.attempts import Attempt
from tui.tutorial.coach import Coach
from tui.tutorial.lessons import LEARNER, NAMES, Lesson, Mistake, Quiz, Slip, Step, Task


def players(lesson: Lesson) -> list[Player]:
    """The learner, and easy bots in the other seats unless the lesson is shared."""
    names = NAMES[: lesson.seats]
    return [Player(name, None if lesson.shared or seat == LEARNER else "easy") for seat, name in enumerate(names)]


class ScriptedSession(Session):
    """A table at which only the learner moves freely: all else comes from the attempt at hand."""

    attempt: Attempt | None = None
    has_peeked = False
    """The learner has lifted the curtain over their own secrets."""

    def begin(self, attempt: Attempt) -> None:
        self.attempt, self.has_peeked = attempt, False
        if attempt.moves:
            super().play(attempt.moves)

    def play(self, moves: Iterable[Any], plan: Sequence[str] | None = None) -> None:
        assert self.attempt is not None
        played = len(self.attempt.moves)
        for move in moves:
            self.attempt = self.attempt.play(move)
        super().play(self.attempt.moves[played:])

    def lift(self) -> None:
        super().lift()
        self.has_peeked |= self.curtain.viewer == LEARNER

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
        return self.session.attempt if isinstance(self.step, Task) and not self.miss else None

    @property
    def awaits_peek(self) -> bool:
        return isinstance(self.step, Task) and bool(self.step.blind) and not self.session.has_peeked

    def judge(self) -> None:
        """Once an attempt is over and has been narrated, go on or say what went wrong."""
        attempt = self.attempt
        if attempt and attempt.is_over and self.session.stage != "telling":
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
            match = self.session.match
            self.facts = self._coach.facts(self._game.view(match.state, LEARNER), match.seen_by(LEARNER))
        self._before = tuple(self.session.match.record.moves)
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
        self.session = ScriptedSession(Match(self._game, record), seed=0)

    def _begin(self) -> None:
        self.facts = self._facts_before
        if isinstance(task := self.step, Task):
            attempt = Attempt.begin(self._game, self._coach, self.lesson, task, self.session.match.state)
            best = attempt.follow(task.solution).facts
            self.facts = {**self.facts, **{f"best_{name}": value for name, value in best.items()}}
            self.session.begin(attempt)
