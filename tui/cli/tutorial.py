"""`etendard tutorial`: the lessons."""

import click

from tui.cli.common import GAME, Command, draw
from tui.menus.context import Tutorial


@click.command("tutorial", cls=Command, help="cli-tutorial-help")
@click.argument("game", type=GAME, required=False)
def command(game: str | None) -> None:
    draw(Tutorial(game))
