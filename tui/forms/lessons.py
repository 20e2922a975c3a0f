"""The tutorial's lists: its courses, and the lessons of one."""

from functools import partial

from tui.forms.context import Context
from tui.forms.destinations import Lessons, StartLesson
from tui.forms.form import Form, Row
from tui.games.registry import GAMES
from tui.play.launch import Menu
from tui.tutorial.lessons import Lesson, course
from tui.tutorial.progress import load_progress


class _ProgressList(Form):
    def __init__(self, context: Context) -> None:
        self._context = context
        self._progress, problem = load_progress()
        self.notice = problem.word(context.words) if problem else ""


class CourseList(_ProgressList):
    def __init__(self, context: Context, at: str | None = None) -> None:
        super().__init__(context)
        self.cursor = list(GAMES).index(at) if at else 0

    def title(self) -> str:
        return self._context.words("tutorial-title")

    def intro(self) -> str:
        return self._context.words("tutorial-intro")

    def rows(self) -> list[Row]:
        words = self._context.words
        return [
            Row(
                words(f"common-game-{game}"),
                words(f"lesson-{game}-about"),
                words("tutorial-count", done=sum(map(self._progress.has, course(game))), all=len(course(game))),
                run=partial(self._context.go, Lessons(game)),
            )
            for game in GAMES
        ]

    def back(self) -> None:
        self._context.go(Menu())


class LessonList(_ProgressList):
    def __init__(self, context: Context, game: str, at: str | None = None) -> None:
        """The cursor goes to the lesson named `at`, or else to the first one left to do."""
        super().__init__(context)
        self._game = game
        self._entries: list[Lesson | str] = []
        """The lessons, and before each new kind the key of its heading."""
        lessons = course(game)
        for lesson in lessons:
            heading = "tutorial-lessons" if lesson.kind == "lesson" else "tutorial-practice"
            self._entries += [lesson] if heading in self._entries else [heading, lesson]
        wanted = (each for each in lessons if (each.name == at if at else not self._progress.has(each)))
        self.cursor = self._entries.index(next(wanted, lessons[0]))

    def title(self) -> str:
        words = self._context.words
        return words("tutorial-course", game=words(f"common-game-{self._game}"))

    def rows(self) -> list[Row]:
        return [Row(self._context.words(each)) if isinstance(each, str) else self._row(each) for each in self._entries]

    def headings(self) -> list[int]:
        return [index for index, each in enumerate(self._entries) if isinstance(each, str)]

    def back(self) -> None:
        self._context.go(CourseList(self._context, self._game))

    def _row(self, lesson: Lesson) -> Row:
        words = self._context.words
        return Row(
            words(lesson.key("title")),
            words(lesson.key("about")),
            words("tutorial-ticked") if self._progress.has(lesson) else "",
            run=partial(self._context.go, StartLesson(lesson.game, lesson.name)),
        )
