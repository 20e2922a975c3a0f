"""`etendard rules`: a game's rules and cards, printed."""

from importlib import import_module

import click

from tui.cli.common import Command, game_argument, say, words
from tui.cli.prose import heading, lay_out


@click.command("rules", cls=Command, help="rules-help")
@game_argument
def command(game: str) -> None:
    lines = []
    for page in import_module(f"tui.{game}.reference").pages(words(), {}):
        lines += heading(page.title.upper(), "=")
        for section in page.sections:
            lines += lay_out(words(), section)
    say("\n".join(lines).lstrip())
