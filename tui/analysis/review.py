"""Works through a whole game on every core: each seat's chances after each move, and a grade for each decision."""

import gzip
import threading
import zlib
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import closing, suppress
from functools import cached_property
from hashlib import sha256
from pathlib import Path
from typing import Final, NamedTuple, Protocol, TypeAlias

import msgspec

from tui import __version__
from tui.analysis import grading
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
_USUAL_MOVES: Final = 300
_STUDIED: Final = 160
"""The most decisions from which lessons are drawn: the people's last."""
_TRIAGE, _SURVEY = 12, 12
"""The effort shared among those decisions, and among all the others, where a decision in full takes 1."""
_CURSORY: Final = 0.3
"""The most effort for one decision at first sight."""
_SUSPECTS, _SUSPECTS_EACH = 12, 6
"""How many decisions are then graded again in full: in all, and of one person."""
_SUSPECT: Final = 0.025
_DOUBT: Final = 0.002
_CACHE_FORMAT: Final = 4
_CACHED: Final = 200
"""How many reviews are kept."""

_Chances: TypeAlias = list[list[float] | None]
_Grades: TypeAlias = dict[int, Comparison]


class _Task(NamedTuple):
    """A moment is a number of moves played."""

    moment: int
    effort: float
    until: int | None = None
    """With it, the chances up to that moment are wanted, and not the grade of a decision."""


class Judged(Protocol):
    """A game's entry. Its two functions are sent to the workers, which load the game for themselves."""

    def rules(self) -> AnyGame: ...

    def judge(self) -> Judge: ...


class Analysis:
    """It fills in as `steps` is run, or by itself after `start`. What is done is kept in the `cache` folder."""

    def __init__(
        self, match: Match, entry: Judged, seed: int = 0, jobs: int | None = None, cache: Path | None = None
    ) -> None:
        self.match, self.timeline, self.judge, self.seed = match, Timeline(match), entry.judge(), seed
        self._jobs, self._analyst = jobs or cores(), _Analyst(entry, match.record, seed)
        self.chances: _Chances = [None] * (len(match.record.moves) + 1)
        self._cursory: _Grades = {}
        self._full: _Grades = {}
        self.grades: _Grades = {}
        """By moment: the full grade where there is one. It is replaced, never changed, for another thread reads it."""
        self.problem: Problem | None = None
        self._stopped = threading.Event()
        self.people = {moment for moment in self.timeline.choices if not self._is_bots(moment)}
        """The moments at which a person decided."""
        self.studied = sorted(self.people or self.timeline.choices)[-_STUDIED:]
        self._first, self._last = self._plan()
        self._file = cache / "reviews" / f"{self._key()}.json.gz" if cache else None
        self._load()

    @property
    def progress(self) -> float:
        suspects = self._suspects()
        left = sum(task.effort for task in self._left([*self._first, *(suspects or ()), *self._last]))
        whole = sum(task.effort for task in (*self._first, *self._last)) + _SUSPECTS
        return 1 if self.problem else 1 - (left + (_SUSPECTS if suspects is None else 0)) / whole

    @property
    def is_complete(self) -> bool:
        return self.has_lessons and len(self.grades) == len(self.timeline.choices) and all(self.chances)

    @property
    def has_lessons(self) -> bool:
        """Whether every decision that could be a person's lesson has its final grade."""
        return (suspects := self._suspects()) is not None and not self._left(suspects)

    def steps(self) -> Iterator[None]:
        """Raises `Problem` if a worker is lost."""
        if self.is_complete:
            return
        try:
            yield from self._work(self._first)
            yield from self._work([*(self._suspects() or ()), *self._last])
        finally:
            self._store()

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

    def _is_bots(self, moment: int) -> bool:
        return bool(players_after(self.match, self.match.marks[moment])[self.timeline.choices[moment]].bot)

    def _work(self, tasks: Sequence[_Task]) -> Iterator[None]:
        left = () if self._stopped.is_set() else self._left(tasks)
        with closing(results(self._analyst, iter(left), self._jobs, fresh=True)) as answers:
            for task, answer in answers:
                if not isinstance(answer, Comparison):
                    self.chances[task.moment : task.until] = answer
                else:
                    self.grades = self.grades | {task.moment: answer}
                    (self._full if task.effort == 1 else self._cursory)[task.moment] = answer
                yield
                if self._stopped.is_set():
                    return

    def _plan(self) -> tuple[list[_Task], list[_Task]]:
        """What comes before the suspects, and after. Some of the chart is first, to give something to look at."""
        count, others = len(self.chances), sorted(self.timeline.choices.keys() - self.studied)
        chart = [_Task(at, min(_USUAL_MOVES / count, 1), min(at + _STRETCH, count)) for at in range(0, count, _STRETCH)]
        triage = [_Task(moment, min(_TRIAGE / len(self.studied), _CURSORY)) for moment in self.studied]
        survey = [_Task(moment, min(_SURVEY / len(others), _CURSORY)) for moment in others]
        return [*chart[:2], *triage], [*chart[2:], *survey]

    def _suspects(self) -> list[_Task] | None:
        """The decisions that look worst at first sight, each person's in turn; `None` until that is known."""
        if not all(moment in self._cursory for moment in self.studied):
            return None
        losses, counts, ranked = {at: self._cursory[at].loss for at in self.studied}, Counter[int](), []
        for moment in sorted((at for at in losses if losses[at] >= _SUSPECT), key=lambda at: -losses[at]):
            counts[seat := self.timeline.choices[moment]] += 1
            ranked.append((counts[seat], -losses[moment], moment))
        return [_Task(moment, 1) for rank, _, moment in sorted(ranked)[:_SUSPECTS] if rank <= _SUSPECTS_EACH]

    def _left(self, tasks: Sequence[_Task]) -> list[_Task]:
        def is_done(task: _Task) -> bool:
            if task.until:
                return bool(self.chances[task.moment])
            return task.moment in (self._full if task.effort == 1 else self._cursory)

        return [task for task in tasks if not is_done(task)]

    def _key(self) -> str:
        """Of all that the results depend on. Names are not among them, and no words are stored."""
        record = self.match.record
        game = record.game, record.setup, record.start, record.moves, record.notes.blind
        return sha256(msgspec.json.encode((__version__, _CACHE_FORMAT, game, str(self.seed), self._first))).hexdigest()

    def _load(self) -> None:
        """A file that is missing or damaged is worked out again."""
        if self._file:
            with suppress(OSError, EOFError, zlib.error, msgspec.DecodeError):
                stored = gzip.decompress(self._file.read_bytes())
                kind = tuple[_Chances, _Grades, _Grades]
                self.chances, self._cursory, self._full = msgspec.json.decode(stored, type=kind)
                self.grades = self._cursory | self._full

    def _store(self) -> None:
        if self._file:
            with suppress(OSError):
                self._file.parent.mkdir(parents=True, exist_ok=True)
                self._file.write_bytes(gzip.compress(msgspec.json.encode((self.chances, self._cursory, self._full))))
                for file in sorted(self._file.parent.glob("*.json.gz"), key=lambda each: -each.stat().st_mtime)[
                    _CACHED:
                ]:
                    file.unlink()


