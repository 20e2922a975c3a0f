"""`etendard suggest`: what a bot would play."""

from pathlib import Path

import click

from tui.cli.common import Command, File, OneOf, complain, say, seed_option, words
from tui.games.registry import GAMES
from tui.match.match import fresh_seed, thought
from tui.match.players import LEVELS, find_level
from tui.match.record_files import read_match
from tui.text.problems import Problem


@click.command("suggest", cls=Command, help="cli-suggest-help")
@click.argument("files", type=File(), nargs=-1, required=True)
@click.option("--bot", "level", type=OneOf(LEVELS, "LEVEL", find_level), required=True, help="cli-suggest-bot")
@seed_option
@click.pass_context
def command(ctx: click.Context, files: tuple[Path, ...], level: str, seed: int | None) -> None:
    status = 0
    for path in files:
        try:
            match = read_match(path, GAMES)
        except Problem as problem:
            complain(problem.word(words()))
            say("-")  # The lines still answer the files one for one.
            status = 2
            continue
        if isinstance(match.to_act, int):
            move = thought(match, level, fresh_seed() if seed is None else seed)()
            say(str(match.game.resolve(match.state, move)))
        else:
            say("-")
    ctx.exit(status)
