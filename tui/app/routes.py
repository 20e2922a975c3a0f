"""Going from one screen to another. A table is always switched away from, so no hand is left to pop back to.

Each screen is imported when first shown, so that the menu waits for none of them.
"""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from textual.screen import Screen

from tui.app.screens.canvas_screen import CanvasScreen
from tui.forms import destinations as to
from tui.games.registry import GAMES
from tui.match.game import Setup
from tui.match.match import BadMove, Match
from tui.match.players import Player
from tui.match.seeds import fresh_seed
from tui.play import launch
from tui.saves.save import Save
from tui.storage.locations import saves_folder
from tui.text.problems import Problem

if TYPE_CHECKING:
    from tui.app.app import EtendardApp
    from tui.app.screens.page import Page


def go(app: "EtendardApp", screen: Screen[None]) -> None:
    """Show a screen in place of the current one."""
    if len(app.screen_stack) > 1:
        app.switch_screen(screen)
    else:
        app.push_screen(screen)


def back(app: "EtendardApp") -> None:
    """Return to the screen underneath, or else to the menu."""
    if len(app.screen_stack) > 2:
        app.pop_screen()
    else:
        to_menu(app)


def hide(app: "EtendardApp") -> None:
    """Drop the curtain over the table that lies under some pages, and only then uncover it."""
    from tui.app.screens.table import TableScreen

    table = next(screen for screen in reversed(app.screen_stack) if isinstance(screen, TableScreen))
    table.hide_unseen()
    while app.screen is not table:
        app.pop_screen()


def open_first(app: "EtendardApp", opening: launch.Opening, notice: Problem | None) -> None:
    """Show what the command line asked for."""
    text = notice.word(app.words) if notice else ""
    match opening:
        case launch.Play(game, players, seed, setup) if players:
            start_game(app, game, players, 0, setup, seed, text)
            return
        case launch.Resume(save):
            resume(app, save, notice=text)
            return
        case launch.Play(game, _, seed, setup):
            open_setup(app, game, setup, seed)
        case launch.Salvage(path, problem):
            _offer_salvage(app, path, problem, partial(app.exit, return_code=2))
        case launch.Replay(path, match):
            open_replay(app, match, path)
        case launch.Tutorial(game):
            open_lessons(app, game)
        case _:
            to_menu(app)
    if text and isinstance(app.screen, CanvasScreen):
        app.screen.tell(text)


def follow(app: "EtendardApp", destination: to.Destination) -> None:
    """Go where a table asks."""
    from tui.app.screens.lessons import LessonList
    from tui.app.tables import lesson_table
    from tui.tutorial.lessons import course
    from tui.tutorial.progress import load_progress

    match destination:
        case to.Help(game, setup):
            open_help(app, game, setup)
        case to.EditSettings():
            open_settings(app)
        case to.Back():
            back(app)
        case to.NewGame(game, players, first, setup, seed):
            start_game(app, game, players, first, setup, seed)
        case to.StartLesson(game, name):
            go(app, lesson_table(app.context, next(each for each in course(game) if each.name == name)))
        case to.Lessons(game, at):
            go(app, LessonList(load_progress()[0], game, True, next((e for e in course(game) if e.name == at), None)))
        case launch.Replay(path, match):
            open_replay(app, match, path)
        case _:
            to_menu(app)


def to_menu(app: "EtendardApp") -> None:
    from tui.app.screens.menu import MenuPage

    go(app, MenuPage())


def open_setup(app: "EtendardApp", game: str, setup: Setup | None = None, seed: int | None = None) -> None:
    from tui.app.screens.seating import Seating
    from tui.app.screens.setup import SetupPage

    go(app, SetupPage(game, Seating(app.words, GAMES[game].rules().SEATS, app.players), setup or {}, seed))


def start_game(
    app: "EtendardApp",
    game: str,
    players: Sequence[Player],
    first: int,
    setup: Setup,
    seed: int | None = None,
    notice: str = "",
) -> None:
    """Deal, save and show a new game. Raises `Problem` if the deck cannot seat so many."""
    seed = fresh_seed() if seed is None else seed
    resume(app, Save.create(Match.deal(GAMES[game].rules(), players, seed, first, setup), saves_folder()), seed, notice)


def resume(app: "EtendardApp", save: Save, seed: int | None = None, notice: str = "") -> None:
    """Show a saved game at the decision that it waits for."""
    from tui.app.tables import game_table

    app.players = save.match.record.players
    go(app, game_table(app.context, save, seed, notice))


def open_save(page: "Page", path: Path) -> None:
    """Go on with a file, or say on the page why not."""
    try:
        resume(page.app, Save.open(path, GAMES))
    except BadMove as problem:
        _offer_salvage(page.app, path, problem, partial(open_saved_games, page.app))
    except Problem as problem:
        page.tell(problem.word(page.words))


def open_saved_games(app: "EtendardApp") -> None:
    from tui.app.screens.saved import SavedGamesPage

    go(app, SavedGamesPage())


def open_lessons(app: "EtendardApp", game: str | None) -> None:
    from tui.app.screens import lessons

    lessons.open_lessons(app, game)


def open_help(app: "EtendardApp", game: str | None, setup: Setup, rules_first: bool = False) -> None:
    """Push the help: the rules of `game`, or without one the keys."""
    from tui.app.screens.help import HelpPage

    _push(app, HelpPage(game, setup, keys_first=game is None and not rules_first))


def open_settings(app: "EtendardApp") -> None:
    from tui.app.screens.settings import SettingsPage

    _push(app, SettingsPage())


def open_replay(app: "EtendardApp", match: Match, path: Path) -> None:
    from tui.app.tables import replay_table

    app.push_screen(replay_table(app.context, match, path))


def _push(app: "EtendardApp", page: "Page") -> None:
    """A page over a private screen is marked as private too, since closing it shows the hand again."""
    page.badge = getattr(app.screen, "private_badge", None)
    app.push_screen(page)


def _offer_salvage(app: "EtendardApp", path: Path, problem: BadMove, decline: Callable[[], object]) -> None:
    from tui.app.screens.lists import Row
    from tui.app.screens.question import QuestionPage

    def salvage() -> None:
        try:
            resume(app, Save.salvage(path, GAMES, saves_folder()))
        except Problem as other:
            page.tell(other.word(app.words))

    words = app.words
    answers = [
        Row(words("saves-do-salvage"), words("saves-do-salvage-detail"), run=salvage),
        Row(words("saves-leave-alone"), run=decline),
    ]
    page = QuestionPage(words("saves-illegal-title"), problem.word(words), answers, decline)
    go(app, page)
