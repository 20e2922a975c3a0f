"""`etendard play`: a new game."""

from typing import Any

import click

from tui.cli.common import (
    Command,
    draw,
    game_argument,
    phone_options,
    seated,
    seed_option,
    setup_of,
    setup_options,
    with_phones,
)
from tui.match.players import players_of
from tui.menus.context import Play


@click.command("play", cls=Command, help="cli-play-help")
@game_argument
@click.option("--players", metavar="LIST", help="cli-play-players")
@seed_option
@setup_options
@phone_options
def command(
    game: str,
    players: str | None,
    seed: int | None,
    rules: tuple[str, ...],
    phones: bool,
    listen: str | None,
    **options: Any,
) -> None:
    setup = setup_of(game, rules, options, "play")
    table = None if players is None else seated(game, players, setup, players_of)
    draw(with_phones(Play(game, table, seed, setup), phones, listen))
