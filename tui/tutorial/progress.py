"""Which lessons have been finished, kept between runs."""

from msgspec import Struct

from tui.storage import versioned
from tui.storage.locations import progress_file
from tui.text.problems import Problem
from tui.tutorial.lessons import Lesson


class Progress(Struct):
    done: dict[str, list[str]] = {}
    """The names of lessons, by game. Those that this release does not have are kept."""

    def has(self, lesson: Lesson) -> bool:
        return lesson.name in self.done.get(lesson.game, ())

    def add(self, lesson: Lesson) -> Problem | None:
        """Note and keep a finished lesson, beside any from another window; returns why it was not kept, if so."""
        for game, names in (*versioned.peek(progress_file(), Progress).done.items(), (lesson.game, [lesson.name])):
            self.done[game] = list(dict.fromkeys([*self.done.get(game, ()), *names]))
        return versioned.save(progress_file(), self)


def load_progress() -> tuple[Progress, Problem | None]:
    """The saved progress, or else none and a notice for the learner."""
    return versioned.load(progress_file(), Progress)
