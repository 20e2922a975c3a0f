"""The tutorial's list of lessons, and a lesson at the table."""

from collections.abc import Sequence
from functools import partial
from typing import TYPE_CHECKING

from tui.app import routes
from tui.app.screens.lists import ListPage, Row
from tui.forms.destinations import StartLesson
from tui.games.registry import GAMES
from tui.tutorial.lessons import Lesson, course
from tui.tutorial.progress import Progress, load_progress

if TYPE_CHECKING:
    from tui.app.app import EtendardApp


def open_lessons(app: "EtendardApp", game: str | None) -> None:
    """Show a game's lessons with the cursor on the first one left to do, or with `None` the choice of a game."""
    progress, problem = load_progress()
    page = LessonList(progress, game, from_courses=False) if game else CourseList(progress)
    page.notice = problem.word(app.words) if problem else ""
    routes.go(app, page)


class CourseList(ListPage):
    def __init__(self, progress: Progress, cursor: int = 0) -> None:
        super().__init__(cursor)
        self._progress = progress

    def heading(self) -> str:
        return self.words("tutorial-title")

    def intro(self) -> str:
        return self.words("tutorial-intro")

    def rows(self) -> Sequence[Row]:
        words = self.words
        return [
            Row(
                words(f"common-game-{game}"),
                words(f"lesson-{game}-about"),
                words("tutorial-count", done=sum(map(self._progress.has, course(game))), all=len(course(game))),
                run=partial(self._open, game),
            )
            for game in GAMES
        ]

    def leave(self) -> None:
        routes.to_menu(self.app)

    def _open(self, game: str) -> None:
        routes.go(self.app, LessonList(self._progress, game, from_courses=True))


class LessonList(ListPage):
    def __init__(self, progress: Progress, game: str, from_courses: bool, at: Lesson | None = None) -> None:
        lessons = course(game)
        at = at or next((lesson for lesson in lessons if not progress.has(lesson)), lessons[0])
        self._progress, self._game, self._from_courses = progress, game, from_courses
        self._entries: list[Lesson | str] = []
        """The lessons, and before each new kind the key of its heading."""
        for lesson in lessons:
            heading = "tutorial-lessons" if lesson.kind == "lesson" else "tutorial-practice"
            self._entries += [lesson] if heading in self._entries else [heading, lesson]
        super().__init__(self._entries.index(at))

    def heading(self) -> str:
        return self.words("tutorial-course", game=self.words(f"common-game-{self._game}"))

    def rows(self) -> Sequence[Row]:
        return [Row(self.words(entry)) if isinstance(entry, str) else self._row(entry) for entry in self._entries]

    def leave(self) -> None:
        if self._from_courses:
            routes.go(self.app, CourseList(self._progress, list(GAMES).index(self._game)))
        else:
            routes.to_menu(self.app)

    def _row(self, lesson: Lesson) -> Row:
        words = self.words
        return Row(
            words(lesson.key("title")),
            words(lesson.key("about")),
            words("tutorial-ticked") if self._progress.has(lesson) else "",
            run=partial(routes.follow, self.app, StartLesson(lesson.game, lesson.name)),
        )
