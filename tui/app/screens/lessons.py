"""The tutorial's list of lessons, and a lesson at the table."""

from collections.abc import Mapping, Sequence
from functools import partial
from typing import TYPE_CHECKING

from tui.app import routes
from tui.app.screens.lists import ListPage, Row
from tui.app.screens.table import TableScreen
from tui.games.registry import GAMES
from tui.match.seeds import fresh_seed
from tui.text.problems import Problem
from tui.tutorial.launch import open_lesson
from tui.tutorial.lessons import Lesson, course, following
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
            run=LessonHost(self.app, lesson, self._progress, self._from_courses).open,
        )


class LessonHost:
    """Joins a lesson's controller to the progress and the other screens."""

    def __init__(self, app: "EtendardApp", lesson: Lesson, progress: Progress, from_courses: bool) -> None:
        self._app, self._lesson, self._progress, self._from_courses = app, lesson, progress, from_courses
        self._finished = False
        self._unsaved: Problem | None = None

    @property
    def tally(self) -> Mapping[str, int]:
        return {}

    def open(self) -> None:
        app, name = self._app, self._lesson.game
        table = open_lesson(
            self._lesson, GAMES[name].rules(), GAMES[name].coach(), GAMES[name].presenter(), app, self, fresh_seed()
        )
        routes.go(app, TableScreen(table))

    def request(self, command: str) -> None:
        app, lesson = self._app, self._lesson
        if command == "help":
            routes.open_help(app, lesson.game, {})
        elif command == "settings":
            routes.open_settings(app)
        elif opened := {"rematch": lesson, "next": following(lesson)}.get(command):
            LessonHost(app, opened, self._progress, self._from_courses).open()
        else:
            at = following(lesson) if self._finished else lesson
            routes.go(app, LessonList(self._progress, lesson.game, self._from_courses, at))

    def finished(self) -> None:
        if not self._finished:
            self._finished, self._unsaved = True, self._progress.add(self._lesson)

    def warning(self) -> str:
        return self._unsaved.word(self._app.words) if self._unsaved else ""
