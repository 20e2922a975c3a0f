"""`etendard rules`: a game's rules and cards, printed."""

from typing import Any

import click

from tui.cli.common import Command, game_argument, heading, lay_out, say, setup_of, setup_options, words
from tui.games.registry import GAMES


@click.command("rules", cls=Command, help="rules-help")
@game_argument
@setup_options
def command(game: str, rules: tuple[str, ...], **options: Any) -> None:
    lines = []
    for page in GAMES[game].rules_pages(words(), setup_of(game, rules, options, "rules")):
        lines += heading(page.title.upper(), "=")
        for section in page.sections:
            lines += lay_out(words(), section)
    say("\n".join(lines).lstrip())
