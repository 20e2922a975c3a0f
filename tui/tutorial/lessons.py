"""What a course is made of, what it needs of a game, and which lessons are done. Each `say` names a message."""

import tomllib
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from typing import Any, Final, Literal, Protocol, TypeAlias

import msgspec
from msgspec import Struct

from tui.match import settings
from tui.match.settings import progress_file
from tui.text.problems import Problem


@dataclass(frozen=True)
class Advice:
    """A message of the catalogues, and the keys of the things on the table that it means."""

    key: str
    details: Mapping[str, int] = field(default_factory=dict)
    pointed: tuple[str, ...] = ()


class Coach(Protocol):
    """It is given the learner's view and events, and so knows no more than the learner."""

    def setup(self) -> dict[str, Any]:
        """The cards and the options that the course is played with, as in a record."""

    def facts(self, view: Any, events: Sequence[Any], /) -> Mapping[str, int]:
        """Numbers by name, for a lesson's goals and messages: those of the rules, the table and these events."""

    def reminder(self, view: Any, /) -> Advice:
        """What to bear in mind for the learner's decision in a coached game."""

    def warning(self, view: Any, move: Any, /) -> Advice | None:
        """The trap that a legal move walks into, if any."""


COURSES: Final = Path(__file__).parent / "courses"
LEARNER: Final = 0
NAMES: Final = ("Léa", "Tom", "Zoé", "Ali")
"""By seat."""
Section: TypeAlias = Literal["core", "more", "practice", "sequels"]
"""Only the core is needed in order to play."""


class _Data(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    pass


class Condition(_Data, frozen=True, kw_only=True):
    """Holds if all its parts do, and so always if it has none."""

    played: tuple[str, ...] = ()
    """Patterns, such as `place * left`, that each fit a move of the learner."""
    least: dict[str, int] = {}
    """The lowest value of some of the coach's facts."""
    most: dict[str, int] = {}


class Slip(Condition, frozen=True, kw_only=True):
    """A way to miss a goal, and its explanation."""

    say: str
    point: tuple[str, ...] = ()


class _Step(_Data, frozen=True, kw_only=True, tag_field="kind"):
    say: str
    point: tuple[str, ...] = ()
    """The keys of the things on the table that the coach means."""
    introduces: tuple[str, ...] = ()
    """The keys of parts of the table that the core leaves out until this step."""


class Remark(_Step, frozen=True, kw_only=True, tag="remark"):
    results: bool = False
    """Shows the results of a finished game in place of its table."""


class Task(_Step, frozen=True, kw_only=True, tag="task"):
    """The learner plays until the round or the turn ends, or until `decisions` are made, and is then judged."""

    goal: Condition = Condition()
    solution: tuple[str, ...]
    slips: tuple[Slip, ...] = ()
    """The first that holds explains a missed goal."""
    decisions: int | None = None
    stops_at_goal: bool = False
    """It also ends at the first decision at which its goal is met."""
    script: tuple[str, ...] = ()
    """The moves of the opponents and of chance: `wait`, `2: wait` for one seat, `claim lower -> call true`."""
    then: str | None = None
    """Said in place of `say`, once the learner has made a first move."""
    hint: str | None = None
    """Said before the move itself is given away."""
    blind: str | None = None
    """Set, the task needs a peek, and this is said to whoever plays without one."""


class Mistake(_Data, frozen=True, kw_only=True):
    """A wrong answer: the right one, with one fact added or another taken away."""

    say: str
    plus: str | None = None
    minus: str | None = None
    point: tuple[str, ...] = ()


class Quiz(_Step, frozen=True, kw_only=True, tag="quiz"):
    """The learner works out a number."""

    question: str
    notes: str
    """What to work it out from."""
    answer: str
    """The name of a fact."""
    mistakes: tuple[Mistake, ...]
    hint: str | None = None
    veil: tuple[str, ...] = ()
    """The keys of the things on the table whose numbers would give the answer away."""


Step: TypeAlias = Remark | Task | Quiz


class Part(_Data, frozen=True, kw_only=True):
    """Steps that follow on from one position. `start` and `moves` are those of a record."""

    start: dict[str, Any]
    moves: tuple[str, ...] = ()
    steps: tuple[Step, ...]


class Lesson(_Data, frozen=True, kw_only=True):
    game: str
    name: str
    section: Section
    habits: tuple[str, ...]
    """Patterns of what opponents and chance do, by preference, where a script is silent. They are the course's."""
    kind: Literal["lesson", "puzzle", "game"] = "lesson"
    """A `game` is a whole one, freshly dealt, and has no parts."""
    seats: int = 3
    shared: bool = False
    """The learner plays every seat, with the curtain."""
    parts: tuple[Part, ...] = ()

    def key(self, say: str) -> str:
        """Where the catalogues have one of its messages."""
        return f"lesson-{self.game}-{self.name}-{say}"


class _Course(_Data, frozen=True):
    habits: tuple[str, ...]
    sections: dict[Section, tuple[str, ...]]


@cache
def course(game: str) -> tuple[Lesson, ...]:
    """A game's lessons, in the order of its list."""
    contents = msgspec.convert(_read(game, "course"), _Course)
    shared = {"game": game, "habits": contents.habits}
    return tuple(
        msgspec.convert(_read(game, name) | shared | {"name": name, "section": section}, Lesson)
        for section, names in contents.sections.items()
        for name in names
    )


def core(game: str) -> tuple[Lesson, ...]:
    return tuple(lesson for lesson in course(game) if lesson.section == "core")


def coached_game(game: str) -> Lesson:
    return next(lesson for lesson in course(game) if lesson.kind == "game")


def following(lesson: Lesson) -> Lesson | None:
    """None where a real game comes next: after the core, the coached game and the last lesson of all."""
    lessons = core(lesson.game) if lesson.section == "core" else course(lesson.game)
    return None if lesson.kind == "game" else next(iter(lessons[lessons.index(lesson) + 1 :]), None)


def withheld(lesson: Lesson, step: Step) -> tuple[str, ...]:
    """The parts of the table that are still to be introduced after this step."""
    steps = [each for taught in core(lesson.game) for part in taught.parts for each in part.steps]
    place = next((place for place, each in enumerate(steps) if each is step), len(steps))
    return tuple(key for later in steps[place + 1 :] for key in later.introduces)


def _read(game: str, name: str) -> dict[str, Any]:
    return tomllib.loads((COURSES / game / f"{name}.toml").read_text(encoding="utf-8"))


class Progress(Struct):
    done: dict[str, list[str]] = {}
    """The names of lessons, by game. Those that this release does not have are kept."""

    def has(self, lesson: Lesson) -> bool:
        return lesson.name in self.done.get(lesson.game, ())

    def add(self, lesson: Lesson) -> Problem | None:
        """Note and keep a finished lesson, beside any from another window; returns why it was not kept, if so."""
        for game, names in (*settings.peek(progress_file(), Progress).done.items(), (lesson.game, [lesson.name])):
            self.done[game] = list(dict.fromkeys([*self.done.get(game, ()), *names]))
        return settings.save(progress_file(), self)


def load_progress() -> tuple[Progress, Problem | None]:
    """The saved progress, or else none and a notice for the learner."""
    return settings.load(progress_file(), Progress)
