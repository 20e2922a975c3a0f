"""The tutorial's lists: its courses, and the lessons of one."""

from functools import partial
from itertools import groupby

from tui.games.registry import GAMES
from tui.match.match import fresh_seed
from tui.match.players import NAME_LIMIT, Player, bot_name, check_name
from tui.match.saves import Save
from tui.match.settings import saves_folder
from tui.menus.context import Context, Lessons, Menu, NewGame, Resume, StartLesson
from tui.menus.form import Entry, Form, Question, Row
from tui.tutorial.controllers import deal
from tui.tutorial.lessons import Lesson, coached_game, core, course, load_progress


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
                words("tutorial-count", done=sum(map(self._progress.has, core(game))), all=len(core(game))),
                run=partial(self._context.go, Lessons(game)),
            )
            for game in GAMES
        ]

    def back(self) -> None:
        self._context.go(Menu())


class LessonList(_ProgressList):
    def __init__(self, context: Context, game: str, at: str | None = None) -> None:
        """The cursor goes to the lesson named `at`, or else to what is left of the core, which ends with a game."""
        super().__init__(context)
        self._game = game
        self._entries: list[Lesson | str | None] = []
        """Each section's name, then its lessons. None is the real game."""
        for section, lessons in groupby(course(game), lambda lesson: lesson.section):
            self._entries += [section, *lessons, *[None] * (section == "core")]
        left = (each for each in core(game) if not self._progress.has(each))
        wanted = (each for each in course(game) if each.name == at) if at else left
        self.cursor = self._entries.index(next(wanted, None))

    def title(self) -> str:
        words = self._context.words
        return words("tutorial-course", game=words(f"common-game-{self._game}"))

    def rows(self) -> list[Row]:
        return [self._row(each) for each in self._entries]

    def headings(self) -> list[int]:
        return [index for index, each in enumerate(self._entries) if isinstance(each, str)]

    def back(self) -> None:
        self._context.go(CourseList(self._context, self._game))

    def _row(self, entry: Lesson | str | None) -> Row:
        words, go = self._context.words, self._context.go
        if isinstance(entry, str):
            return Row(words(f"tutorial-section-{entry}"))
        if entry is None:
            label, detail = words("tutorial-real-game"), words("tutorial-real-game-detail")
            return Row(label, detail, run=lambda: go(real_game(self._context, self._game)))
        return Row(
            words(entry.key("title")),
            words(entry.key("about")),
            words("tutorial-ticked") if self._progress.has(entry) else "",
            run=lambda: go(start(entry)),
        )


def start(lesson: Lesson) -> StartLesson | Resume:
    """A coached game is dealt, and saved like any other."""
    if lesson.kind != "game":
        return StartLesson(lesson.game, lesson.name)
    entry = GAMES[lesson.game]
    return Resume(Save.create(deal(lesson, entry.rules(), entry.coach(), fresh_seed()), saves_folder()))


def real_game(context: Context, game: str) -> Question:
    """Ask the learner's name, then start a game against easy bots with the cards that the course teaches."""
    words = context.words

    def begin(typed: str) -> None:
        players = [Player(check_name(typed, ()))]
        while len(players) < coached_game(game).seats:
            players.append(Player(bot_name([each.name for each in players]), "easy"))
        context.go(NewGame(game, players, 0, GAMES[game].coach().setup()))

    entry = Entry("", words("seats-name-detail", limit=NAME_LIMIT), begin)
    return Question(words("tutorial-real-game"), words("tutorial-your-name"), entry, partial(context.go, Lessons(game)))
