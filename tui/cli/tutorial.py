"""`etendard tutorial`: the lessons."""

import click

from tui.cli.common import GAME, Command
from tui.cli.launch import draw
from tui.play.launch import Tutorial


@click.command("tutorial", cls=Command, help="cli-tutorial-help")
@click.argument("game", type=GAME, required=False)
def command(game: str | None) -> None:
    draw(Tutorial(game))
