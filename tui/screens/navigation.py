"""Going from one screen to another. A table is always switched away from, so no hand is left to pop back to."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from textual.screen import Screen

from tui import openings
from tui.problems import Problem
from tui.table.game import Setup
from tui.table.match import Match
from tui.table.players import Player
from tui.table.saves import Save

if TYPE_CHECKING:
    from tui.app import EtendardApp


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
    """Drop the curtain over the table that lies under some pages."""


def open_first(app: "EtendardApp", opening: openings.Opening, notice: Problem | None) -> None:
    """Show what the command line asked for."""
    text = notice.word(app.words) if notice else ""
    match opening:
        case openings.Play(game, players, seed, setup) if players:
            start_game(app, game, players, 0, setup, seed, text)
        case openings.Resume(save):
            resume(app, save, notice=text)
        case openings.Tutorial(game):
            from tui.screens.lessons import open_lessons

            open_lessons(app, game)
        case _:
            to_menu(app)


def start_game(
    app: "EtendardApp",
    game: str,
    players: Sequence[Player],
    first: int,
    setup: Setup,
    seed: int | None = None,
    notice: str = "",
) -> None:
    """Deal, save and show a new game."""
    from tui.games import GAMES
    from tui.locations import saves_folder
    from tui.table.dice import fresh_seed

    seed = fresh_seed() if seed is None else seed
    resume(app, Save.create(Match.deal(GAMES[game](), players, seed, first, setup), saves_folder()), seed, notice)


def resume(app: "EtendardApp", save: Save, seed: int | None = None, notice: str = "") -> None:
    """Show a saved game at the decision that it waits for."""
    from tui.screens.hosting import GameHost

    go(app, GameHost(app, save, seed).screen(notice))


def to_menu(app: "EtendardApp") -> None:
    app.exit()


def open_help(app: "EtendardApp", game: str | None, setup: Setup) -> None:
    """Push the help and the rules, of `game` first."""


def open_settings(app: "EtendardApp") -> None:
    """Push the settings."""


def open_replay(app: "EtendardApp", save: Save) -> None:
    """Push a replay of the game on the table."""
