"""What a course is made of, and reading one. Each `say` names a message of the catalogues."""

import tomllib
from functools import cache
from pathlib import Path
from typing import Any, Final, Literal, TypeAlias

import msgspec
from msgspec import Struct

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
