"""`etendard rules`: a game's rules and cards, printed."""

import click

from tui.cli.common import Command, game_argument, say, words
from tui.cli.prose import heading, lay_out
from tui.scenes.reference import pages_of


@click.command("rules", cls=Command, help="rules-help")
@game_argument
def command(game: str) -> None:
    lines = []
    for page in pages_of(game, words(), {}):
        lines += heading(page.title.upper(), "=")
        for section in page.sections:
            lines += lay_out(words(), section)
    say("\n".join(lines).lstrip())
