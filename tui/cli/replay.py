"""`etendard replay`: step through a game, or referee records for another program."""

import json
from pathlib import Path
from typing import Any

import click

from tui.cli.commands import usage_error
from tui.cli.common import Command, File, complain, draw, say, words
from tui.games.registry import GAMES
from tui.match.match import Match
from tui.match.record_files import read_match
from tui.menus.context import Replay
from tui.text.problems import Problem


@click.command("replay", cls=Command, help="cli-replay-help")
@click.argument("files", type=File(), nargs=-1, required=True)
@click.option("--json", "as_json", is_flag=True, help="cli-replay-json")
@click.pass_context
def command(ctx: click.Context, files: tuple[Path, ...], as_json: bool) -> None:
    if not as_json:
        if len(files) > 1:
            raise usage_error(ctx, Problem("cli-replay-one"))
        draw(Replay(files[0], read_match(files[0], GAMES)))
    status = 0
    for path in files:
        try:
            answer = _referee_answer(read_match(path, GAMES))
        except Problem as problem:
            answer, status = {"error": problem.word(words())}, 2
            complain(answer["error"])
        say(json.dumps(answer))
    ctx.exit(status)


def _referee_answer(match: Match) -> dict[str, Any]:
    game, state = match.game, match.state
    return {
        "to_act": match.to_act,
        "legal": sorted(map(str, game.legal_moves(state))),
        "winners": game.winners(state),
        "position": game.position(state),
    }