class _Analyst:
    """Does the tasks, in whichever process it is sent to. An answer depends on the seed and the task alone."""

    def __init__(self, entry: Judged, record: Record, seed: int) -> None:
        self._rules, self._judge, self._record, self._seed = entry.rules, entry.judge, record, seed

    @cached_property
    def _game(self) -> tuple[Match, Timeline]:
        match = Match(self._rules(), self._record)
        return match, Timeline(match)

    def __call__(self, task: _Task) -> tuple[_Task, Comparison | list[list[float]]]:
        (match, timeline), judge, (moment, effort, until) = self._game, self._judge(), task
        if until:
            states = map(timeline.state, range(moment, until))
            return task, [chances_at(match.game, judge, state, self._seed, effort * grading.EFFORT) for state in states]
        # A first sight has deals of its own, or the luck that made a move suspect would also convict it.
        decision = decision_at(
            match, judge, timeline.state(moment), moment, self._seed, "review" if effort == 1 else "glance"
        )
        return task, decision.graded(match.record.moves[moment], effort)


def chances_at(game: AnyGame, judge: Judge, state: object, seed: int, effort: float = 1) -> list[float]:
    """Each seat's chance of winning, as the review shows it. Nothing is certain before the end.

    The luck is the same at every moment, so that a change in the chances comes from the game.
    """
    doubt = 0 if game.to_act(state) is None else _DOUBT
    odds = [chance**judge.SHARPNESS + doubt for chance in judge.chances(state, generator(seed, "chances", 0), effort)]
    return [each / sum(odds) for each in odds]


def decision_at(match: Match, judge: Judge, state: object, moment: int, seed: int, purpose: str = "review") -> Decision:
    """The decision after so many moves, as the seat to act saw it."""
    game = match.game
    seat = game.to_act(state)
    assert isinstance(seat, int)
    events = [game.redact(event, seat) for event in match.events[: match.marks[moment]]]
    rng = generator(seed, purpose, moment)
    return Decision(judge, game.view(state, seat), events, game.legal_moves(state), rng)
